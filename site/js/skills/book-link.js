// The way to an entry of the book.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";

/** @param {string} shelf @param {string} key its Polish name @param {string} person for whom it is worked out */
export function bookLink(shelf, key, person) {
  const address = `#/book/${shelf}/${encodeURIComponent(key)}?${new URLSearchParams({ for: person })}`;
  return (
    <a class="guide-link" href={address}>
      {icon("gi:bookshelf")}
      {t("book.look_up")}
    </a>
  );
}
