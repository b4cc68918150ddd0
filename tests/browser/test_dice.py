import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DESKTOP,
    PHONE,
    assert_accessible,
    go,
    pause_between_presses,
    reload,
    tap,
    wait_ready,
)


def roll(page, expression):
    page.fill(".dice-expression input", expression)
    page.press(".dice-expression input", "Enter")


def history(page):
    return page.locator(".dice-history button")


def painted_pixels(page):
    return page.evaluate(
        """async () => {
            await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
            const canvas = document.querySelector(".dice-canvas");
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return data.filter((part, index) => index % 4 === 3 && part === 255).length;
        }"""
    )


def test_the_manuals_dice_on_both_pages_share_a_lasting_history_and_need_no_numpy(visitor, host):
    page = visitor(PHONE, "pl", cold=True).open("dice")
    assert_accessible(page)
    assert painted_pixels(page) == 0
    count = 0
    for route in ("dice", "npc"):
        go(page, route)
        for sides in (10, 50, 100, 999):
            if sides == 999:
                page.fill(".dice-sides input", "999")
                tap(page.locator(".dice-sides button").first)
            else:
                tap(page.get_by_role("button", name=f"Rzuć k{sides}", exact=True))
            count += 1
            expect(history(page)).to_have_count(count)
            expect(page.locator(".dice-total > span")).to_have_text(f"k{sides}")
            total = page.inner_text(".dice-total b")
            assert 1 <= int(total) <= sides
            expect(history(page).first.locator("b")).to_have_text(total)
            expect(page.locator("#announcer p").last).to_have_text(f"k{sides}: wypadło {total}.")
        assert painted_pixels(page) > 1000
        page.fill(".dice-sides input", "1000")
        tap(page.locator(".dice-sides button").first)
        expect(page.locator(".dice-sides .field-error")).to_contain_text("od 1 do 999")
        assert_accessible(page)

    go(page, "dice")
    tap(page.get_by_role("button", name="Wyczyść historię"))
    expect(history(page)).to_have_count(0)
    tap(page.locator(".toast").get_by_role("button", name="Cofnij"))
    expect(history(page)).to_have_count(8)
    lines = history(page).all_inner_texts()
    reload(page)
    assert history(page).all_inner_texts() == lines
    assert not [path for path in host.requests if "numpy" in path]


@pytest.mark.parametrize(
    ("device", "language", "mean", "chance"),
    [(DESKTOP, "en", "21.5", "28.3%"), (PHONE, "pl", "21,5", "28,3%")],
    ids=["laptop", "phone"],
)
def test_an_expression_is_rolled_with_its_range_mean_and_odds(visitor, host, device, language, mean, chance):
    page = visitor(device, language, cold=True, motion=True).open("dice", ready=False)
    # Typed while Python is still starting.
    roll(page, "3k10+5")
    expect(page.locator(".odds-facts dd")).to_have_text(["8–35", mean])
    total, sum_shown = history(page).locator("b").inner_text(), history(page).locator("small").inner_text()
    assert sum(map(int, sum_shown.split("+"))) == int(total)

    page.fill(".odds-question input", "25")
    answer = page.locator(".odds-question output b")
    expect(answer).to_have_text(chance)
    assert [path for path in host.requests if "numpy" in path]
    assert mean in page.get_attribute(".odds-plot", "aria-label")
    page.click(".odds-table summary")
    expect(page.locator(".odds-table tbody tr")).to_have_count(28)
    expect(page.locator(".odds-table tbody tr").nth(17)).to_contain_text(chance)
    assert_accessible(page)
    page.click(".odds-plot", position={"x": 2, "y": 50})
    expect(answer).to_have_text("100%")

    roll(page, "k1!")
    expect(page.locator(".dice-expression .field-error")).to_contain_text("k1!")
    roll(page, "<img src=x>")
    expect(page.locator(".dice-expression .field-error")).to_contain_text("<img src=x>")
    page.fill(".odds-question input", "x")
    expect(page.locator(".odds-explorer .field-error")).to_be_visible()
    expect(page.locator(".odds-plot")).to_have_count(0)
    assert_accessible(page)

    page.fill(".odds-question input", "")
    roll(page, "50k999!-50k2!")
    expect(history(page)).to_have_count(2)
    # No click is lost while dice are in the air.
    pause_between_presses(page)
    page.focus(".dice-felt")
    for _ in range(5):
        page.keyboard.press("Enter")
    expect(history(page)).to_have_count(7)
    history(page).last.click()
    expect(page.locator(".odds-question input")).to_have_attribute("placeholder", "21")
    roll(page, "4d6-L >= 12 # <b>Siła</b>")
    expect(answer).to_have_text(chance.replace("28", "61").replace("3", "7"))
    expect(history(page).first.locator("s")).to_have_count(1)
    expect(page.locator(".dice-total .dice-verdict")).to_be_visible()
    page.click(".dice-named .button")
    expect(page.locator("dialog [name=label]")).to_have_value("<b>Siła</b>")
    page.fill("dialog [name=expression]", "k1x")
    page.click("dialog [type=submit]")
    expect(page.locator("dialog .field-error")).to_be_visible()
    assert_accessible(page)
    page.fill("dialog [name=expression]", "k1x10")
    page.click("dialog [type=submit]")
    page.locator(".dice-named .button", has_text="<b>Siła</b>").click()
    expect(page.locator(".dice-total b")).to_have_text("10")
    expect(answer).to_have_text("100%")
    page.click(".dice-cloth > .icon-button")
    assert_accessible(page)
    page.keyboard.press("Escape")

    # With Python kept from starting, the page is as it was left.
    wait_ready(page)
    page.context.route("**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    expect(history(page)).to_have_count(10)
    expect(page.locator(".dice-named .button")).to_have_count(2)
    expect(page.locator(".odds-plot")).to_be_visible()
    expect(page.locator(".dice-expression input")).to_have_value("4d6-L >= 12 # <b>Siła</b>")
