// The hall: shows the tools, and offers to continue.
import { signal } from "@preact/signals";
import { render } from "preact";
import { offlineState } from "../shell/frame/offline.js";
import { isUninstalledOnIos } from "../shell/frame/userdata.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { ROOMS, TOOLS } from "../shell/tool-list.js";
import { icon } from "../shell/ui/icons.js";

/** @typedef {Partial<import("../shell/python/rpc.js").Result<"shell.hall.summaries">>} Summaries */

/** @type {Record<string, () => import("preact").ComponentChildren>} */
const vignettes = {};

export async function prepare() {
  const fetched = TOOLS.map(async ({ route, picture, vignette }) => {
    vignettes[route] = vignette ? (await vignette()).vignette : () => icon(picture, "still-emblem");
  });
  await Promise.all(fetched);
}

function candle() {
  return (
    <div class="candle" aria-hidden="true">
      <i class="flame" />
      <i class="wax" />
    </div>
  );
}

/** @param {string} route @param {Summaries[string]} summary */
function toolCard(route, summary) {
  const label = t(summary ? "hall.continue" : `hall.${route}.start`);
  return (
    <a key={route} class={`hall-tool panel ${route}`} href={`#/${route}`}>
      <div class="vignette" aria-hidden="true">
        {vignettes[route]()}
      </div>
      <div class="blurb">
        <h3>{t(`hall.${route}.title`)}</h3>
        <p class={summary ? "left-off" : undefined}>
          {summary ? t(summary.key, summary.values) : t(`hall.${route}.text`)}
        </p>
      </div>
      <div class="invitation">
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
  const cards = (/** @type {typeof TOOLS} */ tools) =>
    tools.map(({ route }) => toolCard(route, summaries.value[route]));
  const sent = TOOLS.filter(({ route, room }) => !room && summaries.value[route]);
  const rooms = [{ room: "player", tools: sent }, ...ROOMS].filter(({ tools }) => tools.length);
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
      <div class="hall-rooms">
        {rooms.map(({ room, tools }) => (
          <section key={room} class={`hall-room ${room}-room`}>
            <h2>{t(`hall.room.${room}`)}</h2>
            <div class="hall-tools">{cards(tools)}</div>
          </section>
        ))}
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
