// Modal dialogs: a sheet of parchment over the table.
import { createContext, render } from "preact";
import { useContext } from "preact/hooks";
import { makeBackCloseDialog } from "../history.js";
import { t } from "../i18n.js";
import { placeToasts } from "./toast.js";
import { button, guideLink, iconButton } from "./widgets.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {object} DialogOptions
 * @property {string} [look] `wide`, or a class of the page's own
 * @property {boolean} [lasting] it stays open when the page under it changes
 */

const OpenDialog = createContext({ titleId: "", close: () => {} });
let dialogCount = 0;

/** The layout of every dialog. `actions` stay in view below the body. @param {{title: Children, actions?: Children, children?: Children}} props */
export function DialogFrame({ title, actions, children }) {
  const { titleId, close } = useContext(OpenDialog);
  return (
    <>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        {iconButton("close", t("common.close"), close)}
      </div>
      <div class="dialog-body" tabindex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </>
  );
}

/** Only a press that both starts and ends outside: not a drag from a field. @param {HTMLElement} element @param {() => void} close */
function closeOnPressOutside(element, close) {
  let pressedOutside = false;
  element.addEventListener("mousedown", (event) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    pressedOutside = event.target === element && (x < left || x > right || y < top || y > bottom);
  });
  element.addEventListener("click", (event) => pressedOutside && event.target === element && close());
}

/**
 * Escape, Back, the cross, a click outside and leaving the page all close it. Mark a control `autofocus` to start there.
 * @param {import("preact").FunctionComponent<{close: () => void}>} Content draws a `DialogFrame`; it may use hooks and signals
 * @param {DialogOptions} [options]
 */
export function showDialog(Content, { look = "", lasting = false } = {}) {
  dialogCount += 1;
  const titleId = `dialog-${dialogCount}`;
  const element = Object.assign(document.createElement("dialog"), { className: `parchment ${look}` });
  element.setAttribute("aria-labelledby", titleId);
  element.toggleAttribute("data-lasting", lasting);
  /** @type {() => void} */
  let settle;
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    settle = resolve;
  });
  const close = () => {
    if (!element.isConnected) return;
    element.close();
    placeToasts();
    render(null, element);
    element.remove();
    settle();
  };
  element.addEventListener("close", close);
  closeOnPressOutside(element, close);
  document.body.append(element);
  render(
    <OpenDialog.Provider value={{ titleId, close }}>
      <Content close={close} />
    </OpenDialog.Provider>,
    element,
  );
  element.showModal();
  makeBackCloseDialog();
  placeToasts();
  return { element, close, closed };
}

/**
 * `showDialog`, for a title and actions that never change. The body may hold components that do.
 * @param {DialogOptions & {title: string, body: Children, actions?: Children}} content
 */
export function openDialog({ title, body, actions, ...options }) {
  return showDialog(
    () => (
      <DialogFrame title={title} actions={actions}>
        {body}
      </DialogFrame>
    ),
    options,
  );
}

export function closeDialogs({ sparingLasting = false } = {}) {
  for (const dialog of document.querySelectorAll(sparingLasting ? "dialog:not([data-lasting])" : "dialog")) {
    dialog.dispatchEvent(new Event("close"));
  }
}

/**
 * Focus starts on the safe answer.
 * @param {{title: string, text: string, yes: string, no: string}} question
 * @returns {Promise<boolean | undefined>} undefined if it was closed unanswered
 */
export async function askQuestion({ title, text, yes, no }) {
  /** @type {boolean | undefined} */
  let given;
  const answer = (/** @type {boolean} */ agreed) => () => {
    given = agreed;
    dialog.close();
  };
  const dialog = openDialog({
    title,
    body: <p>{text}</p>,
    actions: [
      button(no, answer(false), { autofocus: true }),
      button(yes, answer(true), { class: "primary" }),
    ],
  });
  await dialog.closed;
  return given;
}

/** Asks before something that cannot be taken back. @param {{title: string, text: string, yes: string}} question */
export async function confirmAction(question) {
  return (await askQuestion({ ...question, no: t("common.cancel") })) === true;
}

/** @typedef {{picture: Children, heading: string, text: string}[]} RulePoints */

/** @param {{points: RulePoints}} props */
export function RuleList({ points }) {
  const items = points.map(({ picture, heading, text }) => (
    <li>
      {picture}
      <div>
        <h3>{heading}</h3>
        <p>{text}</p>
      </div>
    </li>
  ));
  return <ul class="rules">{items}</ul>;
}

/**
 * A tool's short rules, and the way to its chapter of the guide.
 * @param {string} title
 * @param {RulePoints} points
 * @param {string} chapter
 */
export function openRules(title, points, chapter) {
  const body = <RuleList points={points} />;
  return openDialog({ title, body, actions: guideLink(chapter), look: "wide" });
}
