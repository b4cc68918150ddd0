"""Nothing that a user has is lost, and they are told when it is at risk."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.errands import end_maze_turn, games, play_card, roll_die
from tests.browser.harness import (
    PHONE,
    assert_accessible,
    call,
    downloaded,
    drop_files,
    go,
    reload,
    stored_records,
    wait_ready,
)
from tests.regular import MARKUP, as_restored, regular

CLIENT, FILES = regular()
FILL_STORAGE = """() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("karczma-view:")) localStorage.removeItem(key);
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.filler = filler + "x".repeat(size); filler += "x".repeat(size); } catch {}
    }
}"""


def backup_from(page, holder):
    return json.loads(downloaded(page, holder.get_by_role("button", name="Download a backup")))


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_when_storage_fails_the_tools_work_on_and_a_backup_holds_it_all(visitor, fault):
    user = visitor(PHONE, "en")
    if fault == "blocked":
        user.context.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
        )
    page = user.open("about")
    if fault == "full":
        page.evaluate(FILL_STORAGE)
    drop_files(page, {"backup.json": FILES["backup.json"]})
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Done, but")
    page.get_by_role("button", name="Done").click()
    warning = page.locator("[data-banner=storage]")
    expect(warning).to_contain_text({"full": "is full", "blocked": "does not let"}[fault])
    play_card(page)
    assert_accessible(page)
    records = backup_from(page, warning)["records"]
    assert records.keys() == CLIENT.storage.keys()
    assert records["scoundrel.game"]["data"]["revision"] == 2
    if fault == "full":
        page.evaluate("localStorage.removeItem('filler')")
        roll_die(page)
        expect(warning).to_have_count(0)
        assert json.loads(stored_records(page)["scoundrel.game"]) == records["scoundrel.game"]


@pytest.mark.parametrize("text", ["\ufeffżółć 🎲", "half a pair \ud83c, żółć 🎲"], ids=["whole", "halved"])
def test_a_record_reaches_python_with_every_character(visitor, text):
    # As JSON, since Playwright would mend the half.
    page = visitor(language="en").open("about")
    page.evaluate("text => { localStorage['karczma:scoundrel.game'] = JSON.parse(text) }", json.dumps(text))
    reload(page)
    go(page, "scoundrel")
    stored = json.loads(page.evaluate("JSON.stringify({...localStorage})"))
    assert [each for key, each in stored.items() if key.startswith("karczma:aside/")] == [text]


def test_unreadable_records_are_set_aside_even_in_full_storage_and_the_rest_loads(visitor):
    unread = {"scoundrel.game": '{"v":1,"data":{"id":"' + "x" * 3000, "maze.game": '{"v":99,"data":"later"}'}
    user = visitor(language="en", records=CLIENT.storage | unread)
    page = user.open("about")
    page.evaluate(FILL_STORAGE)
    go(page, "scoundrel")
    call(page, "scoundrel.play.start")
    assert stored_records(page)["scoundrel.game"] == unread["scoundrel.game"]
    page.evaluate("localStorage.removeItem('filler')")
    go(page, "maze")
    assert sorted(text for key, text in stored_records(page).items() if key.startswith("aside/")) == sorted(
        unread.values()
    )
    assert stored_records(page).keys() >= CLIENT.storage.keys() - {"maze.game"}

    page.locator("[data-banner=aside]").get_by_role("button", name="Show").click()
    items = page.locator(".aside-records li")
    expect(items).to_contain_text(["damaged", "newer version"])
    assert_accessible(page)
    file = json.loads(downloaded(page, items.last.get_by_role("button", name="Download")))
    assert file["unread"][0][1] == unread["maze.game"]
    items.first.get_by_role("button", name="Delete").click()
    expect(items).to_have_count(1)
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(items).to_have_count(2)


def test_two_tabs_follow_each_other_and_lose_nothing(visitor):
    user = visitor(language="en", records=CLIENT.storage)
    first, second = user.open("scoundrel"), user.open("scoundrel")
    stamp = call(second, "scoundrel.play.resume")["view"]["stamp"]
    play_card(first)
    expect(second.locator(".toast")).to_contain_text("changed in another tab")
    expect(second.locator(".sc-table")).to_have_attribute("data-turn", "2")
    with pytest.raises(Exception, match="had moved on"):
        call(second, "scoundrel.play.undo", stamp=stamp)
    play_card(second)
    expect(first.locator(".sc-table")).to_have_attribute("data-turn", "3")

    # Both at once, neither waiting for the other.
    for tab in (first, second):
        call(tab, "npc.generate.show", changes={"group": ""})
    for name, tab in (("first", first), ("second", second)):
        tab.evaluate(
            """name => { window.saved = import(document.getElementById("main-script").src)
                .then(async ({ call }) => {
                    for (let number = 0; number < 8; number += 1) await call("npc.roster.save", { name: name + number });
                }); }""",
            name,
        )
    for tab in (first, second):
        tab.evaluate("saved")
    second.get_by_role("button", name="Sound").click()
    expect(first.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    groups = [json.loads(text) for key, text in stored_records(first).items() if key.startswith("npc.group/")]
    expected = {MARKUP, *(f"{name}{number}" for name in ("first", "second") for number in range(8))}
    assert {group["data"]["name"] for group in groups} == expected


def test_a_backup_restores_everything_in_a_clean_profile_and_markup_stays_text(visitor):
    old = visitor(language="en", records=CLIENT.storage).open("about")
    old.get_by_role("button", name="Your data").click()
    backup = backup_from(old, old.get_by_role("dialog"))
    old.close()

    page = visitor(PHONE, "en").open()
    page.get_by_role("button", name="Your data").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open files").click()
    chooser.value.set_files({"name": MARKUP, "mimeType": "text/plain", "buffer": json.dumps(backup).encode()})
    expect(page.locator(".toast")).to_contain_text(f"{MARKUP}: Loaded")
    expect(page.get_by_role("link", name="Continue")).to_have_count(5)
    assert stored_records(page) == as_restored(CLIENT.storage)
    for route in ("npc", "maze"):
        go(page, route)
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("#bad, img")).to_have_count(0)
    end_maze_turn(page)


def test_any_mix_of_files_on_any_page_is_reported_on_and_can_be_undone(visitor):
    page = visitor(language="en").open("about")
    bad = {
        f"{MARKUP}.png": b"\x89PNG\r\n\x1a\n" + bytes(99),
        "deep.json": b"[" * 10**6,
        "huge.txt": bytes(65 * 2**20),
    }
    for route in ("about", "", "dice", "npc", "maze"):
        go(page, route)
        before = stored_records(page)
        drop_files(page, FILES | bad)
        # The backup's maze game would take the place of the one from the file before it.
        page.get_by_role("button", name="Put it aside").click()
        expect(page.locator(".file-reports .accepted h3")).to_have_text(list(FILES))
        expect(page.locator(".file-reports .refused h3")).to_have_text(list(bad))
        expect(page.locator(".file-reports .refused p").last).to_contain_text("limit is 64 MB")
        expect(page.locator("#bad, img")).to_have_count(0)
        assert len(games(page)) == 2
        if route == "about":
            assert_accessible(page)
        page.get_by_role("dialog").get_by_role("button", name="Undo").click()
        expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
        assert stored_records(page) == before

    go(page, "maze?save=" + "A" * 30_000)
    expect(page.locator(".toast.error")).to_contain_text("too much for a link")
    wait_ready(page)
