// A spell's entry in the book.
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { spellForms } from "./parts.js";

/** As that person would cast it; with none, its formulas. @param {{spell: string, person?: string | null}} props */
export function SpellEntry({ spell, person = null }) {
  const [view] = useCall(() => call("magic.book.entry", { spell, person }), [spell, person]);
  return view ? spellForms(view) : null;
}
