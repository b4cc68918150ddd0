// `#/maze/puzzles` is the map, and `#/maze/puzzles/<id>` one puzzle; `daily` stands for today's.
import { signal } from "@preact/signals";
import { render } from "preact";
import { call } from "../../shell/python/rpc.js";
import { prepareSound } from "../../shell/sound.js";
import { report } from "../../shell/ui/toast.js";
import { Attempt } from "./attempt.js";
import { CourseMap } from "./course-map.js";
import { PuzzleScreen } from "./puzzle-screen.js";

/** @typedef {{map?: Py.maze.PuzzleMap, puzzle?: Py.maze.PuzzleView}} Kept */

/** @param {import("../../shell/routes.js").Page<Kept>} page */
export function mount(page) {
  const id = page.path.replace(/\/+$/, "").slice(0, 100);
  if (id) {
    const attempt = new Attempt(id, page);
    render(<PuzzleScreen attempt={attempt} />, page.root);
    return attempt;
  }
  const map = signal(page.kept?.map);
  render(<CourseMap map={map} />, page.root);
  /** While the map is being read, so that opening the first puzzle waits for neither sound nor Python's imports. */
  const prepareNext = async () => {
    if (page.signal.aborted) return;
    prepareSound();
    const puzzle = map.peek()?.next?.id;
    if (!puzzle) return;
    const { view } = await call("maze.puzzles.play.show", { puzzle });
    page.keep({ map: map.peek(), puzzle: view });
  };
  const refresh = async () => {
    map.value = await call("maze.puzzles.progress.overview");
    page.keep({ ...page.kept, map: map.value });
    setTimeout(() => prepareNext().catch(report));
  };
  // A tab left open overnight has a new day's puzzle in the morning.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: page.signal });
  return { refresh };
}
