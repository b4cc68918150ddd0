// What every view of a spell is made of.
import { recordEvents } from "../shell/python/rpc.js";
import { icon } from "../shell/ui/icons.js";

const PICTURES = {
  wounds: "gi:fire-spell-cast",
  heals: "gi:healing",
  changes: "gi:magic-swirl",
  tells: "gi:scroll-unfurled",
};

/** Has the open page, and every list of spells on it, ask again. */
export function showChanges() {
  recordEvents.dispatchEvent(new Event("records"));
}

/** Its picture, name, cost and gist. @param {Py.magic.SpellLine} spell */
export function spellLine({ name, purpose, cost, gist }) {
  return (
    <>
      <span class="magic-seal centred" data-purpose={purpose}>
        {icon(PICTURES[purpose])}
      </span>
      <b>{name}</b> <span class="magic-cost">{cost}</span> {gist && <small>{gist}</small>}
    </>
  );
}

/** @param {[string, string][]} facts */
export function factList(facts) {
  const rows = facts.map(([heading, text]) => (
    <div key={heading}>
      <dt>{heading}</dt>
      <dd>{text}</dd>
    </div>
  ));
  return <dl class="magic-facts">{rows}</dl>;
}

/** Every form, with the book's page. @param {Py.magic.SpellView} spell */
export function spellForms({ forms, source }) {
  const sections = forms.map(({ name, cost, facts }) => (
    <section key={name}>
      <p class="magic-form-name">
        {forms.length > 1 && `${name} · `}
        {`${cost} PM`}
      </p>
      {factList(facts)}
    </section>
  ));
  return (
    <div class="magic-entry stack">
      <p class="hint">{source}</p>
      {sections}
    </div>
  );
}
