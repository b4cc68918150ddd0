// The market: a stall for each slot, with what every piece would make of the character.
import { useState } from "preact/hooks";
import { t } from "../../../shell/i18n.js";
import { call } from "../../../shell/python/rpc.js";
import { useCall } from "../../../shell/python/use-call.js";
import { playSound } from "../../../shell/sound.js";
import { icon } from "../../../shell/ui/icons.js";
import { report } from "../../../shell/ui/toast.js";
import { textBox, toggle } from "../../../shell/ui/widgets.js";
import { problemOf } from "./rows.js";

/** @typedef {import("./dialog.js").Creator} Creator */

/** @type {Record<string, string>} */
const PICTURES = {
  weapon: "gi:broadsword",
  ranged: "gi:high-shot",
  armour: "gi:chain-mail",
  shield: "gi:round-shield",
};

/** As Python's `spelling` gives a word. @param {string} word */
const spelling = (word) =>
  word
    .toLowerCase()
    .replaceAll("ł", "l")
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @param {{creator: Creator, row: Py.npc.RowView}} props */
function Stall({ creator, row }) {
  const slot = /** @type {Py.npc.GearSlot} */ (row.subject);
  const { sheet, hasLeave, rows } = creator.view;
  const inputs = [hasLeave, sheet.facts.purse, ...rows.map(({ value }) => value)];
  const [wares] = useCall(() => call("npc.players.shop.wares", { slot }), inputs);
  const [query, setQuery] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const wanted = query.split(/\s+/).map(spelling).filter(Boolean);
  const shown = (wares ?? []).filter(({ name, words, misfits }) =>
    wanted.length
      ? wanted.every((word) => words.includes(word))
      : showsAll || !misfits.length || name === row.value,
  );
  const items = shown.map(({ name, label, price, affordable, allowed, figures, misfits }) => {
    const isOwned = name === row.value;
    const isOnSale = isOwned || (affordable && allowed);
    const onClick = () => {
      playSound(isOnSale ? "coin" : "refuse");
      if (isOnSale) creator.enter({ [row.choice.key]: isOwned ? "none" : name }).catch(report);
    };
    const doubts = [...misfits, ...(affordable ? [] : [t("players.shop.too_dear")])];
    return (
      <li key={name}>
        <button type="button" aria-pressed={isOwned} aria-disabled={!isOnSale} data-once onClick={onClick}>
          <b>
            {isOwned && icon("check")}
            {label}
          </b>
          <span>{price}</span>
          <small>
            {figures}
            {doubts.length > 0 && <em>{` · ${doubts.join(" · ")}`}</em>}
          </small>
        </button>
      </li>
    );
  });
  const prompt = t("players.shop.search");
  return (
    <>
      <div class="creator-search">
        {textBox(query, setQuery, { type: "search", placeholder: prompt, "aria-label": prompt })}
        {toggle(t("players.shop.all"), showsAll, setShowsAll)}
      </div>
      <ul class="creator-wares" aria-label={row.title} aria-busy={!wares}>
        {items}
      </ul>
      {wares && !items.length && <p class="hint">{t("players.shop.empty")}</p>}
    </>
  );
}

/** @param {{creator: Creator}} props */
export function Shop({ creator }) {
  const { rows, sheet } = creator.view;
  const [open, setOpen] = useState(0);
  const stalls = rows.map(({ key, subject, title, result, choice }, place) => (
    <button
      key={key}
      type="button"
      data-slot={subject}
      aria-pressed={place === open}
      onClick={() => setOpen(place)}
    >
      {icon(PICTURES[subject])}
      <small>{title}</small>
      <b>{result || choice.text || "–"}</b>
    </button>
  ));
  const { purse } = sheet.facts;
  const problems = rows
    .filter(({ choice }) => choice.problem)
    .map(({ choice, title }) => problemOf({ key: choice.key, problem: `${title}: ${choice.problem}` }));
  return (
    <>
      <div class="creator-stalls" role="group" aria-label={t("players.shop.stalls")}>
        {stalls}
        <p role="status">
          {icon("gi:shiny-purse")}
          <small>{t("players.sheet.purse")}</small>
          <b>{purse}</b>
        </p>
      </div>
      {problems.length > 0 && <div data-unsettled="">{problems}</div>}
      <Stall key={open} creator={creator} row={rows[open]} />
    </>
  );
}
