// The fallen's things and rolled treasure, to be shared out.
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { icon } from "../shell/ui/icons.js";
import { button, segmented, submitButton } from "../shell/ui/widgets.js";
import { attempt, change, useForm } from "./doing.js";
import { concernedIds, picked } from "./state.js";
import { thingLine } from "./things/rows.js";

// In the book's code. The book gives few for its creatures, so these are ours, but for its example.
const TREASURES = {
  pockets: ["gi:shiny-purse", "20A1 (mon, n.peł.m), 2B1"],
  band: ["gi:swap-bag", "40A1, 5B1, 4D1, 4F1"],
  lair: ["gi:open-treasure-chest", "50A1, 2B1, 6C2, 12D4, 8E3 (mag.2)"],
  hoard: [
    "gi:spiked-dragon-head",
    "100A5 (peł.m), 40B2 (mag.4), 30C2, 30D2 (mag.3), 20E1 (mag.2), 20F2 (mag.2)",
  ],
};

/** @param {{party: string}} props */
function Rolling({ party }) {
  const form = useForm("treasure", { code: "" });
  const roll = (/** @type {string} */ code) =>
    form.send(() => change("party.loot.roll", { party, code }, "dice"));
  return (
    <section class="pt-rolling stack panel">
      <h2>{t("party.roll_treasure")}</h2>
      <div class="pt-treasures">
        {Object.entries(TREASURES).map(([name, [picture, code]]) =>
          button(t(`party.treasure.${name}`), roll(code), { key: name, icon: picture, title: code }),
        )}
      </div>
      <form class="stack" onSubmit={roll(form.values.code)}>
        {form.input("code", t("party.treasure_code"), { maxLength: 300, hint: t("party.treasure_hint") })}
        {submitButton(t("party.roll"))}
        {form.otherFault}
      </form>
    </section>
  );
}

/** @param {{party: Py.party.CompanyView, loot: Py.party.LootView}} props */
function Heap({ party: { id: party, members }, loot: { things, coins, offer } }) {
  const [chosen, setChosen] = useState("");
  const takers = members.map(({ id, name }) => ({ value: id, label: name }));
  const to = takers.some(({ value }) => value === chosen) ? chosen : takers[0]?.value;
  const take = (
    /** @type {Py.party.ThingView} */ { key, name },
    /** @type {number} */ count,
    /** @type {string} */ label,
  ) =>
    button(label, () => attempt("party.loot.take", { party, key, count, to }), {
      class: "small",
      disabled: !to,
      "aria-label": `${label}: ${name}`,
    });
  const share = (/** @type {boolean} */ selling) => () =>
    attempt("party.loot.share", { party, who: concernedIds(), selling }, "coin");
  const count = picked.value.length;
  return (
    <>
      {coins && (
        <div class="pt-coins row inlay">
          {icon("gi:coins-pile")}
          <b>{coins}</b>
          {button(t("party.share_coins"), share(false), { class: "primary" })}
        </div>
      )}
      {count > 0 && <p class="hint">{t("party.for_picked", { count })}</p>}
      {things.length > 0 && segmented(t("party.who_takes"), takers, to, setChosen)}
      <ul class="pt-things">
        {things.map((thing) => (
          <li key={thing.key}>
            <span class="pt-thing beside">{thingLine(thing, thing.price && `· ${thing.price}`)}</span>
            {thing.count > 1 && take(thing, 1, t("party.take_one"))}
            {take(thing, thing.count, t("party.take"))}
          </li>
        ))}
      </ul>
      <div class="row">
        {offer && button(t("party.sell_rest", { price: offer }), share(true), { icon: "gi:shop" })}
        {button(t("party.leave_rest"), () => attempt("party.loot.leave", { party }), { class: "quiet" })}
      </div>
    </>
  );
}

/** @param {{party: Py.party.CompanyView}} props */
export function Loot({ party }) {
  const [loot] = useCall(() => call("party.loot.show", { party: party.id }));
  const isEmpty = loot && !loot.coins && loot.things.length === 0;
  return (
    <div class="pt-loot">
      <section class="pt-heap stack parchment">
        <h2>{t("party.to_share")}</h2>
        {isEmpty && (
          <div class="pt-empty">
            {icon("gi:open-treasure-chest", "pt-emblem")}
            <p>{t("party.no_loot")}</p>
          </div>
        )}
        {loot && !isEmpty && <Heap party={party} loot={loot} />}
      </section>
      <Rolling party={party.id} />
    </div>
  );
}
