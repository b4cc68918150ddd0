from playwright.sync_api import expect

from tests.app.scoundrel.explorer import WON, bot_moves
from tests.browser.harness import PHONE, assert_accessible, call, go, pause_between_presses, reload
from tests.browser.scoundrel_table import by_keyboard, play


def test_an_expedition_goes_from_the_camp_by_the_stairs_to_a_new_rank(visitor):
    guest = visitor(PHONE, "en", permissions=["clipboard-read", "clipboard-write"])
    page = guest.open("scoundrel")
    page.get_by_role("link", name="Expedition").click()
    page.get_by_role("radio", name="Herbalist").check()
    expect(page.get_by_role("radio", name="II: Delver", exact=True)).to_be_disabled()
    assert_accessible(page)
    page.get_by_role("button", name="Set out").click()
    expect(page.locator(".ex-kit [title^=Herbalist]")).to_be_visible()

    def skip(moves):
        view = call(page, "scoundrel.expedition.play.resume")["view"]
        for move in moves:
            view = call(page, "scoundrel.expedition.play.act", stamp=view["stamp"], move=move)["view"]

    (*first, boon), second, *others = bot_moves(WON)
    go(page, f"scoundrel/expedition?hero=knight&rank=1&seed={WON}")
    play(page, first, by_keyboard)
    expect(page.locator(".ex-stairs")).to_be_focused()
    assert_accessible(page)
    page.locator(f'[data-boon="{boon}"]').click()
    expect(page.locator(".sc-caption")).to_contain_text("Floor 2/5")
    expect(page.locator('.sc-card[data-card$="d"]')).to_have_count(1)
    assert_accessible(page)

    skip(move for floor in (second, *others) for move in floor)
    reload(page)
    expect(page.locator(".ex-ending")).to_contain_text("Rank II is open")
    expect(page.locator(".sc-earned")).to_contain_text("Homecoming")
    assert_accessible(page)
    page.get_by_role("button", name="Share").click()
    expect(page.locator(".toast")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(
        f"#/scoundrel/expedition?hero=knight&rank=1&seed={WON}"
    )
    page.get_by_role("button", name="To the camp").click()
    expect(page.get_by_role("radio", name="II: Delver", exact=True)).to_be_checked()
    pause_between_presses(page)
    page.get_by_role("button", name="Deeds").click()
    page.locator("dialog .sc-deed.earned").first.wait_for()
    assert_accessible(page)
