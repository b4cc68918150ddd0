// A spell's entry in the book.
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { factList } from "../shell/ui/widgets.js";

/** Every form, as that person would cast it; with none, its formulas. @param {{spell: string, person?: string | null}} props */
export function SpellEntry({ spell, person = null }) {
  const [view] = useCall(() => call("magic.book.entry", { spell, person }), [spell, person]);
  if (!view) return null;
  const sections = view.forms.map(({ name, cost, facts }) => (
    <section key={name}>
      <p class="magic-form-name">{`${view.forms.length > 1 ? `${name} · ` : ""}${cost} PM`}</p>
      {factList(facts, "magic-facts")}
    </section>
  ));
  return (
    <div class="magic-entry stack">
      <p class="hint">{view.source}</p>
      {sections}
    </div>
  );
}
