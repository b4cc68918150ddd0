"""The hall, the address, the languages, and what is there before Python has started."""

import re
import threading

import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from tests.browser.errands import play_card
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, drop_files, go, reload, wait_ready
from tests.regular import regular

CLIENT, FILES = regular()
ROUTES = (
    "",
    "npc",
    "party",
    "fight",
    "book",
    "dice",
    "scoundrel",
    "maze",
    "maze/puzzles",
    "guide",
    "guide/data",
    "about",
)


def test_the_keyboard_back_forward_and_a_language_that_lasts(visitor):
    page = visitor(language="pl").open("no-such-page")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Przejdź do treści")).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_title("Postacie · Karczma")
    page.get_by_label("Waga").fill("77")
    page.get_by_role("link", name="Kostki").click()
    expect(page).to_have_title("Kostki · Karczma")
    page.go_back()
    expect(page.get_by_label("Waga")).to_have_value("77")
    page.go_forward()
    page.locator(".language").click()
    expect(page).to_have_title("Dice · Karczma")
    wait_ready(page)
    reload(page)
    expect(page).to_have_title("Dice · Karczma")


def test_another_page_opens_at_its_top_with_the_focus(visitor):
    page = visitor(PHONE, records=CLIENT.storage).open("guide/data")
    for route in ("npc", "about", "npc"):
        page.locator("#page a:visible").last.focus()
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        assert page.evaluate("scrollY") > 0
        go(page, route)
        expect(page.locator("#page")).to_be_focused()
        assert page.evaluate("scrollY") == 0


def test_back_closes_a_dialog_first_and_returns_to_the_same_place(visitor):
    page = visitor(PHONE, motion=True).open("guide/dice", ready=False)
    link = page.locator(".guide-next")
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    link.click()
    expect(page).not_to_have_url(re.compile("guide/dice"))
    there = page.url
    for leave in (lambda: page.evaluate("history.back()"), lambda: page.keyboard.press("Escape")):
        page.locator("#user-data").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        leave()
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert page.url == there
    page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("guide/dice"))
    page.wait_for_function("place => scrollY === place", arg=place)
    assert place > 0


