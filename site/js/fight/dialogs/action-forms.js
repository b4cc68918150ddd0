// What can be done to one fighter or many at any time.
import { ACTION_DELAYS, OFFERED_CONDITIONS, TESTED } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { field, segmented, select } from "../../shell/ui/widgets.js";
import { logList } from "../log/log.js";
import { figureName } from "../log/words.js";
import { CONDITION_PICTURES } from "../pictures.js";
import { Form, NAME, SIGNED, sendButton, useFields } from "./forms.js";

/** @typedef {{table: import("../table.js").Table, who: number[], close: () => void}} Props */

/** With more than this, only players are asked for their own rolls. */
const FEW = 2;

/** @param {Props} props */
function LifeForm({ table, who, close }) {
  const { values, input } = useFields();
  const { amount = "" } = values;
  return (
    <Form
      send={(options, choice) =>
        table.send("fight.actions.change_life", { who, amount, heal: choice === "heal" }, options)
      }
      onDone={close}
      buttons={[
        sendButton(t("fight.wound"), { class: "danger", icon: "gi:blood" }),
        sendButton(t("fight.heal"), { class: "", icon: "gi:health-potion", value: "heal" }),
      ]}
    >
      {input("amount", {
        ...SIGNED,
        hint: t("fight.amount.hint"),
        autofocus: who.length === 1 && matchMedia("(pointer: fine)").matches,
      })}
    </Form>
  );
}

/** @param {Props & {figure: string}} props */
function TestForm({ table, who, figure: first }) {
  const { values, setValues, input } = useFields();
  const [figure, setFigure] = useState(first);
  const [divisor, setDivisor] = useState("1");
  const [results, setResults] = useState(/** @type {Py.fight.LineView[]} */ ([]));
  const { modifier = "", ...rolls } = values;
  const share = /** @type {1 | 2 | 10} */ (Number(divisor));
  const shares = ["1", "2", "10"].map((value) => ({ value, label: t(`fight.share.${value}`) }));
  const figures = TESTED.map((name) => [name, figureName(name)]);
  const isSurprise = figure === "surprise" || figure === "ambush";
  const rolling = table.fight.fighters.filter(
    ({ id, player }) => who.includes(id) && (player || who.length <= FEW),
  );
  const onDone = () => {
    setResults(table.told.value);
    setValues({ modifier });
  };
  return (
    <Form
      send={(options) =>
        table.send("fight.actions.test", { who, figure, modifier, divisor: share, rolls }, options)
      }
      onDone={onDone}
      buttons={sendButton(t("fight.test"), { icon: "gi:rolling-dices" })}
    >
      <div class="ft-fields wide">
        {field(t("fight.field.figure"), select(figures, figure, setFigure))}
        {!isSurprise && input("modifier", SIGNED)}
      </div>
      {isSurprise ? (
        <p class="hint">{t("fight.test.surprise.hint")}</p>
      ) : (
        segmented(t("fight.share"), shares, divisor, setDivisor, { hideLegend: true })
      )}
      {rolling.length > 0 && (
        <fieldset>
          <legend>{t("fight.own_rolls")}</legend>
          <div class="ft-fields">
            {rolling.map(({ id, name }) => input(`test.${id}`, { label: name, placeholder: "k100" }))}
          </div>
        </fieldset>
      )}
      <div
        class="ft-results"
        ref={(element) => {
          if (results.length) element?.scrollIntoView({ block: "nearest" });
        }}
      >
        {logList(table, results)}
      </div>
    </Form>
  );
}

/** @param {Props} props */
function ConditionForm({ table, who, close }) {
  const { values, input } = useFields();
  const fallen = table.fighter(who[0])?.health !== "standing" && who.length === 1;
  const [kind, setKind] = useState(fallen ? "tended" : "stunned");
  const options = OFFERED_CONDITIONS.map((value) => ({
    value,
    label: [icon(CONDITION_PICTURES[value]), t(`fight.condition.${value}`)],
  }));
  return (
    <Form
      send={(sending) => table.send("fight.actions.impose", { ...values, who, kind }, sending)}
      onDone={close}
      buttons={sendButton(t("fight.impose"))}
    >
      <div class="ft-tiles many">
        {segmented(t("fight.tab.condition"), options, kind, setKind, { hideLegend: true })}
      </div>
      <p class="hint">{t(`fight.condition.${kind}.hint`)}</p>
      {kind === "other" && input("label", NAME)}
      <div class="ft-fields">
        {input("rounds", { placeholder: "∞" })}
        {["bleeding", "poisoned", "other"].includes(kind) && input("loss")}
        {kind === "other" && [input("to_hit", SIGNED), input("defence", SIGNED)]}
      </div>
    </Form>
  );
}

/** Whether a blow that does not fit goes over into the next round. @param {Props["table"]} table @param {Py.fight.CardView} card */
function carryChoice(table, { id: who, carries }) {
  const options = ["null", "true", "false"].map((value) => [value, t(`fight.carry.${value}`)]);
  const choose = (/** @type {string} */ value) =>
    table.send("fight.actions.set_carrying", { who, carries: JSON.parse(value) });
  return field(t("fight.carry"), select(options, String(carries), choose));
}

/** @param {Props & {card?: Py.fight.CardView}} props */
function ActionForm({ table, who, close, card }) {
  const { values, input } = useFields({ metres: "1" });
  const [chosen, setChosen] = useState("draw");
  const options = [
    ...Object.entries(ACTION_DELAYS).map(([value, delay]) => ({
      value,
      label: `${t(`fight.action.${value}`)} (${delay})`,
    })),
    ...["move", "withdraw", "own"].map((value) => ({ value, label: t(`fight.action.${value}`) })),
  ];
  const { label, delay, metres } = values;
  const name = chosen === "own" ? label?.trim() || t("fight.action.own") : chosen;
  return (
    <Form
      send={(sending) => table.send("fight.actions.act", { who, name, delay, metres }, sending)}
      onDone={close}
      buttons={sendButton(t("fight.act"), { icon: "gi:hourglass" })}
    >
      <div class="ft-tiles">
        {segmented(t("fight.tab.action"), options, chosen, setChosen, { hideLegend: true })}
      </div>
      <p class="hint">{t("fight.action.hint")}</p>
      <div class="ft-fields wide">
        {(chosen === "move" || chosen === "withdraw") && input("metres")}
        {chosen === "own" && [input("label", NAME), input("delay")]}
      </div>
      {card && carryChoice(table, card)}
    </Form>
  );
}

/** @param {Props & {first?: string, card?: Py.fight.CardView}} props `first` is a tab, or `surprise`. Only one fighter at a time has a `card`. */
export function ActionForms({ first = "life", card, ...props }) {
  const [tab, setTab] = useState(first === "surprise" ? "test" : first);
  const tabs = ["life", "test", "condition", "action"];
  const options = tabs.map((value) => ({ value, label: t(`fight.tab.${value}`) }));
  return (
    <div class="stack ft-actions">
      {segmented(t("fight.tabs"), options, tab, setTab, { hideLegend: true })}
      {tab === "life" && <LifeForm {...props} />}
      {tab === "test" && <TestForm {...props} figure={first === "surprise" ? first : "Odp4"} />}
      {tab === "condition" && <ConditionForm {...props} />}
      {tab === "action" && <ActionForm {...props} card={card} />}
    </div>
  );
}
