// The dialog at the end of a board or of a puzzle.
import { useEffect } from "preact/hooks";
import { showDialog } from "../../shell/ui/dialog.js";
import { triumphPicture } from "../art/pictures.js";
import { seatStyle } from "./players.js";

/**
 * Keeps it open for as long as the signal is set. Closing it clears the signal.
 * @param {import("@preact/signals").Signal<boolean>} isDue @param {Parameters<typeof showDialog>[0]} Content
 */
export function useEnding(isDue, Content, look = "") {
  useEffect(() => {
    if (!isDue.value) return undefined;
    const dialog = showDialog(Content, { look: `mz-ending ${look}` });
    dialog.closed.then(() => {
      isDue.value = false;
    });
    return dialog.close;
  }, [isDue.value]);
}

/** @param {{seat: number, hero?: string, text: string, children?: import("preact").ComponentChildren}} props with no `hero`, the chest stays shut */
export function Triumph({ seat, hero, text, children }) {
  return (
    <>
      <div class="mz-triumph" style={seatStyle(seat)}>
        {triumphPicture(hero ? { hero, seat } : null)}
      </div>
      {children}
      {/* The focus starts on no button, so one Enter too many on the chest does nothing. */}
      <p tabindex={-1} autofocus>
        {text}
      </p>
    </>
  );
}
