// The ways into the dialogs. Each is fetched when it is first opened, and so costs the page's start nothing.
import { lazily } from "../../shell/ui/lazily.js";

/** @typedef {import("../generator.js").Who} Who @typedef {import("../generator.js").Selection} Selection */

export const openCharacter = lazily(async () => (await import("./character.js")).openCharacter);
export const openFigure = lazily(async () => (await import("./figure.js")).openFigure);
export const openGear = lazily(async () => (await import("./gear.js")).openGear);
export const askForGroup = lazily(async () => (await import("./groups.js")).askForGroup);
export const listGroups = lazily(async () => (await import("./groups.js")).listGroups);
export const renameGroup = lazily(async () => (await import("./groups.js")).renameGroup);
export const openHelp = lazily(async () => (await import("./help.js")).openHelp);
export const openPresets = lazily(async () => (await import("./presets.js")).openPresets);
export const openOdds = lazily(async () => (await import("./odds.js")).openOdds);
export const openExports = lazily(async () => (await import("../export/dialog.js")).openExports);
export const openEditor = lazily(async () => (await import("../editor/dialog.js")).openEditor);
