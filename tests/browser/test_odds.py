from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible, call, tap, wait_ready

EXPRESSIONS = [
    ("3k10+5", "25"),
    ("20k6", "115"),
    ("k10!", "111"),
    ("6k10!kh3*k4-10k6/3", "40"),
    ("30k20dl5dh9<=140", ""),
    ("100k999!+9999", "80000"),
    ("50k2!-50k999", "-25000"),
    ("+".join(f"k{sides}!" for sides in range(2, 102)), ""),
]


def test_the_generators_odds_and_the_same_bits_as_natively(visitor, client):
    client.call("npc.generate.show", changes={"race": "elf", "sex": "m", "profession0": "", "weight": "97"})
    client.call("npc.generate.roll", action="weighted")
    page = visitor(PHONE, "pl", records=client.storage).open("npc")

    def check_dialogs(chance_words):
        tap(page.locator("[data-figure=SF]").first)
        expect(page.locator(".odds-rarity .chip")).to_contain_text("97")
        expect(page.locator(".odds-rarity > p").first).to_contain_text(chance_words)
        expect(page.locator(".odds-mark")).to_have_text("127")
        assert_accessible(page)
        page.keyboard.press("Escape")

        tap(page.locator(".npc-open-odds").first)
        expect(page.locator(".odds-facts dd").first).to_have_text("31–130")
        page.focus(".odds-attributes :checked")
        page.keyboard.press("ArrowDown")
        expect(page.locator(".odds-facts dd").first).to_have_text("51–100")
        page.fill(".odds-question input", "91")
        expect(page.locator(".odds-question output b")).to_have_text("20%")
        assert_accessible(page)
        page.keyboard.press("Escape")

    check_dialogs("127 lub więcej: 4% (1 na 25)")
    tap(page.locator(".language").first)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    wait_ready(page)
    page.set_viewport_size({"width": 1366, "height": 768})
    check_dialogs("127 or more: 4% (1 in 25)")

    for expression, target in EXPRESSIONS:
        question = {"expression": expression, "target": target}
        native = client.call("dice.odds.of_expression", **question)
        assert call(page, "dice.odds.of_expression", **question) == native, expression
    changes = {
        "race": "any",
        "profession0": "lowca",
        "level0": "100",
        "profession1": "mag",
        "level1": "99",
        "upto1": "100",
    }
    client.call("npc.generate.show", changes=changes)
    call(page, "npc.generate.show", changes=changes)
    assert call(page, "npc.odds.of_form") == client.call("npc.odds.of_form")

    call(page, "npc.generate.show", changes={"profession1": "any", "level1": "0"})
    tap(page.locator(".npc-open-odds").first)
    expect(page.locator(".odds-form .field-error")).to_contain_text("narrow the levels")
