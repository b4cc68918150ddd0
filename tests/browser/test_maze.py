import base64
import re
import threading
from http.server import SimpleHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from karczma.maze.board.tiles import Boots, Pit, Plain, Portal, Spikes
from karczma.maze.moves import parse_move
from karczma.maze.rules.state import Seat, play
from tests.app.maze.player import open_game
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    downloaded,
    drop_files,
    go,
    pause_between_presses,
    wait_ready,
)
from tests.browser.maze_table import (
    Finger,
    Keyboard,
    Mouse,
    assert_fits,
    laid,
    open_from_menu,
    picture,
    resize,
    script,
    started,
)

ACTIONS = ("shift", "swap", "rotate")
MARKUP = "<img src=x>Ala"


def test_a_mouse_sets_up_and_finishes_a_game(visitor):
    seed, moves, last = script([Seat("warrior"), Seat("mage")], (*ACTIONS, "smash", "blink"))
    page = visitor(DESKTOP, "en").open("maze")
    assert_accessible(page)
    second = page.get_by_role("group", name="Player 2", exact=True)
    second.get_by_label("Played by").select_option("Person")
    for seat, hero in ((2, "Mage"), (1, "Warrior")):
        page.get_by_role("button", name=f"Hero of seat {seat}").click()
        page.get_by_role("group", name=f"Hero: Player {seat}").get_by_role(
            "radio", name=hero, exact=True
        ).check()
    for name in page.get_by_label("Name", exact=True).all():
        name.fill(MARKUP)
    page.get_by_label("Seed").fill(seed)
    page.get_by_role("button", name="Into the maze!").click()
    mouse = Mouse(page)
    expect(mouse.prompt).to_contain_text(f"{MARKUP}: Reach the chest")
    assert_fits(page)
    mouse.play_out(moves, last)
    expect(page.get_by_role("dialog", name=f"{MARKUP} wins!")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Results").click()
    expect(page.get_by_role("dialog").get_by_role("row", name=MARKUP)).to_contain_text("100%")
    assert page.locator("img[src=x]").count() == 0
    assert_accessible(page)


@pytest.mark.thorough
def test_a_finger_finishes_a_game_on_the_turned_board(visitor):
    seats = [Seat("thief"), Seat("battle-mage")]
    seed, moves, last = script(seats, ("shift", "rotate", "sprint", "shockwave"))
    page = visitor(PHONE, records=started(seats, seed), device_scale_factor=2).open("maze")
    finger = Finger(page)
    (left, bottom), (right, top) = finger.centre(0), finger.centre(76)
    assert round((bottom - top) / (right - left), 2) == round(10 / 6, 2)
    assert_fits(page)
    assert_accessible(page)
    finger.play_out(moves, last)
    expect(page.get_by_role("dialog", name=f"Gracz {last.position.winner + 1} wygrywa!")).to_be_visible()
    assert_accessible(page)
    finger.press("dialog .primary")
    expect(page.locator(".mz-standing")).to_contain_text("Runda 1")
    assert_fits(page)

    # The second half of a doubled tap on Confirm falls on End turn.
    finger.stage(parse_move("shift b south"))
    page.evaluate(
        """() => { const table = document.querySelector(".mz-table");
            new MutationObserver((_, observer) => {
                observer.disconnect();
                table.querySelector(".mz-end").click();
            }).observe(table.querySelector(".mz-choice"), { childList: true }); }"""
    )
    finger.confirm()
    expect(page.locator(".mz-end")).to_be_enabled()
    expect(page.locator(".mz-player").first).to_have_attribute("aria-current", "true")


@pytest.mark.thorough
def test_a_keyboard_finishes_a_game_against_a_bot(visitor):
    seats = [Seat("ninja"), Seat("fairy"), Seat("mage", "easy")]
    seed, moves, last = script(seats, (*ACTIONS, "vault", "twist"))
    page = visitor(DESKTOP, "en", records=started(seats, seed)).open("maze")
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile(r"^B1; .*open: "))
    page.keyboard.press("p")
    expect(page.locator("#announcer")).to_contain_text("anchored. Player 1, Ninja, on A1.")
    Keyboard(page).play_out(moves, last)
    expect(page.locator("#announcer")).to_contain_text("chest taken")
    # One Enter too many on the chest presses nothing, and Rematch is within the keyboard's reach.
    expect(page.locator("dialog p:focus")).to_be_visible()
    pause_between_presses(page)
    page.keyboard.press("Enter")
    for _ in range(4 + page.locator("dialog p a").count()):
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()
    expect(page.locator(".mz-log")).to_contain_text("Wit the Farmhand: walk to")
    # The log beside the board grew line by line; the dialog's is drawn at once.
    page.keyboard.press("Escape")
    open_from_menu(page, "Move log")
    expect(page.locator("dialog .mz-log li")).to_have_text(
        page.locator(".mz-table .mz-log li").all_text_contents()
    )


