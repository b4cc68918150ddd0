// The felt, with the last roll's dice and total. A press on it rolls them again.
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { createFeltScene } from "./felt-scene.js";
import { prettyExpression, verdictMark } from "./history.js";

/** @param {{roller: import("./roller.js").Roller}} props */
export function Felt({ roller }) {
  const { view, thrown } = roller.state.value;
  const last = view.history.at(0);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const landing = useRef(/** @type {HTMLElement | null} */ (null));
  const scene = useRef(/** @type {ReturnType<typeof createFeltScene> | null} */ (null));
  useLayoutEffect(() => {
    const gone = new AbortController();
    if (canvas.current && landing.current)
      scene.current = createFeltScene(canvas.current, landing.current, gone.signal);
    return () => gone.abort();
  }, []);
  useLayoutEffect(() => scene.current?.show(view.dice, thrown), [JSON.stringify(last)]);

  const total = last ? (
    <>
      <span>
        {last.label && `${last.label}: `}
        {prettyExpression(last.expression)}
      </span>{" "}
      <b key={last.number}>
        {formatNumber(last.total)} {verdictMark(last.passed)}
      </b>
    </>
  ) : (
    <>
      {icon("gi:rolling-dice-cup")}
      <i>{t("dice.invitation")}</i>
    </>
  );
  return (
    <button
      type="button"
      class={`felt dice-felt ${thrown ? "thrown" : ""}`}
      title={last && t("dice.again", { expression: last.expression })}
      aria-disabled={!last}
      data-repeats={true}
      onClick={() => last && roller.roll(last)}
    >
      <canvas class="dice-canvas" aria-hidden="true" ref={canvas} />
      <span class="dice-landing" ref={landing} />
      <span class="dice-total">{total}</span>
    </button>
  );
}
