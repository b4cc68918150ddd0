"""A walk through every tool in Firefox and in WebKit, online and then offline."""

import json

import pytest

from karczma.messages import translate
from tests.app.npc.table import ELF
from tests.browser.harness import Host
from tests.other_browsers.driver import find_program, wait_for
from tests.other_browsers.firefox import firefox
from tests.other_browsers.webkit import webkit

BROWSERS = {"firefox": firefox, "webkit": webkit}
EARLIER_NOTES = "Straż miejska\r\n".encode("cp1250")
CONTROL, ENTER = "\ue009", "\ue007"
BOARD_COLOURS = """(pen => {
    pen.drawImage(document.querySelector(".mz-canvas"), 0, 0, 30, 30);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 30, 30).data.buffer)).size;
})(new OffscreenCanvas(30, 30).getContext("2d"))"""


def words(browser, key, **values):
    return translate(browser.evaluate("document.documentElement.lang"), key, values)


def record(browser, key):
    return browser.evaluate(f"localStorage[{json.dumps(f'karczma:{key}')}] ?? null")


def click_to_change(browser, key, selector, text=""):
    before = record(browser, key)
    browser.click(selector, text)
    wait_for(f"{key} to change", lambda: record(browser, key) != before)


def pasted(browser):
    browser.evaluate("void document.body.appendChild(document.createElement('textarea')).focus()")
    browser.press("v", holding=CONTROL)
    text = wait_for("the pasted text", lambda: browser.evaluate("document.activeElement.value"))
    browser.evaluate("document.activeElement.remove()")
    return text


def use_generator(browser, folder, race):
    browser.go("npc")
    (folder / "race.txt").write_bytes(ELF.replace(b"Elf", race.encode("cp1250")))
    browser.choose_file(
        folder / "race.txt", "button", words(browser, "npc.open_file", slot=words(browser, "npc.race"))
    )
    browser.find(".toast", race)
    browser.click("button.primary", words(browser, "npc.action.roll"))
    browser.find(".npc-card", race)
    browser.click("button", words(browser, "npc.export"))
    browser.click("dialog button", words(browser, "npc.export.formatted"))
    browser.find(".toast", words(browser, "common.copied"))
    assert race in pasted(browser)


def add_to_file(browser, folder, race):
    notes = folder / f"{race}.txt"
    notes.write_bytes(EARLIER_NOTES)
    browser.click("button", words(browser, "npc.export"))
    browser.click("input[value=append]")
    browser.choose_file(notes, "dialog button", words(browser, "npc.save"))
    saved = folder / "downloads" / notes.name
    content = wait_for("the extended file", lambda: saved.exists() and saved.read_bytes())
    assert content.startswith(EARLIER_NOTES) and race.encode("cp1250") in content


def use_dice(browser):
    browser.go("dice")
    count = "document.querySelectorAll('.dice-history button').length"
    before = browser.evaluate(count)
    browser.click(".dice-expression input")
    browser.press("a", holding=CONTROL)
    browser.press(f"4d6kh3{ENTER}")
    wait_for("the roll", lambda: browser.evaluate(count) == before + 1)
    browser.find(".odds-plot")


def use_fight(browser):
    browser.go("fight")
    if not record(browser, "fight.game"):
        click_to_change(browser, "fight.game", "button", words(browser, "fight.example"))
        click_to_change(browser, "fight.game", ".ft-go")
    browser.click("[data-target]")
    browser.find("[data-dock=aimed]")
    click_to_change(browser, "fight.game", ".ft-go")


def use_scoundrel(browser):
    browser.go("scoundrel")
    if record(browser, "scoundrel.game"):
        click_to_change(browser, "scoundrel.game", ".sc-place [data-move]")
    else:
        click_to_change(browser, "scoundrel.game", ".page-scoundrel .button.primary")
        click_to_change(browser, "scoundrel.game", "[data-move=avoid]")
    browser.click(".game-tools button", words(browser, "coach.hint"))
    browser.find(".advised")


def use_maze(browser):
    browser.go("maze")
    if not record(browser, "maze.game"):
        click_to_change(browser, "maze.game", ".page-maze .button.primary.large")
    click_to_change(browser, "maze.game", ".mz-end")
    browser.find('.mz-board[aria-busy="false"] .mz-arrow.open')
    assert browser.evaluate(BOARD_COLOURS) > 100


def read_guide(browser):
    browser.click("#user-data")
    browser.click("dialog .guide-link")
    browser.find(".guide-text h2")


@pytest.mark.thorough
@pytest.mark.parametrize("name", BROWSERS)
def test_walk(name, site_root, tmp_path, request):
    if not find_program(name):
        pytest.skip(f"{name} is not installed: see docs/architecture.md")
    host = Host(site_root)
    request.addfinalizer(host.stop)
    with BROWSERS[name](tmp_path) as browser:
        for race, start in (("Leśny elf", "ordinary"), ("Mroczny elf", "snapshot")):
            browser.open(host.url)
            assert browser.evaluate("document.documentElement.dataset.start") == start
            if start == "snapshot":
                browser.find(".hall-tool.scoundrel", words(browser, "hall.continue"))
            use_generator(browser, tmp_path, race)
            # WebKit's test browser has nowhere to put a download.
            if name == "firefox":
                add_to_file(browser, tmp_path, race)
            for use in (use_dice, use_fight, use_scoundrel, use_maze, read_guide):
                use(browser)
            browser.find("html[data-offline=ready][data-snapshot=made]")
            assert browser.errors() == []
            host.stop()
