// A weapon, armour or shield that the catalogue lacks, typed in. It starts from the one in use.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { readDraft, saveDraft } from "../../shell/storage/drafts.js";
import { report } from "../../shell/ui/toast.js";
import { field, select, textBox } from "../../shell/ui/widgets.js";
import { draftKey } from "../card/labels.js";
import { show } from "../generator.js";

// Its submit button lies among the dialog's actions.
export const OWN_ITEM_FORM = "npc-own-item";

/** @param {{who: import("../generator.js").Who, slot: Py.npc.GearSlot, onTaken: () => void}} props */
export function OwnItem({ who, slot, onTaken }) {
  const [fields] = useCall(() => call("npc.gear.own_item_form", { ...who, slot }));
  const [problems, setProblems] = useState(/** @type {Py.npc.OwnItemTaken["problems"]} */ ({}));
  const [, redraw] = useState({});
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(
    () => /** @type {HTMLElement | null} */ (form.current?.querySelector("[aria-invalid]"))?.focus(),
    [problems],
  );
  if (!fields) return <p class="hint npc-own-item">{t("npc.gear.loading")}</p>;

  const keyOf = (/** @type {string} */ name) => draftKey(who, `${slot}.${name}`);
  const values = Object.fromEntries(fields.map(({ name, value }) => [name, readDraft(keyOf(name)) ?? value]));
  const take = async () => {
    const taken = await call("npc.gear.equip_own", { ...who, slot, fields: values });
    setProblems(taken.problems);
    if (!taken.view) return;
    for (const { name } of fields) saveDraft(keyOf(name), null);
    show(taken.view);
    onTaken();
  };
  const controls = fields.map(({ name, choices }) => {
    const type = (/** @type {string} */ text) => {
      saveDraft(keyOf(name), text);
      redraw({});
    };
    const control = choices.length
      ? select(choices, values[name], type, { name })
      : textBox(values[name], type, {
          name,
          inputmode: name === "name" ? "text" : "decimal",
          maxlength: 100,
        });
    const absorbs = slot === "armour" && ["kl", "tn", "ob"].includes(name);
    const problem = problems[name];
    return field(t(`npc.gear.field.${absorbs ? "absorb." : ""}${name}`), control, {
      key: name,
      class: name === "name" || choices.length ? "long" : "",
      error: problem && t(problem.key, problem.values),
    });
  });
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    take().catch(report);
  };
  return (
    <form id={OWN_ITEM_FORM} class="npc-own-item" ref={form} onSubmit={onSubmit}>
      {controls}
    </form>
  );
}
