import re

import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, pause_between_presses, reload
from tests.browser.test_npc_workbench import printed_pages

DEVICES = pytest.mark.parametrize(
    ("device", "language"), [(DESKTOP, "pl"), (PHONE, "en")], ids=["desktop", "phone"]
)


def begin(page, way):
    page.locator("[data-do=new-player]:visible").first.click()
    page.locator(".player-way").nth(way).click()


def go_on(page, step):
    page.click(".creator-next")
    page.wait_for_selector(f".creator-stage[data-step={step}]")


def roll(page):
    page.click(".creator-roll")
    page.wait_for_selector(".creator-next.primary")


def row(page, key):
    return page.locator(f'.creator-row[data-key="{key}"]')


def source(page, name):
    page.click(f".creator-stage header input[value={name}]")
    expect(page.locator(".creator-die > button" if name != "site" else ".creator-die > input")).to_have_count(
        0
    )


@DEVICES
def test_a_paper_character_is_typed_in(visitor, device, language):
    page = visitor(device, language).open("npc")
    begin(page, 1)

    def field(name):
        return page.locator(f'dialog.paper [name="{name}"]')

    field("name").fill("<b>Borwin</b>")
    field("race").select_option("krasnolud")
    field("profession0").select_option("wojownik")
    field("level0").fill("101")
    field("ŻYW").click()
    for figure in ("150", "140", "60"):
        page.keyboard.type(figure)
        page.keyboard.press("Enter")
        pause_between_presses(page)
    expect(field("SZ")).to_be_focused()
    field("group0").fill("Miecze")
    field("proficiency0").fill("120")
    field("weapon").fill("Miecz świetlny")
    page.click("dialog.paper .primary")
    expect(field("level0")).to_be_focused()
    expect(page.locator("dialog .field", has=page.locator("[name=level0]"))).to_contain_text("100")
    expect(page.locator("dialog .field-error")).to_have_count(2)
    assert_accessible(page)

    field("level0").fill("3")
    field("weapon").fill("miecz dlugi typ")
    reload(page)
    expect(field("SF")).to_have_value("140")
    field("weapon").press("End")
    page.keyboard.type("owy")
    expect(page.locator("dialog .field-error")).to_have_count(0)
    page.locator("dialog.paper .primary").evaluate("button => { button.click(); button.click(); }")
    card = page.locator(".npc-card")
    expect(card).to_contain_text("<b>Borwin</b>")
    expect(card.locator("[data-figure=to_hit]").first).to_contain_text(str(120 + 14 + 6))

    begin(page, 1)
    expect(field("name")).to_have_value("")
    page.click("dialog.paper input[value=fight]")
    for name, text in {"name": "Zbir", "ŻYW": "90", "to_hit": "85"}.items():
        field(name).fill(text)
    assert_accessible(page)
    page.click("dialog.paper .primary")
    expect(card).to_have_count(2)
    expect(card.last.locator("[data-figure=to_hit]").first).to_contain_text("85")


def choose_who(page):
    page.click(".creator-next")
    expect(page.locator(".creator-held")).not_to_be_empty()
    page.click("input[value=czlowiek]")
    page.wait_for_selector(".creator-next.primary")
    assert_accessible(page)
    go_on(page, "profession")
    page.click("input[value=wojownik]")
    page.wait_for_selector(".creator-second")
    assert_accessible(page)
    go_on(page, "faith")
    page.click("input[value=NN]")
    expect(page.locator("input[value=Katan]")).to_be_disabled()
    page.click("input[value=Graam]")
    page.wait_for_selector(".creator-next.primary")
    assert_accessible(page)


def use_real_dice(page):
    go_on(page, "body")
    source(page, "real")
    height, mass = row(page, "body/height"), row(page, "body/mass")
    height.locator("input").fill("120")
    expect(height.locator(".field-error")).to_contain_text("100")
    assert_accessible(page)
    mass.locator("input").fill("95")
    reload(page)
    expect(mass.locator("strong")).to_have_text("95 kg")
    expect(height.locator("input")).to_have_value("120")
    height.locator("input").fill("47")
    expect(height.locator("strong")).to_have_text("177 cm")


