// What the classic game's screen and the expedition's share: the heading, the prompt, the keys and the link.
import { render } from "preact";
import { listenForKeys, listenForUndo } from "../../game/keys.js";
import { t } from "../../shell/i18n.js";
import { openRules } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { describeMove } from "../art.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * @typedef {object} Mode
 * @property {{refresh: () => Promise<unknown>, view: {game: {atStake: boolean} | null} | null}} session
 * @property {() => void} undo
 * @property {(key: string) => boolean} press answers whether it took the key, which is in lower case
 * @property {(link: URLSearchParams) => Promise<unknown>} follow
 */

/** @param {import("../../shell/routes.js").Page<any>} page @param {Mode} mode @param {Children} screen */
export function mountTable(page, mode, screen) {
  let isLinkDue = page.params.has("seed");
  render(screen, page.root);
  listenForKeys(page.signal, (event) => mode.press(event.key.toLowerCase()) && event.preventDefault());
  listenForUndo(page.signal, () => mode.undo());
  return {
    async refresh() {
      const follows = isLinkDue;
      isLinkDue = false;
      await mode.session.refresh();
      const following = follows && mode.follow(page.params);
      // The question whether to abandon a game may stay open for long, and the page is ready meanwhile.
      if (!mode.session.view?.game?.atStake) await following;
    },
  };
}

/** @param {{title: string, progress?: string | false, about: Children, children: Children}} props the children are its tools */
export function Head({ title, progress, about, children }) {
  return (
    <div class="sc-head beside">
      <p class="sc-caption">
        <b>{title}</b> {progress && <span>{progress}</span>}
      </p>
      <p class="sc-about">{about}</p>
      {children}
    </div>
  );
}

/** What the last move did, or else what to do. @param {import("./state.js").TableState} table */
export function prompt({ shown: { value: shown } }) {
  if (shown?.last) return <p>{describeMove(shown.last)}</p>;
  return <p>{t(shown?.position.canAvoid ? "scoundrel.prompt" : "scoundrel.prompt.face")}</p>;
}

/** @param {"scoundrel" | "expedition"} mode @param {Record<string, string>} pictures by the name of each rule */
export function rulesItem(mode, pictures) {
  const points = Object.entries(pictures).map(([name, picture]) => ({
    picture: icon(picture),
    heading: t(`${mode}.rule.${name}`),
    text: t(`${mode}.rule.${name}.text`),
  }));
  return {
    icon: "help",
    label: t("common.rules"),
    run: () => openRules(t("common.rules"), points, mode),
  };
}
