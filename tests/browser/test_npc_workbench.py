"""A game master's evening, on a laptop in Polish and on a phone in English."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from karczma.messages import translate
from tests.browser.harness import DESKTOP, PHONE, assert_accessible, downloaded, drop_files, reload

CAPTAIN = "=<b>Bor</b>"


@pytest.mark.parametrize(("device", "language"), [(DESKTOP, "pl"), (PHONE, "en")], ids=["laptop", "phone"])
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

    page.get_by_role("button", name=say("npc.preset.guards")).click()
    guard = {"pl": "Gwardzista", "en": "Guardsman"}[language]
    expect(cards.locator(".npc-calling")).to_have_text([re.compile(rf", {guard} [2-5]$")] * 6)
    button("npc.keep_group").click()
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text(say("error.npc.group_unnamed"))
    assert_accessible(page)
    page.keyboard.type("<i>Straż</i>\n")
    expect(page.locator(".npc-tabs [aria-current=true]")).to_have_text("<i>Straż</i> 6")

    values = cards.first.locator("[data-do=attribute] b")
    before = values.all_inner_texts()
    cards.first.locator("[data-do=edit]").click()
    button("npc.lock", attribute="SF").click()
    expect(button("npc.reroll", attribute="SF")).to_be_disabled()
    button("npc.reroll", attribute="CH").click()
    expect(page.locator("#announcer p").last).to_have_text(re.compile(r"^CH \d+$"))
    assert values.all_inner_texts()[:7] == before[:7]
    button("npc.reroll_all").click()
    dialog.get_by_label(say("npc.name"), exact=True).fill(CAPTAIN)
    for weapon in (3, 4, 5):
        dialog.get_by_role("checkbox").nth(weapon).uncheck()
    dialog.get_by_label(say("npc.weapon_name", {"number": 1})).fill("Halabardy")
    assert_accessible(page)
    dialog.get_by_label(say("npc.note")).fill("Kuleje.")
    page.keyboard.press("Escape")
    expect(cards.first.locator(".npc-note")).to_have_text("Kuleje.")
    expect(cards.first.locator("h3")).to_have_text(CAPTAIN)
    expect(cards.first.locator("[data-do=proficiency]")).to_contain_text(["Halabardy", "", ""])
    life, strength, *others = values.all_inner_texts()
    assert (strength == before[1], others == before[2:]) == (True, False)

    # From the card's quill, by keyboard, to the sum of its SF.
    expect(cards.first.locator("[data-do=edit]")).to_be_focused()
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(dialog.locator(".npc-sum tfoot td")).to_have_text(strength)
    assert sum(map(int, dialog.locator(".npc-sum tbody td:last-child").all_inner_texts())) == int(strength)
    assert_accessible(page)
    page.keyboard.press("Escape")

    page.get_by_label(say("npc.choice.view.fight")).check()
    captain, second = (page.locator(".npc-fighter").nth(place) for place in (0, 1))
    captain.get_by_role("textbox").fill("30")
    page.keyboard.press("Enter")
    captain.locator("[data-do=heal]").click()
    second.get_by_role("textbox").fill("500")
    second.locator("[data-do=wound]").click()
    expect(page.locator(".npc-life.down")).to_have_count(1)
    assert_accessible(page)
    page.get_by_label(say("npc.choice.view.table")).check()
    expect(page.locator(".npc-table tbody tr")).to_have_count(6)
    assert_accessible(page)
    page.get_by_label(say("npc.choice.view.cards")).check()
    expect(cards.first.locator(".npc-life-bar b")).to_have_text(str(int(life) - 29))
    assert_accessible(page)

    print_button = export("print", "npc.print")
    assert_accessible(page)
    print_button.click()
    expect(page.locator(".npc-print article")).to_have_count(6)
    assert (
        len(
            re.findall(
                rb"/Type /Page\b",
                page.pdf(format="A4", margin=dict.fromkeys(("top", "bottom", "left", "right"), "1cm")),
            )
        )
        == 1
    )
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
