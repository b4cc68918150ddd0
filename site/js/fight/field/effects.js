// What a press looks and sounds like. The cards have changed already, so nothing waits for it.
import { render } from "preact";
import { reducedMotion } from "../../game/motion.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { playSound } from "../../shell/sound.js";
import { icon } from "../../shell/ui/icons.js";

const LUNGE_MS = 340;
const GAP_MS = 260;
/** Of a long run of blows, only the last few are acted out. */
const MOST_SHOWN = 12;

/** @type {Record<string, string>} */
const STRIKES = { kl: "gi:pierced-heart", tn: "gi:quick-slash", ob: "gi:punch-blast" };

/** @param {HTMLElement} root @param {number | null} id */
function cardOf(root, id) {
  return root.querySelector(`[data-fighter="${id}"]`);
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height * 0.4 };
}

/** Words, and perhaps a picture, that rise from a card. @param {HTMLElement} root @param {number | null} id @param {string} tone @param {string} text @param {string} [picture] */
function burst(root, id, tone, text, picture) {
  const [card, layer] = [cardOf(root, id), root.querySelector(".ft-effects")];
  if (!card || !layer) return;
  const [{ x, y }, corner] = [centreOf(card), layer.getBoundingClientRect()];
  const element = Object.assign(document.createElement("div"), { className: `ft-burst ${tone}` });
  element.style.translate = `${x - corner.x}px ${y - corner.y}px`;
  render([picture && icon(picture), <b>{text}</b>], element);
  layer.append(element);
  setTimeout(() => element.remove(), 1300);
}

/** @param {Element | null} attacker @param {Element | null} target @param {boolean} hit */
function lunge(attacker, target, hit) {
  if (!attacker || !target) return;
  const [from, to] = [centreOf(attacker), centreOf(target)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const near = {
    translate: `${x * 0.62}px ${y * 0.62}px`,
    rotate: `${Math.sign(x) * 7}deg`,
    offset: 0.4,
  };
  // Above the other cards, but leaving their taps to them.
  const aloft = { zIndex: 4, pointerEvents: "none" };
  attacker.animate(
    [{ ...aloft, easing: "ease-in" }, { ...aloft, ...near, easing: "ease-out" }, aloft],
    LUNGE_MS,
  );
  const reaction = hit
    ? [
        {},
        { translate: `${Math.sign(x) * 5}px ${Math.sign(y) * 9}px`, rotate: "-5deg", offset: 0.2 },
        { rotate: "3deg" },
        {},
      ]
    : [{}, { translate: `${x < 0 ? 14 : -14}px 0`, offset: 0.3 }, {}];
  target.animate(reaction, { duration: LUNGE_MS, delay: LUNGE_MS * 0.35 });
}

/** @param {HTMLElement} root @param {Py.fight.LineView} line */
function actOut(root, { who, blow, change, what }) {
  if (blow) {
    lunge(cardOf(root, who), cardOf(root, blow.target), blow.hit);
    if (blow.special === "fumble") burst(root, who, "miss", t("fight.outcome.fumble"));
    else if (!blow.hit) burst(root, blow.target, "miss", t("fight.outcome.miss"));
    for (const { victim, wounds, type } of blow.harms) {
      const tone = wounds ? (blow.special ?? "wound") : "miss";
      burst(root, victim, tone, formatNumber(-wounds || 0), wounds ? STRIKES[type] : "gi:shield-reflect");
    }
  } else if (change)
    burst(root, who, change > 0 ? "heal" : "wound", formatNumber(change, { signDisplay: "always" }));
  else if (what === "cast") burst(root, who, "heal", "", "gi:magic-swirl");
}

/** @param {Py.fight.LineView} line @returns {Parameters<typeof playSound>[0] | undefined} */
function soundOf({ blow, change, what }) {
  if (blow) return blow.harms.some(({ wounds }) => wounds) ? "hit" : blow.hit ? "blade" : "card";
  if (change) return change > 0 ? "heal" : "hit";
  return /** @type {const} */ ({ cast: "magic", passed: "dice", failed: "dice", end: "coin" })[what];
}

/** @param {HTMLElement} root @param {Py.fight.LineView[]} lines @param {Py.fight.FightView} fight */
export function playEffects(root, lines, fight) {
  let delay = 0;
  const sounded = new Set();
  for (const line of lines.filter(soundOf).slice(-MOST_SHOWN)) {
    const sound = soundOf(line);
    if (sound && !sounded.has(delay)) playSound(sound, delay / 1000);
    sounded.add(delay);
    if (!reducedMotion()) setTimeout(() => actOut(root, line), delay);
    if (line.blow) delay += GAP_MS;
  }
  if (fight.decided && lines.some(({ what }) => what.startsWith("now_"))) playSound("win", delay / 1000);
}
