// What stands in the board's place until Python has answered, or has refused.

import { useDelay } from "../../shell/ui/use-delay.js";
import { linkButton } from "../../shell/ui/widgets.js";
import { tilePicture } from "../art/pictures.js";

/** Python usually answers sooner, and the note would only flash. */
const PATIENCE_MS = 200;

/** @param {{text: string, failure: string, back: {href: string, label: string}}} props `back` is offered after a failure */
export function Waiting({ text, failure, back }) {
  if (!useDelay(PATIENCE_MS) && !failure) return null;
  return (
    <div class="parchment mz-nobody game-notice">
      {tilePicture("chest", 96)}
      <p role="status">{failure || text}</p>
      {failure && linkButton(back.label, back.href, { class: "primary" })}
    </div>
  );
}
