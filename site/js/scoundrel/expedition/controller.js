// Ties the table to the running expedition.
import { batch, signal } from "@preact/signals";
import { GameSession } from "../../game/session.js";
import { call } from "../../shell/python/rpc.js";
import { report } from "../../shell/ui/toast.js";
import { agreesTo, play } from "../moves.js";
import { Curtain, isSamePosition } from "../table/curtain.js";
import { TableState } from "../table/state.js";

/** @typedef {Py.scoundrel.ExpeditionView} View */

/** @param {Py.scoundrel.CharterFields} charter @returns as a link and `setOut` have it */
export function planOf({ seed, hero, rank }) {
  return { hero, rank: String(rank), seed };
}

export class ExpeditionController {
  table = new TableState();
  /** The stairs or the end, once a floor is over. */
  curtain;
  /** The player has asked for the camp although an expedition is on the table. */
  inCamp = signal(false);
  /** @type {GameSession<View, Py.scoundrel.MoveView>} */
  session;
  /** @type {View | undefined} */
  #shown;

  /** @param {import("../../shell/routes.js").Page<View>} page */
  constructor(page) {
    this.signal = page.signal;
    this.curtain = new Curtain(page.signal);
    this.session = new GameSession(page, "scoundrel.expedition.play.resume", (view, [last]) =>
      this.#take(view, last),
    );
    this.table.onMove.value = (move) =>
      play(this.session.view, (pick) => this.session.send("scoundrel.expedition.play.act", pick), move);
    if (page.kept) this.#take(page.kept);
  }

  /** @param {string} key */
  press(key) {
    const { inCamp, curtain, table, session } = this;
    if (key === "n") this.showCamp(true);
    else if (key === "u") this.undo();
    else if (key === "escape" && inCamp.value) this.showCamp(false);
    else if (key === "escape" && curtain.shown && session.view?.game?.outcome !== "playing")
      curtain.show(false);
    else return !inCamp.value && !curtain.shown && table.press(key);
    return true;
  }

  /** @param {URLSearchParams} link */
  follow(link) {
    const [hero, rank, seed] = ["hero", "rank", "seed"].map((name) => link.get(name) ?? undefined);
    return this.setOut({ hero, rank, seed });
  }

  /** @param {boolean} shown */
  showCamp(shown) {
    this.inCamp.value = shown;
  }

  undo() {
    if (!this.inCamp.value)
      this.session.send("scoundrel.expedition.play.undo", (view) => (view?.game?.canUndo ? {} : null));
  }

  /** @param {string} name */
  takeBoon(name) {
    this.session.send("scoundrel.expedition.play.act", (view) =>
      view?.game?.offer.some((boon) => boon.name === name) ? { move: name } : null,
    );
  }

  /** The plan is checked first, and the player is asked if an expedition would be abandoned. @param {Py.scoundrel.Plan} plan */
  async setOut(plan) {
    const charter = await call("scoundrel.expedition.play.describe", { plan }).catch(report);
    if (!charter) return;
    const { game, stamp } = this.session.view ?? {};
    const abandons = game?.atStake && JSON.stringify(game.charter) !== JSON.stringify(charter);
    if (abandons && !(await agreesTo("expedition.abandon"))) return;
    if (await this.session.send("scoundrel.expedition.play.start", { plan: planOf(charter), stamp }))
      this.showCamp(false);
  }

  /** @param {View} view @param {Py.scoundrel.MoveView} [last] */
  #take(view, last) {
    const before = this.#shown;
    this.#shown = view;
    if (isSamePosition(before, view)) return;
    const elsewhere = before?.game?.id !== view.game?.id || before?.game?.depth !== view.game?.depth;
    batch(() => {
      if (view.table) this.table.show(view.table, { last, fresh: before !== undefined && elsewhere });
      else this.table.shown.value = undefined;
      this.curtain.follow(view.table, Boolean(last) && !elsewhere);
    });
  }
}
