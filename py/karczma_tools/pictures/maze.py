from playwright.sync_api import Browser, expect

from karczma.maze.moves import parse_move
from karczma.maze.rules.state import Seat, new_state
from karczma.messages import translate
from karczma_tools.pictures.saving import save
from tests.app.maze.player import Player, entrant
from tests.browser.harness import DESKTOP, Host, Visitor, go, wait_ready
from tests.browser.maze_table import Mouse
from tests.client import Client


def take(browser: Browser, host: Host) -> None:
    player = Player(Client()).start(
        entrant("mage", "easy", "Ala"), entrant("warrior", "normal", "Olek"), seed="3"
    )
    key = player.finish().game["review"]
    game = new_state("68", [Seat("mage"), Seat("warrior")])
    game.position.anchor_turns = 0
    game.position.round, game.position.steps, game.position.player.energy = 3, 2, 4
    player.load(game)
    page = Visitor(
        browser, host.url, DESKTOP, "en", records=player.client.storage, reduced_motion="reduce"
    ).open("maze")
    save(page, ".mz-frame", "maze-board", 700)
    for name, move in (("shift", "shift 3 east"), ("rotate", "rotate c2 e5 cw")):
        Mouse(page).stage(parse_move(move))
        page.mouse.move(0, 0)
        save(page, ".mz-frame", f"maze-{name}", 700)
        page.keyboard.press("Escape")
    go(page, f"maze/review/{key}")
    page.locator(".mz-better:not([aria-disabled=true])").click()
    page.locator(".mz-better.primary").click()
    for language in ("en", "pl"):
        expect(page.locator(".mz-prompt.hint")).to_contain_text(translate(language, "maze.review.better"))
        page.mouse.move(0, 0)
        save(page, ".mz-table", f"maze-review.{language}", 860)
        page.click(".language")
        wait_ready(page)
