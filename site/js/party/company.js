// The players at a glance, what can be done to all of them, and what lies ahead and behind.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { button } from "../shell/ui/widgets.js";
import { openTest } from "../skills/open.js";
import { openJoining } from "./dialogs/parties.js";
import { openRest } from "./dialogs/rest.js";
import { openAward, openPayment } from "./dialogs/sums.js";
import { startButton } from "./encounters/list.js";
import { entryList, NoteForm } from "./journal.js";
import { MemberCard } from "./member.js";
import { concerned, concernedIds, picked, ticked } from "./state.js";
import { openMarket } from "./things/market.js";

const ENCOUNTERS_AT_HAND = 3;

/** @param {{party: Py.party.CompanyView}} props */
function Actions({ party }) {
  const disabled = concerned.value.length === 0;
  /** @type {[name: string, picture: string, run: () => unknown][]} */
  const actions = [
    ["test", "gi:d10", () => openTest({ people: concernedIds() })],
    ["award", "gi:laurels-trophy", () => openAward(party.id)],
    ["rest", "gi:night-sleep", () => openRest(party.id)],
    ["pay", "gi:pay-money", () => openPayment(party.id)],
    ["market", "gi:shop", () => openMarket(concernedIds()[0], party.members)],
  ];
  const pickNobody = () => {
    ticked.value = [];
  };
  const count = picked.value.length;
  return (
    <div class="pt-actions panel">
      <p class="pt-for beside" role="status">
        {count ? t("party.for_picked", { count }) : t("party.for_everyone")}
        {count > 0 && button(t("party.pick_nobody"), pickNobody, { class: "small" })}
      </p>
      {actions.map(([name, picture, run]) =>
        button(t(`party.action.${name}`), run, { key: name, icon: picture, disabled }),
      )}
    </div>
  );
}

/** @param {{party: Py.party.CompanyView}} props */
function Aside({ party }) {
  const entries = party.latest.evenings.flatMap(({ entries }) => [...entries].reverse());
  return (
    <aside class="pt-aside flex-column">
      {party.encounters.length > 0 && (
        <section class="pt-at-hand panel">
          <h2>{t("party.part.encounters")}</h2>
          <ul>
            {party.encounters.slice(0, ENCOUNTERS_AT_HAND).map(([id, name]) => (
              <li key={id} class="beside">
                <span>{name}</span>
                {startButton(id, name, "small")}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="pt-latest flex-column parchment">
        <h2>{t("party.part.journal")}</h2>
        <NoteForm party={party.id} />
        <div class="pt-scroll" tabindex={0} role="group" aria-label={t("party.latest_lines")}>
          {entries.length ? entryList(entries) : <p class="hint">{t("party.journal_empty")}</p>}
        </div>
      </section>
    </aside>
  );
}

/** @param {{party: Py.party.CompanyView}} props */
export function Company({ party }) {
  return (
    <div class="pt-company">
      <div class="pt-table felt">
        <ul class="pt-members">
          {party.members.map((member) => (
            <MemberCard key={member.id} member={member} party={party.id} />
          ))}
          {party.members.length < 6 && (
            <li class="pt-seat">
              <button type="button" onClick={() => openJoining(party)}>
                {icon("gi:wooden-chair")}
                {t("party.add_people")}
              </button>
            </li>
          )}
        </ul>
      </div>
      <Actions party={party} />
      <Aside party={party} />
    </div>
  );
}
