// What the parts of the page share: the line to Python, and whom the user has picked.
import { batch, signal } from "@preact/signals";
import { GameSession } from "../game/session.js";
import { ownSideNames } from "./sides.js";

export class Table {
  /** The target of the blow that is due, or those of the spell. */
  picked = signal(/** @type {number[]} */ ([]));
  /** The lines of the latest press. */
  told = signal(/** @type {Py.fight.LineView[]} */ ([]));

  /**
   * @param {import("../shell/routes.js").Page<Py.fight.PageView>} page
   * @param {(lines: Py.fight.LineView[], view: Py.fight.PageView) => void} onLines
   */
  constructor(page, onLines) {
    let turn = turnKey(page.kept);
    this.picked.value = page.kept?.fight.turn?.spell?.targets ?? [];
    ownSideNames.value = page.kept?.fight.ownSides ?? [];
    /** @type {GameSession<Py.fight.PageView, Py.fight.LineView>} */
    this.session = new GameSession(page, "fight.play.resume", (view, lines) => {
      batch(() => {
        const offered = (/** @type {number} */ id) => view.fight.fighters.some((one) => one.id === id);
        this.picked.value =
          turnKey(view) === turn
            ? this.picked.value.filter(offered)
            : (view.fight.turn?.spell?.targets ?? []);
        this.told.value = lines;
        ownSideNames.value = view.fight.ownSides;
      });
      turn = turnKey(view);
      onLines(lines, view);
    });
    /** @type {GameSession<Py.fight.PageView, Py.fight.LineView>["send"]} */
    this.send = (op, intent, options) => this.session.send(op, intent, options);
  }

  /** @returns {Py.fight.FightView} */
  get fight() {
    return this.session.view?.fight ?? NO_FIGHT;
  }

  get stamp() {
    return this.session.view?.stamp ?? "";
  }

  /** @param {number | null | undefined} id */
  fighter(id) {
    return this.fight.fighters.find((one) => one.id === id);
  }

  get actor() {
    return this.fighter(this.fight.turn?.card.id);
  }

  /**
   * For a press that belongs to the turn on show: a second one, made before the answer, is dropped.
   * @template {object} [Intent={}] @param {Intent} [intent]
   */
  forThisTurn(intent = /** @type {Intent} */ ({})) {
    const { stamp } = this;
    return (/** @type {Py.fight.PageView | null} */ view) => (view?.stamp === stamp ? intent : null);
  }

  get canPlayNpcs() {
    return Boolean(this.fight.turn?.automatic && !this.fight.stalemate);
  }

  playNpcs() {
    return this.send("fight.play.play_npcs", this.forThisTurn());
  }

  passTurn() {
    return this.send("fight.play.pass_turn", this.forThisTurn());
  }

  /** A new fight, with the players of the last. */
  startNext() {
    return this.send("fight.play.start", {
      keep: this.fight.fighters.filter(({ player }) => player).map(({ id }) => id),
    });
  }

  undo() {
    return this.send("fight.play.undo", (view) => (view?.fight.canUndo ? {} : null));
  }
}

/** @param {Py.fight.PageView | undefined} view */
function turnKey(view) {
  const turn = view?.fight.turn;
  return turn && `${view.fight.round} ${turn.card.id} ${turn.moment} ${turn.attack}`;
}

/** @type {Py.fight.FightView} */
const NO_FIGHT = {
  id: "",
  name: "",
  ownSides: [],
  distance: 0,
  round: 0,
  ended: false,
  decided: false,
  standing: [],
  stalemate: false,
  fighters: [],
  order: [],
  turn: null,
  log: [],
  ownRolls: [],
  canUndo: false,
};
