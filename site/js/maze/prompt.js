// The one line that says what is happening, and what to do next.
import { t } from "../shell/i18n.js";
import { heroWords, lineWords, playerName, spokenLine } from "./words.js";

/**
 * @param {import("./types.js").Game} game @param {import("./hand.js").Hand} hand
 * @param {import("./geometry.js").Layout} layout
 * @returns {{look: string, lead?: string, text: string}}
 */
export function promptFor(game, hand, layout) {
  const { options, rules, seat, finder, lesson } = game;
  const { preview, tool } = hand;
  const last = game.log.at(-1);
  const name = playerName(game.players[finder ?? seat], finder ?? seat);
  if (finder !== null || game.over) return { look: "over", text: outcomeWords(game) };
  if (!options) {
    const own = last?.[1] === seat && last[0] !== "head-start";
    return { look: "bot", text: own ? spokenLine(last, game, layout) : t("maze.prompt.bot", { name }) };
  }

  if (hand.pondering) return { look: "hint", text: t("maze.prompt.pondering") };
  if (preview) {
    const words = (preview.plan ?? preview.lines).map((line) => lineWords(line, layout));
    if (preview.plan)
      return { look: "hint", lead: t("maze.hint"), text: `${words.join(t("maze.prompt.then"))}.` };
    const steps =
      preview.steps === game.steps ? "" : ` ${t("maze.prompt.steps_left", { count: preview.steps })}`;
    return { look: "preview", lead: t("maze.preview"), text: `${words.join("; ")}.${steps}` };
  }
  if (hand.objection) return { look: "refused", text: hand.objection };
  const { power, effect } = heroWords(game.players[seat].hero, rules);
  if (tool === "power") return { look: "tool", lead: power, text: `${effect} ${t("maze.prompt.power")}` };
  if (tool) {
    return { look: "tool", text: t(`maze.prompt.${tool}${hand.first === null ? "" : ".second"}`) };
  }
  const kind = typeof hand.hovered === "number" ? game.tiles[hand.hovered][2] : "plain";
  if (kind !== "plain") {
    const rule =
      kind !== "chest"
        ? `tile.${kind}`
        : game.crumbling
          ? "rules.crumble"
          : game.anchored
            ? "rules.anchor"
            : "tile.chest";
    return { look: "tile", lead: t(`maze.tile.${kind}`), text: t(`maze.${rule}.text`, rules.figures) };
  }
  const [mayAct, mayWalk] = [!options.barred.shift, options.routes.length > 0];
  if (lesson) {
    const goal =
      game.round === 1 && mayAct && (lesson === "walk" || lesson === "shift")
        ? `${t("maze.lesson.goal")} `
        : "";
    return { look: "lesson", text: goal + t(`maze.lesson.${lesson}`, { power, effect }) };
  }
  const stuck = last?.[0] === "stuck";
  const advice = mayAct
    ? mayWalk
      ? "fresh"
      : stuck
        ? "stuck"
        : "walled"
    : mayWalk
      ? "walk"
      : options.barred.power
        ? "done"
        : "power_left";
  const aside = last?.[0] === "head-start" ? ` (${lineWords(last, layout)})` : "";
  return { look: "turn", lead: name, text: t(`maze.prompt.${advice}`) + aside };
}

/** @param {import("./types.js").Game} game */
export function outcomeWords({ finder, over, players }) {
  if (finder === null) return t("maze.end.drawn");
  return t(over ? "maze.end.won" : "maze.end.chest", { name: playerName(players[finder], finder) });
}
