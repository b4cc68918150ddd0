// The cards not yet faced, suit by suit.
import { t } from "../../shell/i18n.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { cardLabel, miniCard, pictureOf, SUIT_SIGNS } from "../art.js";

/** @typedef {Py.scoundrel.Position} Position */

/** @param {Position} position */
function grid({ cards, buried }) {
  const cell = (/** @type {Py.scoundrel.CardView} */ { id, suit, where, value }) => (
    <span key={id} class={`suit-${suit} ${buried.includes(id) ? "buried" : where}`}>
      {value || icon(pictureOf(id))}
    </span>
  );
  const rows = Object.entries(SUIT_SIGNS).map(([suit, sign]) => {
    const ofSuit = cards.filter((card) => card.suit === suit && card.where !== "brought");
    const left = ofSuit.filter(({ where }) => where !== "faced").map(({ value }) => value);
    const label = `${t(`scoundrel.suit.${suit}`)}: ${left.join(", ") || t("scoundrel.tracker.none")}`;
    return (
      <div class={`suit-${suit}`} role="img" aria-label={label}>
        {icon(sign)}
        {ofSuit.map(cell)}
      </div>
    );
  });
  const strangers = cards.filter(({ suit }) => !(suit in SUIT_SIGNS));
  const waiting = strangers.filter(({ where }) => where !== "faced").map(cardLabel);
  return (
    <div class="sc-tracker-grid">
      {rows}
      {strangers.length > 0 && (
        <div class="suit-M" role="img" aria-label={waiting.join("; ") || t("scoundrel.tracker.none")}>
          {icon("gi:jester-hat")}
          {strangers.map(cell)}
        </div>
      )}
    </div>
  );
}

/** @param {Position} position */
export function tracker(position) {
  const sum = t("scoundrel.tracker.sum", { sum: position.monstersLeft });
  return (
    <div class="sc-tracker" role="group" aria-label={t("scoundrel.tracker")}>
      <p>
        <b>{t("scoundrel.tracker")}</b> <span>{sum}</span>
      </p>
      {grid(position)}
    </div>
  );
}

/** @param {Position} position @param {string} heading @param {string[]} ids */
function spread(position, heading, ids) {
  if (!ids.length) return null;
  const items = ids.map((id) => <li key={id}>{miniCard(position, id)}</li>);
  return (
    <section>
      <h3>{heading}</h3>
      <ol class="sc-spread row">{items}</ol>
    </section>
  );
}

/** All that a player with a perfect memory would know. @param {Position} position */
export function openTracker(position) {
  openDialog({
    title: t("scoundrel.tracker"),
    look: "sc-tracker-dialog",
    body: (
      <>
        {grid(position)}
        <p class="hint">{t("scoundrel.tracker.legend")}</p>
        {spread(position, t("scoundrel.tracker.buried"), position.buried)}
        {spread(position, t("scoundrel.tracker.discards"), [...position.discard].reverse())}
      </>
    ),
  });
}
