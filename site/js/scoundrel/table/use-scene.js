// Keeps the flying cards, the sounds and the spoken words in step with the table.
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { playSound } from "../../shell/sound.js";
import { announce } from "../../shell/ui/toast.js";
import { cardLabel, describeMove, findCard } from "../art.js";
import { CardScene } from "../scene/card-scene.js";
import { jolt } from "./hero.js";

/** @type {Record<string, Parameters<typeof playSound>[0]>} */
const SOUNDS = {
  armed: "blade",
  bare: "hit",
  take: "coin",
  swap: "coin",
  drink: "heal",
  avoid: "shuffle",
  sell: "coin",
  meal: "heal",
  mend: "blade",
  hone: "blade",
};

/** @param {Element} root @param {string} selector */
function part(root, selector) {
  return /** @type {HTMLElement} */ (root.querySelector(selector));
}

/** @param {Element} root @param {AbortSignal} signal */
function sceneOn(root, signal) {
  const anchors = {
    dungeon: part(root, ".sc-dungeon .sc-spot"),
    discard: part(root, ".sc-discard .sc-spot"),
    weapon: part(root, ".sc-weapon .sc-spot"),
    slain: part(root, ".sc-slain"),
    health: part(root, ".sc-orb"),
  };
  const scene = new CardScene(signal, part(root, ".sc-stage"), anchors, [
    ...root.querySelectorAll(".sc-place"),
  ]);
  scene.follow(root.querySelectorAll(":scope > *, .sc-side > *, .sc-slain"));
  return scene;
}

/** @param {Py.scoundrel.Position} position @param {boolean} newRoom @param {Py.scoundrel.MoveView} [last] */
function tell(position, newRoom, last) {
  const { health, maxHealth, places, room, outcome } = position;
  const words = last ? [describeMove(last)] : [];
  playSound(last ? (SOUNDS[last.how] ?? "card") : "shuffle");
  if (last?.change)
    words.push(`${t("scoundrel.health")}: ${t("scoundrel.healthOf", { health, max: maxHealth })}.`);
  if (outcome !== "playing") words.push(t(`scoundrel.end.${outcome}`));
  else if (newRoom) {
    const cards = places.flatMap((place, index) =>
      place ? `${index + 1}: ${cardLabel(findCard(position, place.card))}` : [],
    );
    words.push(`${t("scoundrel.room", { number: room })}. ${cards.join(". ")}.`);
    for (const delay of [0.2, 0.28, 0.36]) playSound("card", delay);
  }
  announce(words.join(" "));
}

/** @param {import("./state.js").TableState} table @returns the ref for the table's element */
export function useScene(table) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const kept = useRef(/** @type {{scene?: CardScene, room?: number}} */ ({})).current;
  const shown = table.shown.value;

  useLayoutEffect(() => {
    const ended = new AbortController();
    const scene = sceneOn(/** @type {Element} */ (root.current), ended.signal);
    kept.scene = scene;
    const stopLifting = effect(() => scene.lift(table.pointed.value.card ?? table.selected.value));
    return () => {
      stopLifting();
      ended.abort();
    };
  }, []);

  useLayoutEffect(() => {
    const element = root.current;
    if (!shown || !element) return;
    const { position, last, fresh } = shown;
    const newRoom = fresh || position.room !== kept.room;
    kept.room = position.room;
    kept.scene?.show(position, shown, (index) => table.shut(index));
    if (!last && !fresh) return;
    // Sound and speech do not hold the move up.
    setTimeout(() => {
      if (last?.change) jolt(part(element, ".sc-orb"), last.change);
      tell(position, newRoom, last);
    });
  }, [shown]);

  return root;
}
