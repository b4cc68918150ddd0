// The ways into players' characters. Each fetches its script when it is first used.
import { report } from "../../shell/ui/toast.js";
import { leftOpen } from "./left-open.js";

export function openNewPlayer() {
  import("./start.js").then(({ openStart }) => openStart()).catch(report);
}

/** After a reload, the dialog that was open in this tab opens again. */
export function resumePlayer() {
  const name = leftOpen();
  if (name === "creator")
    import("./creator/dialog.js").then(({ openCreator }) => openCreator()).catch(report);
  if (name === "paper") import("./paper/dialog.js").then(({ openPaper }) => openPaper()).catch(report);
}

/** @param {{member: string}} who */
export function openAdvancement(who) {
  import("./levels/dialog.js").then(({ openLevels }) => openLevels(who)).catch(report);
}

/** One member's whole sheet, or everyone's. @param {{group?: string, member?: string | null}} who */
export function printSheets(who) {
  import("./sheet.js").then(({ printWholeSheets }) => printWholeSheets(who)).catch(report);
}
