// An entry's figures, each beside its name, and the way to an entry of the book.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";

/** @param {[label: string, value: string][]} facts */
export function factList(facts) {
  return (
    <dl class="sk-facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** @param {string} shelf @param {string} key its Polish name @param {string} person for whom it is worked out */
export function bookLink(shelf, key, person) {
  return (
    <a
      class="guide-link"
      href={`#/book/${shelf}/${encodeURIComponent(key)}?${new URLSearchParams({ for: person })}`}
    >
      {icon("gi:bookshelf")}
      {t("book.look_up")}
    </a>
  );
}
