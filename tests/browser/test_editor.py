from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, assert_accessible, downloaded, drop_files, reload, tap

NAME = "<i>Mroczny</i> żmij"


def chosen(page, field):
    return page.locator(f"select[name={field}] option:checked")


def edit(page, field):
    page.click(f".npc-edit[data-field={field}]")
    return page.locator("dialog.editor")


def rolled_life(page):
    page.select_option("select[name=profession0]", "")
    page.check(".npc-form input[value=m]")
    page.click(".npc-actions .primary")
    return page.locator(".npc-life-bar b").first


def check_profession_editor(page):
    page.select_option("select[name=profession0]", "lowca")
    editor = edit(page, "profession0")
    expect(editor.locator("[name=proficiency0]")).to_have_value("40")
    editor.locator("[name=gain0]").fill("2k10")
    editor.locator("[name=gain0]").press("Enter")
    expect(editor.locator(".field-error")).to_contain_text("2k10")
    assert_accessible(page)
    page.keyboard.press("Escape")


def test_a_house_ruled_elf_goes_from_a_laptop_to_a_phone_and_is_edited_there(visitor):
    laptop = visitor(DESKTOP, "pl").open("npc")
    laptop.select_option("select[name=race]", "elf")
    editor = edit(laptop, "race")
    expect(editor.get_by_label("Nazwa")).to_be_focused()
    for typed in (NAME, "123", "-5"):
        laptop.keyboard.type(typed)
        laptop.keyboard.press("Tab")
    expect(editor.locator(".field-error")).to_contain_text("ujemnej")
    assert_accessible(laptop)

    # Closing it by mistake loses nothing, and a faulty sheet is not let through.
    laptop.keyboard.press("Escape")
    laptop.select_option("select[name=race]", "gnom")
    edit(laptop, "race").get_by_label("Nazwa").fill("Gnom skalny")
    # Nor does typing in another race, a reload, or a new build, which drops every kept view.
    laptop.evaluate(
        "Object.keys(localStorage).filter(key => /view/.test(key)).forEach(key => delete localStorage[key])"
    )
    reload(laptop)
    laptop.select_option("select[name=race]", "elf")
    editor = edit(laptop, "race")
    expect(editor.get_by_label("Nazwa")).to_have_value(NAME)
    editor.get_by_role("button", name="Użyj").click()
    expect(editor.get_by_label("SF Siła Fizyczna")).to_be_focused()
    laptop.keyboard.type("k10")
    expect(editor.locator(".field-error")).to_have_count(0)
    file = downloaded(laptop, editor.get_by_role("button", name="Zapisz plik"))
    assert file.decode("cp1250").startswith(f"Rasa {NAME}\r\n")
    editor.get_by_role("button", name="Użyj").evaluate("button => { button.click(); button.click(); }")
    expect(chosen(laptop, "race")).to_have_text(NAME)
    expect(laptop.locator(".toast", has_text=NAME)).to_contain_text("Cofnij")
    expect(rolled_life(laptop)).to_contain_text("123")
    check_profession_editor(laptop)
    laptop.close()

    phone = visitor(PHONE, "en").open("npc")
    drop_files(phone, {"rasa.txt": file})
    expect(chosen(phone, "race")).to_have_text(NAME)
    expect(rolled_life(phone)).to_contain_text("123")
    editor = edit(phone, "race")
    assert downloaded(phone, editor.get_by_role("button", name="Save file")) == file
    editor.get_by_label("Name", exact=True).fill("Wrong")
    tap(editor.get_by_role("button", name="Discard changes"))
    editor.get_by_label("ŻYW").fill("321")
    assert_accessible(phone)
    tap(editor.get_by_role("button", name="Keep changes"))
    expect(rolled_life(phone)).to_contain_text("321")
    own = phone.locator('select[name=race] option[value^="own:"]')
    expect(own).to_have_text([NAME])

    tap(edit(phone, "race").get_by_role("button", name="Remove from the library"))
    expect(own).to_have_count(0)
    tap(phone.locator(".toast", has_text="removed").get_by_role("button", name="Undo"))
    expect(chosen(phone, "race")).to_have_text(NAME)
    check_profession_editor(phone)