def test_previews_refusals_undo_hint_and_traps(visitor):
    game = open_game("mage", "warrior", chests=2)
    tiles = game.position.tiles
    tiles[1], tiles[2], tiles[75], tiles[13] = Boots(1, 15), Spikes(2, 15), Portal(75, 15), Pit(13, 15)
    tiles[10] = Plain(10, 3)
    page = visitor(DESKTOP, "en", records=laid(game), motion=True).open("maze")
    mouse = Mouse(page)
    first = picture(page)
    page.wait_for_timeout(300)
    assert picture(page) != first, "the chest is always animated"

    page.hover('[data-move="shift 3 east"]')
    expect(mouse.prompt).to_contain_text("Preview: shift row 3 right")
    expect(page.locator('[data-cell="22"]')).to_have_accessible_name("A3; New tile, still face down")
    mouse.rectangle(25, 47)
    expect(mouse.prompt).to_contain_text("shift column D down")
    assert_accessible(page)
    mouse.control("cancel")
    for choose, reason in (
        (lambda: mouse.arrow("shift 1 east"), "stands"),
        (lambda: mouse.cell(10), "No open corridor"),
        (lambda: mouse.cell(5), "Too far"),
        (lambda: mouse.rectangle(0, 13), "border"),
        (lambda: (mouse.control("swap"), mouse.cell(38)), "chest"),
        (lambda: (mouse.control("rotate"), mouse.cell(24), mouse.cell(26)), "2 × 2"),
        (lambda: (mouse.control("power"), mouse.cell(40)), "Too far"),
        (lambda: page.keyboard.press("u"), "Nothing to undo"),
    ):
        choose()
        expect(page.locator(".mz-prompt.refused")).to_contain_text(reason)
        page.keyboard.press("Escape")
    mouse.make(game, parse_move("swap c5 h2"))
    expect(page.locator(".mz-log")).to_contain_text("swap C5 and H2")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".mz-log")).not_to_contain_text("swap")
    page.get_by_role("button", name="Hint").click()
    expect(mouse.prompt).to_contain_text("Hint:")
    expect(page.locator(".mz-confirm")).to_be_focused()
    mouse.control("cancel")
    mouse.reach(game)

    # Doubled clicks, made while figures still walk, lose no move and double none.
    for move, selector in (
        ("walk b1 c1", '[data-cell="2"]'),
        ("end", ".mz-end"),
        ("walk j7", '[data-cell="75"]'),
        ("end", ".mz-end"),
        ("walk c2", '[data-cell="13"]'),
    ):
        game = play(game, parse_move(move)).state
        page.dblclick(selector, delay=30)
        mouse.reach(game)
    for news in ("boots", "spikes on C1", "by a portal", "a pit"):
        expect(page.locator(".mz-log")).to_contain_text(news)


def test_a_game_survives_a_reload_and_travels_by_file_and_link(visitor, host):
    game = open_game("fairy", "thief", "ninja", "warrior:easy", chests=2)
    game.position.player.cell = 37
    guest = visitor(
        DESKTOP,
        "en",
        records=laid(game),
        permissions=["clipboard-read", "clipboard-write"],
        cold=True,
    )
    page = guest.open("maze")
    mouse = Mouse(page)
    mouse.make(game, parse_move("shift 2 east"))
    game = play(game, parse_move("shift 2 east")).state
    mouse.reach(game)
    page.locator(".game-tools button").last.click()
    file = downloaded(page, page.get_by_role("button", name="Save to a file"))
    open_from_menu(page, "Copy a link")
    expect(page.locator(".toast")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert len(file) <= 200 and link.endswith(base64.urlsafe_b64encode(file).decode().rstrip("="))
    left = picture(page)
    python_may_start = threading.Event()
    host.faults[".wasm"] = lambda request: (
        python_may_start.wait(30) and SimpleHTTPRequestHandler.do_GET(request)
    )
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator(".mz-log")).to_contain_text("shift row 2 right")
    assert picture(page) == left
    mouse.arrow("shift 3 west")
    assert page.locator("html[data-ready]").count() == 0
    python_may_start.set()
    wait_ready(page)
    expect(page.locator(".mz-prompt.refused")).to_contain_text("once")

    drop_files(page, {"broken.maze": file[:-1]})
    expect(page.get_by_role("dialog")).to_contain_text("damaged")
    page.keyboard.press("Escape")
    go(page, "maze?save=abc")
    expect(page.locator(".toast.error")).to_be_visible()
    mouse.reach(game)

    mouse.cell(38)
    page.get_by_role("button", name="Next board").click()
    expect(page.locator(".mz-standing")).to_contain_text("Board 2")
    second_board = play(play(game, parse_move("walk f4")).state, parse_move("next")).state
    drop_files(page, {"saved.maze": file})
    page.get_by_role("button", name="Put it aside").click()
    mouse.reach(game)
    open_from_menu(page, "Games put aside")
    expect(page.locator(".mz-games li")).to_have_count(1)
    assert_accessible(page)
    page.get_by_role("button", name="Continue").click()
    mouse.reach(second_board)
    page.goto(link)
    page.get_by_role("button", name="Put it aside").click()
    mouse.reach(game)


def test_every_sheet_is_accessible_in_both_languages_and_the_table_fits_any_screen(visitor):
    game = open_game("battle-mage", "thief", "ninja", "warrior:easy", chests=3)
    page = visitor(PHONE, records=laid(game)).open("maze")
    for labels in (("Nowa gra", "Dziennik", "Pozycja", "Wyniki"), ("New game", "Move log", "Position in")):
        for label in labels:
            open_from_menu(page, label)
            expect(page.get_by_role("dialog", name=label)).to_be_visible()
            assert_accessible(page)
            page.keyboard.press("Escape")
        for opener in (".mz-player >> nth=1", ".game-tools button >> nth=3"):
            page.click(opener)
            expect(page.locator("dialog .mz-hero").first).to_be_visible()
            assert_accessible(page)
            page.keyboard.press("Escape")
        for width, height in ((683, 384), (820, 1180), (1024, 768), (1366, 768), (360, 640)):
            resize(page, width, height)
            assert_fits(page)
        page.click(".language")
        expect(page.locator("html")).to_have_attribute("lang", "en" if "Wyniki" in labels else "pl")
        wait_ready(page)
