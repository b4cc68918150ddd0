// Deeds: the wall of them all, and those that a game has just earned.
import { formatDate, t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../shell/ui/dialog.js";
import { icon } from "../shell/ui/icons.js";

/** @type {Record<string, string>} */
const PICTURES = {
  daylight: "gi:sunrise",
  hard_won: "gi:spiked-dragon-head",
  unscathed: "gi:crowned-heart",
  thread: "gi:sewing-string",
  comeback: "gi:angel-wings",
  steadfast: "gi:stone-tower",
  one_blade: "gi:relic-blade",
  knuckles: "gi:punch-blast",
  thrift: "gi:chalice-drops",
  daily: "gi:sun",
  par: "gi:owl",
  lair: "gi:wooden-door",
  homecoming: "gi:exit-door",
  raider: "gi:ribbon-medal",
  legend: "gi:crown",
  headlong: "gi:sprint",
  wrestler: "gi:biceps",
  masterwork: "gi:anvil-impact",
  bargain: "gi:scales",
  hoard: "gi:open-treasure-chest",
  weekly: "gi:calendar",
  fellowship: "gi:meeple-group",
};

/** @param {string} name @param {boolean} earned @param {string} [footnote] */
function deed(name, earned, footnote) {
  return (
    <li key={name} class={`sc-deed sc-entry ${earned ? "earned" : ""}`}>
      <span class="sc-medal centred">{icon(PICTURES[name])}</span>
      <p>
        <b>{t(`deeds.${name}`)}</b> {t(`deeds.${name}.text`)} {footnote && <small>{footnote}</small>}
      </p>
    </li>
  );
}

/** @param {string[]} names */
export function earnedDeeds(names) {
  if (!names.length) return null;
  return (
    <ul class="sc-deeds sc-earned" aria-label={t("deeds.earned")}>
      {names.map((name) => deed(name, true))}
    </ul>
  );
}

function DeedsDialog() {
  const [deeds = []] = useCall(() => call("scoundrel.deeds.overview"));
  const sections = ["classic", "expedition"].map((mode) => {
    const own = deeds.filter((one) => one.mode === mode);
    return (
      <section key={mode}>
        <h3>
          {t(`deeds.mode.${mode}`)} <small>{`${own.filter(({ done }) => done).length}/${own.length}`}</small>
        </h3>
        <ul class="sc-deeds">
          {own.map(({ name, done }) =>
            deed(name, Boolean(done), done ? t("deeds.done", { date: formatDate(done) }) : undefined),
          )}
        </ul>
      </section>
    );
  });
  return (
    <DialogFrame title={t("deeds.title")}>
      <p class="hint">{t("deeds.pitch")}</p>
      {deeds.length > 0 && sections}
    </DialogFrame>
  );
}

export function openDeeds() {
  if (!document.querySelector("dialog[open]")) showDialog(DeedsDialog, { look: "wide sc-deeds-dialog" });
}
