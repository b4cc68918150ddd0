// The games put aside.
import { formatDate, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { lineUp } from "../panels/players.js";

/** @param {{match: import("./match.js").Match, close: () => void}} props */
function Shelf({ match, close }) {
  const [games, askAgain] = useCall(() => call("maze.shelf.games"));
  const items = games?.map(({ key, started, round, entrants, remoteTurn }) => {
    const facts = [
      t("maze.log.round", { number: round }),
      remoteTurn !== null && t(remoteTurn ? "maze.shelf.their_turn" : "maze.shelf.your_turn"),
      started && formatDate(started),
    ];
    const resume = () => {
      close();
      match.resumeShelved(key);
    };
    const remove = () =>
      call("maze.shelf.remove", { key }, { undoText: t("maze.shelf.removed") }).then(() => {
        askAgain();
        match.session.refresh();
      }, report);
    return (
      <li key={key} class="beside">
        <div>
          {lineUp(entrants)}
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </div>
        {button(t("maze.shelf.resume"), resume, { class: "small" })}
        {iconButton("gi:trash-can", t("common.delete"), remove)}
      </li>
    );
  });
  return (
    <DialogFrame title={t("maze.shelf")}>
      {match.session.view?.game?.atStake && <p class="hint">{t("maze.replace.note")}</p>}
      {items?.length === 0 ? <p>{t("maze.shelf.empty")}</p> : <ul class="mz-games">{items}</ul>}
    </DialogFrame>
  );
}

/** @param {import("./match.js").Match} match */
export function openShelf(match) {
  showDialog(({ close }) => <Shelf match={match} close={close} />);
}
