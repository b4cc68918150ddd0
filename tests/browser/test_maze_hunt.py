"""What only the page does of the hunt, the ladder, the duels and the links."""

from playwright.sync_api import expect

from karczma.app.links import bytes_to_link
from karczma.maze.moves import parse_move
from karczma.maze.rules.state import play
from karczma.maze.saves.packing import pack_state
from karczma.maze.settings import HUNT_SETTINGS
from tests.app.maze.player import Player, entrant, open_game
from tests.browser.harness import DESKTOP, assert_accessible, go
from tests.browser.maze_table import Mouse, laid, open_from_menu
from tests.client import Client

# Notes whether the Thief's face, and the back of his hood, are ever painted.
WATCH_THE_THIEF = """() => {
    const Plain = Path2D;
    window.aspects = new Set();
    window.Path2D = class extends Plain {
        constructor(outline) {
            super(outline);
            if (outline === "M-4-47.5H4Q0-43-4-47.5Z") aspects.add("front");
            if (outline === "M-6-68H6L0-42Z") aspects.add("rear");
        }
    };
}"""


def test_a_hunt_goes_on_without_a_dialog_and_its_win_leads_up_the_ladder(visitor):
    game = open_game("thief", "mage:goose", chests=3, settings=HUNT_SETTINGS)
    game.position.player.cell, game.position.players[1].cell = 27, 40
    game.position.barred = 39
    page = visitor(DESKTOP, "en", records=laid(game), motion=True).open("maze")
    mouse = Mouse(page)
    mouse.rectangle(38, 50)
    expect(mouse.prompt).to_contain_text("rotate F4–G5 anticlockwise")
    mouse.control("cancel")
    page.evaluate(WATCH_THE_THIEF)
    expect(page.locator(".mz-player.threatens")).to_contain_text("To the chest: 2 steps, no walls.")
    expect(mouse.prompt).to_contain_text("Greta the Goose can take the chest next turn!")
    mouse.cell(38)
    expect(page.locator(".mz-log")).to_contain_text("A new chest appears")
    expect(page.locator(".mz-end")).to_be_enabled()
    assert page.locator("dialog").count() == 0 and page.evaluate("[...aspects]") == ["front"]

    game.position.board, game.position.player.chests, game.position.player.cell = 2, 2, 49
    page.keyboard.press("n")
    page.get_by_role("button", name="Paste a link").click()
    page.get_by_role("textbox", name="A link").fill(f"{page.url}?save={bytes_to_link(pack_state(game))}")
    page.get_by_role("button", name="Open", exact=True).click()
    page.get_by_role("button", name="Put it aside").click()
    mouse.reach(game)
    expect(page.locator("dialog")).to_have_count(0)
    mouse.cell(38)
    mouse.reach(play(game, parse_move("walk f4")).state)
    expect(page.locator(".mz-rating")).to_contain_text("(+")
    assert page.evaluate("aspects.has('rear')")
    page.get_by_role("button", name="Ladder").click()
    expect(page.locator(".mz-rungs [aria-current]")).to_contain_text("Wit the Farmhand")
    assert_accessible(page)
    page.get_by_role("button", name="Play: Wit the Farmhand").click()
    expect(page.locator(".mz-standing")).to_contain_text("Round 1 Chest 1")
    open_from_menu(page, "Hide distances")
    expect(page.locator(".mz-way")).to_have_count(0)


def test_a_rival_answers_in_a_puzzle_and_crossed_links_offer_our_own(visitor):
    host = Player(Client(name="host")).start(entrant("mage"), entrant("thief"), remote=[1]).act("end")
    answers = [
        Player(Client(name=name))
        .take("by_link.receive", turn=host.game["link"]["turn"])
        .act(*moves)
        .game["link"]["turn"]
        for name, moves in (("one", ["end"]), ("twin", ["shift 3 east", "end"]))
    ]
    records = host.take("by_link.receive", turn=answers[0]).client.storage
    user = visitor(
        DESKTOP,
        "en",
        records=records,
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = user.open(f"maze?turn={answers[1]}")
    page.get_by_role("button", name="Keep my game").click()
    page.get_by_role("button", name="Send my link").click()
    expect(page.locator(".toasts")).to_contain_text("Link copied")
    assert "#/maze?turn=" in page.evaluate("navigator.clipboard.readText()")

    go(page, "maze/puzzles/stop-1")
    mouse = Mouse(page)
    mouse.control("end")
    expect(mouse.prompt).to_contain_text("Your rival answers")
    expect(mouse.prompt).to_contain_text("Your rival found a way")
    page.keyboard.press("u")
    expect(mouse.prompt).to_contain_text("Stop their win")
