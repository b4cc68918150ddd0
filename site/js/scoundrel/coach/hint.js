// The hint: the best move marked on the table with its plan and its reasons, and every option's chance.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { announce } from "../../shell/ui/toast.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { reportUnlessStale } from "./waiting.js";
import { chanceNotes, describePlan, explain, nameMove, percent, planRow } from "./words.js";

/** @typedef {import("../game-controller.js").GameController} GameController */

/** @param {GameController} game @param {import("preact").ComponentChildren} words */
function note(game, words, picture = "gi:owl") {
  return (
    <div class="parchment coach-hint">
      {icon(picture)}
      <p>{words}</p>
      {iconButton("close", t("coach.hint.close"), () => game.closeHint())}
    </div>
  );
}

/** @param {Py.scoundrel.Hint} hint */
function outlook({ advice: { best }, approximate, sure }) {
  if (sure) return "sure";
  if (best.percent === 100) return "certain";
  if (best.percent === 0) return "hopeless";
  return approximate && !best.exact ? "approximate" : "chance";
}

/** @param {GameController} game @param {Py.scoundrel.Hint} hint */
function show(game, hint) {
  const { advice, options, needsWeapon, sure } = hint;
  const { best } = advice;
  const headline = `${t(needsWeapon ? "coach.hint.rearm" : "coach.hint.best", { move: nameMove(best) })}.`;
  const chance = t(`coach.hint.${outlook(hint)}`, { chance: percent(best.percent) });
  const why = [explain(advice), sure === false && t("coach.hint.unsure")].filter(Boolean).join(" ");
  game.table.advice.value = { best: needsWeapon ? "on" : best.move, notes: chanceNotes(options) };
  game.hintNote.value = note(
    game,
    <>
      <b>{headline}</b> {chance} {planRow(best)} <span class="coach-why">{why}</span>
    </>,
    advice.grounds === "solver" ? "gi:crystal-ball" : undefined,
  );
  const others = options
    .filter(({ move }) => move !== best.move)
    .map((option) => `${nameMove(option)}: ${percent(option.percent)}.`);
  announce([headline, chance, describePlan(best), why, ...others].join(" "));
}

/** @param {GameController} game */
export async function showHint(game) {
  const { session, table, signal } = game;
  // Moves already on their way are played first: the hint is for the position that they lead to.
  await session.refresh();
  if (!game.canHint || !session.view) return;
  const { stamp } = session.view;
  const asked = table.position;
  table.selected.value = undefined;
  game.hintNote.value ??= note(game, <b>{t("coach.thinking")}</b>);
  const hint = await call("scoundrel.coach.hint", { stamp }, { signal }).catch(reportUnlessStale);
  await session.refresh();
  if (table.position !== asked || signal.aborted || !game.hintNote.value) return;
  if (hint) show(game, hint);
  else game.closeHint();
}
