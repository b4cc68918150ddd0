// The market: the book's goods and gear, from one purse.
import { useState } from "preact/hooks";
import { MagicMarket } from "../../magic/market.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { button, field, select, textBox, toggle } from "../../shell/ui/widgets.js";
import { attempt, change } from "../doing.js";
import { loadBar, SHELF_PICTURES, thingLine } from "./rows.js";

const SPELLS = "spells";

/** @param {string[]} names @param {string} open @param {(name: string) => void} choose */
function shelves(names, open, choose) {
  return (
    <div class="pt-shelves flex-column" role="group" aria-label={t("party.shelves")}>
      {names.map((name) =>
        button(t(`party.shelf.${name}`), () => choose(name), {
          key: name,
          icon: SHELF_PICTURES[name] ?? "gi:magic-swirl",
          class: "quiet small",
          "aria-pressed": name === open,
        }),
      )}
    </div>
  );
}

/** @param {Py.party.WareView} ware @param {boolean} free @param {() => unknown} buy */
function wareRow({ key, thing, affordable, owned, misfits }, free, buy) {
  const isPaid = !free && thing.price !== "";
  const note = (
    <>
      {misfits.length > 0 && <em>{misfits.join("; ")}</em>}
      {owned > 0 && <span class="chip">{t("party.has", { count: owned })}</span>}
    </>
  );
  const label = isPaid ? thing.price : t("party.add");
  return (
    <li key={key}>
      <span class="pt-thing beside">{thingLine(thing, note)}</span>
      {button(label, buy, {
        class: `small pt-price ${isPaid && !affordable ? "dear" : ""}`,
        "aria-label": t(isPaid ? "party.buy_for" : "party.add_thing", {
          thing: thing.name,
          price: thing.price,
        }),
      })}
    </li>
  );
}

/** @param {{first: string, buyers: Py.party.Face[]}} props */
function Market({ first, buyers }) {
  const [person, setPerson] = useState(first);
  const [shelf, setShelf] = useState("food");
  const [sought, setSought] = useState("");
  const [count, setCount] = useState("1");
  const [silver, setSilver] = useState(false);
  const [free, setFree] = useState(false);
  const asked = { person, shelf, sought, silver };
  const [market] = useCall(() => call("party.market.browse", asked), Object.values(asked));
  if (!market) return <DialogFrame title={t("party.action.market")} />;
  const openShelf = (/** @type {string} */ name) => {
    setShelf(name);
    setSought("");
  };
  const open = sought.trim() ? "" : shelf;
  const buy = (/** @type {string} */ key) => () =>
    attempt("party.market.buy", { person, key, count, silver, free }, "coin");
  const search = textBox(sought, setSought, { type: "search", maxLength: 60 });
  const amount = textBox(count, setCount, { inputMode: "numeric", maxLength: 6 });
  const prices = (
    <TextInput
      inputMode="numeric"
      maxLength={8}
      value={String(market.percent)}
      draftKey="party/percent"
      onCommit={(percent) => change("party.market.set_prices", { percent })}
    />
  );
  const names = buyers.map(({ id, name }) => [id, name]);
  return (
    <DialogFrame title={market.inn || t("party.action.market")}>
      <div class="pt-market">
        <div class="pt-means row">
          {buyers.length > 1 ? (
            field(t("party.buyer"), select(names, person, setPerson))
          ) : (
            <b>{market.name}</b>
          )}
          <b class="pt-purse">
            {icon("gi:two-coins")} {market.purse}
          </b>
          {loadBar(market)}
        </div>
        <div class="pt-terms">
          {field(t("party.search_market"), search)}
          {field(t("party.how_many"), amount)}
          {field(t("party.prices"), prices)}
        </div>
        {shelves([...market.shelves, SPELLS], open, openShelf)}
        <div class="pt-wares">
          {open === SPELLS ? (
            <MagicMarket key={person} person={person} percent={market.percent} />
          ) : (
            <>
              <div class="row">
                {toggle(t("party.for_free"), free, setFree)}
                {(silver || open === "weapons") && toggle(t("party.of_silver"), silver, setSilver)}
              </div>
              <ul class="pt-things">{market.wares.map((ware) => wareRow(ware, free, buy(ware.key)))}</ul>
              {market.wares.length === 0 && <p class="hint">{t("party.nothing_found")}</p>}
              {market.more > 0 && <p class="hint">{t("party.and_more", { count: market.more })}</p>}
            </>
          )}
        </div>
      </div>
    </DialogFrame>
  );
}

/** @param {string} person @param {Py.party.Face[]} [buyers] those to whom the purse can be switched */
export function openMarket(person, buyers = []) {
  showDialog(() => <Market first={person} buyers={buyers} />, { look: "wide pt-market-dialog" });
}
