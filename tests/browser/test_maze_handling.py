"""The maze used carelessly, on the smallest phone."""

from playwright.sync_api import expect

from karczma.app.links import bytes_to_link
from karczma.maze.board.tiles import Crystal
from karczma.maze.moves import parse_move
from karczma.maze.rules.state import play
from karczma.maze.saves.packing import pack_state
from tests.app.maze.player import open_game
from tests.browser.harness import PHONE, assert_accessible, call, go, pause_between_presses, reload, tap
from tests.browser.maze_table import Finger, assert_fits, laid, resize

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}


def lay(page, game):
    go(page, "")
    call(page, "maze.play.follow", agreeing=True, save=bytes_to_link(pack_state(game)))
    go(page, "maze")


def double_tap(page, selector):
    box = page.locator(selector).bounding_box()
    point = {"x": box["x"] + box["width"] - 8, "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    # With their own times, the taps are a tenth of a second apart however slow the machine.
    now = page.evaluate("Date.now()") / 1000
    for delay, kind in enumerate(("touchStart", "touchEnd") * 2):
        touch = {"type": kind, "touchPoints": [point] * (kind == "touchStart"), "timestamp": now + delay / 20}
        session.send("Input.dispatchTouchEvent", touch)
    session.detach()


def assert_all_in_view(page, holder):
    assert (
        page.locator(f"{holder} .dialog-body").evaluate("body => body.scrollHeight - body.clientHeight") <= 1
    )
    expect(page.locator(f"{holder} .primary")).to_be_in_viewport(ratio=1)


def test_the_set_up_shows_all_of_itself_and_keeps_what_is_typed(visitor):
    page = visitor(SMALL_PHONE).open("maze")
    page.get_by_label("Imię").first.fill("Żaneta")
    reload(page)
    expect(page.get_by_label("Imię").first).to_have_value("Żaneta")
    expect(page.get_by_role("link", name="Łamigłówki")).to_be_in_viewport(ratio=1)

    def check_every_size_and_hero(holder):
        for count in "24":
            page.get_by_role("group", name="Gracze").get_by_label(count).check()
            for hero in page.locator(".mz-casting input").all():
                hero.check()
                assert_all_in_view(page, holder)

    check_every_size_and_hero(".mz-welcome")
    assert_accessible(page)
    double_tap(page, ".mz-welcome .primary")
    finger = Finger(page)
    expect(page.locator(".mz-end")).to_be_enabled()
    expect(page.locator(".mz-player[aria-current=true]")).to_contain_text("Żaneta")
    dealt = finger.state()
    pause_between_presses(page)
    double_tap(page, '[data-move="shift b south"]')
    finger.previewed()
    assert finger.state() == dealt
    finger.confirm()
    expect(page.locator(".mz-log")).to_contain_text("przesunięcie")
    page.keyboard.press("n")
    expect(page.locator(".mz-warning")).to_be_in_viewport(ratio=1)
    check_every_size_and_hero("dialog")


def test_every_mode_shows_and_words_follow_the_board(visitor):
    game = open_game("thief", "mage")
    game.position.player.energy = 0
    page = visitor(SMALL_PHONE, "en", records=laid(game)).open("maze")
    finger = Finger(page)

    finger.rectangle(13, 26)
    expect(finger.prompt).to_contain_text("Not enough energy")
    pause_between_presses(page)
    finger.cell(1)
    finger.reach(game := play(game, parse_move("walk b1")).state)
    page.keyboard.press("4")
    expect(page.locator(".mz-confirm")).to_be_focused()
    page.keyboard.press("Enter")
    finger.reach(play(game, parse_move("power")).state)

    lay(page, game := open_game("mage", "thief"))
    finger.control("swap")
    finger.cell(38)
    expect(finger.prompt).to_contain_text("Swap: The chest cannot be swapped")
    expect(page.locator(".mz-swap")).to_have_attribute("aria-pressed", "true")
    tap(finger.prompt.get_by_role("button", name="Cancel"))
    expect(page.locator(".mz-swap")).to_have_attribute("aria-pressed", "false")

    finger.stage(parse_move("shift 4 east"))
    expect(finger.prompt).to_contain_text("shift column 4 up; chest anchored on G4.")
    expect(finger.prompt).to_contain_text("It cannot be undone.")
    assert_fits(page)
    resize(page, 640, 360)
    expect(finger.prompt).to_contain_text("shift row 4 right")
    resize(page, 360, 640)
    finger.control("cancel")
    finger.make(game, parse_move("power b2"))
    expect(page.locator(".mz-log")).to_contain_text("Blink to B2")
    page.keyboard.press("u")
    expect(finger.prompt).to_contain_text("A jump is final")

    game = open_game("warrior", "thief")
    game.position.steps, game.position.halted = 0, True
    lay(page, game)
    call(page, "maze.play.prefer", teaching=False)
    go(page, "")
    go(page, "maze")
    expect(finger.prompt).to_contain_text("a trap has cost you this turn’s walk")

    # The chest is two steps away, past a bonus.
    game = open_game("warrior", "thief")
    game.position.player.cell, game.position.tiles[37] = 36, Crystal(37, 15)
    lay(page, game)
    tap(page.get_by_role("button", name="Hint"))
    expect(finger.prompt).to_contain_text("Hint: walk to F4.")
    finger.cell(38)
    expect(page.get_by_role("dialog", name="Player 1 wins!")).to_be_visible()
