// The players' screen: it follows the fight from a second window, and is read from across the room.
import { signal } from "@preact/signals";
import { render } from "preact";
import { medallion } from "../fight/pictures.js";
import { keepAwake } from "../fight/wake-lock.js";
import { formatNumber, t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { icon } from "../shell/ui/icons.js";
import { iconButton } from "../shell/ui/widgets.js";

/** @typedef {Py.screen.ScreenView} View @typedef {Py.screen.Seat} Seat */

export const fitsScreen = true;
export const follows = ["fight", "npc"];

/** @type {Record<string, string>} */
const PICTURES = {
  hit: "gi:sword-wound",
  critical: "gi:punch-blast",
  harmless: "gi:armor-punch",
  miss: "gi:whirlwind",
  fumble: "gi:foot-trip",
  parried: "gi:sword-clash",
  dodged: "gi:dodging",
};
/** More on one side than these are drawn smaller, and then smaller still. */
const CROWDS = [6, 20, 60];

/** @param {Py.screen.PlayerFigures} figures */
function life({ left, life, health, effects }) {
  const notes = [...(health === "standing" ? [] : [t(`screen.health.${health}`)]), ...effects];
  return (
    <>
      <p class="sc-life" style={{ "--share": Math.max(0, left) / life }}>
        <span class="visually-hidden">ŻYW </span>
        <b>{formatNumber(left)}</b> / {life}
      </p>
      {notes.length > 0 && <p class="sc-state">{notes.join(", ")}</p>}
    </>
  );
}

/** @param {Seat} one @param {View} view */
function seat(one, { order, blow }) {
  const isStruck = blow?.target === one.id && ["hit", "critical"].includes(blow.outcome);
  return (
    <li key={one.id} class={`sc-seat ${one.state} ${order[0] === one.id ? "acting" : ""}`}>
      <span key={isStruck && blow.id} class={isStruck ? "sc-struck" : undefined}>
        {medallion(one)}
      </span>
      <div>
        <p class="sc-name">{one.name}</p>
        {one.figures ? life(one.figures) : <p class="sc-state">{t(`screen.state.${one.state}`)}</p>}
      </div>
    </li>
  );
}

/** @param {View} view @param {boolean} ours the sides with players on them */
function ranks(view, ours) {
  const isOurs = (/** @type {Seat} */ { side }) => view.seats.some((one) => one.side === side && one.figures);
  const seats = view.seats.filter((one) => isOurs(one) === ours).sort((one, other) => one.side - other.side);
  const names = [...new Set(seats.map(({ side }) => view.sides[side]))].join(" · ");
  return (
    <section class="sc-ranks flex-column" data-crowd={CROWDS.filter((most) => seats.length > most).length}>
      {names && <h2>{names}</h2>}
      <ul>{seats.map((one) => seat(one, view))}</ul>
    </section>
  );
}

/** @param {Py.screen.LastBlow} blow */
function lastBlow({ id, attacker, targetName, weapon, outcome, wounds }) {
  return (
    <div key={id} class={`sc-blow beside parchment ${outcome}`}>
      {icon(PICTURES[outcome])}
      <div>
        <p class="sc-outcome">
          {t(`screen.blow.${outcome}`)} {Boolean(wounds) && <b>−{wounds}</b>}
        </p>
        <p>{t("screen.blow", { attacker, target: targetName })}</p>
        <p class="sc-state">{weapon}</p>
      </div>
    </div>
  );
}

/** @param {View} view */
function stage({ seats, order, round, ended, blow }) {
  const [actor, ...next] = order.flatMap((id) => seats.find((one) => one.id === id) ?? []);
  const waiting = (
    <div class="sc-actor">
      {icon(ended ? "gi:laurels" : round ? "gi:crossed-swords" : "gi:campfire")}
      <p>{t(ended ? "screen.ended" : round ? "screen.pause" : "screen.calm")}</p>
    </div>
  );
  return (
    <div class="sc-stage">
      <h1>{round > 0 ? t("screen.round", { round }) : "Karczma"}</h1>
      <div class="sc-now" role="status">
        {actor ? (
          <div key={actor.id} class="sc-actor">
            {medallion(actor)}
            <p>
              <small>{t("screen.acts")}</small> {actor.name}
            </p>
          </div>
        ) : (
          waiting
        )}
        {blow && lastBlow(blow)}
      </div>
      {next.length > 0 && (
        <ol class="sc-next" aria-label={t("screen.next")}>
          {next.map((one, place) => (
            <li key={place}>
              {medallion(one)}
              <span>
                {place === 0 && <small>{t("screen.next")}</small>} {one.name}
              </span>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

function switchFullScreen() {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(console.warn);
}

/** @param {{shown: import("@preact/signals").Signal<View | undefined>}} props */
function Screen({ shown: { value: view } }) {
  return (
    <div class="sc-screen felt">
      {view && [ranks(view, true), stage(view), ranks(view, false)]}
      <div class="sc-tools">
        {document.fullscreenEnabled && iconButton("gi:expand", t("screen.full"), switchFullScreen)}
        <a class="icon-button" href="#/" aria-label={t("screen.leave")} title={t("screen.leave")}>
          {icon("close")}
        </a>
      </div>
    </div>
  );
}

/** @param {import("../shell/routes.js").Page} page */
export function mount({ root, signal: leaving }) {
  const shown = signal(/** @type {View | undefined} */ (undefined));
  const setAwake = keepAwake(leaving);
  render(<Screen shown={shown} />, root);
  return {
    async refresh() {
      shown.value = await call("screen.views.view");
      setAwake(shown.value.round > 0 && !shown.value.ended);
    },
  };
}
