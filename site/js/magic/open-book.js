// The spellbook, fetched when it is first opened.
import { lazily } from "../shell/ui/lazily.js";

export const openSpellbook = lazily(async () => (await import("./spellbook.js")).showSpellbook);
