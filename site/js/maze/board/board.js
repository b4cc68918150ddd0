// The board as a widget: it is handed a view, what to mark and whom to tell, and holds no rule.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { useDelay } from "../../shell/ui/use-delay.js";
import { positionWords } from "../words.js";
import { BoardDrawing } from "./drawing.js";
import { Grid, LineNames } from "./grid.js";
import { shownLayout } from "./shown-layout.js";

/**
 * @typedef {object} BoardProps
 * @property {Py.maze.BoardView} view
 * @property {Py.maze.BoardEvent[]} [events] those that led here from the last view, played once. Without any, the board is laid afresh.
 * @property {Py.maze.PreviewView} [preview] shown in the view's place
 * @property {import("../painter/marks.js").Marking} [marking] drawn while there is no preview
 * @property {import("./grid.js").GridControls} [controls] without them it is read-only
 * @property {boolean} [fast] others' moves are not dwelt on
 * @property {() => void} [onRest] the picture has caught up with a view
 */

/** It fills the space that its grid area gives it. @param {BoardProps} props */
export function Board(props) {
  const { view, preview, controls } = props;
  const space = useRef(/** @type {HTMLDivElement | null} */ (null));
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const drawing = useRef(/** @type {BoardDrawing | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [painted, setPainted] = useState(false);
  // The picture comes first, and the painter needs the page to be idle whenever it makes a canvas.
  const hasGrid = useDelay(0, painted);
  const [tile, setTile] = useState(0);
  const [rim, setRim] = useState(0);

  useLayoutEffect(() => {
    const element = space.current;
    if (!element || !holder.current) return;
    const leaving = new AbortController();
    const made = new BoardDrawing(holder.current, leaving.signal, {
      onBusy: setBusy,
      onPainted: () => setPainted(true),
    });
    drawing.current = made;
    watchSize(element, leaving.signal, () => {
      const sizes = made.fit(element.clientWidth, element.clientHeight);
      setTile(sizes.tile);
      setRim(sizes.rim);
    });
    return () => leaving.abort();
  }, []);
  useLayoutEffect(() => drawing.current?.update(props));

  const layout = shownLayout.value;
  const style = {
    "--tile": `${tile}px`,
    "--rim": `${rim}px`,
    "--across": layout.across,
    "--down": layout.down,
  };
  const described = controls
    ? { "aria-hidden": true }
    : {
        role: /** @type {const} */ ("img"),
        "aria-label": `${t("maze.board")}. ${positionWords(view).join(" ")}`,
      };
  return (
    <div ref={space} class="mz-board" aria-busy={busy || !hasGrid}>
      <div class={`mz-frame ${painted ? "" : "blank"}`} style={style}>
        <div ref={holder} class="mz-canvas" {...described} />
        {hasGrid &&
          (controls ? (
            <Grid view={view} preview={preview} controls={controls} layout={layout} />
          ) : (
            <LineNames layout={layout} />
          ))}
      </div>
    </div>
  );
}

/** @param {Element} element @param {AbortSignal} signal @param {() => void} fit called at the start, too */
function watchSize(element, signal, fit) {
  const observer = new ResizeObserver(() => setTimeout(() => signal.aborted || fit()));
  observer.observe(element);
  // A change of pixel ratio alone, as on another monitor, resizes nothing.
  const watchRatio = () => {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", watchRatio, { once: true, signal });
  };
  // Measuring lays the whole page out, which is too much to add to the task that has just built it.
  const first = setTimeout(watchRatio);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(first);
  });
}
