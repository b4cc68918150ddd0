// Long searches, which may be cancelled or overtaken.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { Refusal } from "../../shell/python/refusal.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { report } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";

/** A quicker answer is not worth the flash of a dialog. */
const PATIENCE_MS = 250;

/** That the game has moved on is no news to the player who moved it. @param {unknown} error */
export function reportUnlessStale(error) {
  if (!(error instanceof Refusal && error.code === "game.stale")) report(error);
  return undefined;
}

/**
 * It shows its progress if it takes a while, and closing that cancels it.
 * @template Found
 * @param {(options: import("../../shell/python/rpc.js").CallOptions) => Promise<Found>} ask
 * @param {{title: string, text: string, picture: string}} look
 * @returns {Promise<Found | undefined>} undefined if it was refused, cancelled, or the page was left
 */
export async function search(ask, { title, text, picture }) {
  const cancel = new AbortController();
  const progress = signal(0);
  /** @type {ReturnType<typeof showDialog> | undefined} */
  let dialog;
  const timer = setTimeout(() => {
    dialog = showDialog(({ close }) => {
      const actions = button(t("common.cancel"), close, { autofocus: true });
      return (
        <DialogFrame title={title} actions={actions}>
          <div class="coach-waiting game-notice">
            {icon(picture)}
            <p>{text}</p>
            <progress max={1} value={progress.value} aria-label={text} />
          </div>
        </DialogFrame>
      );
    });
    dialog.closed.then(() => cancel.abort());
  }, PATIENCE_MS);
  const leave = () => {
    clearTimeout(timer);
    cancel.abort();
  };
  addEventListener("hashchange", leave, { signal: cancel.signal });
  const onProgress = (/** @type {number} */ share) => {
    progress.value = share;
  };
  const found = await ask({ signal: cancel.signal, onProgress }).catch(reportUnlessStale);
  const wanted = !cancel.signal.aborted;
  leave();
  dialog?.close();
  return wanted ? found : undefined;
}

/**
 * Works through a backlog for as long as the component is shown.
 * @param {(signal: AbortSignal) => Promise<boolean>} step answers whether it found anything to do
 * @param {() => void} afterEach
 * @param {boolean} [needed]
 * @returns {boolean} whether it is still at work
 */
export function useBacklog(step, afterEach, needed = true) {
  const [working, setWorking] = useState(needed);
  useEffect(() => {
    const closed = new AbortController();
    const work = async () => {
      while (!closed.signal.aborted && (await step(closed.signal))) afterEach();
    };
    setWorking(needed);
    if (needed)
      work()
        .catch(report)
        .then(() => closed.signal.aborted || setWorking(false));
    return () => closed.abort();
  }, [needed]);
  return working;
}
