// The match: the set-up on a first visit, and from then on the running game.
import { render } from "preact";
import { t } from "../../shell/i18n.js";
import { GameScreen } from "./game-screen.js";
import { Match } from "./match.js";
import { Welcome } from "./new-game.js";

/** @param {{match: Match}} props */
function MatchPage({ match }) {
  const game = match.game.value;
  return (
    <>
      <h1 class="visually-hidden">{t("hall.maze.title")}</h1>
      <div class="mz-content">
        {game ? <GameScreen match={match} game={game} /> : <Welcome match={match} />}
      </div>
    </>
  );
}

/** @param {import("../../shell/routes.js").Page<Py.maze.PageView>} page */
export function mount(page) {
  const match = new Match(page);
  render(<MatchPage match={match} />, page.root);
  return match;
}
