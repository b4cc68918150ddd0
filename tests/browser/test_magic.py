import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from tests.app.magic.scene import BLESSING, FIGHTER, ORCS, Company
from tests.browser.fight_table import Screen
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, go

DEVICES = pytest.mark.parametrize(
    ("device", "language"), [(DESKTOP, "en"), (PHONE, "pl")], ids=["laptop", "phone"]
)


def cast_with_real_dice(screen, language, **rolls):
    """From the casting dialog, once its targets are picked."""
    dialog, word = screen.dialog, translate(language, "magic.real_dice")
    dialog.get_by_label(translate(language, "magic.own_dice")).check()
    screen.submit()
    screen.press(screen.dock.get_by_role("button", name=word))
    for name, roll in rolls.items():
        dialog.locator(f'[name="{name.replace("_", ".")}"]').fill(str(roll))
    assert_accessible(screen.page)
    screen.submit()


@DEVICES
def test_a_fireball_then_a_blessing_that_outlasts_the_fight(visitor, device, language):
    company = Company()
    company.against_orcs().begin()
    page = visitor(device, language, records=company.storage).open("fight")
    screen = Screen(page, touch=device is PHONE)
    dialog, spell = (
        screen.dialog,
        screen.dock.get_by_role("button", name=translate(language, "fight.tab.spell")),
    )

    def aim_at_every_foe():
        screen.press(spell)
        screen.press(dialog.get_by_role("button", name=translate(language, "magic.all_foes")))
        expect(dialog.locator(".magic-target :checked")).to_have_count(3)

    # With the site's dice it takes three presses.
    aim_at_every_foe()
    assert_accessible(page)
    screen.submit()
    assert {"cast", "fizzled"} & {line["what"] for line in screen.stored().fight["log"]}
    screen.move(screen.tool(0))

    aim_at_every_foe()
    cast_with_real_dice(screen, language, cast=50, amount=120, save_3=90, save_4=10, save_5=90)
    for orc, left in zip(ORCS, (280, 340, 280), strict=True):
        expect(screen.card(orc)).to_contain_text(f"{left}/400")

    screen.press(spell)
    dialog.locator("select").select_option(BLESSING)
    expect(dialog.locator(".magic-facts")).to_contain_text("14")
    screen.press(dialog.locator(".magic-target", has_text="Borg"))
    cast_with_real_dice(screen, language, cast=50)
    screen.press(screen.tool(-1))
    screen.press(dialog.get_by_role("button", name=translate(language, "fight.end")))
    expect(page.locator(".ft-ending")).to_be_visible()
    screen.submit()

    go(page, "party")
    blessing = page.locator(".pt-member", has_text="Borg").locator(".pt-marks li")
    for rounds, left in ((13, "1"), (1, None)):
        expect(blessing).to_have_count(1)
        screen.press(page.locator(".pt-date"))
        dialog.locator("[name=amount]").fill(str(rounds))
        dialog.locator("[value=rounds]").check()
        screen.press(dialog.locator("[type=submit]").first)
        expect(dialog).to_have_count(0)
        if left:
            expect(blessing.locator("small")).to_contain_text(left)
    expect(blessing).to_have_count(0)


@DEVICES
def test_a_priest_heals_someone_out_of_agony_from_the_partys_page(visitor, device, language):
    company = Company()
    company.change(FIGHTER, wounds=company.person(FIGHTER).figures().attributes[0] + 5)
    page = visitor(device, language, records=company.storage).open("party")
    screen, borg = Screen(page, touch=device is PHONE), page.locator(".pt-member", has_text="Borg")
    expect(borg).to_contain_class("agony")
    screen.press(page.locator(".pt-member", has_text="Ojciec Jan").locator(".pt-magic"))
    screen.press(page.locator(".magic-spell").first)
    dialog = page.locator("dialog.magic-casting")
    expect(dialog.locator(".magic-target:has(:checked)")).to_contain_text("Borg")
    screen.press(dialog.locator(".magic-dice summary"))
    dialog.locator("[name=cast]").fill("50")
    screen.press(dialog.locator("[type=submit]"))
    expect(dialog.locator("[data-healed]")).to_be_visible()
    assert_accessible(page)
    expect(borg).to_contain_class("standing")
    expect(page.locator(".pt-member", has_text="Ojciec Jan")).to_contain_text("10 PM")


@pytest.mark.thorough
def test_a_spell_of_ones_own_is_refused_until_its_formula_is_sound(visitor):
    company = Company()
    page = visitor(PHONE, "en", records=company.storage).open("npc")
    page.locator(".npc-fold").first.click()
    page.get_by_role("button", name="Spellbook").click()
    page.get_by_role("button", name="A spell of your own").click()
    form = page.locator("dialog.magic-own")
    form.locator("[name=name]").fill("Spark")
    form.locator("[name=damage]").fill("k10/(POZ-6)")
    form.locator("[type=submit]").click()
    expect(form.locator(".faulty [name=damage]")).to_be_visible()
    assert_accessible(page)
    form.locator("[name=damage]").fill("(POZ/2)k10")
    expect(form.locator("aside")).to_contain_text("3k10")
    form.locator("[type=submit]").click()
    expect(page.locator("dialog .magic-spell", has_text="Spark")).to_contain_text("3k10")
