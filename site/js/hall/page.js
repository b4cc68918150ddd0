// The hall: shows the tools, and offers to continue.
import { signal } from "@preact/signals";
import { render } from "preact";
import { offlineState } from "../shell/frame/offline.js";
import { isUninstalledOnIos } from "../shell/frame/userdata.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { TOOLS } from "../shell/tool-list.js";
import { icon } from "../shell/ui/icons.js";

/** @typedef {Partial<import("../shell/python/rpc.js").Result<"shell.hall.summaries">>} Summaries */

/** @type {(() => import("preact").ComponentChildren)[]} */
let vignettes = [];

export async function prepare() {
  vignettes = await Promise.all(TOOLS.map(async (tool) => (await tool.vignette()).vignette));
}

function candle() {
  return (
    <div class="candle" aria-hidden="true">
      <i class="flame" />
      <i class="wax" />
    </div>
  );
}

/** @param {string} route @param {import("preact").ComponentChildren} picture @param {Summaries[string]} summary */
function toolCard(route, picture, summary) {
  const label = t(summary ? "hall.continue" : `hall.${route}.start`);
  return (
    <a class={`hall-tool panel ${route}`} href={`#/${route}`}>
      <div class="vignette" aria-hidden="true">
        {picture}
      </div>
      <div class="blurb">
        <h2>{t(`hall.${route}.title`)}</h2>
        <p>{t(`hall.${route}.text`)}</p>
      </div>
      <div class="invitation">
        {summary && <p class="hint">{t(summary.key, summary.values)}</p>}
        <span class={`button ${summary ? "primary" : ""}`}>
          {label}
          {icon("right")}
        </span>
      </div>
    </a>
  );
}

/** @param {{summaries: import("@preact/signals").Signal<Summaries>}} props */
function Hall({ summaries }) {
  const offline = offlineState();
  const cards = TOOLS.map(({ route }, index) => toolCard(route, vignettes[index](), summaries.value[route]));
  return (
    <>
      <div class="hall-sign">
        {candle()}
        <div class="board">
          <h1>Karczma</h1>
          <p>{t("hall.motto")}</p>
        </div>
        {candle()}
      </div>
      <div class="hall-tools" style={{ "--tools": TOOLS.length }}>
        {cards}
      </div>
      <div class="hall-foot">
        <p role="status">
          {offline === "ready" && icon("check")} {t(`hall.offline.${offline}`)}
        </p>
        <a href="#/guide">{t("nav.guide")}</a>
        <a href="#/about">{t("nav.about")}</a>
        {isUninstalledOnIos() && <a href="#/guide/data">{t("hall.ios")}</a>}
      </div>
    </>
  );
}

/** @param {import("../shell/routes.js").Page<Summaries>} page */
export function mount({ root, kept, keep }) {
  const summaries = signal(kept ?? {});
  render(<Hall summaries={summaries} />, root);
  return {
    async refresh() {
      summaries.value = await call("shell.hall.summaries");
      keep(summaries.value);
    },
  };
}
