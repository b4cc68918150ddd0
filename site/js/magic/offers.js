// Spells that a caster could come by, and PM: the parts that the spellbook and the market share.
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { errorText, report, toast } from "../shell/ui/toast.js";
import { button, field } from "../shell/ui/widgets.js";
import { SpellEntry } from "./entry.js";
import { showChanges, spellLine } from "./parts.js";

/** @typedef {import("preact").ComponentChildren} Children @typedef {{person: string, percent: number, book: Py.magic.SpellbookView}} Whose */

/**
 * Makes a change, says what it was and offers to undo it.
 * @param {(options: {onUndoOffer: (run: () => unknown) => void}) => Promise<{key: string, values: Record<string, string | number>}>} send
 */
export async function keep(send) {
  /** @type {{label: string, run: () => unknown} | undefined} */
  let action;
  const { key, values } = await send({
    onUndoOffer: (run) => {
      action = { label: t("common.undo"), run };
    },
  });
  showChanges();
  toast(t(key, values), { action });
}

/** A line that opens into the whole entry. @param {{person: string, spell: Py.magic.SpellLine, actions: Children, children?: Children}} props */
export function SpellRow({ person, spell, actions, children }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li class="magic-row">
      <button type="button" class="magic-spell" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {spellLine(spell)}
      </button>
      {actions}
      {isOpen && (
        <div class="magic-opened stack">
          <SpellEntry spell={spell.key} person={person} />
          {children && <div class="row">{children}</div>}
        </div>
      )}
    </li>
  );
}

/** @param {Whose & {isMarket?: boolean}} props At a market a spell is bought; elsewhere it may also be found or known. */
export function Offers({ person, percent, book, isMarket }) {
  const [query, setQuery] = useState("");
  const [offers] = useCall(
    () => call("magic.book.offers", { person, query, percent }),
    [person, query, percent],
  );
  const rows = offers?.spells.map((spell) => {
    const offer = (/** @type {"learn" | "find" | "buy"} */ how, /** @type {string} */ label) =>
      button(
        label,
        () =>
          keep((undo) =>
            call("magic.keeping.acquire", { person, spell: spell.key, how, percent }, undo),
          ).catch(report),
        { class: "small", "aria-label": `${label}: ${spell.name}` },
      );
    const buy = offer("buy", t("magic.buy_for", { price: spell.price }));
    return (
      <SpellRow
        key={spell.key}
        person={person}
        spell={spell}
        actions={isMarket ? buy : offer("learn", t("magic.learn"))}
      >
        {!isMarket && [offer("find", t("magic.find")), buy]}
      </SpellRow>
    );
  });
  const unseen = book.unseenPrices.map((price, place) => {
    const order = { person, circle: place + 1, percent };
    const buy = () => keep((undo) => call("magic.keeping.buy_unseen", order, undo)).catch(report);
    return button(t("magic.unseen_circle", { circle: place + 1, price }), buy, {
      class: "small",
      key: place,
    });
  });
  const search = (
    <input
      type="search"
      maxLength={100}
      value={query}
      onInput={({ currentTarget }) => setQuery(currentTarget.value)}
    />
  );
  return (
    <div class="magic-list stack">
      {field(t("magic.search"), search, { hint: t("magic.search_hint") })}
      <ul>{rows}</ul>
      {offers && !offers.spells.length && <p class="hint">{t("magic.none_found")}</p>}
      {Boolean(offers?.more) && <p class="hint">{t("magic.more_found", { count: offers?.more ?? 0 })}</p>}
      {unseen.length > 0 && (
        <details>
          <summary>{t("magic.unseen")}</summary>
          <div class="row">{unseen}</div>
        </details>
      )}
    </div>
  );
}

/** @param {Whose & {ways: ("gain" | "lose" | "buy" | "sell")[]}} props */
export function Points({ person, percent, book, ways }) {
  const [amount, setAmount] = useState("");
  const [error, setError] = useState("");
  const change = (/** @type {(typeof ways)[number]} */ how) =>
    keep((undo) => call("magic.keeping.points", { person, how, amount, percent }, undo)).then(
      () => setAmount(""),
      (refusal) => setError(errorText(refusal)),
    );
  const type = (/** @type {string} */ text) => {
    setAmount(text);
    setError("");
  };
  const input = (
    <input
      autocomplete="off"
      maxLength={40}
      value={amount}
      onInput={({ currentTarget }) => type(currentTarget.value)}
    />
  );
  return (
    <div class="magic-amulet inlay">
      <p>
        <strong>{book.points}</strong> {t("magic.in_amulet")}
      </p>
      {field(t("magic.how_many"), input, { error, hint: book.prices })}
      <div class="row">
        {ways.map((how) => button(t(`magic.points.${how}`), () => change(how), { class: "small", key: how }))}
      </div>
    </div>
  );
}
