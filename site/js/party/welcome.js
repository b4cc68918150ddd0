// The page before there is any party.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { button, guideLink } from "../shell/ui/widgets.js";
import { openNewParty } from "./dialogs/parties.js";
import { attempt } from "./doing.js";

const POINTS = {
  rest: "gi:night-sleep",
  things: "gi:knapsack",
  encounters: "gi:wolf-trap",
  journal: "gi:notebook",
};

export function Welcome() {
  return (
    <section class="pt-welcome stack parchment">
      {icon("gi:campfire", "pt-emblem")}
      <h1>{t("party.welcome.title")}</h1>
      <ul class="rules">
        {Object.entries(POINTS).map(([name, picture]) => (
          <li key={name}>
            {icon(picture)}
            <p>{t(`party.welcome.${name}`)}</p>
          </li>
        ))}
      </ul>
      <div class="row">
        {button(t("party.gather"), openNewParty, { class: "primary large" })}
        {button(t("party.try_example"), () => attempt("party.example.create", {}), { "data-once": true })}
      </div>
      {guideLink("campaign")}
    </section>
  );
}
