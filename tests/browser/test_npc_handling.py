"""The generator under careless hands: nothing jumps, and nothing typed or pressed is lost."""

from playwright.sync_api import expect

from tests.app.npc.table import keep_guards, roll, show
from tests.browser.harness import PHONE, assert_accessible, reload
from tests.browser.test_npc_workbench import printed_pages
from tests.client import Client


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_wounds_renames_and_slow_clicks_leave_the_page_where_it_is(visitor, client):
    keep_guards(client, copies="9")
    lives = [member["life"] for member in show(client)["shown"]["members"]]
    page = visitor(PHONE, records=client.storage, motion=True).open("npc")
    cards, dialog = page.locator(".npc-card"), page.get_by_role("dialog")
    minus = cards.nth(2).locator(".npc-wound")
    minus.evaluate("button => button.scrollIntoView({block: 'center'})")
    scrolled, spot = page.evaluate("scrollY"), centre(minus)
    for _ in range(3):
        page.touchscreen.tap(*spot)
        lives[2] -= 1
        expect(cards.locator(".npc-life-bar b")).to_have_text([str(life) for life in lives])
    assert page.evaluate("scrollY") == scrolled > 0

    page.set_viewport_size({"width": 1366, "height": 768})
    cards.last.locator(".npc-quill").click()
    scrolled = page.evaluate("scrollY")
    dialog.get_by_label("Imię", exact=True).fill("Bor")
    lock = dialog.get_by_role("button", name="Zablokuj SF")
    page.mouse.move(*centre(lock))
    page.mouse.down()
    # The name is stored, and all is drawn anew, while the button is held.
    expect(cards.last.locator("h3")).to_have_text("Bor")
    page.mouse.up()
    expect(lock).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("scrollY") == scrolled > 0

    dialog.get_by_label("Notatka").press_sequentially("Kuleje na le")
    reload(page)
    expect(dialog.get_by_label("Notatka")).to_have_value("Kuleje na le")
    expect(cards.last.locator(".npc-note")).to_have_text("Kuleje na le")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Losuj").click()
    expect(page.locator(".npc-tabs [aria-current=true]")).to_contain_text("Wyniki")
    rolled = cards.locator("h3").all_inner_texts()
    page.locator(".npc-tabs button").last.click()
    page.get_by_role("button", name="Usuń grupę").click()
    expect(page.locator(".npc-tabs button")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(cards.last.locator("h3")).to_have_text("Bor")
    page.locator(".npc-tabs button").first.click()
    expect(cards.locator("h3")).to_have_text(rolled, use_inner_text=True)


def test_a_second_tab_and_the_printed_list(visitor, client):
    roll(client, race="any", sex="any", profession0="lowca", level0="9", copies="12", seed="lista")
    client.call("npc.members.write", group="", member=0, field="note", text="Kuleje.")
    show(client, copies="1")
    guest = visitor(records=client.storage)
    first, second = guest.open("npc"), guest.open("npc")

    second.get_by_role("button", name="Rzuć k100").click()
    expect(first.locator(".npc-dice .dice-what")).to_contain_text(["k100"])

    second.evaluate("window.print = () => {}")
    second.get_by_role("button", name="Zapis i eksport").click()
    second.get_by_role("button", name="Lista: Wydruk").click()
    expect(second.locator(".npc-print tbody tr")).to_have_count(12)
    expect(second.locator(".npc-print [data-figure='ranged.to_hit']")).to_have_count(12)
    assert printed_pages(second) == 1

    second.get_by_role("button", name="Losuj").click()
    second.get_by_role("dialog").get_by_role("button", name="Zastąp").click()
    expect(first.locator(".npc-notice")).to_contain_text("12 postaci")
    assert_accessible(first)
    first.get_by_role("button", name="Przywróć").click()
    expect(second.locator(".npc-card")).to_have_count(13)
    expect(second.locator(".npc-note")).to_have_text("Kuleje.")


def test_the_newest_groups_have_tabs_and_the_rest_are_found_in_a_list(visitor):
    client = Client()
    roll(client)
    for day in range(1, 13):
        client.now = f"2026-12-{day:02}T18:00:00"
        client.call("npc.roster.save", name=f'Straż "{day}"')
    page = visitor(PHONE, "en", records=client.storage).open("npc")
    tabs = page.locator(".npc-tabs [aria-current]")
    expect(tabs).to_have_count(1 + 8)
    expect(tabs.filter(has_text='"2"')).to_have_count(0)
    page.click("[data-do=all-groups]")
    page.get_by_label("Find a group").fill('straż "2')
    expect(page.locator(".npc-group-choices button")).to_have_count(1)
    assert_accessible(page)
    page.click(".npc-group-choices button")
    expect(page.locator(".npc-tabs [aria-current=true]")).to_contain_text('Straż "2"')
