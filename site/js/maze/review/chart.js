// Each side's prospects, move by move, as bands that share the height. It is also the slider through the game.
import { Scrubber } from "../../game/scrubber.js";
import { formatPercent, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { SEAT_COLOURS } from "../art/paint.js";
import { namedBadge } from "../panels/players.js";
import { FLAW_PICTURES, TURNING_PICTURE } from "./commentary.js";

/** @typedef {import("./replay.js").Place} Place @typedef {import("./replay.js").Replay} Replay */

/** From the top, in the order of the seats. Each is painted over those after it. @param {number[][]} prospects */
function bands(prospects) {
  const last = prospects.length - 1;
  const shapes = prospects[0].map((_, seat) => {
    const edge = prospects.map(
      (chances, stop) => `${stop},${chances.slice(0, seat + 1).reduce((sum, each) => sum + each)}`,
    );
    return (
      <polygon key={seat} points={`-1,-1 ${edge.join(" ")} ${last + 1},-1`} fill={SEAT_COLOURS[seat].cloth} />
    );
  });
  const middle = prospects[0].length === 2 && <path d={`M0 .5H${last}`} />;
  return (
    <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
      {shapes.reverse()}
      {middle}
    </svg>
  );
}

/** @param {Place} place @param {Py.maze.Analysis} analysis */
function marks({ outline }, { verdicts, turningPoint }) {
  const pictures = new Map(verdicts.map(({ turn, flaw }) => [turn, FLAW_PICTURES[flaw]]));
  if (turningPoint !== null) pictures.set(turningPoint, TURNING_PICTURE);
  return [...pictures].map(([turn, picture]) => {
    const style = { "--at": outline.turns[turn].end / (outline.stops.length - 1) };
    return (
      <span key={turn} class={`mz-mark ${turn === turningPoint ? "turning" : ""}`} style={style}>
        {icon(picture)}
      </span>
    );
  });
}

/** @param {{replay: Replay}} props */
function Progress({ replay }) {
  const progress = replay.progress.value;
  if (progress === null)
    return (
      <div class="mz-legend">
        {button(t("maze.review.analyse"), () => replay.analyse(), { class: "small" })}
      </div>
    );
  return (
    <div class="mz-legend">
      <label>
        <span>{t("maze.review.analysing")}</span>
        <progress value={progress} />
      </label>
      {button(t("common.cancel"), () => replay.cancelAnalysis(), { class: "small" })}
    </div>
  );
}

/** @param {{replay: Replay, place: Place}} props */
export function Chart({ replay, place }) {
  const { outline, stop, analysis, shown } = place;
  const last = outline.stops.length - 1;
  const chances = analysis?.prospects[stop].map((chance, seat) => (
    <li key={seat}>
      {namedBadge(shown.view, seat)}
      {formatPercent(chance)}
    </li>
  ));
  return (
    <section class="mz-prospects" aria-label={t("maze.review.prospects")}>
      {analysis ? (
        <div class="mz-legend">
          <h2>{t("maze.review.prospects")}</h2>
          <ul>{chances}</ul>
        </div>
      ) : (
        <Progress replay={replay} />
      )}
      <div class="mz-chart">
        {analysis && bands(analysis.prospects)}
        <span class="mz-needle" style={{ "--at": stop / last }} />
        {analysis && marks(place, analysis)}
        <Scrubber
          label={t("maze.review.slider")}
          words={t("maze.review.move", { number: stop, total: last })}
          max={last}
          value={stop}
          onPick={(picked) => replay.goTo(picked)}
        />
      </div>
    </section>
  );
}
