// The forecast's word on an encounter.
import { formatNumber, formatPercent, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";

/** @param {{encounter: Py.party.EncounterView}} props */
export function Deadliness({ encounter: { id, foes } }) {
  const judge = async (/** @type {AbortSignal} */ signal) =>
    foes.length ? call("party.deadliness.judge", { encounter: id }, { signal }) : null;
  const [judged] = useCall(judge, [foes.length > 0]);
  if (!judged) return <p class="pt-verdict">{judged === undefined && t("party.judging")}</p>;
  const { verdict, wins, deaths } = judged;
  const figures = { wins: formatPercent(wins), deaths: formatNumber(deaths, { maximumFractionDigits: 1 }) };
  return (
    <p class="pt-verdict" data-verdict={verdict} style={{ "--filled": wins }}>
      <b>{t(`deadly.verdict.${verdict}`)}</b> <span>{t("party.odds", figures)}</span>
    </p>
  );
}
