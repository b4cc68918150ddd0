"""A sheet between a laptop and a phone, and the players' screen."""

from playwright.sync_api import expect

from tests.app.company import gather, hero
from tests.app.fight.master import Master
from tests.browser.fight_table import Screen
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, downloaded, drop_files, tap, wait_ready
from tests.client import Client

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied_route(page):
    expect(page.locator(".sh-parcel")).to_contain_text("in your clipboard")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()").partition("#/")[2]


def test_a_sheet_goes_out_in_two_presses_and_back_in_one_and_one(visitor):
    client = Client()
    gather(client, hero("<i>Nodek</i>", "zlodziej", 3, "hobbit"))
    master, player = (
        visitor(DESKTOP, "en", records=client.storage, **CLIPBOARD),
        visitor(PHONE, "en", **CLIPBOARD),
    )
    table = master.open("npc")
    table.locator(".npc-quill").click()
    table.get_by_role("button", name="Send to the player").click()
    route = copied_route(table)

    phone = player.open(route[:-20])
    expect(phone.get_by_role("alert")).to_contain_text("cut short")
    phone.get_by_label("Paste a sheet's link").fill(f"Here: https://example.org/#/{route} ")
    phone.keyboard.press("Enter")
    expect(phone.locator("h1")).to_have_text("<i>Nodek</i>")
    assert_accessible(phone)
    tap(phone.locator(".sh-weapon").first)
    expect(phone.locator(".sh-outcome .sk-verdict")).not_to_be_empty()
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    phone.locator(".npc-number").fill("7")
    tap(phone.locator(".npc-wound"))
    expect(phone.locator(".sh-send")).to_contain_text("changes not sent")

    phone.goto(player.url)
    wait_ready(phone)
    tap(phone.get_by_role("button", name="Send back"))
    returned = master.open(copied_route(phone))
    expect(returned.locator(".sh-notice")).to_contain_text("7")
    life = phone.locator(".npc-life-bar").inner_text()
    expect(returned.locator(".npc-life-bar")).to_have_text(life)
    expect(table.locator(".npc-card .npc-life-bar")).to_have_text(life)

    drop_files(table, {"nodek.json": downloaded(phone, phone.get_by_role("button", name="File"))})
    expect(table.locator(".file-reports a")).to_have_text("Go to: Your sheet")


def test_the_players_screen_follows_the_fight_from_a_second_window(visitor):
    master = (
        Master(Client())
        .type_in(0, player=True, name="Nodek", speed="90")
        .type_in(1, name="Zbój", life="7919")
    )
    fight = Screen(visitor(DESKTOP, "en", records=master.begin().client.storage).open("fight"))
    fight.tool(-1).click()
    with fight.page.expect_popup() as opened:
        fight.page.get_by_role("button", name="Players' screen").click()
    screen = opened.value
    screen.set_viewport_size(DESKTOP["viewport"])
    expect(screen.locator(".sc-actor")).to_contain_text("Nodek")
    fight.strike(hit="20", damage="51")
    expect(screen.locator(".sc-blow")).to_contain_text("Nodek → Zbój")
    expect(screen.locator(".sc-seat", has_text="Zbój")).to_have_text("Zbójhurt")
    assert "7919" not in screen.locator("#page").inner_html()
    assert_accessible(screen)
