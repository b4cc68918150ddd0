// The ways into a test and a skill. Their script is fetched when first used.
import { lazily } from "../shell/ui/lazily.js";

export const openTest = lazily(async () => (await import("./dialogs.js")).openTest);
export const openSkill = lazily(async () => (await import("./dialogs.js")).openSkill);
