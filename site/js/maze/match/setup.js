// Who plays, and as whom.
import {
  HERO_NAMES,
  LEVELS,
  MAX_CHESTS,
  MAX_NAME_LENGTH,
  MAX_PLAYERS,
  MAX_SEED_LENGTH,
  MIN_PLAYERS,
} from "generated/maze";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { readDraft, saveDraft } from "../../shell/storage/drafts.js";
import {
  button,
  field,
  segmented,
  select,
  submitButton,
  textBox,
  useUniqueId,
} from "../../shell/ui/widgets.js";
import { portrait, SIGNS } from "../art/pictures.js";
import { heroCard } from "../panels/help.js";
import { seatBadge, seatStyle } from "../panels/players.js";
import { playerName } from "../words.js";
import { openLadder } from "./ladder.js";

/**
 * @typedef {{hero: string, mind: string}} Seat `mind` is "person", "link" or a bot's level
 * @typedef {{seats: Seat[], count: number, chests: number, hunt: boolean}} LineUp
 * @typedef {import("../../game/session.js").Intent<"maze.play.start">} Setup
 */

const SPARE_HEROES = ["mage", "warrior", "thief", "fairy"];
const COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) =>
  String(MIN_PLAYERS + index),
).map((value) => ({ value, label: value }));
const SEED = "maze.setup.seed";
const nameDraft = (/** @type {number} */ seat) => `maze.setup.name.${seat}`;
const botOf = (/** @type {Seat} */ { mind }) => (mind === "person" || mind === "link" ? null : mind);

/** The last game's. @param {Py.maze.Choices} [choices] @returns {LineUp} */
function lastLineUp(choices) {
  const seats = SPARE_HEROES.map((hero, seat) => {
    const entrant = choices?.entrants[seat] ?? { hero, bot: seat ? LEVELS[0] : null };
    return { hero: entrant.hero, mind: entrant.bot ?? (choices?.remote.includes(seat) ? "link" : "person") };
  });
  return {
    seats,
    count: choices?.entrants.length ?? MIN_PLAYERS,
    chests: choices?.chests ?? 1,
    hunt: choices?.hunt ?? false,
  };
}

/**
 * The form, and apart from it its button, which belongs where it stays in view.
 * @param {Py.maze.Choices | undefined} choices @param {(setup: Setup) => Promise<boolean>} start
 */
