"""The party's page: its presses, its keyboard, and three evenings on two devices."""

import pytest
from playwright.sync_api import expect

from karczma.app import people
from karczma.characters.ledger.accounts import Ledger
from tests.app.party.table import Table
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    call,
    go,
    pause_between_presses,
    reload,
    stored_records,
    tap,
    wait_ready,
)
from tests.regular import MARKUP


def gathered(count=4, language="en"):
    table = Table(language=language).gather(count)
    table.change(0, wounds=30)
    table.prepare(name="Bród", surprised="party")
    return table


def press(page, name, role="button"):
    """The topmost dialog's, if one is open."""
    within = page.locator("dialog[open]:last-of-type, body:not(:has(dialog[open])) #page")
    target = within.get_by_role(role, name=name, exact=True).first
    tap(target) if page.viewport_size == PHONE["viewport"] else target.click()


def close_dialogs(page):
    while (count := page.locator("dialog[open]").count()) > 0:
        page.keyboard.press("Escape")
        expect(page.locator("dialog[open]")).to_have_count(count - 1)


def test_an_award_takes_four_presses_a_paid_night_three_and_an_ambush_one(visitor):
    page = visitor(DESKTOP, "en", gathered(6).storage).open("party")
    assert page.evaluate("document.documentElement.scrollHeight") <= DESKTOP["viewport"]["height"]
    nodek = page.locator(".pt-member").first

    press(page, "Award")
    page.get_by_label("PD").fill("300")
    page.get_by_label("Money").fill("12 zł")
    press(page, "Give the award")
    expect(nodek).to_contain_text("22 gold")
    expect(page.get_by_role("button", name="A level is due")).to_have_count(6)

    press(page, "Rest")
    page.get_by_role("radio", name="Room 10 silver").check()
    expect(page.locator(".pt-prospects")).to_contain_text("To pay: 1 gold 50 silver")
    press(page, "Take the rest")
    expect(nodek).to_contain_text("21 gold 75 silver")
    expect(page.locator(".pt-date")).to_contain_text("2 Dagin-ran")

    press(page, "Fight: Bród")
    expect(page.locator(".ft-fighter")).to_have_count(8)


def test_by_keyboard_a_refusal_is_beside_its_field_and_what_is_typed_outlasts_a_reload(visitor):
    page = visitor(DESKTOP, "pl", gathered().storage).open("party")
    page.get_by_label("Zaznacz: Ila").press("Space")
    pause_between_presses(page)
    page.get_by_role("button", name="Zapłata").press("Enter")
    page.keyboard.type("21")
    pause_between_presses(page)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Pieniądze")).to_have_accessible_error_message(
        "Za mało w sakiewkach: razem mają 20 zł., a trzeba 21 zł."
    )
    assert_accessible(page)
    close_dialogs(page)
    page.get_by_label("Nowa notatka").fill(MARKUP)
    reload(page)
    page.get_by_label("Nowa notatka").press("Enter")
    expect(page.locator(".pt-entries .note p")).to_have_text(MARKUP)
    expect(page.get_by_label("Nowa notatka")).to_have_value("")
    go(page, "")
    expect(page.locator(".hall-tool.party")).to_contain_text(f"Kompania, 1 Dagin-ran, rok 1. {MARKUP}")


def test_every_part_is_accessible_on_a_phone_and_names_stay_text(visitor):
    table = gathered()
    table.ask("things.add_own", person=table.ids[0], name=MARKUP, count="1")
    table.for_all("loot.roll", code="20A1, 20B1 (mag), 20D1")
    page = visitor(PHONE, "en", table.storage).open("party")
    assert_accessible(page)
    for opener, content in (("Pack", f"text={MARKUP}"), ("Market", ".pt-price"), ("Rest", ".pt-prospects")):
        press(page, opener)
        page.wait_for_selector(f"dialog >> {content}")
        assert_accessible(page)
        close_dialogs(page)
    go(page, "party/loot")
    page.wait_for_selector(".pt-things li")
    assert_accessible(page)
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(1)
    expect(page.locator(".pt-things li").first).to_be_visible()


