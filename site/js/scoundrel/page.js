// `#/scoundrel`: the running game, its keys and its links. The expedition lies under it.
import { render } from "preact";
import { listenForKeys, listenForUndo } from "../game/keys.js";
import { call } from "../shell/python/rpc.js";
import { currentPath } from "../shell/routes.js";
import { report } from "../shell/ui/toast.js";
import { askForGame } from "./dialogs/new-game.js";
import { GameController } from "./game-controller.js";
import { GameScreen } from "./game-screen.js";
import { deal } from "./moves.js";

export const fitsScreen = true;
export const usesNumpy = true;

/** A link is checked before the player is asked to give anything up for it. @param {GameController} game @param {URLSearchParams} link */
async function follow({ session }, link) {
  const setup = { rules: link.get("rules") ?? "normal", seed: link.get("seed") ?? "" };
  const linked = await call("scoundrel.deals.describe", { setup }).catch(report);
  const { game, table } = session.view ?? {};
  const running =
    table?.outcome === "playing" && game?.seed === linked?.seed && game?.rules === linked?.rules;
  if (!linked || running) return;
  const dealing = deal(session, setup);
  if (!game?.atStake) await dealing;
}

/** @param {GameController} game @param {KeyboardEvent} event */
function press(game, event) {
  const key = event.key.toLowerCase();
  if (key === "n") askForGame(game.session);
  else if (key === "escape" && game.curtain.shown) game.curtain.show(false);
  else if (key === "escape" && game.hintNote.value && !game.table.selected.value) game.closeHint();
  else if (key === "u") game.undo();
  else if (key === "h") game.hint();
  else if (game.curtain.shown || !(game.table.press(key) || game.loan.value?.press?.(key))) return;
  event.preventDefault();
}

/** @param {import("../shell/routes.js").Page<Py.scoundrel.View>} page */
function mountClassic(page) {
  let link = page.params.has("seed") ? page.params : undefined;
  const game = new GameController(page);
  render(<GameScreen game={game} linked={Boolean(link)} />, page.root);
  listenForKeys(page.signal, (event) => press(game, event));
  listenForUndo(page.signal, () => game.undo());
  return {
    async refresh() {
      const followed = link;
      link = undefined;
      await game.session.refresh();
      if (followed) await follow(game, followed);
    },
  };
}

/** @type {typeof import("./expedition/screen.js") | undefined} */
let expedition;

export async function prepare() {
  expedition = currentPath() === "expedition" ? await import("./expedition/screen.js") : undefined;
}

/** Each mode keeps a last view of its own. @param {import("../shell/routes.js").Page<Record<string, any>>} page */
export function mount(page) {
  const [mode, kept] = [expedition ? "expedition" : "classic", { ...page.kept }];
  const keep = (/** @type {unknown} */ view) => page.keep(Object.assign(kept, { [mode]: view }));
  return (expedition?.mount ?? mountClassic)({ ...page, kept: kept[mode], keep });
}
