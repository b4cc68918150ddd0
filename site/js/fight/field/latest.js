// Between the ranks: what has just happened, with its dice.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { openCorrection, openOwnRolls } from "../dialogs/correction.js";
import { openWholeLog } from "../log/log.js";
import { blowOutcome, blowTitle, blowTone, lineText, shortSums } from "../log/words.js";

/** The tens and the units of a k100, as two dice show them. @param {number} roll */
function dicePair(roll) {
  const faces = [`${Math.floor(roll / 10) % 10}0`, `${roll % 10}`];
  const dice = faces.map((face) => (
    <svg viewBox="0 0 40 40">
      <path d="M20 1L38 17V25L20 39L2 25V17Z" />
      <path class="facet" d="M20 1L33 24L20 31L7 24ZM2 25L7 24M38 25L33 24M20 31V39" />
      <text x={20} y={24.5}>
        {face}
      </text>
    </svg>
  ));
  return (
    <span class="ft-dice" aria-hidden="true">
      {dice}
    </span>
  );
}

/** What does not fit drops out whole: half a sentence would mislead. @param {string[]} texts */
function parts(texts) {
  return (
    <span class="ft-parts">
      {texts.map((text) => (
        <span>{text}</span>
      ))}
    </span>
  );
}

/** @param {{table: import("../table.js").Table}} props */
export function Latest({ table }) {
  const { log, ended, ownRolls } = table.fight;
  const ofLastMove = log.filter(({ step }) => step === log.at(-1)?.step);
  const [line] = ofLastMove;
  if (!line) return <div class="ft-middle beside" />;
  const { blow } = line;
  const tone = blow ? blowTone(blow) : "plain";
  const words = blow ? (
    <>
      <b>{blowTitle(blow)}</b>
      <em>{blowOutcome(blow)}</em>
      {parts(shortSums(blow))}
    </>
  ) : (
    <>
      <b>{lineText(line)}</b>
      {ofLastMove.length > 1 && parts(ofLastMove.slice(1, 4).map(lineText))}
    </>
  );
  return (
    <div class="ft-middle beside">
      <div class={`ft-latest beside ${tone}`}>
        {blow ? <span key={`${line.id} ${blow.roll}`}>{dicePair(blow.roll)}</span> : icon("gi:tied-scroll")}
        <p>{words}</p>
        {ownRolls.length > 0 &&
          iconButton("gi:dice-twenty-faces-twenty", t("fight.players_rolls"), () => openOwnRolls(table), {
            class: "icon-button ft-own-rolls",
          })}
        {blow &&
          !ended &&
          iconButton("gi:quill-ink", t("fight.change"), () => openCorrection(table, line.step, blow))}
        {iconButton("gi:scroll-unfurled", t("fight.whole_log"), () => openWholeLog(table), {
          class: "icon-button ft-open-log",
        })}
      </div>
    </div>
  );
}
