"""A change is stored whole or not at all, and what waits for room is not lost."""

import json
import random
from itertools import count

from playwright.sync_api import expect

from tests.browser.harness import call, downloaded, drop_files, go, reload, stored_records, wait_ready
from tests.client import Client
from tests.regular import as_restored, look_everywhere, regular
from tests.stored.test_release_1 import BACKUP

(GROUP,) = (record for key, record in json.loads(BACKUP)["records"].items() if key.startswith("npc.group/"))
GROUP_SIZE = len(json.dumps(GROUP))

# A quota that the test can move. It is kept in storage, so that both tabs meet the same one.
QUOTA = """
const used = () => Object.entries(localStorage).reduce(
    (sum, [key, text]) => sum + (key.startsWith("karczma:") ? key.length + text.length : 0), 0);
const setItem = Storage.prototype.setItem;
window.leaveRoom = room => setItem.call(localStorage, "quota", used() + room);
Storage.prototype.setItem = function (key, text) {
    const old = this.getItem(key), growth = text.length - (old === null ? -key.length : old.length);
    if (growth > 0 && used() + growth > Number(this.getItem("quota") ?? Infinity))
        throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
};"""
PLENTY = 10**7


def leave_room(page, characters):
    page.evaluate("room => leaveRoom(room)", characters)


def groups_file(*names):
    records = {f"npc.group/{name}": GROUP | {"data": GROUP["data"] | {"name": name}} for name in names}
    return json.dumps({"format": "karczma", "version": 1, "records": records}).encode()


def group_names(records):
    return {json.loads(text)["data"]["name"] for key, text in records.items() if key.startswith("npc.group/")}


def drop_groups(page, *names):
    """Whether the page says that they were kept."""
    drop_files(page, {"groups.json": groups_file(*names)})
    report = page.get_by_role("dialog")
    expect(report).to_contain_text("Loaded")
    kept = "not stored" not in report.text_content()
    page.keyboard.press("Escape")
    expect(report).to_have_count(0)
    return kept


def wait_until_stored(page):
    expect(page.locator("[data-banner=storage]")).to_have_count(0)


def test_two_tabs_with_failing_writes_and_reloads_keep_a_whole_state(visitor):
    chance, numbers = random.Random(1), count()
    user = visitor(language="en", records=regular()[0].storage)
    user.context.add_init_script(QUOTA)
    tabs = [user.open("about"), user.open("about")]
    for tab in tabs:
        tab.on("dialog", lambda question: question.accept())
    batches, kept, waiting, outcomes = [], set(), {tab: set() for tab in tabs}, []

    for _ in range(45):
        tab = chance.choice(tabs)
        leave_room(tab, chance.choice([0, chance.randrange(3 * GROUP_SIZE), PLENTY]))
        action = chance.choices(["drop", "roll", "characters", "maze", "reload"], [8, 2, 3, 3, 1])[0]
        if action == "drop":
            batch = {f"g{next(numbers)}" for _ in range(3)}
            batches.append(batch)
            outcomes.append(drop_groups(tab, *batch))
            (kept if outcomes[-1] else waiting[tab]).update(batch)
        elif action == "roll":
            call(tab, "dice.rolls.roll", expression="3k10")
        elif action == "characters":
            call(tab, "npc.generate.roll", agreeing=True, action="roll")
        elif action == "maze":
            call(tab, "maze.play.start", agreeing=True, entrants=[{"hero": "thief"}, {"hero": "mage"}])
        else:
            # The user was asked, and agreed to lose these.
            waiting[tab].clear()
            reload(tab)

        records = stored_records(tab)
        names = group_names(records)
        assert kept <= names
        assert [batch for batch in batches if batch & names and not batch <= names] == []
        fresh = Client(records)
        look_everywhere(fresh)
        assert {record["reason"] for record in fresh.call("shell.backup.overview")["aside"]} <= {"clash"}
        assert {"maze.game", "scoundrel.game", "npc.output"} <= records.keys()

    assert min(outcomes.count(True), outcomes.count(False)) >= 4
    leave_room(tabs[0], PLENTY)
    for tab in tabs:
        wait_until_stored(tab)
        assert waiting[tab] <= group_names(stored_records(tab))


