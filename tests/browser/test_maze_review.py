from playwright.sync_api import expect

from karczma.maze.moves import parse_move
from karczma.maze.rules.state import play
from tests.app.maze.player import Player, entrant
from tests.app.maze.test_review import near_the_chest
from tests.browser.harness import DESKTOP, assert_accessible, go, reload, stored_records
from tests.browser.maze_table import Mouse, assert_fits, open_from_menu, picture, resize
from tests.client import Client

CANCEL_AT_ONCE = """() => new MutationObserver((_, observer) => {
    const cancel = document.querySelector(".mz-legend progress")?.closest(".mz-legend").querySelector("button");
    if (cancel) { observer.disconnect(); cancel.click(); }
}).observe(document.body, { childList: true, subtree: true })"""


def test_a_lost_game_is_reviewed_and_played_on_unscored(visitor):
    player = Player(Client()).start(entrant("ninja", "easy", "Ala"), entrant("fairy", "easy")).finish()
    player.client.now = "2026-12-26T10:00:00"
    game = near_the_chest()
    player.load(game).act("shift 2 east", "end")
    page = visitor(DESKTOP, "en", records=player.client.storage).open("maze")
    mouse = Mouse(page)
    mouse.cell(38)
    page.get_by_role("link", name="Review").click()
    chances = page.locator(".mz-legend li")
    expect(chances.first).to_contain_text("Player 1: 99%")
    expect(page.locator(".mz-grid button")).to_have_count(0)
    start = picture(page)

    page.get_by_role("button", name="Turning point", exact=True).click()
    expect(mouse.prompt).to_contain_text(
        "Player 1: shift row 2 right. The turning point. The chest was there"
    )
    expect(chances.first).to_contain_text("Player 1: 1%")
    assert picture(page) != start
    page.get_by_role("button", name="Better turn").click()
    expect(mouse.prompt).to_contain_text("walk to F4. It takes the chest.")
    reload(page)
    expect(mouse.prompt).to_contain_text("Better turn:")
    assert_accessible(page)
    for size in ((683, 384), (360, 640), (820, 1180), (1366, 768)):
        resize(page, *size)
        assert_fits(page)
    page.keyboard.press("End")
    expect(mouse.prompt).to_contain_text("chest taken")
    expect(page.get_by_role("button", name="Play from here")).to_be_disabled()
    page.get_by_role("button", name="Replay").click()
    expect(mouse.prompt).to_contain_text("shift row 2 right")
    page.get_by_role("slider").fill("0")
    expect(mouse.prompt).to_contain_text("The start.")

    results = {key for key in stored_records(page) if key.startswith("maze.result")}
    page.get_by_role("button", name="Play from here").click()
    expect(page.locator(".mz-standing")).to_contain_text("unscored")
    mouse.cell(38)
    mouse.reach(play(game, parse_move("walk e4 f4")).state)
    expect(page.get_by_role("dialog")).to_contain_text("not counted")
    assert {key for key in stored_records(page) if key.startswith("maze.result")} == results

    page.keyboard.press("Escape")
    resize(page, 360, 740)
    open_from_menu(page, "Results")
    page.evaluate(CANCEL_AT_ONCE)
    page.locator(".mz-games li", has_text="Ala").get_by_role("link").click()
    expect(page.get_by_role("button", name="Work out the prospects")).to_be_visible()
    page.get_by_role("button", name="Next move").click()
    expect(mouse.prompt).to_contain_text("Ala:")
    page.get_by_role("button", name="Work out the prospects").click()
    expect(chances).to_have_count(2)
    assert_accessible(page)
    go(page, "maze/review/%no such game")
    expect(page.get_by_role("status")).to_contain_text("no such finished game")
