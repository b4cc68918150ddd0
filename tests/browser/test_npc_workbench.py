"""A game master's evening, on a laptop in Polish and on a phone in English."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, downloaded, drop_files, reload

CAPTAIN = "=<b>Bor</b>"


def printed_pages(page):
    paper = page.pdf(format="A4", margin=dict.fromkeys(("top", "bottom", "left", "right"), "1cm"))
    return len(re.findall(rb"/Type /Page\b", paper))


def swap_the_armour(page, say):
    """First for one of the catalogue, then for one's own. The defence follows each as promised."""
    card, dialog = page.locator(".npc-card").first, page.get_by_role("dialog")
    card.locator("[data-slot=armour]").click()
    dialog.get_by_role("searchbox").fill("plytowa")
    expect(dialog.locator(".npc-offer").first).to_contain_text(re.compile("płytow|plate", re.IGNORECASE))
    assert_accessible(page)
    defence = page.locator(".npc-change", has_text=say("npc.gear.short.near"))
    offer = dialog.locator(".npc-offer", has=defence).first
    name, promised = offer.locator("b").first.inner_text(), offer.locator(defence).locator("b").inner_text()
    offer.click()
    expect(card.locator("[data-slot=armour]")).to_have_text(name)
    expect(card.locator("[data-figure=near]")).to_have_text(promised)

    dialog.get_by_role("button", name=say("npc.gear.own")).click()
    own_defence, price = dialog.locator("[name=defence]"), dialog.locator("[name=price]")
    own_defence.fill(str(int(own_defence.input_value()) + 100))
    dialog.locator("[name=name]").fill("Smocza łuska")
    price.fill("-5")
    dialog.get_by_role("button", name=say("npc.gear.take")).click()
    expect(dialog.locator(".field", has=page.locator("[name=price]"))).to_contain_text(
        say("error.npc.amount_negative")
    )
    expect(price).to_have_value("-5")
    assert_accessible(page)
    price.fill("5")
    price.press("Enter")
    expect(card.locator("[data-slot=armour]")).to_have_text("Smocza łuska")
    expect(card.locator("[data-figure=near]")).to_have_text(str(int(promised.replace("−", "-")) + 100))
    page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("device", "language"),
    [(DESKTOP, "pl"), pytest.param(PHONE, "en", marks=pytest.mark.thorough)],
    ids=["laptop", "phone"],
)
def test_guards_from_the_roll_to_another_game_master(visitor, device, language):
    say = partial(translate, language)
    page = visitor(device, language, permissions=["clipboard-read", "clipboard-write"]).open("npc")
    page.evaluate("window.print = () => {}")
    cards, dialog = page.locator(".npc-listing article"), page.get_by_role("dialog")

    def button(key, within=page, **values):
        return within.get_by_role("button", name=say(key, values), exact=True)

    def export(what, how):
        button("npc.export").click()
        return dialog.get_by_role("button", name=f"{say(how)}: {say(f'npc.export.{what}')}", exact=True)

    button("common.rules").click()
    expect(dialog).to_contain_text(say("npc.help.figures"))
    assert_accessible(page)
    page.keyboard.press("Escape")

    page.get_by_role("button", name=say("npc.preset.patrol")).click()
    guard = {"pl": "Gwardzista", "en": "Guardsman"}[language]
    expect(cards.locator(".npc-calling")).to_have_text([re.compile(rf", {guard} [2-6]$")] * 9)
    expect(cards.first.locator(".npc-traits")).to_contain_text(say("npc.role.sergeant"))
    expect(page.locator(".npc-attributes")).to_have_count(0)
    button("npc.keep_group").click()
    dialog.get_by_role("textbox").press("Enter")
    expect(dialog).to_contain_text(say("error.npc.group_unnamed"))
    assert_accessible(page)
    page.keyboard.type("<i>Straż</i>\n")
    expect(page.locator(".npc-tabs [aria-current=true]")).to_have_text("<i>Straż</i> 9")
    expect(page.locator(".npc-onward a")).to_have_attribute("href", re.compile(r"#/fight\?group=\w+"))

    cards.first.locator(".npc-fold").click()
    values = cards.first.locator(".npc-attributes b")
    expect(values).to_have_count(11)
    before = values.all_inner_texts()
    cards.first.locator(".npc-quill").click()
    button("npc.lock", attribute="SF").click()
    expect(button("npc.reroll", attribute="SF")).to_be_disabled()
    button("npc.reroll", attribute="CH").click()
    expect(page.locator("#announcer p").last).to_have_text(re.compile(r"^CH \d+$"))
    assert values.all_inner_texts()[:7] == before[:7]
    button("npc.reroll_all").click()
    dialog.get_by_label(say("npc.name"), exact=True).fill(CAPTAIN)
    lines = dialog.get_by_role("checkbox").count()
    dialog.get_by_role("checkbox").first.uncheck()
    dialog.get_by_label(say("npc.new_group")).select_option(index=1)
    learned = dialog.get_by_label(say("npc.new_group")).locator(":checked").inner_text()
    button("npc.learn", dialog).click()
    expect(dialog.get_by_role("checkbox")).to_have_count(lines + 1)
    assert_accessible(page)
    dialog.get_by_label(say("npc.note"), exact=True).fill("Kuleje.")
    page.keyboard.press("Escape")
    expect(cards.first.locator(".npc-note")).to_have_text("Kuleje.")
    expect(cards.first.locator("h3")).to_have_text(CAPTAIN)
    expect(cards.first.locator(".npc-proficiencies .npc-figure")).to_have_count(lines)
    expect(cards.first.locator(".npc-proficiencies")).to_contain_text(learned)
    life, strength, *others = values.all_inner_texts()
    assert (strength == before[1], others == before[2:]) == (True, False)

    # By keyboard, to the sum of its SF.
    expect(cards.first.locator(".npc-quill")).to_be_focused()
    cards.first.locator("footer .icon-button").focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(dialog.locator(".npc-sum tfoot td")).to_have_text(strength)
    assert sum(map(int, dialog.locator(".npc-sum tbody td:last-child").all_inner_texts())) == int(strength)
    own = dialog.get_by_label(say("npc.overwrite"))
    own.fill("dużo")
    own.press("Enter")
    expect(dialog.locator(".field-error")).to_contain_text("99")
    expect(own).to_have_value("dużo")
    assert_accessible(page)
    own.fill("400")
    page.keyboard.press("Escape")
    expect(cards.first.locator(".typed b")).to_have_text("400")

    swap_the_armour(page, say)

    captain, second = cards.nth(0), cards.nth(1)
    captain.get_by_role("textbox").fill("30")
    page.keyboard.press("Enter")
    captain.locator(".npc-heal").click()
    second.get_by_role("textbox").fill("500")
    second.locator(".npc-wound").click()
    expect(page.locator(".npc-card.down")).to_have_count(1)
    assert_accessible(page)
    page.get_by_label(say("npc.choice.view.table"), exact=True).check()
    expect(page.locator(".npc-table tbody tr")).to_have_count(9)
    expect(page.locator(".npc-table [data-figure=ŻYW]").first).to_have_text(f"{int(life) - 29} / {life}")
    assert page.locator(".npc-table-name small").evaluate_all(
        "all => all.every(one => one.scrollWidth <= one.parentElement.clientWidth)"
    )
    assert_accessible(page)
    page.get_by_label(say("npc.choice.view.cards")).check()
    expect(cards.first.locator(".npc-life-bar b")).to_have_text(str(int(life) - 29))

    print_button = export("print", "npc.print.cards")
    assert_accessible(page)
    print_button.click()
    expect(page.locator(".npc-print article")).to_have_count(9)
    # Six to a page.
    assert printed_pages(page) == 2
    for layout in ("cards", "list", "sheets"):
        export("print", f"npc.print.{layout}").click()
        page.emulate_media(media="print")
        expect(page.locator(".npc-print").get_by_text("Kuleje.")).to_be_visible()
        page.emulate_media(media="null")
    assert f'"\'{CAPTAIN}"' in downloaded(page, export("csv", "common.download")).decode("utf-8-sig")
    assert downloaded(page, export("md", "common.download")).decode().startswith("# \\<i\\>Straż")
    roster = downloaded(page, export("json", "common.download"))
    export("link", "npc.copy").click()
    expect(page.locator(".toasts")).to_contain_text(say("common.link_copied"))
    link = page.evaluate("navigator.clipboard.readText()")

    shown = cards.all_text_contents()
    if device is PHONE:
        reload(page)
    else:
        page = visitor(device, language).open(link.partition("#/")[2])
    expect(page.locator(".npc-listing article")).to_have_text(shown)
    button("npc.remove_group", page).click()
    expect(page.locator(".npc-tabs button")).to_have_count(1)
    drop_files(page, {"straz.json": roster})
    page.locator(".npc-tabs button").nth(1).click()
    expect(page.locator(".npc-listing article")).to_have_text(shown)
