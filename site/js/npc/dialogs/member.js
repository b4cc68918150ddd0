// What the dialogs about one character share: following it as it changes, and its locks and re-rolls.
import { ATTRIBUTES } from "generated/npc";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { playSound } from "../../shell/sound.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { announce } from "../../shell/ui/toast.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { apply, findMember } from "../generator.js";

/**
 * @typedef {import("../generator.js").Who} Who
 * @typedef {{who: Who, member: Py.npc.CharacterView, close: () => void}} MemberProps
 */

/** The dialog closes when the character is gone. @param {Who} who @param {string} look @param {(props: MemberProps) => import("preact").ComponentChildren} draw */
export function showMemberDialog(who, look, draw) {
  if (!findMember(who)) return;
  /** @param {{close: () => void}} props */
  function Following({ close }) {
    const member = findMember(who);
    useEffect(() => {
      if (member) return;
      close();
      /** @type {HTMLElement | null} */ (document.querySelector(".npc-board"))?.focus({
        preventScroll: true,
      });
    }, [member]);
    return member && draw({ who, member, close });
  }
  showDialog(Following, { look });
}

/** One attribute, or with no `attribute` all that is unlocked. @param {Who} who @param {number} [attribute] */
export async function reroll(who, attribute) {
  const shown = await apply(call("npc.members.reroll", { ...who, attribute }));
  const member = shown && findMember(who, shown);
  if (!member) return;
  playSound("dice");
  const figures = member.attributes.map((value, index) => `${ATTRIBUTES[index]} ${value}`);
  announce(attribute === undefined ? figures.join(", ") : figures[attribute]);
}

/** @param {Who} who @param {Py.npc.CharacterView} member @param {number} attribute */
export function attributeTools(who, member, attribute) {
  const locked = member.locked.includes(attribute);
  const values = { attribute: ATTRIBUTES[attribute] };
  const lock = () => apply(call("npc.members.lock", { ...who, attribute, locked: !locked }));
  const picture = locked ? "gi:padlock" : "gi:padlock-open";
  return (
    <div class="npc-attribute-tools">
      {iconButton(picture, t("npc.lock", values), lock, { "aria-pressed": locked })}
      {iconButton("gi:rolling-dices", t("npc.reroll", values), () => reroll(who, attribute), {
        disabled: locked,
      })}
    </div>
  );
}
