// Spells that a caster could come by, and PM: the parts that the spellbook and the market share.
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call, callWithUndo, recordsChanged } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { errorText, report, toast } from "../shell/ui/toast.js";
import { button, field, textBox } from "../shell/ui/widgets.js";
import { SpellEntry } from "./entry.js";
import { spellLine } from "./spell-line.js";

/** @typedef {import("preact").ComponentChildren} Children @typedef {{person: string, percent: number, book: Py.magic.SpellbookView}} Whose */

/**
 * Makes a change, says what it was and offers to undo it.
 * @template {Extract<import("../shell/python/rpc.js").Op, `magic.keeping.${string}`>} Name
 * @param {Name} op @param {import("../shell/python/rpc.js").Args<Name>} args
 */
export async function keep(op, args) {
  const [{ key, values }, action] = await callWithUndo(op, args);
  recordsChanged();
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
    const order = { person, spell: spell.key, percent };
    const offer = (/** @type {"learn" | "find" | "buy"} */ how, /** @type {string} */ label) =>
      button(label, () => keep("magic.keeping.acquire", { ...order, how }).catch(report), {
        class: "small",
        "aria-label": `${label}: ${spell.name}`,
      });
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
    const circle = place + 1;
    const buy = () => keep("magic.keeping.buy_unseen", { person, circle, percent }).catch(report);
    return button(t("magic.unseen_circle", { circle, price }), buy, { class: "small", key: circle });
  });
  const search = textBox(query, setQuery, { type: "search", maxLength: 100 });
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
    keep("magic.keeping.points", { person, how, amount, percent }).then(
      () => setAmount(""),
      (refusal) => setError(errorText(refusal)),
    );
  const type = (/** @type {string} */ text) => {
    setAmount(text);
    setError("");
  };
  return (
    <div class="magic-amulet inlay stack">
      <p>
        <strong>{book.points}</strong> {t("magic.in_amulet")}
      </p>
      {field(t("magic.how_many"), textBox(amount, type, { maxLength: 40 }), { error, hint: book.prices })}
      <div class="row">
        {ways.map((how) => button(t(`magic.points.${how}`), () => change(how), { class: "small", key: how }))}
      </div>
    </div>
  );
}
