// The ways into players' characters. Each fetches its script when it is first used.
import { lazily } from "../../shell/ui/lazily.js";
import { leftOpen } from "./left-open.js";

export const openNewPlayer = lazily(async () => (await import("./start.js")).openStart);
export const openAdvancement = lazily(async () => (await import("./levels/dialog.js")).openLevels);
export const printSheets = lazily(async () => (await import("./sheet.js")).printWholeSheets);
const openCreator = lazily(async () => (await import("./creator/dialog.js")).openCreator);
const openPaper = lazily(async () => (await import("./paper/dialog.js")).openPaper);

/** After a reload, the dialog that was open in this tab opens again. */
export function resumePlayer() {
  const name = leftOpen();
  if (name === "creator") openCreator();
  if (name === "paper") openPaper();
}
