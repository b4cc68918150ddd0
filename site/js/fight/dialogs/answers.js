// For a dialog that opens with an answer in hand, so that it never jumps, and keeps that answer up to date.
import { useEffect, useRef, useState } from "preact/hooks";
import { showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";

/**
 * A second press, made before the answer has come, opens no second dialog.
 * @template Answer
 * @param {string} look the dialog's classes, by which it is known
 * @param {Promise<Answer>} asked
 * @param {(answer: Answer, close: () => void) => import("preact").VNode | null} draw it may use hooks
 */
export async function showAnswer(look, asked, draw) {
  const answer = await asked.catch(report);
  if (answer && !document.getElementsByClassName(look).length)
    showDialog(({ close }) => draw(answer, close), { look });
}

/**
 * A refusal leaves the last answer: the dialog's own button will say what is wrong.
 * @template Answer
 * @param {import("../table.js").Table} table @param {Answer} first @param {() => Promise<Answer>} ask @param {unknown[]} [inputs]
 */
export function useFollowing(table, first, ask, inputs = []) {
  const [answer, setAnswer] = useState(first);
  const opened = useRef(false);
  useEffect(() => {
    let wanted = true;
    if (opened.current)
      ask().then(
        (given) => wanted && setAnswer(given),
        () => undefined,
      );
    opened.current = true;
    return () => {
      wanted = false;
    };
  }, [table.stamp, ...inputs]);
  return answer;
}
