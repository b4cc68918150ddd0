// Bringing fighters in: from a group, from the bestiary, or by their figures.
import { MAX_FIGHTERS } from "generated/fight";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { toast } from "../../shell/ui/toast.js";
import { button, field, segmented, select, toggle } from "../../shell/ui/widgets.js";
import { lifeBar } from "../field/fighter-card.js";
import { medallion } from "../pictures.js";
import { sideName } from "../sides.js";
import { showAnswer } from "./answers.js";
import { TypedFighter } from "./figures.js";
import { Form, sendButton, sideChoice, ticked, tickRow } from "./forms.js";
import { openBestiary } from "./on-demand.js";

/** @typedef {import("../table.js").Table} Table */

const SOURCES = { groups: "gi:three-friends", typed: "gi:keyboard" };

/** @param {{table: Table, side: number, group: string, first: number, close: () => void}} props */
function Members({ table, side, group, first, close }) {
  const [members] = useCall(() => call("fight.sides.list_members", { group, first }), [table.stamp]);
  const [chosen, setChosen] = useState(/** @type {string[] | null} */ (null));
  const [played, setPlayed] = useState(/** @type {boolean | null} */ (null));
  if (!members) return null;
  const free = members.filter(({ present }) => !present);
  const ids = chosen ?? free.filter(({ left }) => left > 0).map(({ id }) => id);
  const players = played ?? (side === 0 || members.every(({ player }) => player));
  const rows = members.map((member) =>
    tickRow(
      member.id,
      member.present || ids.includes(member.id),
      (on) => setChosen(ticked(ids, member.id, on)),
      [
        medallion({ ...member, side }),
        <span>
          <b>{member.name}</b>
          <small>{member.present ? t("fight.add.present") : member.calling}</small>
        </span>,
        lifeBar(member),
      ],
      member.present,
    ),
  );
  const setAll = (/** @type {boolean} */ on) => setChosen(on ? free.map(({ id }) => id) : []);
  const inOrder = members.map(({ id }) => id).filter((id) => ids.includes(id));
  return (
    <Form
      send={(options) => table.send("fight.sides.add_members", { side, members: inOrder, players }, options)}
      onDone={close}
      buttons={[
        toggle(t("fight.players"), players, setPlayed),
        sendButton(t("fight.add.count", { count: ids.length, side: sideName(side) }), {
          disabled: !ids.length,
        }),
      ]}
    >
      <fieldset>
        <legend>{tickRow("all", ids.length === free.length, setAll, t("fight.add.all"))}</legend>
        <div class="ft-ticks members">{rows}</div>
      </fieldset>
    </Form>
  );
}

/** @param {{table: Table, side: number, groups: Py.fight.GroupEntry[], first: string | undefined, close: () => void}} props */
function Groups({ groups, first, ...props }) {
  const [group, setGroup] = useState(first ?? (groups.find(({ absent }) => absent) ?? groups[0])?.id);
  const [start, setStart] = useState("0");
  if (group === undefined) {
    return (
      <div class="ft-empty">
        {icon(SOURCES.groups)}
        <p>{t("fight.add.no_groups")}</p>
        <a class="button" href="#/npc">
          {icon("gi:three-friends")}
          {t("fight.add.to_generator")}
        </a>
      </div>
    );
  }
  const options = groups.map(({ id, name, size }) => [id, `${id ? name : t("fight.add.output")} (${size})`]);
  const size = groups.find(({ id }) => id === group)?.size ?? 0;
  const pages = Array.from({ length: Math.ceil(size / MAX_FIGHTERS) }, (_, page) => [
    String(page * MAX_FIGHTERS),
    `${page * MAX_FIGHTERS + 1}–${Math.min(size, (page + 1) * MAX_FIGHTERS)}`,
  ]);
  const chooseGroup = (/** @type {string} */ id) => {
    setGroup(id);
    setStart("0");
  };
  return (
    <>
      <div class="ft-fields wide">
        {field(t("fight.add.group"), select(options, group, chooseGroup))}
        {pages.length > 1 && field(t("fight.add.page"), select(pages, start, setStart))}
      </div>
      <Members key={`${group} ${start}`} group={group} first={Number(start)} {...props} />
    </>
  );
}

/** @param {Table} table @param {{side?: number, group?: string}} [wanted] */
export function openAdding(table, wanted = {}) {
  const asked = call("fight.sides.list_groups", { linked: wanted.group });
  return showAnswer("wide ft-adding", asked, (groups, close) => {
    const linked = groups.find(({ id }) => id === wanted.group);
    const isGone = wanted.group !== undefined && !linked;
    useEffect(() => void (isGone && toast(t("fight.add.group_gone"), { error: true })), []);
    const hasParty = table.fight.fighters.some(({ side }) => side === 0);
    const [side, setSide] = useState(wanted.side ?? Number(linked ? !linked.players : hasParty));
    const [source, setSource] = useState("groups");
    const options = Object.entries(SOURCES).map(([value, picture]) => ({
      value,
      label: [icon(picture), t(`fight.add.${value}`)],
    }));
    const toBestiary = () => {
      close();
      openBestiary(table, side);
    };
    return (
      <DialogFrame title={t("fight.add.title")}>
        <div class="stack">
          <div class="ft-columns">
            <div class="ft-sources">
              {segmented(t("fight.add.source"), options, source, setSource)}
              {button(t("fight.add.bestiary"), toBestiary, { icon: "gi:dragon-head" })}
            </div>
            {sideChoice(side, setSide)}
          </div>
          {source === "groups" && (
            <Groups table={table} side={side} groups={groups} first={linked?.id} close={close} />
          )}
          {source === "typed" && <TypedFighter table={table} side={side} close={close} />}
        </div>
      </DialogFrame>
    );
  });
}