export function useSetup(choices, start) {
  const id = useUniqueId();
  const [edited, setEdited] = useState(/** @type {LineUp | null} */ (null));
  const [chosenSeat, chooseSeat] = useState(0);
  const [starting, setStarting] = useState(false);
  const lineUp = edited ?? lastLineUp(choices);
  const { count, chests, hunt } = lineUp;
  const [seats, open] = [lineUp.seats.slice(0, count), Math.min(chosenSeat, count - 1)];
  const names = seats.map((_, seat) => readDraft(nameDraft(seat)) ?? choices?.entrants[seat]?.name ?? "");
  const change = (/** @type {Partial<LineUp>} */ part) => setEdited({ ...lineUp, ...part });
  const changeSeat = (/** @type {number} */ seat, /** @type {Partial<Seat>} */ part) =>
    change({ seats: lineUp.seats.map((each, index) => (index === seat ? { ...each, ...part } : each)) });

  /** @param {string} draft @param {string} value @param {number} maxLength @param {Record<string, string>} more */
  function textInput(draft, value, maxLength, more) {
    const keep = (/** @type {string} */ text) => {
      saveDraft(draft, text);
      change({});
    };
    return textBox(value, keep, { maxLength, ...more });
  }

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const entrants = seats.map((seat, index) => ({ name: names[index], hero: seat.hero, bot: botOf(seat) }));
    begin(
      entrants,
      [...seats.keys()].filter((seat) => seats[seat].mind === "link"),
    );
  }

  /** @param {Setup["entrants"]} entrants @param {number[]} [remote] */
  async function begin(entrants, remote = []) {
    if (starting) return;
    setStarting(true);
    if (await start({ entrants, chests, hunt, remote, seed: readDraft(SEED) ?? "" })) {
      for (const draft of [SEED, ...seats.map((_, seat) => nameDraft(seat))]) saveDraft(draft, null);
    }
    setStarting(false);
  }

  const people = ["person", "link"].map((mind) => [mind, t(`maze.setup.${mind}`)]);
  const bots = LEVELS.map((level) => [level, t(`maze.rival.${level}`)]);
  const modes = select(
    ["1", "hunt", "2", "3"].map((mode) => [mode, t(`maze.mode.${mode}`)]),
    hunt ? "hunt" : String(chests),
    (mode) => change({ hunt: mode === "hunt", chests: mode === "hunt" ? MAX_CHESTS : Number(mode) }),
  );
  const person = Math.max(
    0,
    seats.findIndex(({ mind }) => mind === "person"),
  );
  const toLadder = () => openLadder({ name: names[person], hero: seats[person].hero }, begin);
  const rows = seats.map((each, seat) => {
    const label = t("maze.setup.hero_of", { number: seat + 1, hero: each.hero });
    return (
      <div
        key={seat}
        class={`mz-seat ${seat === open ? "open" : ""}`}
        style={seatStyle(seat)}
        role="group"
        aria-label={t("maze.nameless", { number: seat + 1 })}
        onFocusIn={() => chooseSeat(seat)}
      >
        <button
          type="button"
          class="mz-face"
          aria-label={label}
          title={label}
          aria-pressed={seat === open}
          onClick={() => chooseSeat(seat)}
        >
          {portrait(each.hero, seat, 60)}
          {seatBadge(seat)}
        </button>
        {textInput(nameDraft(seat), names[seat], MAX_NAME_LENGTH, {
          "aria-label": t("maze.setup.name"),
          placeholder: playerName({ name: "", bot: botOf(each) }, seat),
        })}
        {select(people, each.mind, (mind) => changeSeat(seat, { mind }), {
          groups: [[t("maze.setup.bots"), bots]],
          "aria-label": t("maze.setup.mind"),
        })}
      </div>
    );
  });
  const heroes = HERO_NAMES.map((hero) => ({
    value: /** @type {string} */ (hero),
    label: (
      <>
        {portrait(hero, open, 48)}
        <span class="visually-hidden">{t(`maze.hero.${hero}`)}</span>
      </>
    ),
  }));
  const whose = t("maze.setup.hero", {
    name: playerName({ name: names[open], bot: botOf(seats[open]) }, open),
  });
  const form = (
    <form id={id} class="mz-setup" data-count={count} onSubmit={onSubmit}>
      <div class="mz-counts">
        {segmented(t("maze.players"), COUNTS, String(count), (count) => change({ count: Number(count) }))}
        {field(t("maze.setup.mode"), modes)}
        {field(
          t("maze.setup.seed"),
          textInput(SEED, readDraft(SEED) ?? "", MAX_SEED_LENGTH, { placeholder: t("maze.setup.seed.any") }),
        )}
      </div>
      <div class="mz-seats stack">
        {rows}
        <p class="hint">
          {t(seats.some(({ mind }) => mind === "link") ? "maze.setup.link.chosen" : "maze.setup.link.offer")}
        </p>
        {count === MIN_PLAYERS && button(t("maze.ladder"), toLadder, { icon: SIGNS.ladder, class: "small" })}
      </div>
      <div class="mz-casting stack" style={seatStyle(open)}>
        {segmented(whose, heroes, seats[open].hero, (hero) => changeSeat(open, { hero }))}
        <div aria-live="polite">
          {heroCard(seats[open].hero, open, hunt ? choices?.huntRules : choices?.rules)}
        </div>
      </div>
    </form>
  );
  const startProps = { form: id, class: "primary large", icon: "gi:locked-chest", "data-once": true };
  return { form, startButton: submitButton(t("maze.setup.start"), startProps) };
}
