// One fighter on the field.
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { conditionText } from "../log/words.js";
import { badgePicture, conditionPicture, fighterPicture, HEALTH_PICTURES } from "../pictures.js";

const MOST_MARKS = 3;

/** @param {{life: number, left: number}} fighter */
export function lifeBar({ life, left }) {
  const share = Math.max(0, Math.min(1, left / life));
  return (
    <span class="ft-life" style={{ "--share": share }} data-low={share <= 1 / 3 || undefined}>
      <b>{formatNumber(left)}</b>
      <small>{`/${formatNumber(life)}`}</small>
    </span>
  );
}

/** Where room is short the name is cut, and never the number that tells namesakes apart. @param {Py.fight.FighterView} fighter */
export function nameLabel({ name, number }) {
  const tail = number ? ` ${number}` : "";
  return (
    <span class="ft-label">
      <span>{name.slice(0, name.length - tail.length)}</span>
      {tail && <span>{tail}</span>}
    </span>
  );
}

/**
 * @typedef {object} Shown
 * @property {Py.fight.FighterView} fighter
 * @property {boolean} acting
 * @property {boolean} picked
 * @property {boolean} pickable as a spell's target
 * @property {number | undefined} percent the chance of the blow that is due, if they can be its target
 * @property {boolean} lastTarget
 * @property {() => void} onTap
 * @property {() => void} onOpen
 */

/** @param {Shown} props */
export function FighterCard({ fighter, acting, picked, pickable, percent, lastTarget, onTap, onOpen }) {
  const { id, name, health, conditions, casting, windingUp, manoeuvre } = fighter;
  const isTarget = percent !== undefined;
  const said = [
    acting && t("fight.acting"),
    isTarget && lastTarget && t("fight.last_target"),
    casting && t("fight.casting"),
    windingUp && t("fight.winding_up"),
    manoeuvre,
    ...conditions.map(conditionText),
  ].filter(Boolean);
  const open = (/** @type {Event} */ event) => {
    event.preventDefault();
    onOpen();
  };
  const card = (
    <button
      type="button"
      class={`ft-fighter ${acting ? "acting" : ""} ${isTarget && lastTarget ? "engaged" : ""}`}
      data-fighter={id}
      data-health={health}
      data-target={isTarget || undefined}
      aria-pressed={isTarget || pickable ? picked : undefined}
      title={[name, ...said].join(" · ")}
    >
      {cardFace(fighter, picked)}
      {isTarget && <span class="ft-seal">{`${percent}%`}</span>}
      {said.length > 0 && <span class="visually-hidden">{said.join(", ")}</span>}
    </button>
  );
  // The card leaves its place to lunge, and a tap there meanwhile is still meant for it.
  return (
    <div class="ft-place" onClick={onTap} onContextMenu={open}>
      {card}
    </div>
  );
}

/** @param {Py.fight.FighterView} fighter @param {boolean} picked */
function cardFace(fighter, picked) {
  const { health, conditions, casting, windingUp, manoeuvre, shoots, gap, earned } = fighter;
  const down = health !== "standing";
  const badge = badgePicture(fighter);
  const marks = [
    ...(shoots ? ["gi:pocket-bow"] : []),
    ...(windingUp ? ["gi:hourglass"] : []),
    ...(manoeuvre ? ["gi:fencer"] : []),
    ...(casting ? ["gi:magic-swirl"] : []),
    ...conditions.map(conditionPicture),
  ];
  return (
    <>
      <span class="ft-window centred">
        {icon(fighterPicture(fighter), "ft-figure")}
        {down && icon(HEALTH_PICTURES[health], "ft-fate")}
        {picked && icon("gi:crosshair", "ft-reticle")}
        {badge && !down && <span class="ft-badge">{icon(badge)}</span>}
        <span class="ft-marks">{marks.slice(-MOST_MARKS).map((mark) => icon(mark))}</span>
      </span>
      <span class="ft-name centred">{nameLabel(fighter)}</span>
      {lifeBar(fighter)}
      {down && <span class="ft-state">{t(`fight.health.${health}`)}</span>}
      {gap > 0 && <span class="ft-seal gap">{t("fight.metres", { metres: gap })}</span>}
      {earned > 0 && <span class="ft-seal earned">{t("fight.points", { points: earned })}</span>}
    </>
  );
}
