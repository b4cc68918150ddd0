// The hint: the best move marked on the table with its reason, and every option's chance.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { announce } from "../../shell/ui/toast.js";
import { reportUnlessStale } from "./waiting.js";
import { chanceNotes, nameMove, percent, reasonsFor } from "./words.js";

/** @typedef {import("../game-controller.js").GameController} GameController */

/** @param {import("preact").ComponentChildren[]} words */
function note(...words) {
  return (
    <div class="parchment coach-hint">
      {icon("gi:owl")}
      <p>{words}</p>
    </div>
  );
}

/** @param {Py.scoundrel.Hint} hint */
function outlook({ best, approximate }) {
  if (best.percent === 100) return "certain";
  if (best.percent === 0) return "hopeless";
  return approximate && !best.exact ? "approximate" : "chance";
}

/** @param {Py.scoundrel.Hint} hint @param {Py.scoundrel.SureMove} sure */
function sureWords({ best }, { move, needsWeapon }) {
  if (!move) return t("coach.sure.none");
  if (move.move === best.move) return t("coach.sure.same");
  return t(needsWeapon ? "coach.sure.rearm" : "coach.sure.other", { move: nameMove(move) });
}

/** @param {GameController} game @param {Py.scoundrel.Hint} hint @param {Py.scoundrel.SureMove} [sure] */
function show({ table, hintNote }, hint, sure) {
  const { best, options, needsWeapon } = hint;
  const headline = t(needsWeapon ? "coach.hint.rearm" : "coach.hint.best", { move: nameMove(best) });
  const chance = t(`coach.hint.${outlook(hint)}`, { chance: percent(best.percent) });
  const [reason, sequel] = reasonsFor(best);
  const promise = sure && sureWords(hint, sure);
  table.advice.value = {
    best: needsWeapon ? "on" : best.move,
    sure: sure?.needsWeapon ? "on" : sure?.move?.move,
    notes: chanceNotes(options),
  };
  hintNote.value = note(
    <b>{`${headline}.`}</b>,
    ` ${chance} `,
    <span class="coach-why">
      {reason} <span class={best.card ? "coach-sequel" : undefined}>{sequel}</span>
    </span>,
    promise && (
      <span class="coach-sure">
        {icon("gi:crystal-ball")} {promise}
      </span>
    ),
  );
  const others = options.slice(1).map((option) => `${nameMove(option)}: ${percent(option.percent)}.`);
  announce(promise ?? [`${headline}.`, chance, reason, sequel, ...others].join(" "));
}

/** @param {GameController} game */
export async function showHint(game) {
  const { session, table, signal } = game;
  // Moves already on their way are played first: the hint is for the position that they lead to.
  await session.refresh();
  if (!game.canHint || !session.view) return;
  const { stamp } = session.view;
  const asked = table.position;
  const stillThere = () => table.position === asked && !signal.aborted;
  table.selected.value = undefined;
  game.hintNote.value ??= note(<b>{t("coach.thinking")}</b>);
  const hint = await call("scoundrel.coach.hint", { stamp }, { signal }).catch(reportUnlessStale);
  await session.refresh();
  if (!stillThere()) return;
  if (!hint) {
    game.hintNote.value = null;
    return;
  }
  show(game, hint);
  if (!session.view.game?.aids.includes("winnable")) return;
  const args = { stamp, hinted: hint.best.move };
  const sure = await call("scoundrel.coach.sure_move", args, { signal }).catch(reportUnlessStale);
  if (sure && stillThere()) show(game, hint, sure);
}