def send_sheet(sender, receiver, person):
    """The link reaches the other as a message would, and is opened there."""
    link = sender.evaluate("navigator.clipboard.readText()")
    close_dialogs(sender)
    receiver.goto(link)
    wait_ready(receiver)
    expect(receiver.locator(".sh-banner")).to_contain_text(person)


def copy_of(page, person):
    return people.load(Table(stored_records(page)).context(), person)._replace(ledger=Ledger())


@pytest.mark.thorough
def test_three_evenings_of_a_laptop_and_a_phone_both_offline(visitor, host):
    table = gathered()
    nodek, options = table.ids[0], {"service_workers": "allow"}
    options["permissions"] = ["clipboard-read", "clipboard-write"]
    laptop, phone = (
        visitor(DESKTOP, "en", table.storage, **options).open(),
        visitor(PHONE, "en", **options).open(),
    )
    for page in (laptop, phone):
        page.wait_for_selector("html[data-offline=ready]", state="attached", timeout=90_000)
    host.stop()
    card = laptop.locator(".pt-member").first

    def to_the_player():
        go(laptop, "party")
        press(laptop, "More: Nodek")
        press(laptop, "Send to the player")
        laptop.wait_for_selector(".sh-parcel svg")
        send_sheet(laptop, phone, "Nodek")

    def to_the_master():
        press(phone, "Send back")
        phone.wait_for_selector(".sh-parcel svg")
        send_sheet(phone, laptop, "Nodek")
        go(laptop, "party")

    # The first evening: shopping, on both.
    to_the_player()
    phone.get_by_role("radio", name="Pack").check()
    press(phone, "Market")
    press(phone, "Buy Iron ration, 1 gold")
    expect(phone.locator(".pt-purse")).to_have_text("19 gold")
    close_dialogs(phone)
    go(laptop, "party")
    press(laptop, "Market")
    press(laptop, "Buy Travel ration, 25 silver")
    expect(laptop.locator(".pt-purse")).to_have_text("19 gold 75 silver")
    close_dialogs(laptop)
    to_the_master()
    expect(card).to_contain_text("18 gold 75 silver")

    # The second: an ambush, its loot, and nights of rest.
    reload(laptop)
    press(laptop, "Fight: Bród")
    press(laptop, "Begin")
    laptop.wait_for_selector(".ft-dock:not([data-dock=ready], .ft-between)")
    stamp = call(laptop, "fight.play.resume")["view"]["stamp"]
    call(laptop, "fight.actions.change_life", stamp=stamp, who=[4, 5], amount="999")
    reload(laptop)
    press(laptop, "End the fight")
    laptop.get_by_role("dialog").get_by_label("Nodek").fill("50")
    press(laptop, "Share and end")
    laptop.locator(".ft-dock").get_by_role("link", name="Loot").click()
    things = laptop.locator(".pt-heap .pt-things li")
    taken = things.first.locator("b").inner_text().partition(" ×")[0]
    things.first.get_by_role("button").last.click()
    expect(laptop.locator(".toast", has_text=f"Nodek gets {taken}")).to_be_visible()
    go(laptop, "party")
    press(laptop, "Rest")
    press(laptop, "Until healed: 10 nights")
    press(laptop, "Take the rest")
    expect(laptop.locator(".pt-date")).to_contain_text("11 Dagin-ran")
    to_the_player()

    # The third: a level on the phone, while the game master awards gold.
    press(phone, "A level is due")
    press(phone, "Take level 3")
    expect(phone.get_by_text("Warrior: level 3!")).to_be_visible()
    close_dialogs(phone)
    press(laptop, "Award")
    laptop.get_by_label("Money").fill("40")
    press(laptop, "Give the award")
    expect(card).to_contain_text("28 gold 75 silver")
    to_the_master()
    expect(laptop.locator(".pt-entries")).to_contain_text("Nodek: level 3")
    to_the_player()
    expect(phone.locator(".sh-holdings")).to_contain_text("28 gold 75 silver")
    ours, theirs = (copy_of(page, nodek) for page in (laptop, phone))
    assert ours == theirs
    assert (ours.build.level, ours.experience, ours.wounds, len(ours.pack)) == (3, 200, 0, 1)
