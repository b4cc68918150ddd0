// The tabs of the output and the groups, and what can be done with the one on show.
import { VIEWS } from "generated/npc";
import { useEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { call, canUndo } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { askForGroup, listGroups, openExports, renameGroup } from "../dialogs/open.js";
import { choiceField } from "../form/fields.js";
import { apply, change, undo, view } from "../generator.js";

export function Tabs() {
  const { groups = [], groupCount = 0, outputTotal = 0, shown: group } = view.value ?? {};
  const shown = group?.id ?? "";
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const current = bar.current?.querySelector("[aria-current=true]");
    if (!bar.current || !(current instanceof HTMLElement)) return;
    bar.current.scrollLeft = current.offsetLeft - (bar.current.clientWidth - current.offsetWidth) / 2;
  }, [shown]);
  const tabs = [{ id: "", name: t("npc.output"), total: outputTotal }, ...groups].map(
    ({ id, name, total }) => (
      <button key={id} type="button" aria-current={id === shown} onClick={() => change({ group: id })}>
        {icon(id ? "gi:backup" : "gi:rolling-dices")}
        <span>{name}</span> <small>{formatNumber(total)}</small>
      </button>
    ),
  );
  const all = groups.length < groupCount && (
    <button key="all" type="button" data-do="all-groups" onClick={() => listGroups()}>
      {icon("menu")}
      <span>{t("npc.all_groups")}</span> <small>{formatNumber(groupCount)}</small>
    </button>
  );
  return (
    <nav class="npc-tabs" aria-label={t("npc.roster")} ref={bar}>
      {[all, ...tabs]}
    </nav>
  );
}

/** It keeps the focus when it is switched off. @param {string} picture @param {string} key @param {() => unknown} run */
export function tool(picture, key, run, off = false) {
  return iconButton(picture, t(key), () => off || run(), { key, "aria-disabled": off });
}

/** @param {Py.npc.ShownView} group */
function groupTools({ id: group, name }) {
  const undoText = t("npc.group_removed", { name });
  return [
    tool("gi:health-potion", "npc.heal_all", () => apply(call("npc.roster.heal_all", { group }))),
    tool("gi:quill-ink", "npc.rename_group", () => renameGroup(group, name)),
    tool("gi:trash-can", "npc.remove_group", () => apply(call("npc.roster.remove", { group }, { undoText }))),
  ];
}

/** @param {Py.npc.ShownView} group */
function outputTools({ total }) {
  const clear = () => apply(call("npc.generate.clear", {}, { undoText: t("npc.cleared") }));
  const heal = () => apply(call("npc.roster.heal_all", { group: "" }));
  const isWounded = view.value?.shown.hasWounded;
  return [
    tool("gi:broom", "npc.clear", clear, !total),
    isWounded && tool("gi:health-potion", "npc.heal_all", heal),
  ];
}

/** @param {Py.npc.ShownView} group */
function waysOnward({ id, name, total }) {
  const href = `#/fight?${new URLSearchParams({ group: id })}`;
  const keep = () => askForGroup({ group: id });
  return (
    <div class="npc-onward row">
      {id ? (
        <a class="button small" href={href}>
          {icon("gi:crossed-swords")}
          {t("npc.to_fight")}
        </a>
      ) : (
        button(t("npc.keep_group"), keep, { icon: "gi:backup", class: "small" })
      )}
      {button(t("npc.export"), () => openExports({ group: id }, name, total), {
        icon: "upload",
        class: "small",
      })}
    </div>
  );
}

/** @param {{group: Py.npc.ShownView}} props */
export function Toolbar({ group }) {
  const undoButton = tool("undo", "common.undo", undo, !canUndo("npc"));
  return (
    <div class="npc-toolbar row" hidden={!group.total && !group.id && !canUndo("npc")}>
      {group.total > 0 && choiceField("view", VIEWS, { hideLegend: true })}
      <div class="npc-tools row">
        {undoButton}
        {group.id ? groupTools(group) : outputTools(group)}
      </div>
      {group.total > 0 && waysOnward(group)}
    </div>
  );
}
