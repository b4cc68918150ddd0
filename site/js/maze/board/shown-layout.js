import { signal } from "@preact/signals";
import { Layout } from "./geometry.js";

/** How the board on the screen lies. Words such as "up" and "row" follow it, wherever they are drawn. */
export const shownLayout = signal(new Layout(false));
