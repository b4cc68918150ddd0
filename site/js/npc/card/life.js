// Current ŻYW: its bar, and the field that takes a blow or a healing.
import { useRef } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { nameOf } from "./labels.js";

/** @param {Py.npc.CharacterView} member */
export function isDown({ life, attributes: [full] }) {
  return life <= 0 && life < full;
}

/** @param {Py.npc.CharacterView} member */
function lifeBar(member) {
  const [life, full] = [member.life, member.attributes[0]];
  return (
    <p class="npc-life-bar beside" style={{ "--share": full ? Math.max(0, life) / full : 1 }}>
      {icon(isDown(member) ? "gi:skull-crossed-bones" : "gi:hearts")}
      <small>{"ŻYW "}</small>
      <b>{life < 0 ? formatNumber(life) : life}</b>
      {life !== full && ` / ${full}`}
    </p>
  );
}

/** An empty field counts one point. @param {{member: Py.npc.CharacterView, wound?: import("./figure.js").Actions["wound"]}} props */
export function LifeTracker({ member, wound }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  if (!wound) return <div class="npc-life">{lifeBar(member)}</div>;
  const name = nameOf(member);
  const send = async (/** @type {boolean} */ heal) => {
    const field = /** @type {HTMLInputElement} */ (input.current);
    const typed = field.value;
    field.value = "";
    if (!(await wound(member.id, typed || "1", heal))) field.value ||= typed;
  };
  return (
    <div class="npc-life">
      {lifeBar(member)}
      {iconButton("minus", t("npc.wound", { name }), () => send(false), { class: "icon-button npc-wound" })}
      <input
        ref={input}
        class="npc-number"
        inputmode="numeric"
        enterkeyhint="go"
        maxlength={20}
        placeholder="1"
        aria-label={t("npc.amount", { name })}
        onKeyDown={(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && send(event.shiftKey)}
      />
      {iconButton("plus", t("npc.heal", { name }), () => send(true), { class: "icon-button npc-heal" })}
    </div>
  );
}
