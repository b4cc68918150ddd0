// Copying text and links. Call these within the click, with a promise if Python has yet to answer: WebKit
// refuses the clipboard after a wait.
import { rootUrl } from "../build.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { report, toast } from "../ui/toast.js";

/** @template T @typedef {T | Promise<T>} Coming */

/** Some chat programs cut a message here. */
export const SAFE_LINK_LENGTH = 2000;

/** @param {Promise<{text: string, html?: string}>} content @param {boolean} formatted */
async function write(content, formatted) {
  const blob = (/** @type {"text" | "html"} */ part, /** @type {string} */ type) => {
    const made = content.then((given) => new Blob([given[part] ?? ""], { type }));
    made.catch(() => undefined);
    return made;
  };
  try {
    const html = formatted && { "text/html": blob("html", "text/html") };
    await navigator.clipboard.write([
      new ClipboardItem({ "text/plain": blob("text", "text/plain"), ...html }),
    ]);
  } catch {
    // Firefox before 127 has no `ClipboardItem`.
    await navigator.clipboard.writeText((await content).text);
  }
}

/** @param {Promise<unknown>} attempt */
const succeeds = (attempt) =>
  attempt.then(
    () => true,
    () => false,
  );

/** Says nothing, whether or not it works. @param {Promise<string>} coming */
export function tryToCopy(coming) {
  return succeeds(
    write(
      coming.then((text) => ({ text })),
      false,
    ),
  );
}

/** Where the clipboard is closed to the page. @param {string} text */
function showToCopy(text) {
  const title = t("common.copy_by_hand");
  const area = <textarea readOnly rows={6} value={text} autofocus aria-label={title} />;
  openDialog({ title, body: area }).element.querySelector("textarea")?.select();
}

/**
 * @param {Promise<{text: string, html?: string}>} content @param {boolean} formatted
 * @param {(text: string) => string} doneText
 */
async function copy(content, formatted, doneText) {
  const written = succeeds(write(content, formatted));
  try {
    const { text } = await content;
    if (await written) toast(doneText(text));
    else showToCopy(text);
  } catch (error) {
    report(error);
  }
}

/** @param {Coming<string>} coming @param {string} [doneText] */
export function copyText(coming, doneText = t("common.copied")) {
  return copy(
    Promise.resolve(coming).then((text) => ({ text })),
    false,
    () => doneText,
  );
}

/** For pasting into a document, with plain text beside it. @param {Coming<{text: string, html: string}>} coming */
export function copyFormatted(coming, doneText = t("common.copied")) {
  return copy(Promise.resolve(coming), true, () => doneText);
}

/** @param {string} route such as `maze` @param {Record<string, string>} params */
export function linkTo(route, params) {
  return `${rootUrl}#/${route}?${new URLSearchParams(params)}`;
}

/** @param {string} route @param {Coming<Record<string, string>>} coming */
export function copyLink(route, coming) {
  const link = Promise.resolve(coming).then((params) => ({ text: linkTo(route, params) }));
  return copy(link, false, ({ length }) =>
    length > SAFE_LINK_LENGTH
      ? t("common.long_link_copied", { length, limit: SAFE_LINK_LENGTH })
      : t("common.link_copied"),
  );
}
