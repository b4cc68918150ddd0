// One of the party, on a card.
import { Spells } from "../magic/spells.js";
import { colours, professionPicture } from "../npc/card/portrait.js";
import { openAdvancement } from "../npc/players/entry.js";
import { formatNumber, t } from "../shell/i18n.js";
import { openDialog } from "../shell/ui/dialog.js";
import { icon } from "../shell/ui/icons.js";
import { button, iconButton, linkButton } from "../shell/ui/widgets.js";
import { openMember } from "./dialogs/member.js";
import { medallion } from "./faces.js";
import { marks } from "./marks.js";
import { ticked, toggled } from "./state.js";
import { openPack } from "./things/pack.js";

/** @param {number} part @param {number} whole */
const filled = (part, whole) => ({ "--filled": Math.max(0, Math.min(1, part / Math.max(1, whole))) });

/** @param {string} picture @param {string} label @param {string | number} value */
function fact(picture, label, value) {
  return (
    <li title={label}>
      {icon(picture)}
      <span class="visually-hidden">{label}: </span>
      {value}
    </li>
  );
}

/** @param {{member: Py.party.MemberView, party: string}} props */
export function MemberCard({ member, party }) {
  const { id, name, life, full_life, experience, span } = member;
  const isPicked = ticked.value.includes(id);
  const pick = () => {
    ticked.value = toggled(ticked.value, id);
  };
  const showSpells = () => openDialog({ title: name, body: <Spells person={id} /> });
  const badge = professionPicture(member.professions[0] ?? "");
  return (
    <li
      class={`pt-member flex-column parchment ${member.health} ${isPicked ? "picked" : ""}`}
      style={colours(member)}
    >
      <label class="pt-banner beside">
        {medallion(member)}
        <span>
          <b>{name}</b>
          <small>{member.calling}</small>
        </span>
        {badge && icon(badge, "pt-badge")}
        <input type="checkbox" checked={isPicked} onChange={pick} aria-label={t("party.pick", { name })} />
      </label>
      <button
        type="button"
        class={`pt-life ${2 * life < full_life ? "low" : ""}`}
        style={filled(life, full_life)}
        title={t("party.wound_or_heal")}
        onClick={() => openMember(party, member)}
      >
        <span>ŻYW</span> <b>{formatNumber(life)}</b> / {formatNumber(full_life)}
      </button>
      <ul class="pt-facts">
        {fact("gi:two-coins", t("party.purse"), member.purse)}
        {member.magic_points !== null && (
          <li>
            <button type="button" class="pt-magic" title={t("party.magic")} onClick={showSpells}>
              {icon("gi:magic-swirl")}
              {member.magic_points} PM
            </button>
          </li>
        )}
        {member.shots !== null && fact("gi:quiver", t("party.shots"), member.shots)}
      </ul>
      {marks(member)}
      {member.level_due ? (
        button(t("party.level_due"), () => openAdvancement({ member: id }), {
          icon: "gi:upgrade",
          class: "primary small",
        })
      ) : (
        <p class="pt-experience" style={filled(experience - span[0], span[1] - span[0])}>
          {formatNumber(experience)} / {formatNumber(span[1])} PD
        </p>
      )}
      <div class="pt-links">
        {button(t("party.pack"), () => openPack(id), { icon: "gi:knapsack", class: "quiet small" })}
        {linkButton(t("party.sheet"), `#/sheet/${id}`, { class: "quiet small", icon: "gi:scroll-unfurled" })}
        {iconButton("more", t("party.more", { name }), () => openMember(party, member))}
      </div>
    </li>
  );
}