def choose_and_roll(page):
    go_on(page, "attributes")
    source(page, "chosen")
    row(page, "attributes/SF").locator(".creator-number").fill("180")
    expect(row(page, "attributes/SF").locator("strong")).to_have_text("180")
    source(page, "site")
    row(page, "attributes/ZR").locator("button").first.click()
    expect(row(page, "attributes/ZR").locator("strong")).to_have_text(re.compile(r"\d+"))
    roll(page)
    assert_accessible(page)
    go_on(page, "fate")
    source(page, "chosen")
    for key, name in {"flaw0": "Kulawy", "flaw1": "none", "gift0": "Twardziel", "gift1": "none"}.items():
        row(page, f"fate/{key}").locator("select").select_option(name)
        expect(row(page, f"fate/{key}").locator("strong")).not_to_be_empty()
    roll(page)
    assert_accessible(page)
    go_on(page, "origin")
    row(page, "origin/class").locator("select").select_option("WKŚ")
    row(page, "origin/income").locator("input").fill("90")
    page.click("input[value=sell]")
    source(page, "site")
    roll(page)
    for step in ("youth", "resistances", "weapons"):
        go_on(page, step)
        roll(page)
        assert_accessible(page)


@DEVICES
def test_a_new_character_is_created_equipped_advanced_and_printed(visitor, device, language):
    def words(key, **values):
        return translate(language, f"players.{key}", values)

    page = visitor(device, language).open("npc")
    begin(page, 0)
    choose_who(page)
    use_real_dice(page)
    choose_and_roll(page)

    go_on(page, "gear")
    purse = page.locator(".creator-stalls > p b")
    expect(purse).to_have_text(words("gold", amount=900))
    page.locator(".creator-wares button").first.click()
    expect(purse).not_to_have_text(words("gold", amount=900))
    page.click(".creator-stalls [data-slot=armour]")
    page.get_by_label(words("shop.search")).fill("kolczuga normalna")
    expect(page.locator(".creator-wares button")).to_have_count(2)
    near = re.search(r"(\d+)/", page.locator(".creator-wares small").first.inner_text())[1]
    page.locator(".creator-wares button").first.click()
    page.wait_for_selector(".creator-wares [aria-pressed=true]")
    assert_accessible(page)

    go_on(page, "name")
    page.get_by_role("textbox", name=words("row.name"), exact=True).fill("Dobromir")
    page.click(".creator-next")
    card = page.locator(".npc-card", has_text="Dobromir")
    expect(card.locator("[data-figure=near]").first).to_contain_text(near)

    card.locator(".npc-quill").click()
    page.click("[data-do=advance]")
    levels = page.locator("dialog.levels")
    levels.locator("[name=experience]").fill("dużo")
    levels.locator("[name=experience]").press("Enter")
    expect(levels.locator(".levels-reward .field-error")).to_be_visible()
    levels.locator("[name=experience]").fill("100")
    levels.locator("[type=submit]").click()
    levels.locator('[name="die.base"]').fill("7")
    assert_accessible(page)
    levels.get_by_role("button", name=words("levels.take", level=1)).click()
    expect(levels.locator(".levels-gained li", has_text="SF")).to_contain_text(re.compile(r"\d+ → \d+"))
    assert_accessible(page)

    page.evaluate("window.print = () => {}")
    levels.locator(".dialog-actions").get_by_role("button", name=words("print")).click()
    sheet = page.locator(".player-sheet")
    for text in ("Dobromir", " 1 · ", "177 cm", "Graam", "Kulawy" if language == "pl" else "Lame"):
        expect(sheet).to_contain_text(text)
    assert printed_pages(page) == 1
