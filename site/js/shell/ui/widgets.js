// The controls that every page shares. Their look is in `css/shell/`.
import { cloneElement } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("preact").ComponentChildren} Children @typedef {Record<string, unknown>} Props */

let idCount = 0;

/** Unique in the whole document. Preact's own `useId` is so only within one root, and each dialog is a root. */
export function useUniqueId() {
  return useState(() => {
    idCount += 1;
    return `field-${idCount}`;
  })[0];
}

/**
 * @param {Children} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {Props & {icon?: string, class?: string}} [props] classes: primary, quiet, danger, small, large
 */
export function button(label, onClick, { icon: picture, class: look = "", ...props } = {}) {
  return (
    <button type="button" class={`button ${look}`} onClick={onClick} {...props}>
      {picture && icon(picture)}
      <span>{label}</span>
    </button>
  );
}

/** @param {string} label @param {string} href @param {Parameters<typeof button>[2]} [props] */
export function linkButton(label, href, { icon: picture, class: look = "", ...props } = {}) {
  return (
    <a class={`button ${look}`} href={href} {...props}>
      {picture && icon(picture)}
      <span>{label}</span>
    </a>
  );
}

/** Sends its form, as Enter in a field does. @param {Children} label @param {Parameters<typeof button>[2]} [props] */
export function submitButton(label, props) {
  return button(label, () => {}, { type: "submit", ...props });
}

/**
 * @param {string} picture @param {string} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {Props} [props]
 */
export function iconButton(picture, label, onClick, props = {}) {
  return (
    <button type="button" class="icon-button" onClick={onClick} aria-label={label} title={label} {...props}>
      {icon(picture)}
    </button>
  );
}

/** What the control of this event now holds. @param {Event} event */
export function typedText({ currentTarget }) {
  return /** @type {HTMLInputElement} */ (currentTarget).value;
}

/** @typedef {readonly (readonly string[])[]} Options each a value and its words */

/** @param {Options} options */
export function optionList(options) {
  return options.map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ));
}

/**
 * @param {Options} options
 * @param {string} chosen @param {(value: string) => unknown} onChange
 * @param {Props & {groups?: [heading: string, options: Options][]}} [props] `groups` follow the other options
 */
export function select(options, chosen, onChange, { groups = [], ...props } = {}) {
  return (
    <select {...props} value={chosen} onChange={(event) => onChange(typedText(event))}>
      {optionList(options)}
      {groups.map(([heading, own]) => (
        <optgroup key={heading} label={heading}>
          {optionList(own)}
        </optgroup>
      ))}
    </select>
  );
}

/** A text that the page holds itself. @param {string} value @param {(text: string) => unknown} onInput @param {Props} [props] */
export function textBox(value, onInput, props) {
  return <input autocomplete="off" {...props} value={value} onInput={(event) => onInput(typedText(event))} />;
}

/** Nothing, if there is no text. @param {Children} text @param {Props} [props] */
export function fieldError(text, props) {
  return text ? (
    <p class="field-error" role="alert" {...props}>
      {text}
    </p>
  ) : null;
}

/** @typedef {{hint?: Children, error?: string | null, class?: string, key?: string | number}} FieldOptions */

/** @param {FieldOptions & {label: Children, control: import("preact").VNode<any>}} props */
function Field({ label, control, hint, error, class: look = "" }) {
  const ownId = useUniqueId();
  const id = control.props.id ?? ownId;
  const described = {
    id,
    "aria-describedby": hint ? `${id}-hint` : undefined,
    "aria-invalid": error ? true : undefined,
    "aria-errormessage": error ? `${id}-error` : undefined,
  };
  return (
    <div class={`field ${look} ${error ? "faulty" : ""}`}>
      <label for={id}>{label}</label>
      {cloneElement(control, described)}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {fieldError(error, { id: `${id}-error` })}
    </div>
  );
}

/**
 * A labelled control, with its hint and its error.
 * @param {Children} label @param {import("preact").VNode<any>} control @param {FieldOptions} [options]
 */
export function field(label, control, options = {}) {
  return <Field label={label} control={control} {...options} />;
}

/**
 * @param {Children} label @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Props} [props] for the input
 */
export function toggle(label, checked, onChange, props = {}) {
  const change = (/** @type {Event} */ { currentTarget }) =>
    onChange(/** @type {HTMLInputElement} */ (currentTarget).checked);
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={checked} onChange={change} {...props} />
      <span>{label}</span>
    </label>
  );
}

/**
 * @template {string} Value
 * @param {{legend: string, options: {value: Value, label: Children}[], chosen: Value, onChange: (value: Value) => unknown, hideLegend: boolean}} props
 */
function Segmented({ legend, options, chosen, onChange, hideLegend }) {
  const name = useUniqueId();
  const choices = options.map(({ value, label }) => {
    return (
      <label key={value}>
        <input
          type="radio"
          name={name}
          value={value}
          checked={value === chosen}
          onChange={() => onChange(value)}
        />
        <span>{label}</span>
      </label>
    );
  });
  return (
    <fieldset class="segmented">
      <legend class={hideLegend ? "visually-hidden" : undefined}>{legend}</legend>
      <div>{choices}</div>
    </fieldset>
  );
}

/**
 * One of a few, as a row of radio buttons.
 * @template {string} Value
 * @param {string} legend
 * @param {{value: Value, label: Children}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 * @param {{hideLegend?: boolean}} [look]
 */
export function segmented(legend, options, chosen, onChange, { hideLegend = false } = {}) {
  return <Segmented {...{ legend, options, chosen, onChange, hideLegend }} />;
}

/** @param {Children[]} headings */
export function tableHead(headings) {
  const cells = headings.map((heading) => <th scope="col">{heading}</th>);
  return (
    <thead>
      <tr>{cells}</tr>
    </thead>
  );
}

/** @param {Children[]} headings @param {Children[][]} rows */
export function plainTable(headings, rows) {
  const cells = (/** @type {Children[]} */ row) => row.map((cell) => <td>{cell}</td>);
  const body = rows.map((row) => <tr>{cells(row)}</tr>);
  return (
    <table>
      {tableHead(headings)}
      <tbody>{body}</tbody>
    </table>
  );
}

/**
 * A table of figures, which scrolls sideways by itself where it must.
 * @param {string} caption for screen readers
 * @param {Children[]} headings
 * @param {Children[][]} rows
 */
export function ledger(caption, headings, rows) {
  return (
    <div class="ledger" role="group" aria-label={caption} tabindex={0}>
      {plainTable(headings, rows)}
    </div>
  );
}

/** Figures, each beside its name. @param {Children[][]} facts @param {string} [look] */
export function factList(facts, look = "facts") {
  const rows = facts.map(([name, value]) => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  ));
  return <dl class={look}>{rows}</dl>;
}

/** The way from a page's help to the players' guide. @param {string} chapter */
export function guideLink(chapter) {
  return (
    <a class="guide-link" href={`#/guide/${chapter}`}>
      {icon("gi:open-book")}
      {t("guide.link")}
    </a>
  );
}
