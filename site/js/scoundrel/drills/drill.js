// Drills on the table: a position, one move from the player, and the coach's verdict. The game is left alone.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { playSound } from "../../shell/sound.js";
import { icon } from "../../shell/ui/icons.js";
import { announce, report } from "../../shell/ui/toast.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { chanceNotes, explain, nameMove, percent, planRow } from "../coach/words.js";
import { focusTable } from "../table/table.js";

/** @typedef {import("../game-controller.js").GameController} GameController */

/** @param {Py.scoundrel.Verdict} verdict */
function verdictWords({ right, state, chosen, advice }) {
  const { best } = advice;
  const headline = right
    ? t(state === "mastered" ? "coach.drill.right" : "coach.drill.right_once")
    : t("coach.drill.better", { move: nameMove(best), best: percent(best.percent) });
  const isOwn = !right || chosen.move === best.move;
  return { headline, why: isOwn ? explain(advice) : t("coach.drill.as_good", { move: nameMove(best) }) };
}

export class Drills {
  drill = signal(/** @type {Py.scoundrel.DrillView | undefined} */ (undefined));
  verdict = signal(/** @type {Py.scoundrel.Verdict | undefined} */ (undefined));
  #ended = false;
  #busy = false;
  #game;
  #course;
  #onFinish;

  /** @param {GameController} game @param {Py.scoundrel.Course} course @param {() => void} onFinish when all are mastered */
  constructor(game, course, onFinish) {
    this.#game = game;
    this.#course = course;
    this.#onFinish = onFinish;
  }

  get count() {
    return {
      mastered: (this.verdict.value ?? this.drill.value)?.mastered ?? 0,
      total: this.drill.value?.total ?? 0,
    };
  }

  /** The last answer has just completed the course. */
  get finished() {
    const { mastered, total } = this.count;
    return mastered === total && this.drill.value?.state !== "mastered";
  }

  title() {
    const { mastered, total } = this.count;
    return `${t("coach.drills")}: ${t(`coach.course.${this.#course}`)} · ${mastered}/${total}`;
  }

  strip() {
    return <DrillStrip drills={this} />;
  }

  end() {
    this.#ended = true;
  }

  /** @param {string} key */
  press(key) {
    if (key === "escape") this.close();
    return key === "escape";
  }

  close() {
    this.#game.reclaim();
    setTimeout(focusTable);
  }

  finish() {
    this.#game.reclaim();
    this.#onFinish();
  }

  async next() {
    const game = this.#game;
    const drill = await this.#ask(() => call("scoundrel.drills.next_drill", { course: this.#course }));
    if (!drill) return;
    if (game.loan.value !== this) game.lend(this);
    this.drill.value = drill;
    this.verdict.value = undefined;
    game.table.show(drill.table, { fresh: true });
    game.table.onMove.value = (move) => this.#answer(drill.position, move);
    announce(t("coach.drill.task"));
  }

  /** @param {string} position @param {string} move */
  async #answer(position, move) {
    if (move === "off") return;
    const { table } = this.#game;
    const verdict = await this.#ask(() =>
      call("scoundrel.drills.answer", { course: this.#course, position, move }),
    );
    if (!verdict) return;
    table.onMove.value = undefined;
    table.advice.value = {
      best: verdict.right ? move : verdict.advice.best.move,
      notes: chanceNotes(verdict.options),
    };
    this.verdict.value = verdict;
    playSound(verdict.right ? "coin" : "refuse");
    announce(Object.values(verdictWords(verdict)).join(" "));
  }

  /** One thing at a time, and nothing once the table has been given back. @template Answer @param {() => Promise<Answer>} ask */
  async #ask(ask) {
    if (this.#busy) return undefined;
    this.#busy = true;
    const answer = await ask().catch(report);
    this.#busy = false;
    return this.#ended || this.#game.signal.aborted ? undefined : answer;
  }
}

/** @param {{drills: Drills}} props */
function DrillStrip({ drills }) {
  const verdict = drills.verdict.value;
  const strip = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(
    () => (verdict ? strip.current?.querySelector("button") : strip.current)?.focus(),
    [verdict],
  );
  const leave = iconButton("close", t("coach.drill.leave"), () => drills.close());
  const props = { ref: strip, tabindex: -1 };
  if (!verdict) {
    const about = t(`coach.drill.${drills.drill.value?.state ?? "new"}`);
    return (
      <div {...props} class="parchment coach-hint coach-drill">
        {icon("gi:archery-target")}
        <p>
          <b>{t("coach.drill.task")}</b> <span class="coach-why">{about}</span>
        </p>
        {leave}
      </div>
    );
  }
  const { headline, why } = verdictWords(verdict);
  return (
    <div {...props} class={`parchment coach-hint coach-drill ${verdict.right ? "right" : "wrong"}`}>
      {icon(verdict.right ? "gi:laurel-crown" : "gi:owl")}
      <p>
        <b>{headline}</b> {planRow(verdict.advice.best)} <span class="coach-why">{why}</span>
      </p>
      {drills.finished
        ? button(t("coach.drill.finish"), () => drills.finish(), { class: "primary small" })
        : button(t("coach.drill.next"), () => drills.next(), { class: "primary small" })}
      {leave}
    </div>
  );
}
