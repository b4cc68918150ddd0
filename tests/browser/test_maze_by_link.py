import pytest
from playwright.sync_api import expect

from karczma.maze.moves import EndTurn
from karczma.maze.rules.state import Seat, play
from tests.browser.harness import DESKTOP, assert_accessible
from tests.browser.maze_table import Mouse, assert_fits, script

CLIPBOARD = ["clipboard-read", "clipboard-write"]
NARROW = {"viewport": {"width": 360, "height": 740}}


def send(page, holder):
    page.locator(f"{holder} .mz-send.primary").click()
    expect(page.locator(".mz-send.primary")).to_have_count(0)
    link = page.evaluate("navigator.clipboard.readText()")
    assert "#/maze?turn=" in link and len(link) < 2000
    return link


@pytest.mark.thorough
def test_two_browsers_play_a_whole_game_by_links(visitor):
    seed, moves, last = script([Seat("mage"), Seat("warrior")], ("shift",))
    pages = [
        visitor(device, language, permissions=CLIPBOARD, motion=True).open("maze")
        for device, language in ((DESKTOP, "en"), (NARROW, "pl"))
    ]
    host, guest = pages
    host.get_by_label("Played by").last.select_option("Friend, by link")
    host.get_by_label("Name", exact=True).last.fill("Żaneta")
    host.get_by_label("Seed").fill(seed)
    host.get_by_role("button", name="Into the maze!").click()
    links = []
    for game, move in moves:
        seat = game.position.seat
        page, other, after = pages[seat], pages[1 - seat], play(game, move).state
        mouse = Mouse(page)
        mouse.reach(game)
        # The friend's turn is played out on the board first.
        expect(page.locator(".mz-end")).to_be_enabled()
        mouse.make(game, move)
        if not (isinstance(move, EndTurn) or after.position.over):
            continue
        links.append(send(page, "dialog" if after.position.over else ".mz-table"))
        if len(links) == 2:
            expect(mouse.prompt).to_contain_text("Ruch ma Gracz 1")
            assert_fits(page)
            assert_accessible(page)
            other.get_by_role("button", name="Paste a link").click()
            other.get_by_role("textbox").fill(f"Moja tura: {links[-1][:-5]}")
            other.get_by_role("button", name="Open", exact=True).click()
            expect(other.get_by_role("alert")).to_contain_text("cut short")
            assert_accessible(other)
            other.get_by_role("textbox").fill(f"Moja tura: {links[-1]}.")
            other.get_by_role("button", name="Open", exact=True).click()
        else:
            other.goto(links[-1])
        if len(links) == 3:
            Mouse(guest).reach(after)
            for link, words in zip(links, ("stary link", "własny link", "już masz"), strict=True):
                guest.goto(link)
                expect(guest.locator(".toasts")).to_contain_text(words)
    for page, words in ((host, "wins!"), (guest, "wygrywa!")):
        Mouse(page).reach(last)
        expect(page.get_by_role("dialog", name=words)).to_be_visible()
