// A caster's spellbook: what they know, what they have yet to understand, and their PM.
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../shell/ui/dialog.js";
import { report } from "../shell/ui/toast.js";
import { button, field, guideLink, segmented, textBox } from "../shell/ui/widgets.js";
import { keep, Offers, Points, SpellRow } from "./offers.js";
import { openOwnSpell } from "./own.js";

const TABS = ["known", "new", "points"];

/** @param {{person: string}} whose */
export function showSpellbook({ person }) {
  return showDialog(() => <Spellbook person={person} />, { look: "magic-spellbook" });
}

/** @param {{person: string}} props */
function Spellbook({ person }) {
  const [book] = useCall(() => call("magic.book.spellbook", { person }), [person]);
  const [tab, setTab] = useState("known");
  if (!book) return <DialogFrame title={t("magic.spellbook")} />;
  const whose = { person, percent: 100, book };
  const options = TABS.map((value) => ({ value, label: t(`magic.tab.${value}`, { points: book.points }) }));
  const write = button(t("magic.own.write"), () => openOwnSpell(person), { icon: "plus" });
  return (
    <DialogFrame title={t("magic.spellbook_of", { name: book.name })} actions={[guideLink("magic"), write]}>
      <div class="stack">
        {segmented(t("magic.spellbook"), options, tab, setTab, { hideLegend: true })}
        {tab === "known" && known(person, book)}
        {tab === "new" && <Offers {...whose} />}
        {tab === "points" && <Points {...whose} ways={["gain", "lose", "buy", "sell"]} />}
      </div>
    </DialogFrame>
  );
}

/** @param {string} person @param {Py.magic.SpellLine} spell */
function forgetButton(person, { key }) {
  const forget = () => keep("magic.keeping.forget", { person, spell: key }).catch(report);
  return button(t("magic.forget"), forget, { class: "small danger" });
}

/** @param {string} person @param {Py.magic.SpellbookView} book */
function known(person, { spells, formulas }) {
  const rows = spells.map((spell) => (
    <SpellRow key={spell.key} person={person} spell={spell} actions={null}>
      {button(t(spell.isOwn ? "magic.own.edit" : "magic.own.copy"), () => openOwnSpell(person, spell), {
        class: "small",
      })}
      {forgetButton(person, spell)}
    </SpellRow>
  ));
  return (
    <div class="magic-list stack">
      {formulas.length > 0 && (
        <section>
          <h3>{t("magic.formulas")}</h3>
          <ul>
            {formulas.map((spell) => (
              <Formula key={spell.key} person={person} spell={spell} />
            ))}
          </ul>
        </section>
      )}
      <section>
        {formulas.length > 0 && <h3>{t("magic.tab.known")}</h3>}
        {rows.length ? <ul>{rows}</ul> : <p class="hint">{t("magic.knows_none")}</p>}
      </section>
    </div>
  );
}

/** @param {{person: string, spell: Py.magic.FormulaView}} props */
function Formula({ person, spell }) {
  const [die, setDie] = useState("");
  const study = () =>
    keep("magic.keeping.study", { person, spell: spell.key, die }).then(() => setDie(""), report);
  const { chance } = spell;
  const action =
    chance === null ? (
      <small class="hint">{t("magic.closed")}</small>
    ) : (
      button(t("magic.study", { chance }), study, { class: "small", "data-once": true })
    );
  const input = textBox(die, setDie, { inputMode: "numeric", placeholder: "k100", maxLength: 3 });
  return (
    <SpellRow person={person} spell={spell} actions={action}>
      {chance !== null && field(t("magic.real_dice"), input, { class: "magic-points" })}
      {forgetButton(person, spell)}
    </SpellRow>
  );
}
