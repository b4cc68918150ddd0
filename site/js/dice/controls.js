// What to roll: the dice to pick, and the fields to type in.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { errorText } from "../shell/ui/toast.js";
import { button, useUniqueId } from "../shell/ui/widgets.js";
import { paintDie, restingTurn, typefaceLoaded } from "./paint.js";

/** @typedef {import("./roller.js").Roller} Roller @typedef {import("../shell/ui/widgets.js").Props} Props */

const PICTURE_SIDE = 160;

/** Painted once it can be seen, so that it does not hold up the page's first frame. @param {import("./paint.js").Shown} die */
function DiePicture(die) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useEffect(() => {
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      await typefaceLoaded();
      const pen = canvas.current?.getContext("2d");
      pen?.setTransform(PICTURE_SIDE / 2.3, 0, 0, PICTURE_SIDE / 2.3, PICTURE_SIDE / 2, PICTURE_SIDE / 2);
      if (pen) paintDie(pen, die, restingTurn(die.sides, 0));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  return (
    <canvas class="dice-picture" width={PICTURE_SIDE} height={PICTURE_SIDE} aria-hidden="true" ref={canvas} />
  );
}

/** @param {Roller} roller @param {string[]} dice such as `k6` and `k10!` */
export function rack(roller, dice) {
  const buttons = dice.map((expression) => {
    const sides = Number.parseInt(expression.slice(1), 10);
    return (
      <button
        type="button"
        class="dice-die"
        aria-label={t("dice.roll_die", { expression })}
        onClick={() => roller.roll({ expression })}
      >
        <DiePicture sides={sides} face={sides} again={Number(expression.endsWith("!"))} />
        {expression}
      </button>
    );
  });
  return (
    <div class="dice-rack" role="group" aria-label={t("dice.rack")}>
      {buttons}
    </div>
  );
}

/**
 * A field with its button. A mistake in what was typed is shown below it.
 * @param {{look: string, label: string, value: string, onInput: (text: string) => void, onRoll: () => Promise<unknown>,
 *   input: Props, submit: Props, children?: import("preact").ComponentChildren}} props
 */
export function RollForm({ look, label, value, onInput, onRoll, input, submit, children }) {
  const id = useUniqueId();
  const [error, setError] = useState("");
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onRoll().then(
      () => setError(""),
      (refusal) => setError(errorText(refusal)),
    );
  };
  const field = (
    <input
      {...input}
      id={id}
      value={value}
      autocomplete="off"
      aria-invalid={error ? true : undefined}
      aria-errormessage={error ? `${id}-error` : undefined}
      onInput={(/** @type {Event} */ { currentTarget }) => {
        setError("");
        onInput(/** @type {HTMLInputElement} */ (currentTarget).value);
      }}
    />
  );
  const roll = button(t("dice.roll"), () => {}, { type: "submit", ...submit });
  return (
    <form class={`field ${look}`} onSubmit={onSubmit}>
      <div class="dice-line beside">
        <label for={id}>{label}</label>
        {field}
        {roll}
        {children}
      </div>
      {error && (
        <p class="field-error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </form>
  );
}

/** The die with any number of sides. @param {Roller} roller @param {string} sides @param {(text: string) => void} onInput */
export function sidesForm(roller, sides, onInput) {
  return (
    <RollForm
      look="dice-sides"
      label="k"
      value={sides}
      onInput={onInput}
      onRoll={() => roller.rollTyped({ sides })}
      input={{ inputmode: "numeric", placeholder: "1–999", "aria-label": t("dice.sides") }}
      submit={{ "aria-label": t("dice.roll_sides") }}
    />
  );
}
