// The board as a widget: it is handed a view, what to mark and whom to tell, and holds no rule.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { positionWords } from "../words.js";
import { BoardDrawing } from "./drawing.js";
import { Grid, LineNames } from "./grid.js";
import { shownLayout } from "./shown-layout.js";

/**
 * @typedef {object} BoardProps
 * @property {Py.maze.BoardView} view
 * @property {Py.maze.BoardEvent[]} [events] those that led here from the last view, played once. Without any, the board is laid afresh.
 * @property {Py.maze.PreviewView} [preview] shown in the view's place
 * @property {import("../scene/marks.js").Marking} [marking] drawn while there is no preview
 * @property {import("./grid.js").GridControls} [controls] without them it is read-only
 * @property {boolean} [fast] others' moves are not dwelt on
 * @property {() => void} [onRest] the picture has caught up with a view
 */

/** It fills the space that its grid area gives it. @param {BoardProps} props */
export function Board(props) {
  const { view, preview, controls } = props;
  const space = useRef(/** @type {HTMLDivElement | null} */ (null));
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const drawing = useRef(/** @type {BoardDrawing | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [tile, setTile] = useState(0);
  const [rim, setRim] = useState(0);

  useLayoutEffect(() => {
    const element = space.current;
    if (!element || !canvas.current) return;
    const leaving = new AbortController();
    const made = new BoardDrawing(canvas.current, leaving.signal, setBusy);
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
    <div ref={space} class="mz-board" aria-busy={busy}>
      <div class="mz-frame" style={style}>
        <canvas ref={canvas} class="mz-canvas" {...described} />
        {controls ? (
          <Grid view={view} preview={preview} controls={controls} layout={layout} />
        ) : (
          <LineNames layout={layout} />
        )}
      </div>
    </div>
  );
}

/** @param {Element} element @param {AbortSignal} signal @param {() => void} fit called at the start, too */
function watchSize(element, signal, fit) {
  // Not within the observer's own call, since fitting may resize what it observes.
  const observer = new ResizeObserver(() => setTimeout(() => signal.aborted || fit()));
  observer.observe(element);
  // A change of pixel ratio alone, as on another monitor, resizes nothing.
  const watchRatio = () => {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", watchRatio, { once: true, signal });
  };
  watchRatio();
  signal.addEventListener("abort", () => observer.disconnect());
}
