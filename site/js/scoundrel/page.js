// `#/scoundrel` is the classic game. The expedition lies under it.
import { screens } from "../game/screens.js";
import * as classic from "./game-screen.js";

export const fitsScreen = true;
export const usesNumpy = true;
export const { prepare, mount } = screens(classic, { expedition: () => import("./expedition/screen.js") });
