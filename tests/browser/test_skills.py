"""Skills on a card, and the book's search."""

import pytest
from playwright.sync_api import expect

from tests.app.company import gather, hero
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, pause_between_presses, reload, tap
from tests.client import Client


def records():
    client = Client()
    gather(
        client,
        hero("Nodek", "zlodziej", 3, "hobbit"),
        hero("Grom", "barbarzynca", 2),
        hero("Ila", "mag", 4, "elf"),
    )
    return client.storage


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["laptop", "phone"])
def test_a_lock_is_picked_in_one_press_and_judged_again_with_a_real_die(visitor, device):
    page = visitor(device, "pl", records=records()).open("npc")
    press = tap if device is PHONE else lambda locator: locator.click()
    chip = page.get_by_role("button", name="Rzuć: Otwieranie zamków")
    chance = int(chip.inner_text().removesuffix("%"))
    press(chip)
    die, verdict = page.get_by_label("k100: Nodek"), page.locator(".sk-verdict")
    expect(verdict).not_to_be_empty()
    expect(verdict).to_have_text("Udany" if int(die.input_value()) <= chance else "Nieudany")
    expect(page.get_by_role("button", name="Rzuć ponownie")).to_be_focused()
    die.fill(str(chance))
    expect(verdict).to_have_text("Udany")
    press(page.get_by_role("button", name="O 10 mniej"))
    expect(verdict).to_have_text("Nieudany")
    expect(page.locator(".sk-sum dt")).to_contain_text(["akt. ZR", "INT", "Modyfikator"])
    assert_accessible(page)


def test_fury_shows_on_the_card_behind_and_can_be_ended(visitor):
    page = visitor(DESKTOP, "pl", records=records()).open("npc")
    to_hit = page.locator(".npc-card", has_text="Grom").locator('[data-figure="to_hit"] b')
    calm = to_hit.inner_text()
    page.get_by_role("button", name="Furia").click()
    page.get_by_role("button", name="Użyj").click()
    expect(to_hit).not_to_have_text(calm)
    pause_between_presses(page)
    page.get_by_role("button", name="Zakończ", exact=True).click()
    expect(to_hit).to_have_text(calm)


def test_the_book_finds_a_name_in_either_language_and_keeps_its_place(visitor):
    page = visitor(PHONE, "en", records=records()).open("book")
    page.get_by_role("searchbox").fill("MAGICZNY pocisk")
    expect(page.locator(".bk-line").first).to_contain_text("missile")
    assert_accessible(page)
    page.keyboard.press("Enter")
    leaf = page.locator(".bk-leaf")
    expect(leaf.locator("h3").first).to_be_focused()
    expect(leaf).to_contain_text("model-translated")
    expect(leaf.locator(".magic-facts").first).to_be_visible()
    general = leaf.locator(".magic-facts").first.inner_text()
    page.get_by_label("Work it out for").select_option(label="Ila")
    expect(leaf.locator(".magic-facts").first).not_to_have_text(general, use_inner_text=True)
    assert_accessible(page)
    reload(page)
    expect(page.get_by_label("Work it out for").locator(":checked")).to_have_text("Ila")
    tap(page.get_by_role("button", name="Contents"))
    expect(page.get_by_role("searchbox")).to_have_value("MAGICZNY pocisk")
