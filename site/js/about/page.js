// Credits, licences, where the data comes from, and the version.
import { render } from "preact";
import { appUrl, build, buildId } from "../shell/build.js";
import { openUserData } from "../shell/frame/userdata.js";
import { t } from "../shell/i18n.js";
import { TOOLS } from "../shell/tool-list.js";
import { icon } from "../shell/ui/icons.js";
import { button } from "../shell/ui/widgets.js";

/** The tools that are built on the work of others. */
const CREDITED = ["npc", "scoundrel", "maze"];

/** Name, licence, source, and the key of both its message and its file in `licences/`. */
const PARTS = [
  ["Pyodide", "MPL-2.0", "https://github.com/pyodide/pyodide", "pyodide"],
  ["Python", "PSF-2.0", "https://www.python.org/", "python"],
  ["micropip", "MPL-2.0", "https://github.com/pyodide/micropip", "micropip"],
  ["NumPy", "BSD-3-Clause", "https://numpy.org/", "numpy"],
  ["chardet", "0BSD", "https://github.com/chardet/chardet", "chardet"],
  ["Preact", "MIT", "https://preactjs.com/", "preact"],
  ["uqr", "MIT", "https://github.com/unjs/uqr", "uqr"],
  ["Alegreya", "OFL-1.1", "https://github.com/huertatipografica/Alegreya", "alegreya"],
  ["Game-icons.net", "CC BY 3.0", "https://game-icons.net/", "game-icons"],
];

/** @param {string} href @param {string} text */
function outward(href, text) {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
}

/** @param {import("../shell/routes.js").Page} page */
export function mount({ root }) {
  const games = TOOLS.filter(({ route }) => CREDITED.includes(route)).map(({ route: tool, picture }) => (
    <li>
      {icon(picture)}
      <div>
        <h3>{t(`about.${tool}.title`)}</h3>
        <p>{t(`about.${tool}.text`)}</p>
      </div>
    </li>
  ));
  const parts = PARTS.map(([name, licence, source, key]) => (
    <li>
      <h3>{outward(source, name)}</h3>
      <p>{t(`about.part.${key}`)}</p>
      {outward(`${appUrl}licences/${key}.txt`, t("about.licence", { licence }))}
    </li>
  ));
  render(
    <article class="parchment stack">
      <h1>{t("nav.about")}</h1>
      <p>{t("about.intro")}</p>
      <h2>{t("about.games")}</h2>
      <ul class="rules">{games}</ul>
      <h2>{t("data.title")}</h2>
      <p>{t("data.intro")}</p>
      <div>{button(t("about.open_data"), openUserData, { icon: "gi:locked-chest" })}</div>
      <h2>{t("about.parts")}</h2>
      <ul class="about-parts">{parts}</ul>
      <p class="hint">
        {`${t("about.version", { version: build.version, build: buildId.slice(4, 12) })} · `}
        {outward(`${appUrl}licences/karczma.txt`, t("about.licence", { licence: "MIT" }))}
      </p>
    </article>,
    root,
  );
  return { refresh: async () => undefined };
}
