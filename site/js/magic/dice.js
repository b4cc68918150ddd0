// The fields in which the real dice of a spell are typed. A blank one is rolled by the site.
import { t } from "../shell/i18n.js";
import { field, textBox } from "../shell/ui/widgets.js";

/**
 * @param {{rollsSkill: boolean, dice: string, hasSave: boolean}} spell
 * @param {{id: number, name: string}[]} targets
 * @param {Record<string, string>} rolls
 * @param {(rolls: Record<string, string>) => void} onChange
 */
export function diceFields({ rollsSkill, dice, hasSave }, targets, rolls, onChange) {
  const wanted = [
    ...(rollsSkill ? [["cast", t("magic.die.cast"), "k100"]] : []),
    ...(dice ? [["amount", t("magic.die.amount"), dice]] : []),
    ...(hasSave ? targets : []).map(({ id, name }) => [`save.${id}`, t("magic.die.save", { name }), "k100"]),
  ];
  const fields = wanted.map(([name, label, placeholder]) => {
    const type = (/** @type {string} */ text) => onChange({ ...rolls, [name]: text });
    const input = textBox(rolls[name] ?? "", type, { name, inputMode: "numeric", maxLength: 8, placeholder });
    return field(label, input, { key: name });
  });
  return <div class="magic-fields">{fields}</div>;
}
