// The book's right leaf for a spell, a skill or a thing: in general, or worked out for someone.
import { SpellEntry } from "../magic/entry.js";
import { language, t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { icon } from "../shell/ui/icons.js";
import { field, guideLink, select } from "../shell/ui/widgets.js";
import { SkillEntry } from "../skills/entry.js";
import { medallion } from "./shelves.js";
import { ThingEntry } from "./thing.js";

export function frontispiece() {
  return (
    <div class="bk-front">
      {icon("gi:crystal-cluster")}
      <h3>Kryształy Czasu</h3>
      <p>{t("book.front")}</p>
      <p class="hint">{t("book.provenance")}</p>
      {guideLink("book")}
    </div>
  );
}

/** @param {import("./shelves.js").Line} line @param {string | undefined} person */
function body({ shelf, key }, person) {
  if (shelf === "spells") return <SpellEntry spell={key} person={person} />;
  if (shelf === "skills") return <SkillEntry name={key} person={person} />;
  return <ThingEntry shelf={shelf === "goods" ? shelf : "gear"} name={key} person={person} />;
}

/** @param {{line: import("./shelves.js").Line, person: string, onPerson: (person: string) => void}} props */
export function Entry({ line, person: wanted, onPerson }) {
  const [readers] = useCall(() => call("book.index.readers", { also: wanted }));
  const person = readers?.some(([id]) => id === wanted) ? wanted : undefined;
  const forWhom = select([["", t("book.for_nobody")], ...(readers ?? [])], person ?? "", onPerson);
  return (
    <div class="bk-sheet stack" tabindex={0} role="group" aria-label={line.name}>
      <div class="bk-heading beside">
        {medallion(line)}
        <div>
          <h3 tabindex={-1}>{line.name}</h3>
          {line.alias && <p class="bk-alias">{line.alias}</p>}
          <p class="hint">{line.section}</p>
        </div>
      </div>
      {line.shelf !== "goods" &&
        Boolean(readers?.length) &&
        field(t("book.for"), forWhom, { class: "bk-for" })}
      {readers && <div key={`${line.shelf}/${line.key}/${person}`}>{body(line, person)}</div>}
      {language() === "en" && <p class="hint">{t("book.translated")}</p>}
    </div>
  );
}
