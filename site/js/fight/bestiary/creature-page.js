// One creature's page: its picture, its figures at any level, and what can be done with it.
import { useState } from "preact/hooks";
import { copyText } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { report } from "../../shell/ui/toast.js";
import { button, field, guideLink, iconButton, select, textBox } from "../../shell/ui/widgets.js";
import { openEditor } from "./editor.js";
import { figures } from "./figures.js";
import { portrait } from "./portrait.js";

/**
 * @typedef {{entry: string, level: string, living: string, profession: string, seed: string}} Wanted
 * @typedef {(creature: {choice: Py.fight.CreatureChoice, level: number, seed: string, usual: Py.fight.UsualEncounter | null})
 *   => import("preact").ComponentChildren} Foot
 */

const MAX_LEVEL = 100;

/** @param {string} typed */
const levelOf = (typed) => Math.min(MAX_LEVEL, Number(typed));

/** @param {Py.fight.BestiaryLine} line @param {Py.fight.CreaturePage | undefined} page */
function heading(line, page) {
  const facts = [
    t(`bestiary.kind.${line.kind}`),
    line.habitat && t(`bestiary.habitat.${line.habitat}`),
    page?.magical && t("bestiary.magical"),
    page?.source_page && t("bestiary.source", { page: page.source_page }),
  ];
  return (
    <div class="bk-heading beside">
      {portrait(line)}
      <div>
        <h3 tabindex={-1}>{line.name}</h3>
        {line.alias && <p class="bk-alias">{line.alias}</p>}
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}

/** @param {string} typed @param {(level: string) => void} onChange */
function levelField(typed, onChange) {
  const step = (/** @type {number} */ by) => () =>
    onChange(String(Math.max(0, levelOf(String(levelOf(typed) + by)))));
  const type = (/** @type {string} */ text) => {
    const digits = text.replace(/\D/g, "");
    onChange(digits && String(levelOf(digits)));
  };
  return (
    <div class="bs-level">
      {iconButton("minus", t("bestiary.level_down"), step(-1))}
      {field(t("bestiary.level"), textBox(typed, type, { name: "level", inputmode: "numeric" }))}
      {iconButton("plus", t("bestiary.level_up"), step(1))}
    </div>
  );
}

// What was asked of the last creature stays, from the book's own page to a fight.
/** @type {Wanted | undefined} */
let lastWanted;

/** Before the book is opened. @param {Wanted} wanted */
export function wantCreature(wanted) {
  lastWanted = wanted;
}

/**
 * @param {{contents: Py.fight.BestiaryContents, line: Py.fight.BestiaryLine, foot: Foot,
 *   onSaved: (key: string) => void, onRemoved: () => void}} props
 */
export function CreaturePage({ contents, line, foot, onSaved, onRemoved }) {
  /** @type {Wanted} */
  const usual = { entry: line.key, level: String(line.level), living: "", profession: "", seed: "" };
  const [changed, setChanged] = useState(lastWanted ?? usual);
  const wanted = changed.entry === line.key ? changed : usual;
  const want = (/** @type {Partial<Wanted>} */ change) => {
    lastWanted = { ...wanted, ...change };
    setChanged(lastWanted);
  };
  const { entry, profession, seed } = wanted;
  // It may have been removed meanwhile.
  const living =
    wanted.living.startsWith("own:") && !contents.lines.some(({ key }) => key === wanted.living)
      ? ""
      : wanted.living;
  const [choice, level] = [{ entry, living, profession }, levelOf(wanted.level)];
  const [answer] = useCall(
    () =>
      call("fight.bestiary.pages.page", { choice, level, seed }).catch((error) =>
        error.code === "bestiary.gone" ? undefined : Promise.reject(error),
      ),
    [entry, living, profession, level, seed, contents],
  );
  const page = answer?.key === line.key ? answer : undefined;

  const livingOptions = [
    ...contents.races,
    ...contents.lines.filter((one) => !one.template).map(({ key, name }) => [key, name]),
  ];
  const livingLabel = t(line.kind === "likantrop" ? "bestiary.living_shape" : "bestiary.living");
  /** @param {keyof Wanted} name @param {string} label @param {string[][]} options @param {string} chosen */
  const choose = (name, label, options, chosen) =>
    field(
      label,
      select(options, chosen, (key) => want({ [name]: key }), { name }),
    );
  const remove = () =>
    call(
      "fight.bestiary.own.remove",
      { key: line.key },
      { undoText: t("bestiary.removed", { name: line.name }) },
    ).then(onRemoved, report);
  const tools = [
    button(t("bestiary.roll"), () => want({ seed: String(Math.random()) }), {
      class: "small",
      icon: "gi:rolling-dices",
    }),
    button(t("bestiary.copy_text"), () => page && copyText(page.text), { class: "small", icon: "copy" }),
    button(t("bestiary.copy"), () => openEditor(line.key, true, onSaved), {
      class: "small",
      icon: "gi:quill-ink",
    }),
    line.own && button(t("bestiary.edit"), () => openEditor(line.key, false, onSaved), { class: "small" }),
    line.own && button(t("bestiary.remove"), remove, { class: "small danger", "data-once": true }),
  ];
  return (
    <>
      <div class="bk-sheet stack" aria-busy={!page || undefined}>
        {heading(line, page)}
        <div class="bs-choices row">
          {levelField(wanted.level, (typed) => want({ level: typed }))}
          {page?.living && choose("living", livingLabel, livingOptions, living || page.living)}
          {page?.profession &&
            choose(
              "profession",
              t("bestiary.profession"),
              contents.professions,
              profession || page.profession,
            )}
          {page && (
            <p class="hint bs-specimen">
              {t(seed ? "bestiary.rolled" : "bestiary.typical")}
              {" · "}
              {t("bestiary.worth", { points: page.worth })}
            </p>
          )}
        </div>
        {answer && <div class="bs-figures stack">{figures(answer.card)}</div>}
        <div class="bs-tools row">
          {tools}
          {guideLink("bestiary")}
        </div>
      </div>
      {foot({ choice, level, seed, usual: page?.usual ?? null })}
    </>
  );
}
