// The choice between creating a player's character and typing one in.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { report } from "../../shell/ui/toast.js";
import { guideLink } from "../../shell/ui/widgets.js";
import { portrait } from "../card/portrait.js";
import { openCreator } from "./creator/dialog.js";
import { openPaper } from "./paper/dialog.js";

export async function openStart() {
  const { isBegun, sheet } = await call("npc.players.creator.show");
  /**
   * @param {import("preact").ComponentChildren} picture @param {string} title @param {string} text
   * @param {() => Promise<void>} open
   */
  function way(picture, title, text, open) {
    const onClick = () => {
      dialog.close();
      open().catch(report);
    };
    return (
      <button type="button" class="player-way felt" onClick={onClick}>
        {picture}
        <b>{title}</b>
        <span>{text}</span>
      </button>
    );
  }
  const { name, calling } = sheet.member;
  const create = isBegun
    ? way(
        portrait(sheet.member),
        t("players.start.resume"),
        name ? `${name}, ${calling}` : calling,
        openCreator,
      )
    : way(icon("gi:rolling-dices"), t("players.start.create"), t("players.start.create.text"), openCreator);
  const paper = way(icon("gi:papers"), t("players.start.paper"), t("players.start.paper.text"), openPaper);
  const dialog = openDialog({
    title: t("players.new"),
    body: (
      <div class="player-ways">
        {create}
        {paper}
      </div>
    ),
    actions: guideLink("players"),
    look: "player-start",
  });
}
