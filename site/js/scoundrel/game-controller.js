// Ties the table to the running game, and lends it out for other positions.

import { batch, signal } from "@preact/signals";
import { GameSession } from "../game/session.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { announce, report } from "../shell/ui/toast.js";
import { askForGame } from "./dialogs/new-game.js";
import { deal, play } from "./moves.js";
import { Curtain, isSamePosition } from "./table/curtain.js";
import { TableState } from "./table/state.js";
import { focusTable } from "./table/table.js";

/**
 * @typedef {Py.scoundrel.View} View @typedef {Py.scoundrel.MoveView} Move
 * @typedef {import("preact").ComponentChildren} Children
 *
 * @typedef {object} Loan what has the table in place of the game
 * @property {() => string} title
 * @property {() => Children} strip
 * @property {(key: string) => boolean} [press] is offered the keys that the table does not take
 * @property {() => void} [end] called when it loses the table, however that comes
 */

export class GameController {
  table = new TableState();
  loan = signal(/** @type {Loan | undefined} */ (undefined));
  /** The coach's words, until the position changes. */
  hintNote = signal(/** @type {Children} */ (null));
  /** The end screen. */
  curtain;
  endScreen = signal(
    /** @type {typeof import("./ending/end-screen.js").EndScreen | undefined} */ (undefined),
  );
  /** @type {import("./moves.js").Session} */
  session;
  /** @type {View | undefined} */
  #shown;

  /** @param {import("../shell/routes.js").Page<View>} page */
  constructor(page) {
    this.signal = page.signal;
    this.curtain = new Curtain(page.signal);
    this.session = new GameSession(page, "scoundrel.play.resume", (view, [last]) => this.#take(view, last));
    page.signal.addEventListener("abort", () => this.loan.value?.end?.());
    if (page.kept) this.#take(page.kept);
  }

  get canUndo() {
    return Boolean(this.session.view?.game?.canUndo) && !this.loan.value;
  }

  get canHint() {
    return this.session.view?.table?.outcome === "playing" && !this.loan.value;
  }

  /** @param {string} key */
  press(key) {
    const { curtain, table } = this;
    if (key === "n") askForGame(this.session);
    else if (key === "escape" && curtain.shown) curtain.show(false);
    else if (key === "escape" && this.hintNote.value && !table.selected.value) this.closeHint();
    else if (key === "u") this.undo();
    else if (key === "h") this.hint();
    else return !curtain.shown && Boolean(table.press(key) || this.loan.value?.press?.(key));
    return true;
  }

  /** A link is checked before the player is asked to give anything up for it. @param {URLSearchParams} link */
  async follow(link) {
    const setup = { rules: link.get("rules") ?? "normal", seed: link.get("seed") ?? "" };
    const linked = await call("scoundrel.deals.describe", { setup }).catch(report);
    const { game, table } = this.session.view ?? {};
    const running =
      table?.outcome === "playing" && game?.seed === linked?.seed && game?.rules === linked?.rules;
    if (linked && !running) await deal(this.session, setup);
  }

  undo() {
    if (!this.loan.value)
      this.session.send("scoundrel.play.undo", (view) => (view?.game?.canUndo ? {} : null));
  }

  hint() {
    if (this.canHint) import("./coach/hint.js").then(({ showHint }) => showHint(this)).catch(report);
  }

  closeHint() {
    this.hintNote.value = null;
    this.table.advice.value = undefined;
    focusTable();
  }

  /** The borrower shows its positions with `table.show`. A change of the game takes the table back. @param {Loan} loan */
  lend(loan) {
    batch(() => {
      this.loan.value?.end?.();
      this.loan.value = loan;
      this.table.onMove.value = undefined;
      this.hintNote.value = null;
      this.curtain.show(false);
    });
  }

  reclaim() {
    this.#present(this.session.view, { fresh: this.session.view?.table?.outcome === "playing" });
  }

  /** @param {View} view @param {Move} [last] */
  #take(view, last) {
    const before = this.#shown;
    this.#shown = view;
    const lesson = view.game?.lesson;
    if (lesson && lesson !== before?.game?.lesson) announce(t(`scoundrel.lesson.${lesson}`));
    if (isSamePosition(before, view)) return;
    const keepsHint = this.hintNote.value && (last?.how === "on" || last?.how === "off");
    this.#present(view, { last, fresh: before !== undefined && before.game?.id !== view.game?.id });
    if (keepsHint) this.hint();
  }

  /** @param {View | null} view @param {import("./table/state.js").Arrival} arrival */
  #present(view, arrival) {
    batch(() => {
      this.loan.value?.end?.();
      this.loan.value = undefined;
      this.hintNote.value = null;
      this.table.onMove.value = (move) =>
        play(this.session.view, (pick) => this.session.send("scoundrel.play.act", pick), move);
      if (view?.table) this.table.show(view.table, arrival);
      else this.table.shown.value = undefined;
      this.curtain.follow(view?.table, Boolean(arrival.last));
    });
    if (!view?.table?.ending) return;
    import("./ending/end-screen.js").then(({ EndScreen }) => {
      this.endScreen.value = EndScreen;
    }, report);
  }
}
