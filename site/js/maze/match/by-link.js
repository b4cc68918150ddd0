// Play by link: sending a turn, and pasting the answer where a link does not open by itself.
import { useState } from "preact/hooks";
import { copyText, linkTo } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { closeDialogs, DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { errorText, isCancellation } from "../../shell/ui/toast.js";
import { button, field, submitButton, textBox, useUniqueId } from "../../shell/ui/widgets.js";
import { SIGNS } from "../art/pictures.js";

/** @typedef {import("./match.js").Match} Match */

/** A phone offers its messengers. Anywhere else the link is copied. @param {string} turn @returns false if the user thought better of it */
export async function shareTurn(turn) {
  const url = linkTo("maze", { turn });
  const copy = () => copyText(url, t("maze.link.copied"));
  try {
    const shares = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    await (shares ? navigator.share({ text: t("maze.link.message"), url }) : copy());
  } catch (error) {
    if (isCancellation(error)) return false;
    await copy();
  }
  return true;
}

/** @param {Match} match @param {string} turn */
async function send(match, turn) {
  const stamp = match.session.view?.stamp;
  if (await shareTurn(turn))
    match.session.send("maze.by_link.mark_sent", (now) => (now?.stamp === stamp ? {} : null));
}

/** @param {Match} match @param {Py.maze.LinkView} link @param {string} label */
export function sendButton(match, { turn, unsent }, label) {
  const props = { icon: SIGNS.byLink, class: `mz-send ${unsent ? "primary" : ""}`, "data-once": true };
  return button(label, () => turn && send(match, turn), props);
}

/** @param {Match} match @param {Py.maze.LinkView} link */
export function linkButtons(match, link) {
  return [
    sendButton(match, link, t(link.unsent ? "maze.link.send" : "maze.link.send_again")),
    !link.unsent && pasteButton(match),
  ];
}

/** An app on the home screen has storage of its own, and links open in the browser instead. @param {Match} match @param {string} [look] */
export function pasteButton(match, look = "") {
  const open = () => showDialog(() => <PasteDialog match={match} />);
  return button(t("maze.link.paste"), open, { icon: "link", class: look });
}

/** @param {{match: Match}} props */
function PasteDialog({ match }) {
  const id = useUniqueId();
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const onSubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const [, kind, link] = /[?&](turn|save)=([\w-]{1,19000})/.exec(text) ?? [];
    if (!link) return setError(t("maze.link.not_a_turn"));
    const onRefusal = (/** @type {unknown} */ reason) =>
      isCancellation(reason) || setError(errorText(reason));
    if (await match.receive(kind, link, { onRefusal })) closeDialogs();
  };
  const actions = submitButton(t("maze.link.open"), { form: id, class: "primary" });
  return (
    <DialogFrame title={t("maze.link.paste")} actions={actions}>
      <form id={id} onSubmit={onSubmit}>
        {field(t("maze.link.paste.label"), textBox(text, setText, { autofocus: true }), { error })}
      </form>
    </DialogFrame>
  );
}
