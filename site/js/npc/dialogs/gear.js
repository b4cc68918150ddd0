// The catalogue of gear: what each item would change for this character, and one press to take it.
import { SLOTS } from "generated/npc";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { playSound } from "../../shell/sound.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { announce } from "../../shell/ui/toast.js";
import { button, iconButton, segmented, submitButton, textBox } from "../../shell/ui/widgets.js";
import { bookLink } from "../../skills/book-link.js";
import { combatLine, limitNote } from "../card/combat-line.js";
import { nameOf } from "../card/labels.js";
import { apply, undo } from "../generator.js";
import { showMemberDialog } from "./member.js";
import { OWN_ITEM_FORM, OwnItem } from "./own-item.js";
import { Smithy } from "./smithy.js";

/** @typedef {import("./member.js").MemberProps & {slot: Py.npc.GearSlot}} GearProps */

/** @param {Py.npc.Change} change */
function changeChip({ figure, before, after, isBetter }) {
  const difference = after - (before ?? after);
  const [name, kind] = figure.split(".");
  const label = t(`npc.gear.short.${name}`) + (kind ? ` ${t(`npc.text.${kind}`)}` : "");
  const signed = formatNumber(difference, { signDisplay: "always" });
  return (
    <span class="npc-change">
      {`${label} `}
      <b>{formatNumber(after)}</b>
      {difference !== 0 && <i class={isBetter ? "better" : "worse"}>{` ${signed}`}</i>}{" "}
    </span>
  );
}

/** @param {Py.npc.Offer} offer @param {() => unknown} onClick @param {import("preact").ComponentChildren} more */
function offerRow({ name, label, facts, isHeld, changes, problems }, onClick, more) {
  return (
    <li key={name ?? "own"}>
      <button type="button" class="npc-offer" aria-pressed={isHeld} onClick={onClick}>
        <span class="npc-offer-name">
          {isHeld && icon("check")}
          <b>{label}</b> <small>{facts}</small>
        </span>
        <span class="npc-changes">{isHeld ? t("npc.gear.held") : changes.map(changeChip)}</span>
        {problems.map(limitNote)}
      </button>
      {more}
    </li>
  );
}

/** @param {GearProps & {query: string, onTaken: () => void}} props */
function Offers(props) {
  const { who, member, slot, query, onTaken } = props;
  const [offers] = useCall(
    (signal) => call("npc.gear.offers", { ...who, slot, query }, { signal }),
    [member, query],
  );
  const take = async (/** @type {Py.npc.Offer} */ { name, label, isHeld }) => {
    if (isHeld || name === null || !(await apply(call("npc.gear.equip", { ...who, slot, name })))) return;
    onTaken();
    playSound("card");
    announce(`${t(`npc.slot.${slot}`)}: ${label}`);
  };
  if (!offers) return <p class="hint npc-offers">{t("npc.gear.loading")}</p>;
  if (!offers.length)
    return (
      <p class="npc-offers" role="status">
        {t("npc.gear.not_found", { query })}
      </p>
    );
  const aboutHeld = (/** @type {Py.npc.Offer} */ { name }) => [
    <Smithy {...props} />,
    name && bookLink("gear", name, member.id),
  ];
  const rows = offers.map((offer) => offerRow(offer, () => take(offer), offer.isHeld && aboutHeld(offer)));
  return (
    <ul class="npc-offers" aria-label={t("npc.gear.catalogue")}>
      {rows}
    </ul>
  );
}

/** @param {GearProps} props */
function GearDialog(props) {
  const [slot, setSlot] = useState(props.slot);
  const [query, setQuery] = useState("");
  const [isOwn, setOwn] = useState(false);
  const [swaps, setSwaps] = useState(0);
  const onTaken = () => {
    setOwn(false);
    setSwaps((count) => count + 1);
  };
  const takeBack = () => {
    if (!swaps) return;
    setSwaps(swaps - 1);
    undo();
  };
  const choose = (/** @type {Py.npc.GearSlot} */ chosen) => {
    setSlot(chosen);
    setQuery("");
  };
  const hasOtherHand = props.member.training.length > 0 || props.member.second || slot === "second";
  const slots = [...SLOTS, ...(hasOtherHand ? /** @type {const} */ (["second"]) : [])].map((value) => ({
    value,
    label: t(`npc.gear.tab.${value}`),
  }));
  const prompt = t("npc.gear.search");
  const search = textBox(query, setQuery, {
    type: "search",
    maxlength: 100,
    placeholder: prompt,
    "aria-label": prompt,
  });
  const actions = [
    button(t(isOwn ? "npc.gear.catalogue" : "npc.gear.own"), () => setOwn(!isOwn), {
      icon: isOwn ? "left" : "gi:anvil",
      class: "small",
    }),
    !isOwn && iconButton("undo", t("common.undo"), takeBack, { "aria-disabled": !swaps }),
    isOwn
      ? submitButton(t("npc.gear.take"), { key: "take", form: OWN_ITEM_FORM, class: "primary small" })
      : button(t("common.done"), props.close, { key: "done", class: "primary small" }),
  ];
  return (
    <DialogFrame title={`${t("npc.gear.title")} · ${nameOf(props.member)}`} actions={actions}>
      {combatLine({ member: props.member })}
      <div class="npc-gear-head">
        {segmented(t("npc.gear.title"), slots, slot, choose, { hideLegend: true })}
        {!isOwn && search}
      </div>
      {isOwn ? (
        <OwnItem key={slot} who={props.who} slot={slot} onTaken={onTaken} />
      ) : (
        <Offers key={slot} {...props} slot={slot} query={query} onTaken={onTaken} />
      )}
    </DialogFrame>
  );
}

/** @param {import("../generator.js").Who} who @param {Py.npc.GearSlot} slot */
export function openGear(who, slot) {
  showMemberDialog(who, "npc-gear", (props) => <GearDialog {...props} slot={slot} />);
}
