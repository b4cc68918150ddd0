// Making characters, and bringing them into sight.
import { t } from "../shell/i18n.js";
import { callWithUndo } from "../shell/python/rpc.js";
import { playSound } from "../shell/sound.js";
import { announce, report, toast } from "../shell/ui/toast.js";
import { nameOf } from "./card/labels.js";
import { show, work } from "./generator.js";

/** Scrolls to the results, or to one card among them, if little of it can be seen. @param {string} [member] */
export function reveal(member) {
  requestAnimationFrame(() => {
    const card = document.querySelector(`.npc-listing [data-member="${member}"]`);
    const element = card ?? document.querySelector(".npc-board");
    const top = element?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) element?.scrollIntoView({ block: "start" });
  });
}

/** @param {Promise<[Py.npc.Made, import("../shell/ui/toast.js").Action?]>} making @param {"dice" | "card"} sound */
async function make(making, sound) {
  const [made, action] = (await making.catch(report)) ?? [];
  if (!made?.count) return;
  const { members } = show(made.view).shown;
  const first = members.find(({ id }) => id === made.first);
  playSound(sound);
  announce(`${t("npc.made", { count: made.count })} ${first ? nameOf(first) : ""}`);
  if (made.replacedEdited && action)
    toast(t("npc.replaced_edited", { count: made.replacedEdited }), { action });
  if (made.leftAlone) toast(t("npc.left_alone", { count: made.leftAlone }));
  reveal(first === members[0] ? undefined : made.first);
}

/** Losuj, Aktualizuj or Ustawione. @param {Py.npc.Action} action */
export function roll(action) {
  const making = work((options) => callWithUndo("npc.generate.roll", { action }, options));
  return make(making, action === "roll" ? "dice" : "card");
}

/** @param {Py.npc.PresetName} name */
export function rollPreset(name) {
  const making = work((options) => callWithUndo("npc.generate.roll_preset", { name }, options));
  return make(making, "dice");
}
