// Asking for a deal: on the empty table, or in a dialog over a game.
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { deal, start } from "../moves.js";
import { forgetTyped, useSetupForm } from "./setup.js";

/** @typedef {import("../moves.js").Session} Session */

function expeditionDoor() {
  return (
    <a class="panel sc-door sc-entry" href="#/scoundrel/expedition">
      {icon("gi:3d-stairs")}
      <span>
        <b>{t("expedition.title")}</b> {t("expedition.door")}
      </span>
      {icon("right")}
    </a>
  );
}

/** @param {{session: Session}} props */
export function Welcome({ session }) {
  const { form, actions } = useSetupForm(session.view, (setup) => start(session, setup));
  return (
    <section class="parchment sc-sheet sc-welcome">
      <div class="sc-sheet-body stack">
        <header>
          <h2>{t("scoundrel.setup.title")}</h2>
          <p>{t("scoundrel.setup.pitch")}</p>
        </header>
        {form}
        {expeditionDoor()}
        <p class="hint sc-credit">{t("scoundrel.rule.credit.text")}</p>
      </div>
      <div class="sc-actions">{actions}</div>
    </section>
  );
}

/** The form stays until the cards are dealt, so a refusal loses nothing of it. @param {Session} session */
export function askForGame(session) {
  const { view } = session;
  const welcome = /** @type {HTMLElement | null} */ (document.querySelector(".sc-welcome .primary"));
  if (welcome) return welcome.focus();
  const dialog = showDialog(
    ({ close }) => {
      const { form, actions } = useSetupForm(view, async (setup) => {
        // The warning spoke of the game as it was then. If another tab has changed it, ask again.
        const dealt = await (session.view?.stamp === view?.stamp ? start : deal)(session, setup);
        if (dealt) close();
        return dealt;
      });
      const warning = view?.game?.atStake && (
        <p class="sc-warning beside">
          {icon("gi:hazard-sign")}
          {t("scoundrel.abandon.text")}
        </p>
      );
      return (
        <DialogFrame title={t("scoundrel.setup.title")} actions={[warning, actions]}>
          {form}
          {expeditionDoor()}
        </DialogFrame>
      );
    },
    { look: "sc-new-game" },
  );
  /** @type {HTMLElement | null} */ (dialog.element.querySelector(".primary"))?.focus();
  dialog.closed.then(forgetTyped);
}
