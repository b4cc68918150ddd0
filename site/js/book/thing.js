// The entry of a weapon, a piece of armour or goods.
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { icon } from "../shell/ui/icons.js";
import { factList } from "../shell/ui/widgets.js";

/** @param {{shelf: "gear" | "goods", name: string, person?: string}} props */
export function ThingEntry({ shelf, name, person }) {
  const [entry] = useCall(() => call("book.things.entry", { shelf, name, person }));
  if (!entry) return null;
  const { facts, forPerson, problems, page } = entry;
  return (
    <div class="stack">
      {forPerson.length > 0 && (
        <section class="bk-worked inlay">
          <h4>{t("book.with_it", { name: entry.person })}</h4>
          {factList(forPerson)}
          {problems.map((problem) => (
            <p key={problem} class="field-error">
              {icon("gi:hazard-sign")} {problem}.
            </p>
          ))}
        </section>
      )}
      {factList(facts)}
      <p class="hint">
        {icon("gi:open-book")} <b>{t("skills.page", { page })}</b>
      </p>
    </div>
  );
}
