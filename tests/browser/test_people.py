"""One person in two places, as far as a browser is needed for it."""

import json

from playwright.sync_api import expect

from tests.app.npc.table import keep_guards
from tests.browser.harness import PHONE, assert_accessible, call, drop_files, go, stored_records
from tests.client import Client
from tests.stored.test_release_2 import BACKUP

SET_GROUPS_ASIDE = """() => {
    for (const key of Object.keys(localStorage).filter(key => key.startsWith("karczma:npc.group/"))) {
        const text = localStorage.getItem(key);
        localStorage.removeItem(key);
        localStorage.setItem(key.replace(":", ":aside/newer/0/"), text);
    }
}"""


def test_both_versions_are_shown_and_an_older_tab_hides_nobody(visitor, client):
    who, phone = keep_guards(client, copies="2"), Client(name="phone")
    phone.drop({"backup.json": client.call("shell.backup.export")["text"]})
    for device, name in ((client, "Ala"), (phone, "<b>Ola</b>")):
        device.call("npc.members.write", **who, field="name", text=name)
    phone.call("npc.players.levels.reward", **who, experience="57")
    user = visitor(PHONE, "en", records=client.storage)
    page = user.open("npc")
    drop_files(page, {"phone.json": phone.call("npc.sharing.export", **who, format="json").encode()})
    page.get_by_role("radio", name="Received <b>Ola</b>").check()
    assert_accessible(page)
    page.get_by_role("button", name="Merge").click()
    expect(page.get_by_text("<b>Ola</b>: + 57 PD, name").first).to_be_visible()
    expect(page.locator(".npc-card h3").first).to_have_text("<b>Ola</b>")

    user.open("dice").evaluate(SET_GROUPS_ASIDE)
    page.bring_to_front()
    page.locator(".npc-wound").first.click()
    expect(page.locator(".npc-tabs [aria-current=true]")).to_contain_text("Straż")
    assert call(page, "shell.backup.overview") == {"aside": []}
    expect(page.get_by_text("set aside")).to_have_count(0)


def test_a_migration_that_finds_no_room_leaves_the_old_records(visitor):
    records = json.loads(BACKUP)["records"]
    old = {
        key: json.dumps(one) for key, one in records.items() if key.startswith(("npc.group", "fight.game"))
    }
    page = visitor(language="en", records=old).open("dice")
    page.evaluate(
        """() => {
            const set = Storage.prototype.setItem;
            Storage.prototype.setItem = function (key, text) {
                if (key.startsWith("karczma:npc.person/")) throw new DOMException("", "QuotaExceededError");
                set.call(this, key, text);
            };
        }"""
    )
    go(page, "fight")
    expect(page.get_by_text("Herszt").first).to_be_visible()
    assert stored_records(page) == old
