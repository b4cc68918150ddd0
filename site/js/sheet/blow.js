// A blow rolled from the sheet: the die to hit, and the die of damage.
import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { playSound } from "../shell/sound.js";
import { openDialog } from "../shell/ui/dialog.js";
import { errorText } from "../shell/ui/toast.js";
import { button, factList, fieldError } from "../shell/ui/widgets.js";
import { Die, steppedField, verdict } from "../skills/trial.js";

/** As `120 cutting`. @param {[type: string, amount: number][]} amounts */
export const byType = (amounts) =>
  amounts.map(([type, amount]) => `${amount}\u00a0${t(`fight.type.${type}`)}`);

/** @param {{person: string, attack: number}} props */
function Blow({ person, attack }) {
  const typed = useRef({ defence: "", hit: "", damage: "" }).current;
  const [blow, setBlow] = useState(/** @type {Py.sheet.LoneBlow | undefined} */ (undefined));
  const [error, setError] = useState("");
  const [throws, setThrows] = useState(0);
  const [, redraw] = useState({});

  /** @param {Partial<typeof typed>} change */
  async function judge(change, rolls = false) {
    redraw({ ...Object.assign(typed, change) });
    try {
      const judged = await call("sheet.blows.strike", { person, attack, ...typed, rolls });
      if (rolls) {
        Object.assign(typed, { hit: String(judged.hitDie), damage: String(judged.damageDie) });
        setThrows((count) => count + 1);
        playSound("dice");
      }
      setBlow(judged);
      setError("");
    } catch (refusal) {
      setError(errorText(refusal));
    }
  }
  const roll = () => judge({ hit: "", damage: "" }, true);
  useEffect(() => void roll(), []);

  const outcome = (!error && blow?.outcome) || "";
  const passed = outcome ? outcome === "hit" || outcome === "critical" : null;
  // With no defence given, a hit is only as good as the defence that it reaches.
  const isOpen = outcome === "hit" && !typed.defence.trim() && blow?.reaches !== null;
  const words = isOpen
    ? t("sheet.reaches", { defence: formatNumber(blow?.reaches ?? 0) })
    : t(`sheet.blow.${outcome || "hit"}`);
  const damage = byType(blow?.damage ?? []);
  return (
    <div class="sh-blow stack">
      <div class="sh-dice">
        <div>
          <Die
            name={t("sheet.to_hit")}
            text={typed.hit}
            passed={passed}
            throws={throws}
            onType={(hit) => judge({ hit })}
          />
          <p>
            {t("sheet.to_hit")} <b>{blow && `${blow.percent}%`}</b>
          </p>
        </div>
        <div>
          <Die
            name={t("sheet.damage")}
            text={typed.damage}
            passed={null}
            throws={throws}
            onType={(text) => judge({ damage: text })}
          />
          <p>{t("sheet.damage")}</p>
        </div>
      </div>
      <div class="sh-outcome" role="status">
        {verdict(passed, words)}
        {passed && damage.length > 0 && factList([[t("sheet.before_armour"), damage.join(", ")]])}
        {(outcome === "critical" || outcome === "fumble") && <p class="hint">{t("sheet.special")}</p>}
      </div>
      {fieldError(error)}
      <div class="sk-terms">
        {steppedField(t("sheet.defence"), typed.defence, (defence) => judge({ defence }))}
        {button(t("skills.roll_again"), roll, { class: "primary", icon: "gi:rolling-dices" })}
      </div>
    </div>
  );
}

/** @param {string} person @param {number} attack @param {string} title */
export function openBlow(person, attack, title) {
  openDialog({ title, body: <Blow person={person} attack={attack} />, look: "sk-dialog" });
}
