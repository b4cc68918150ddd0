// The dice page: the felt, a rack of dice, any expression, its odds, and the history.
import { signal } from "@preact/signals";
import { render } from "preact";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { hasNumpy } from "../shell/python/runtime.js";
import { openRules } from "../shell/ui/dialog.js";
import { icon } from "../shell/ui/icons.js";
import { iconButton } from "../shell/ui/widgets.js";
import { RollForm, rack, sidesForm } from "./controls.js";
import { Felt } from "./felt.js";
import { ClearButton, History, prettyExpression } from "./history.js";
import { NamedRolls } from "./named.js";
import { oddsFacts } from "./odds/chart.js";
import { OddsExplorer } from "./odds/explorer.js";
import { createRoller } from "./roller.js";

/**
 * @typedef {object} Kept
 * @property {Py.dice.RollsView} [view]
 * @property {string} typed
 * @property {string} sides
 * @property {Py.dice.Outline} [outline] what the odds are of: the last thing typed or rolled
 * @property {import("./odds/explorer.js").Answer} [odds] none until they are asked for, since they take numpy
 *
 * @typedef {object} Props
 * @property {import("@preact/signals").Signal<Kept>} state
 * @property {(changed: Partial<Kept>) => void} change
 * @property {import("./roller.js").Roller} roller
 */

const RACK = ["k4", "k6", "k8", "k10", "k12", "k20", "k50", "k100", "k10!"];
const TYPING_PAUSE_MS = 200;
const HELP = {
  dice: "gi:d10",
  sums: "gi:abacus",
  keep: "gi:podium-winner",
  premium: "gi:dice-fire",
  check: "gi:archery-target",
  odds: "gi:histogram",
};

export const usesNumpy = true;

let typingPause = 0;

function openHelp() {
  const points = Object.entries(HELP).map(([topic, picture]) => ({
    picture: icon(picture),
    heading: t(`dice.help.${topic}`),
    text: t(`dice.help.${topic}.text`),
  }));
  openRules(t("dice.help"), points, "dice");
}

/** @param {Props} props */
function OddsPanel({ state, change }) {
  const { outline, odds } = state.value;
  const name = outline?.expression ?? "";
  const explorer = (
    <OddsExplorer
      name={name}
      known={odds}
      isTest={/[<>=]/.test(name)}
      // Loading numpy for the chart would hold up the dice.
      onDemand={!hasNumpy.value}
      ask={(target) => call("dice.odds.of_expression", { expression: name, target })}
      onAnswer={(answer) => change({ odds: answer })}
    />
  );
  return (
    <section class="parchment dice-odds">
      <h2>
        {t("odds.title")} <span class="dice-subject">{prettyExpression(name)}</span>
      </h2>
      {outline ? (
        <>
          {outline.note && (
            <p class="hint">{t(`dice.read_as.${outline.note}`, { expression: prettyExpression(name) })}</p>
          )}
          {oddsFacts((odds?.name === name && odds.chart) || outline)}
          {explorer}
        </>
      ) : (
        <p class="hint">{t("odds.invitation")}</p>
      )}
    </section>
  );
}

/** @param {Props} props */
function Controls({ state, change, roller }) {
  const { typed, sides } = state.value;
  const expressionForm = (
    <RollForm
      look="dice-expression"
      label={t("dice.expression")}
      value={typed}
      input={{ placeholder: t("dice.example"), autocapitalize: "off", spellcheck: false, enterkeyhint: "go" }}
      submit={{ class: "primary", icon: "gi:rolling-dices" }}
      onInput={(expression) => {
        change({ typed: expression });
        clearTimeout(typingPause);
        // A half-typed expression is no mistake yet.
        const preview = () =>
          call("dice.rolls.outline", { expression }).then(
            (outline) => change({ outline }),
            () => {},
          );
        typingPause = setTimeout(preview, TYPING_PAUSE_MS);
      }}
      onRoll={() => {
        clearTimeout(typingPause);
        return roller.rollTyped({ expression: state.peek().typed });
      }}
    />
  );
  return (
    <div class="panel dice-controls">
      {rack(roller, RACK)}
      {expressionForm}
      {sidesForm(roller, sides, (text) => change({ sides: text }))}
      <NamedRolls roller={roller} editable typed={typed} />
    </div>
  );
}

/** @param {Props} props */
function DicePage(props) {
  const { roller } = props;
  return (
    <>
      <h1 class="visually-hidden">{t("nav.dice")}</h1>
      <div class="dice-cloth">
        <Felt roller={roller} />
        {iconButton("help", t("dice.help"), openHelp)}
      </div>
      <Controls {...props} />
      <div class="dice-side flex-column">
        <OddsPanel {...props} />
        <section class="parchment dice-log">
          <div class="dice-line beside">
            <h2>{t("dice.history")}</h2>
            <ClearButton roller={roller} />
          </div>
          <History roller={roller} />
        </section>
      </div>
    </>
  );
}

/** @param {import("../shell/routes.js").Page<Kept>} page */
export function mount({ root, kept, keep }) {
  const state = signal(/** @type {Kept} */ ({ typed: "", sides: "", ...kept }));
  const change = (/** @type {Partial<Kept>} */ changed) => {
    state.value = { ...state.peek(), ...changed };
    keep(state.peek());
  };
  const roller = createRoller(kept?.view, (view, thrown) => {
    const { outline } = view;
    change(outline && (thrown || !state.peek().outline) ? { view, outline } : { view });
  });
  render(<DicePage state={state} change={change} roller={roller} />, root);
  return { refresh: roller.refresh };
}
