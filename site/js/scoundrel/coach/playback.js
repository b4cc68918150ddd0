// Plays other moves out on the table, from a turn of the finished game. The game itself is left alone.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../game/motion.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { reportUnlessStale } from "./waiting.js";
import { nameMove } from "./words.js";

/**
 * @typedef {import("../game-controller.js").GameController} GameController
 * @typedef {{turn: number, moves: string[], notes?: Record<string, string>}} Line other moves, from a turn of the game
 */

const MOVE_MS = 1100;
/** A new room has to be dealt, and read. */
const ROOM_MS = 2000;

/** @param {GameController} game @param {Line} line @param {() => void} onClose */
export async function playLine(game, { turn, moves, notes = {} }, onClose) {
  const stamp = game.session.view?.stamp ?? "";
  const frames = await call("scoundrel.coach.line", { stamp, turn, moves }).catch(reportUnlessStale);
  if (!frames || game.signal.aborted || game.session.view?.stamp !== stamp) return;
  const playback = new Playback(game.table, frames, notes, () => {
    game.reclaim();
    onClose();
  });
  game.lend(playback);
  playback.go(0, frames.length > 2 && !reducedMotion());
}

class Playback {
  at = signal(0);
  playing = signal(false);
  #timer = 0;
  #table;
  #notes;

  /**
   * @param {import("../table/state.js").TableState} table @param {Py.scoundrel.Frame[]} frames
   * @param {Record<string, string>} notes @param {() => void} close
   */
  constructor(table, frames, notes, close) {
    this.#table = table;
    this.#notes = notes;
    this.frames = frames;
    this.close = close;
  }

  title() {
    return t("coach.line");
  }

  strip() {
    return <PlaybackBar playback={this} />;
  }

  end() {
    clearTimeout(this.#timer);
  }

  /** @param {string} key */
  press(key) {
    if (key === "arrowleft") this.go(this.at.value - 1, false);
    else if (key === "arrowright") this.go(this.at.value + 1, false);
    else if (key === "escape") this.close();
    else return false;
    return true;
  }

  /** @param {number} at @param {boolean} playing */
  go(at, playing) {
    const [before, frame, next] = [at - 1, at, at + 1].map((index) => this.frames[index]);
    if (!frame) return;
    if (this.#table.position !== frame.table) {
      this.#table.show(frame.table, at === this.at.value + 1 && frame.last ? { last: frame.last } : {});
    }
    if (next?.last) this.#table.advice.value = { best: next.last.move, notes: at ? {} : this.#notes };
    this.at.value = at;
    this.playing.value = playing && Boolean(next);
    clearTimeout(this.#timer);
    const pause = before?.table.room === frame.table.room ? MOVE_MS : ROOM_MS;
    if (this.playing.value) this.#timer = setTimeout(() => this.go(at + 1, true), pause);
  }
}

/** @param {{playback: Playback}} props */
function PlaybackBar({ playback }) {
  const at = playback.at.value;
  const [{ table }, next] = playback.frames.slice(at, at + 2);
  const playButton = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => playButton.current?.focus(), []);
  const playing = playback.playing.value;
  const [picture, label, target] = playing
    ? ["gi:pause-button", "coach.line.pause", at]
    : ["gi:play-button", "coach.line.play", next ? at + 1 : 0];
  const words = next?.last ? nameMove(next.last) : t(`coach.line.${table.outcome}`, { health: table.health });
  return (
    <div class="panel coach-playback" role="group" aria-label={t("coach.line")}>
      {iconButton("left", t("coach.step.left"), () => playback.go(at - 1, false), { "aria-disabled": !at })}
      {iconButton(picture, t(label), () => playback.go(target, !playing), { ref: playButton })}
      {iconButton("right", t("coach.step.right"), () => playback.go(at + 1, false), {
        "aria-disabled": !next,
      })}
      <p>
        <b>{words}</b> <small>{`${at} / ${playback.frames.length - 1}`}</small>
      </p>
      {iconButton("close", t("coach.line.close"), playback.close)}
    </div>
  );
}
