// The choice of drills: the player's own mistakes, and three bundled grades.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { archway } from "../art.js";
import { useBacklog } from "../coach/waiting.js";
import { Drills } from "./drill.js";

/** @type {Record<Py.scoundrel.Course, [picture: string, suit: string]>} */
const LOOKS = {
  own: ["gi:mirror-mirror", "S"],
  apprentice: ["gi:candle-holder", "C"],
  rogue: ["gi:hood", "D"],
  master: ["gi:crowned-skull", "H"],
};
const MOST_PIPS = 20;

/** @param {Py.scoundrel.CourseView} view @param {boolean} preparing @param {() => void} begin */
function courseCard({ course, drills }, preparing, begin) {
  const [picture, suit] = LOOKS[course];
  const mastered = drills.filter((state) => state === "mastered").length;
  const pips = drills.slice(0, MOST_PIPS).map((state) => <i class={state} />);
  const empty = preparing ? "coach.drills.preparing" : "coach.drills.none";
  return (
    <button
      key={course}
      type="button"
      class={`sc-pick coach-course suit-${suit}`}
      data-course={course}
      disabled={!drills.length}
      onClick={begin}
    >
      {archway(picture)}
      <b>{t(`coach.course.${course}`)}</b> <span>{t(`coach.course.${course}.text`)}</span>{" "}
      <span class="coach-pips">{pips}</span>
      <small>
        {drills.length ? t("coach.drills.mastered", { mastered, total: drills.length }) : t(empty)}
      </small>
    </button>
  );
}

/** @param {import("../game-controller.js").GameController} game */
export function openCourses(game) {
  /** @param {{close: () => void}} props */
  function Courses({ close }) {
    const [courses, askAgain] = useCall(() => call("scoundrel.drills.courses"));
    const preparing = useBacklog((signal) => call("scoundrel.progress.catch_up", {}, { signal }), askAgain);
    const cards = courses?.map((view) =>
      courseCard(view, preparing, () => {
        close();
        new Drills(game, view.course, () => openCourses(game)).next();
      }),
    );
    return (
      <DialogFrame title={t("coach.drills")}>
        <p class="coach-pitch">{t("coach.drills.pitch")}</p>
        <div class="coach-courses" aria-busy={preparing}>
          {cards}
        </div>
      </DialogFrame>
    );
  }
  showDialog(Courses, { look: "wide coach-drills" });
}
