// How deadly is it? The forecast for the fight as it stands, and fitting its foes.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { toast } from "../../shell/ui/toast.js";
import { button, fieldError, guideLink, segmented } from "../../shell/ui/widgets.js";
import { forecastView, formatShare, VERDICT_PICTURES } from "./forecast.js";
import { useJob } from "./use-job.js";

/** @typedef {import("../../game/session.js").GameSession<Py.fight.PageView, Py.fight.LineView>} Session */
/** @template Answer @typedef {import("./use-job.js").JobState<Answer>} JobState */

const DIFFICULTIES = /** @type {const} */ (["easy", "even", "deadly"]);

/** @param {string} text @param {number} progress @param {() => void} stop */
function working(text, progress, stop) {
  return (
    <div class="dl-working row">
      <p role="status">{text}</p>
      <progress max={1} value={progress || undefined} aria-label={text} />
      {button(t("common.cancel"), () => stop(), { class: "small" })}
    </div>
  );
}

/** @param {Py.fight.Proposal} proposal @param {() => void} apply */
function proposalView({ by, before, after, wins, games, reached }, apply) {
  const same = before === after;
  const sentences = [
    t(same ? "deadly.proposal.same" : `deadly.proposal.${by}`, { before, after }),
    t("deadly.proposal.chance", { chance: formatShare(wins, games) }),
    !reached && !same && t("deadly.proposal.nearest"),
  ];
  return (
    <div class="dl-proposal beside">
      <p role="status">{sentences.filter(Boolean).join(" ")}</p>
      {!same && button(t("deadly.apply"), apply, { class: "primary", "data-once": true })}
    </div>
  );
}

/** @param {{session: Session, stamp: string, ways: Py.fight.Forecast["fittable"]}} props */
function Fitting({ session, stamp, ways }) {
  const [by, setBy] = useState(ways[0]);
  const [asked, setAsked] = useState(/** @type {typeof DIFFICULTIES[number] | null} */ (null));
  const [{ progress, answer, error }, run] = useJob(/** @type {JobState<Py.fight.Proposal>} */ ({}));
  /** @param {typeof asked} difficulty @param {typeof by} way */
  const propose = (difficulty, way) => {
    setAsked(difficulty);
    setBy(way);
    run(
      difficulty
        ? (options) => call("fight.simulation.forecast.propose", { stamp, difficulty, by: way }, options)
        : undefined,
    );
  };
  const apply = async () => {
    if (answer && (await session.send("fight.simulation.foes.change", { stamp, by, amount: answer.after })))
      toast(t("deadly.applied"));
  };
  const choices = DIFFICULTIES.map((difficulty) =>
    button(t(`deadly.verdict.${difficulty}`), () => propose(difficulty, by), {
      icon: VERDICT_PICTURES[difficulty],
      "aria-pressed": asked === difficulty,
    }),
  );
  const options = ways.map((value) => ({ value, label: t(`deadly.by.${value}`) }));
  return (
    <section class="dl-fitting row">
      <h3>{t("deadly.fit")}</h3>
      {ways.length > 1 &&
        segmented(t("deadly.by"), options, by, (way) => propose(asked, way), { hideLegend: true })}
      <div class="dl-choices beside" role="group" aria-label={t("deadly.make")}>
        {choices}
      </div>
      {progress !== undefined && working(t("deadly.searching"), progress, () => propose(null, by))}
      {fieldError(error)}
      {answer && proposalView(answer, apply)}
    </section>
  );
}

/** @param {{session: Session}} props */
function Deadliness({ session }) {
  const stamp = session.view?.stamp ?? "";
  const [{ progress, answer, error }, run] = useJob(
    /** @type {JobState<Py.fight.Forecast>} */ ({ progress: 0 }),
  );
  const start = () => run((options) => call("fight.simulation.forecast.forecast", { stamp }, options));
  useEffect(start, [stamp]);
  const canFit = answer && answer.fittable.length > 0 && !session.view?.fight.ended;
  const waiting = (
    <div class="dl-waiting">
      {icon(error ? "gi:hazard-sign" : "gi:crystal-ball")}
      {progress !== undefined ? (
        working(t("deadly.playing"), progress, run)
      ) : (
        <>
          <p role="alert">{error ?? t("deadly.stopped")}</p>
          {!error && button(t("deadly.again"), start)}
        </>
      )}
    </div>
  );
  return (
    <DialogFrame
      title={t("deadly.title")}
      actions={canFit && <Fitting key={stamp} session={session} stamp={stamp} ways={answer.fittable} />}
    >
      <div class="dl-forecast stack">
        {answer ? forecastView(answer) : waiting}
        {answer && guideLink("bestiary")}
      </div>
    </DialogFrame>
  );
}

/** @param {Session} session */
export function openDeadliness(session) {
  return showDialog(() => <Deadliness session={session} />, { look: "dl-dialog" });
}
