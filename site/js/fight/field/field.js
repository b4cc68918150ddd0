// The field: each side's rank of cards under its banner, and between them the latest blow.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { openAdding } from "../dialogs/adding.js";
import { armButton, openArranging } from "../dialogs/arranging.js";
import { openSheet } from "../dialogs/sheet.js";
import { EMBLEMS } from "../pictures.js";
import { sideName } from "../sides.js";
import { FighterCard } from "./fighter-card.js";
import { Latest } from "./latest.js";
import { fieldLayout } from "./layout.js";
import { scenery } from "./scenery.js";

/** @typedef {import("../table.js").Table} Table */

/** A foe is picked as the target, and for a spell anyone is. Any other card opens. @param {Table} table @param {number} id */
function tap(table, id) {
  const { turn } = table.fight;
  const picked = table.picked.value;
  if (turn?.spell)
    table.picked.value = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
  else if (turn?.aims.some((aim) => aim.target === id)) table.picked.value = [id];
  else openSheet(table, id);
}

/** @param {{table: Table, side: number, members: Py.fight.FighterView[], card: number, columns: number}} props */
function Rank({ table, side, members, card, columns }) {
  const { turn, round, distance } = table.fight;
  const standing = members.filter((one) => one.health === "standing").length;
  const cards = members.map((fighter) => (
    <FighterCard
      key={fighter.id}
      fighter={fighter}
      acting={turn?.card.id === fighter.id}
      picked={table.picked.value.includes(fighter.id)}
      pickable={Boolean(turn?.spell)}
      percent={turn?.aims.find((aim) => aim.target === fighter.id)?.percent}
      lastTarget={turn?.lastTarget === fighter.id}
      onTap={() => tap(table, fighter.id)}
      onOpen={() => openSheet(table, fighter.id)}
    />
  ));
  const adding = (
    <button key="add" type="button" class="ft-add centred" onClick={() => openAdding(table, { side })}>
      {icon("plus")}
      {t(members.length ? "fight.add" : side ? "fight.add_foes" : "fight.add_party")}
    </button>
  );
  return (
    <section
      class="ft-rank"
      data-one-row={columns >= members.length || undefined}
      data-side={side}
      aria-label={sideName(side)}
    >
      <div class="ft-standard">
        <div class="ft-banner">
          {icon(EMBLEMS[side])}
          <h3>{sideName(side)}</h3>
          {members.length > 0 && (
            <p>{round ? t("fight.standing", { standing, all: members.length }) : members.length}</p>
          )}
        </div>
        {(round === 0 || distance > 0) && armButton(table, side)}
      </div>
      <div class="ft-cards" style={{ "--card": `${card}px`, "--columns": columns }}>
        {cards}
        {round === 0 && adding}
      </div>
    </section>
  );
}

/** @param {{table: Table}} props */
function Invitation({ table }) {
  const empty = table.fight.fighters.length === 0;
  const { distance } = table.fight;
  const apart = distance ? t("fight.apart", { metres: distance }) : t("fight.arrange");
  const example = () =>
    table.send("fight.sides.add_example", (view) => (view?.fight.fighters.length ? null : {}));
  return (
    <div class="ft-middle beside">
      {empty
        ? button(t("fight.example"), example, { icon: "gi:crossed-swords" })
        : button(apart, () => openArranging(table), { icon: "gi:crossed-swords", class: "ft-versus" })}
    </div>
  );
}

/** @param {{table: Table}} props */
export function Field({ table }) {
  const { fighters, round, turn } = table.fight;
  const area = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (area.current);
    const measure = () => setSize([element.offsetWidth - 16, element.offsetHeight - 8]);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const sides = [3, 2, 1, 0].filter(
    (side) => (round === 0 && side < 2) || fighters.some((one) => one.side === side),
  );
  const ranks = sides.map((side) => fighters.filter((one) => one.side === side));
  const counts = ranks.map((members) => members.length + (round === 0 ? 1 : 0));
  const { look, fits, ranks: sizes } = fieldLayout(width, height, counts);
  // Where the field scrolls, the likeliest target is brought into view.
  const wanted =
    table.picked.value.at(-1) ??
    turn?.aims.find(({ target }) => target === turn.lastTarget)?.target ??
    turn?.aims[0]?.target;
  useEffect(() => {
    if (!fits)
      area.current?.querySelector(`[data-fighter="${wanted}"]`)?.scrollIntoView({ block: "nearest" });
  }, [wanted, fits]);
  const parts = sides.map((side, place) => (
    <Rank key={side} table={table} side={side} members={ranks[place]} {...sizes[place]} />
  ));
  const middle = round ? <Latest key="middle" table={table} /> : <Invitation key="middle" table={table} />;
  return (
    <div class="ft-field felt">
      {scenery}
      <div class={`ft-ranks flex-column ${look} ${fits ? "" : "scrolls"}`} ref={area}>
        {[...parts.slice(0, -1), middle, ...parts.slice(-1)]}
      </div>
      <div class="ft-effects" aria-hidden="true" />
    </div>
  );
}
