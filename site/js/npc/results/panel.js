// The table that the characters lie on: its tabs and tools, its notices, and its pages.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { button, typedText } from "../../shell/ui/widgets.js";
import { openExports } from "../dialogs/open.js";
import { presetChoices } from "../form/presets.js";
import { apply, view } from "../generator.js";
import { openNewPlayer } from "../players/entry.js";
import { reveal, rollPreset } from "../rolling.js";
import { Listing } from "./listing.js";
import { Tabs, Toolbar, tool } from "./toolbar.js";

/** @param {Py.npc.ShownView} group */
function notices({ total, stored, lost, displaced }) {
  const exportAll = () => openExports({ group: "" }, "", total);
  const settle = (/** @type {boolean} */ bring_back) => () =>
    apply(call("npc.generate.settle_displaced", { bring_back }));
  return (
    <div class="npc-notice row" role="status">
      {stored < total && (
        <>
          <p>
            {icon("gi:hazard-sign")} {t("npc.too_large", { stored })}
          </p>
          {button(t("npc.export_all"), exportAll, { class: "small primary" })}
        </>
      )}
      {lost > 0 && <p>{t("npc.lost", { count: lost })}</p>}
      {displaced > 0 && (
        <>
          <p>
            {icon("gi:hazard-sign")} {t("npc.displaced", { count: displaced })}
          </p>
          {button(t("npc.displaced.bring_back"), settle(true), { class: "small primary" })}
          {button(t("npc.displaced.let_go"), settle(false), { class: "small" })}
        </>
      )}
    </div>
  );
}

/** @param {Py.npc.ShownView} group @param {"top" | "bottom"} place */
function pager({ page, pages, first, last, total }, place) {
  const turn = async (/** @type {number} */ to) => {
    const wanted = Number.isInteger(to) ? Math.max(0, Math.min(to, pages - 1)) : page;
    await apply(call("npc.generate.show", { page: wanted }));
    if (place === "bottom") reveal();
  };
  const input = (
    <input
      class="npc-number"
      inputmode="numeric"
      aria-label={t("npc.page")}
      value={page + 1}
      onChange={(event) => turn(Number(typedText(event)) - 1)}
    />
  );
  return (
    <nav class="npc-pager row" aria-label={t(`npc.pages_${place}`)}>
      {tool("left", "npc.previous_page", () => turn(page - 1), page === 0)}
      {input}
      {`/ ${pages}`}
      {tool("right", "npc.next_page", () => turn(page + 1), page === pages - 1)}
      <span class="hint">{t("npc.showing", { first, last, total })}</span>
    </nav>
  );
}

function invitation() {
  return (
    <div class="npc-empty">
      {icon("gi:crystal-cluster")}
      <h3>{t("npc.empty")}</h3>
      <p>{t("npc.empty.text")}</p>
      {presetChoices(rollPreset)}
      {button(t("players.new"), openNewPlayer, { icon: "gi:swordman", class: "npc-own-hero" })}
    </div>
  );
}

export function ResultsPanel() {
  const group = view.value?.shown;
  const isPaged = group && group.pages > 1;
  return (
    <section class="npc-board flex-column felt" tabindex={-1} aria-label={t("npc.characters")}>
      <h2 class="npc-board-title">{group?.name || t("npc.output")}</h2>
      <Tabs />
      {group && <Toolbar group={group} />}
      {group && notices(group)}
      {isPaged && pager(group, "top")}
      {!group?.total && (group?.id ? <p class="npc-empty">{t("npc.empty_group")}</p> : invitation())}
      {group && <Listing key={`${group.id}/${group.view}`} group={group} />}
      {isPaged && pager(group, "bottom")}
    </section>
  );
}
