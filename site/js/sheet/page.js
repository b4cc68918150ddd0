// A player's sheet. `#/sheet` is the user's own, `#/sheet/<id>` anyone's, and `#/sheet?c=…` brings one in.
import { signal } from "@preact/signals";
import { render } from "preact";
import { useState } from "preact/hooks";
import { pickAndOpen } from "../shell/files/open.js";
import { t } from "../shell/i18n.js";
import { call, callWithUndo } from "../shell/python/rpc.js";
import { icon } from "../shell/ui/icons.js";
import { errorText, isCancellation } from "../shell/ui/toast.js";
import { button, field, guideLink, iconButton, submitButton, textBox } from "../shell/ui/widgets.js";
import { Sheet } from "./sheet.js";

/**
 * @typedef {{path: string, view: Py.sheet.SheetPage, part: string}} Kept
 * @typedef {{lines: string[], isFault?: boolean, undo?: () => Promise<unknown>}} Notice what came of a link
 */

export const follows = ["npc", "party"];

/** A link that is pasted, since a site installed on a phone is not where its links open. @param {{onLink: (link: string) => unknown}} props */
function LinkForm({ onLink }) {
  const [text, setText] = useState("");
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (text.trim()) onLink(text.replace(/^.*[?&]c=/s, "").replace(/\s/g, ""));
    setText("");
  };
  return (
    <form class="sh-paste" onSubmit={onSubmit}>
      {field(t("sheet.paste"), textBox(text, setText))}
      {submitButton(t("sheet.take_in"))}
      {iconButton("upload", t("sheet.open_file"), () => pickAndOpen())}
    </form>
  );
}

/** @param {Notice} notice @param {() => void} dismiss */
function noticePanel({ lines, isFault, undo }, dismiss) {
  return (
    <div class={`sh-notice panel beside ${isFault ? "faulty" : ""}`} role={isFault ? "alert" : "status"}>
      {icon(isFault ? "gi:hazard-sign" : "gi:dove")}
      <div>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {undo && button(t("common.undo"), () => undo().then(dismiss), { class: "small", "data-once": true })}
      {iconButton("close", t("common.close"), dismiss)}
    </div>
  );
}

/** @param {boolean} isNamed someone was asked for who is not here */
function welcome(isNamed) {
  return (
    <div class="sh-welcome parchment stack">
      {icon("gi:scroll-unfurled")}
      <h1>{t("nav.sheet")}</h1>
      <p>{t(isNamed ? "sheet.gone" : "sheet.empty")}</p>
      {guideLink("sheet")}
    </div>
  );
}

/** @param {import("../shell/routes.js").Page<Kept>} page */
export function mount({ root, path, params, kept, keep }) {
  let [person, link] = [path, params.get("c")];
  const view = signal(kept?.path === path && link === null ? kept.view : undefined);
  const part = signal(kept?.part ?? "");
  const notice = signal(/** @type {Notice | undefined} */ (undefined));
  const remember = () => view.value && keep({ path: person, view: view.value, part: part.value });

  async function show() {
    view.value = await call("sheet.pages.show", { person });
    remember();
  }

  /** @param {string} text */
  async function follow(text) {
    try {
      const [{ isNew, changes, ...arrival }, undo] = await callWithUndo("sheet.sending.follow", {
        link: text,
      });
      const lines = changes.map(({ key, values }) => t(key, values));
      notice.value = lines.length
        ? { lines, undo: undo?.run }
        : { lines: [t(isNew ? "sheet.arrived" : "sheet.nothing_new")] };
      person = arrival.person;
      history.replaceState(null, "", `#/sheet/${person}`);
    } catch (error) {
      notice.value = {
        lines: [isCancellation(error) ? t("sheet.not_taken") : errorText(error)],
        isFault: true,
      };
    }
    await show();
    scrollTo(0, 0);
  }

  function Page() {
    const { sheet, own = [] } = view.value ?? {};
    const others = own.filter(([id]) => id !== sheet?.paper.member.id);
    const onPart = (/** @type {string} */ name) => {
      part.value = name;
      scrollTo(0, 0);
      remember();
    };
    const dismiss = () => {
      notice.value = undefined;
    };
    return (
      <>
        {notice.value && noticePanel(notice.value, dismiss)}
        {sheet ? (
          <Sheet sheet={sheet} part={part.value} onPart={onPart} refresh={show} />
        ) : (
          view.value && welcome(Boolean(person))
        )}
        {view.value && (
          <div class={`sh-foot panel stack ${!sheet || part.value === "notes" ? "open" : ""}`}>
            {others.length > 0 && (
              <nav class="row" aria-label={t("sheet.others")}>
                {others.map(([id, name]) => (
                  <a key={id} class="button small" href={`#/sheet/${id}`}>
                    {name}
                  </a>
                ))}
              </nav>
            )}
            <LinkForm onLink={follow} />
          </div>
        )}
      </>
    );
  }

  render(<Page />, root);
  return {
    refresh() {
      const text = link;
      link = null;
      return text === null ? show() : follow(text);
    },
  };
}