def test_what_waits_for_room_is_never_called_kept_nor_dropped_unasked(visitor):
    user = visitor(language="en", records=regular()[0].storage)
    user.context.add_init_script(QUOTA)
    page, other = user.open("npc"), user.open("about")
    before = stored_records(page)
    leave_room(page, 0)
    call(page, "maze.play.start", agreeing=True, entrants=[{"hero": "thief"}, {"hero": "mage"}])
    assert stored_records(page) == before

    warning = page.locator("[data-banner=storage]")
    warning.get_by_role("button", name="Close").click()
    drop_files(page, {"ours.json": groups_file("Watch")})
    expect(page.get_by_role("dialog")).to_contain_text("not stored")
    page.keyboard.press("Escape")
    expect(warning).to_be_visible()

    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    # Another tab finds room for other people in the same group.
    theirs = json.loads(groups_file("Watch"))["records"]["npc.group/Watch"]
    numbers = theirs["data"]["numbers"] = [100 + number for number in theirs["data"]["numbers"]]
    other.evaluate("text => { localStorage['karczma:npc.group/Watch'] = text }", json.dumps(theirs))
    leave_room(other, PLENTY)
    wait_until_stored(page)
    assert json.loads(stored_records(page)["npc.group/Watch"])["data"]["size"] == 2 * len(numbers)
    assert stored_records(page)["maze.game"] != before["maze.game"]


def test_a_backup_needs_no_python_and_everything_can_be_erased(visitor, host):
    storage = regular()[0].storage
    host.faults = {".wasm": lambda handler: handler.send_error(404)}
    user = visitor(language="en", records=storage, cold=True)
    page = user.open("about", ready=False)
    expect(page.get_by_role("alert")).to_contain_text("cannot start")
    page.locator("#user-data").click()
    restored = Client()
    restored.drop({"backup": downloaded(page, page.get_by_role("button", name="Download a backup"))})
    assert restored.storage == as_restored(storage)

    host.faults = {}
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_ready(page)
    page.get_by_role("dialog").get_by_role("link", name="About Karczma").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    go(page, "")
    page.evaluate("localStorage.neighbour = 'stays'")
    # A draft that found no room would have the browser ask before leaving, and staying would halve the erasing.
    go(page, "npc")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.locator(".npc-life input").first.fill("7")
    page.on("dialog", lambda question: (user.problems.append("asked before leaving"), question.accept()))
    user.problems.clear()  # The browser logs each failed request.
    page.locator("#user-data").click()
    page.get_by_role("button", name="Erase everything").click()
    question = page.get_by_role("dialog", name="Erase everything?")
    assert stored_records(page) == storage
    with page.expect_navigation():
        question.get_by_role("button", name="Erase everything").click()
    wait_ready(page)
    expect(page.get_by_role("link", name="Continue")).to_have_count(0)
    assert (stored_records(page), page.evaluate("localStorage.neighbour")) == ({}, "stays")


def test_a_backup_in_the_other_language_keeps_its_report_and_its_undo(visitor):
    backup = json.loads(groups_file("Straż"))
    settings = {"language": "pl", "sound": True, "shortcuts": True}
    backup["records"] |= {"shell.settings": {"v": 1, "data": settings}, "poker.game": {"v": 1, "data": {}}}
    page = visitor(language="en").open("about")
    drop_files(page, {"backup.json": json.dumps(backup).encode()})
    expect(page.get_by_role("heading", name="O Karczmie")).to_be_attached()
    report = page.get_by_role("dialog")
    expect(report.locator(".warning").first).to_contain_text("Pominięto")
    report.get_by_role("button", name="Cofnij").click()
    expect(page.get_by_role("heading", name="About Karczma")).to_be_visible()
    assert stored_records(page) == {}
