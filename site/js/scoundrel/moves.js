// What the player asks for, checked against the game as it stands when the request's turn comes.

import { t } from "../shell/i18n.js";
import { confirmAction } from "../shell/ui/dialog.js";
import { makeWinnable } from "./coach/winnable.js";

/** @typedef {import("../game/session.js").GameSession<View, Py.scoundrel.MoveView>} Session @typedef {Py.scoundrel.View} View */

/** @typedef {{game: {id: string} | null, table: Py.scoundrel.Position | null}} Seen a classic game's view, or an expedition's */
/** @typedef {(pick: (view: Seen | null) => {move: string} | null) => unknown} Act queues a move */

/** @param {Seen | null} seen @param {Seen | null} now */
function sameRoom(seen, now) {
  return (
    seen?.game?.id === now?.game?.id &&
    seen?.table?.room === now?.table?.room &&
    now?.table?.outcome === "playing"
  );
}

/**
 * A move belongs to the room in which it was asked for. A second click on the same card, or a click
 * that outlived its room or its game, is dropped.
 * @param {Seen | null} seen @param {Act} act @param {string} move
 */
export function play(seen, act, move, { confirmed = false } = {}) {
  const options = (/** @type {Seen | null} */ view) =>
    view?.table?.places.flatMap((place) => place?.options ?? []) ?? [];
  const card = options(seen).find((option) => option.move === move)?.card;
  act((view) => {
    if (!sameRoom(seen, view) || (card && !options(view).some((option) => option.card === card))) return null;
    const option = options(view).find((other) => other.move === move);
    if (confirmed || !option?.askFirst) return { move };
    if (!document.querySelector("dialog[open]")) askToDie(view, act, option);
    return null;
  });
}

/** @param {string} words the prefix of the messages `title`, `text` and `confirm` @param {Parameters<typeof t>[1]} [values] */
export function agreesTo(words, values) {
  const [title, text, yes] = ["title", "text", "confirm"].map((part) => t(`${words}.${part}`, values));
  return confirmAction({ title, text, yes });
}

/** @param {Seen | null} asked @param {Act} act @param {Py.scoundrel.OptionView} option */
async function askToDie(asked, act, { move, card, change }) {
  const blow = { card: card ?? "", damage: -change, health: asked?.table?.health ?? 0 };
  if (await agreesTo("scoundrel.fatal", blow)) play(asked, act, move, { confirmed: true });
}

/** The day whose daily deal is being played. It is named, since "today" may have moved on. @param {View | null} view */
export function runningDaily(view) {
  return (view?.table?.outcome === "playing" && view.game?.daily) || undefined;
}

/** Asks first if a game would be abandoned. @param {Session} session @param {Py.scoundrel.SetupFields} setup */
export async function deal(session, setup) {
  const abandons =
    session.view?.game?.atStake && !(setup.daily && setup.daily === runningDaily(session.view));
  if (abandons && !(await agreesTo("scoundrel.abandon"))) return false;
  return start(session, setup);
}

let lastDeal = "";

/**
 * Deals in place of the game now shown. If another deal gets there first, this one follows it, unless it is
 * the same request again or the new game is already at stake.
 * @param {Session} session @param {Py.scoundrel.SetupFields} setup
 */
export async function start(session, setup) {
  const left = session.view?.game?.id;
  const request = JSON.stringify([left, setup]);
  const seeded = setup.winnable ? await makeWinnable(setup) : setup;
  if (!seeded) return false;
  return session.send("scoundrel.play.start", (view) => {
    const overtaken = view?.game?.id !== left;
    if (overtaken && (request === lastDeal || view?.game?.atStake)) return null;
    lastDeal = request;
    return { setup: seeded };
  });
}
