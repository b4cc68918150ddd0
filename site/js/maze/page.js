// `#/maze` is the match. Its other screens, such as `#/maze/review/…`, are fetched when they are opened.
import { screens } from "../game/screens.js";
import * as match from "./match/page.js";

export const fitsScreen = true;
export const { prepare, mount } = screens(match, {
  review: () => import("./review/page.js"),
  puzzles: () => import("./puzzles/page.js"),
});
