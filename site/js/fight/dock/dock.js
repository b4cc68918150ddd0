// Under the field, and on a phone under the thumb: whatever is to be done next.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { openEnding, openNewFight } from "../dialogs/ending.js";
import { openDeadliness } from "../dialogs/on-demand.js";
import { openSeveral } from "../dialogs/several.js";
import { EMBLEMS } from "../pictures.js";
import { sideName } from "../sides.js";
import { MAIN } from "./parts.js";
import { RunDock } from "./run-dock.js";
import { SpellDock } from "./spell-dock.js";
import { ToParty } from "./to-party.js";
import { TurnDock } from "./turn-dock.js";

/** @typedef {import("../table.js").Table} Table @typedef {import("preact").ComponentChildren} Children */

/** @param {string} name @param {string} picture @param {string} title @param {string} text @param {Children} others @param {Children} main */
function between(name, picture, title, text, others, main) {
  return (
    <div key={name} class="ft-dock ft-between panel" data-dock={name}>
      <div class="ft-say">
        {icon(picture)}
        <h3>{title}</h3>
        <p>{text}</p>
      </div>
      <div class="ft-others">{others}</div>
      {main}
    </div>
  );
}

/** @param {{table: Table}} props */
export function Dock({ table }) {
  const { round, ended, decided, standing, turn, fighters } = table.fight;
  const { actor } = table;
  const nextRound = () => table.send("fight.play.next_round", table.forThisTurn());
  if (turn?.run && actor) return <RunDock table={table} metres={turn.run} card={turn.card} actor={actor} />;
  if (turn?.spell && actor) return <SpellDock table={table} spell={turn.spell} actor={actor} />;
  if (turn && actor) return <TurnDock table={table} turn={turn} actor={actor} />;
  if (round === 0) {
    const ready = standing.length > 1;
    const others = [
      button(t("fight.surprise"), () => openSeveral(table, "surprise"), {
        icon: "gi:surprised",
        disabled: !ready,
      }),
      button(t("fight.deadliness"), () => openDeadliness(table), { icon: "gi:scales", disabled: !ready }),
    ];
    const begin = button(t("fight.begin"), nextRound, {
      ...MAIN,
      icon: "gi:crossed-swords",
      disabled: !ready,
    });
    const state = ready ? "ready" : "waiting";
    const text = t(`fight.dock.${state}.text`, { count: fighters.length });
    return between("ready", "gi:knight-banner", t(`fight.dock.${state}`), text, others, begin);
  }
  if (ended) {
    const again = button(t("fight.new"), () => openNewFight(table), MAIN);
    const text = t("fight.dock.ended.text", { count: round });
    return between(
      "ended",
      "gi:laurels",
      t("fight.dock.ended"),
      text,
      <ToParty fighters={fighters} />,
      again,
    );
  }
  const end = button(t("fight.end"), () => openEnding(table), decided ? MAIN : {});
  if (!decided) {
    const next = button(t("fight.next_round"), nextRound, MAIN);
    return between("idle", "gi:hourglass", t("fight.dock.idle"), t("fight.dock.idle.text"), end, next);
  }
  const [winner] = standing;
  const title =
    winner === undefined ? t("fight.dock.nobody") : t("fight.dock.won", { side: sideName(winner) });
  const next = button(t("fight.next_round"), nextRound, { icon: "gi:hourglass", "data-once": true });
  return between("decided", EMBLEMS[winner] ?? "gi:tombstone", title, t("fight.dock.won.text"), next, end);
}
