// After a daily deal: the player's score beside par, which is the coach's, and the solver's, on the same cards.
import { useEffect } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { icon } from "../../shell/ui/icons.js";
import { button, factList } from "../../shell/ui/widgets.js";
import { reportUnlessStale } from "../coach/waiting.js";

/** @param {string} picture @param {string} who @param {number | string} figure @param {boolean} [won] */
function rival(picture, who, figure, won) {
  const score = (
    <span class={`beside ${won ? "won" : ""}`}>
      {icon(picture)}
      {typeof figure === "number" ? formatNumber(figure) : figure}
    </span>
  );
  return [t(`scoundrel.rivals.${who}`), score];
}

/** @param {Py.scoundrel.Rivals | undefined} found */
function solverClaim(found) {
  if (found?.bestScore === null) return found.proven ? "unwinnable" : "unknown";
  return found?.proven ? "possible" : "found";
}

/** @param {{stamp: string, score: number, won: boolean, streak?: number, onCalendar: () => void, onDeeds: (deeds: string[]) => void}} props */
export function Rivals({ stamp, score, won, streak, onCalendar, onDeeds }) {
  const [found] = useCall((signal) =>
    call("scoundrel.daily.rivals", { stamp }, { signal }).catch(reportUnlessStale),
  );
  useEffect(() => found && onDeeds(found.deeds), [found]);
  const days = streak ? t("scoundrel.calendar.streakOf", { count: streak }) : t("scoundrel.calendar.title");
  const best = found ? (found.bestScore ?? "–") : "…";
  const scores = [
    rival("gi:hood", "you", score, won),
    rival("gi:owl", "coach", found?.coachScore ?? "…", found?.coachWon),
    rival("gi:crystal-ball", solverClaim(found), best, Boolean(found?.bestScore)),
  ];
  return (
    <section class="panel sc-rivals" aria-label={t("scoundrel.rivals")} aria-busy={!found}>
      <h3 class="beside">
        {icon("gi:sun")}
        {t("scoundrel.rivals")}
      </h3>
      {factList(scores, "sc-statistics")}
      {button(days, onCalendar, { icon: "gi:calendar", class: "small" })}
    </section>
  );
}
