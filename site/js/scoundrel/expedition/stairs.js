// Between two floors: what comes next, and the choice of a boon.
import { t } from "../../shell/i18n.js";
import { archway } from "../art.js";
import { Sheet } from "../table/felt.js";
import { bossOf, entry, routePath, traitEntry } from "./route.js";
import { LOOKS, traitName, traitText } from "./traits.js";

/** @param {{expedition: import("./controller.js").ExpeditionController, run: Py.scoundrel.RunView, position: Py.scoundrel.Position}} props */
export function StairsSheet({ expedition, run, position }) {
  const { depth, floors, offer, rest } = run;
  const { twist } = floors[depth];
  const boss = depth + 1 === floors.length && bossOf(run);
  const title = t("expedition.stairs.title", { number: depth });
  const cards = offer.map((boon) => {
    const [picture, suit] = LOOKS[boon.name];
    return (
      <button
        key={boon.name}
        type="button"
        class={`sc-pick suit-${suit}`}
        data-boon={boon.name}
        onClick={() => expedition.takeBoon(boon.name)}
      >
        {archway(picture)}
        <b>{traitName(boon)}</b> <span class="sc-pick-text">{traitText(boon)}</span>
      </button>
    );
  });
  return (
    <Sheet label={title} look="ex-sheet ex-stairs">
      <header>
        <h2>{title}</h2>
        <p>{t("expedition.stairs.rest", { health: position.health, max: position.maxHealth, rest })}</p>
      </header>
      <div class="ex-ahead">
        {routePath(run, depth + 1)}
        <div>
          {traitEntry(twist, t("expedition.stairs.next", { twist: twist.name }))}
          {boss && entry(boss.sign, boss.name, boss.text)}
        </div>
      </div>
      <div class="ex-boons" role="group" aria-label={t("expedition.stairs.choose")}>
        {cards}
      </div>
    </Sheet>
  );
}