# As Chrome does it: each text gives way to two nested `<font>`s.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(one => one.data.trim() && !one.parentNode.closest("font, option, svg"))) {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(text.data);
        text.replaceWith(font);
    }
}"""


def test_figures_stay_true_while_the_browser_translates_the_page(visitor):
    page = visitor(language="en", records=CLIENT.storage).open("npc")
    life = page.locator(".npc-life").first
    for _ in range(3):
        before = life.text_content()
        page.evaluate(TRANSLATE)
        assert life.text_content() == before
        life.locator(".npc-wound").click()
        expect(life).not_to_have_text(before)
    page.evaluate(TRANSLATE)
    shown = life.text_content()
    go(page, "about")
    go(page, "npc")
    expect(life).to_have_text(shown)


def test_a_return_visit_is_drawn_as_it_was_left_and_early_input_is_kept(visitor, host):
    page = visitor(language="en", records=CLIENT.storage).open("npc")
    left = {}
    for route, selector in {
        "npc": ".npc-card",
        "dice": ".dice-history",
        "maze": ".mz-turn",
        "": ".hall-rooms",
    }.items():
        go(page, route)
        left[route] = selector, page.locator(selector).first.text_content()
    play_card(page)

    gate = threading.Event()

    def held(handler):
        gate.wait(120)
        handler.host_file()

    host.faults = {".wasm": held}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator(".sc-table")).to_have_attribute("data-turn", "2")
    expect(page.locator(".loading")).to_be_visible()
    page.locator(".sc-place [data-move]:visible").last.click()
    for route, (selector, text) in left.items():
        page.evaluate("route => { location.hash = `#/${route}` }", route)
        expect(page.locator(selector).first).to_have_text(text)
    page.get_by_role("link", name="Characters", exact=True).click()
    page.get_by_label("Weight").fill("33")
    drop_files(page, {"lowca.txt": FILES["lowca.txt"]})
    expect(page.locator("html[data-ready]")).to_have_count(0)
    gate.set()
    wait_ready(page)
    expect(page.locator(".toast")).to_contain_text("lowca.txt")
    expect(page.get_by_label("Weight")).to_have_value("33")
    go(page, "scoundrel")
    expect(page.locator(".sc-table")).to_have_attribute("data-turn", "3")


# 1366 by 768 at 200% zoom.
ZOOMED = {"viewport": {"width": 683, "height": 384}, "device_scale_factor": 2}


@pytest.mark.parametrize(
    ("device", "language"),
    [(PHONE, "pl"), pytest.param(ZOOMED, "en", marks=pytest.mark.thorough), (DESKTOP, "en")],
)
def test_every_page_is_accessible(visitor, device, language):
    page = visitor(device, language, records=CLIENT.storage).open()
    for route in ROUTES:
        go(page, route)
        assert_accessible(page)
        assert (
            page.evaluate("document.getAnimations().filter(each => each.playState === 'running').length") == 0
        )
        if route in ("fight", "scoundrel", "maze"):
            assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]
    for link in page.locator("a[href*='/licences/']").all():
        assert page.request.get(link.get_attribute("href")).ok
    page.locator("#user-data").click()
    expect(page.locator("dialog .hint")).to_have_count(2)
    assert_accessible(page)


def test_shortcuts_can_be_switched_off(visitor):
    page = visitor(language="en", records=CLIENT.storage).open("scoundrel")
    page.keyboard.press("n")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Game menu").click()
    page.get_by_role("switch", name="shortcuts").uncheck()
    page.keyboard.press("Escape")
    for route in ("scoundrel", "maze"):
        go(page, route)
        page.keyboard.press("n")
        expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize(("device", "language"), [(ZOOMED, "pl"), (PHONE, "en")])
def test_a_first_visit_and_the_smaller_dialogs_are_accessible(visitor, device, language):
    page = visitor(device, language).open()
    page.evaluate(
        "() => { navigator.clipboard.write = navigator.clipboard.writeText = () => Promise.reject() }"
    )

    def press(key):
        page.get_by_role("button", name=translate(language, key), exact=True).last.click()

    def check_dialog(content="h2"):
        expect(page.locator(f"dialog {content}").first).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")

    for route in ("maze", "scoundrel", "dice", "npc"):
        go(page, route)
        assert_accessible(page)
    page.locator(".npc-open-odds").click()
    check_dialog(".odds-plot")
    drop_files(page, {"game.json": FILES["scoundrel.json"], "picture.png": b"\x89PNG\0"})
    check_dialog(".refused")
    go(page, "scoundrel")
    page.locator(".sc-dungeon").click()
    check_dialog()
    press("scoundrel.new")
    check_dialog(".sc-warning")
    press("game.menu")
    press("scoundrel.link")
    check_dialog("textarea")
    go(page, "scoundrel?seed=another")
    check_dialog()


def test_a_toast_covers_no_tab_or_field_and_is_not_printed(visitor):
    page = visitor(PHONE, "en", records=CLIENT.storage).open("npc")

    def toast_covers(selector):
        toast, other = (
            page.locator(".toast:visible").bounding_box(),
            page.locator(selector).first.bounding_box(),
        )
        return toast["y"] < other["y"] + other["height"] and other["y"] < toast["y"] + toast["height"]

    page.get_by_role("button", name="Delete the group").click()
    expect(page.locator(".toast")).to_contain_text("Deleted")
    page.locator(".npc-tabs").evaluate("tabs => tabs.scrollIntoView()")
    assert not toast_covers(".npc-tabs")
    page.emulate_media(media="print")
    expect(page.locator(".toast")).to_be_hidden()
    page.emulate_media(media="screen")
    page.locator("#user-data").click()
    expect(page.locator("dialog .toast")).to_be_visible()
    assert not toast_covers(".dialog-body") and not toast_covers(".dialog-head")


def test_the_guide_is_accessible_and_the_top_bar_fits_any_width(visitor):
    page = visitor(PHONE, "pl").open("guide")
    for address in page.locator(".guide-cards a").evaluate_all("links => links.map(link => link.hash)"):
        go(page, address.removeprefix("#/"))
        expect(page.locator(".guide-text h2").first).to_be_visible()
        page.evaluate("Promise.all([...document.images].map(picture => picture.decode()))")
        assert_accessible(page)
    for width in (320, 720, 881, 1021):
        page.set_viewport_size({"width": width, "height": 740})
        chest = page.locator("#user-data").bounding_box()
        assert chest["x"] + chest["width"] <= width
