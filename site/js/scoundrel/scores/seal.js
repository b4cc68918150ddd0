// Accuracy, as a seal whose rim fills.
import { t } from "../../shell/i18n.js";

/** The least accuracy for each title. */
const TITLES = { flawless: 99, masterly: 93, sharp: 80, uneven: 50, reckless: 0 };

/** @param {number} accuracy */
export function accuracyTitle(accuracy) {
  const [title] = Object.entries(TITLES).find(([, least]) => accuracy >= least) ?? [];
  return t(`coach.accuracy.${title}`);
}

/** @param {number | undefined} accuracy undefined while it is being worked out */
export function accuracySeal(accuracy) {
  const ring = { cx: 50, cy: 50, r: 43, pathLength: 100 };
  return (
    <div class={`sc-seal ${accuracy === undefined ? "waiting" : ""}`}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle {...ring} />
        <circle {...ring} class="filled" style={{ strokeDasharray: `${accuracy ?? 18} 100` }} />
      </svg>
      <b>{accuracy ?? "…"}</b> <small>{t("coach.accuracy")}</small>
    </div>
  );
}
