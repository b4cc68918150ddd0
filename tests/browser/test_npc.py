"""Every control of the original program's manual, under its Polish label."""

import json
import re

from playwright.sync_api import expect

from karczma.cli import main
from tests.app.npc.table import ASSASSIN, CASES, ELF, RANGER
from tests.browser.harness import assert_accessible, downloaded, drop_files, reload, wait_ready

CLIPBOARD = ["clipboard-read", "clipboard-write"]
READ_CLIPBOARD = """async () => {
    const [item] = await navigator.clipboard.read({ unsanitized: ["text/html"] });
    const read = async type => [type, await (await item.getType(type)).text()];
    return Object.fromEntries(await Promise.all(item.types.map(read)));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def roll(page, name="Losuj"):
    """Presses one of the three buttons, and waits for the character that it adds."""
    numbers = page.locator("[data-member]").evaluate_all("cards => cards.map(card => card.dataset.member)")
    press(page, name)
    page.wait_for_selector("[data-member]" + "".join(f':not([data-member="{number}"])' for number in numbers))


def display(page, mode):
    page.get_by_label("Wyświetlanie").select_option(label=mode)


def series(page, profession, *numbers):
    for name, number in zip(("Start", "Skok", "Stop"), numbers, strict=True):
        page.get_by_label(f"{name}, Profesja {profession}").fill(str(number))


def figures(page, kind="attributes"):
    return [int(text) for text in page.locator(f".npc-{kind} b").all_inner_texts()]


def empty_the_form(page):
    page.get_by_label("Rasa", exact=True).select_option("")
    page.get_by_role("combobox", name="Profesja 1").select_option("")


def test_loading_files_and_the_three_buttons(visitor):
    page = visitor().open("npc")
    assert_accessible(page)
    roll(page)
    expect(page.locator(".npc-card .npc-calling")).to_have_text(re.compile(r"^[^,]+, .+ 0$"))
    assert_accessible(page)
    empty_the_form(page)
    page.get_by_text("Zasady i ziarno").click()
    page.get_by_label("Uproszczone").check()
    expect(page.get_by_role("switch", name="Profesja 1")).to_be_disabled()
    page.get_by_label("Waga").fill("100")
    roll(page, "Ustawione")
    assert figures(page) == [0, 100, *[50] * 8, 5]

    drop_files(page, {"elf.txt": ELF}, ".npc-board")
    expect(page.get_by_label("Rasa", exact=True).locator(":checked")).to_have_text("Elf")
    drop_files(page, {"zabojca.txt": ASSASSIN}, "[data-drop-target=profession1]")
    expect(page.get_by_role("switch", name="Profesja 2")).to_be_checked()
    with page.expect_file_chooser() as chooser:
        press(page, "Wczytaj z pliku: Profesja 1")
    chooser.value.set_files({"name": "lowca.txt", "mimeType": "text/plain", "buffer": RANGER})
    expect(page.get_by_role("switch", name="Profesja 1")).to_be_checked()

    drop_files(
        page, {"letter-o.txt": (CASES / "refused/letter-o.txt").read_bytes()}, "[data-drop-target=race]"
    )
    expect(page.get_by_role("dialog")).to_contain_text("letter-o.txtWiersz 3: jest „3O”")
    page.keyboard.press("Escape")

    cases = [json.loads(line)["expect"] for line in (CASES / "ustawione.jsonl").read_bytes().splitlines()]
    page.get_by_role("switch", name="Profesja 2").uncheck()
    roll(page, "Ustawione")
    assert figures(page) == [*cases[1]["attributes"].values()]
    page.get_by_role("switch", name="Profesja 2").check()
    for label, value in (("Poziom, Profesja 1", "4"), ("Poziom, Profesja 2", "2"), ("Waga", "50")):
        page.get_by_label(label, exact=True).fill(value)
    roll(page, "Ustawione")
    assert figures(page) == [*cases[2]["attributes"].values()]
    assert figures(page, "resistances") == cases[2]["resistances"]
    assert figures(page, "proficiencies") == [weapon["value"] for weapon in cases[2]["proficiencies"]]

    page.get_by_role("switch", name="Zaokrąglaj").check()
    roll(page, "Ustawione")
    assert figures(page, "resistances")[0] > cases[2]["resistances"][0]
    page.get_by_role("switch", name="Premiowana k10").check()
    roll(page, "Ustawione")
    assert figures(page) == [value + 5 * (name != "ZW") for name, value in cases[2]["attributes"].items()]

    page.get_by_role("switch", name="Profesja 2").uncheck()
    page.get_by_label("Poziom, Profesja 1", exact=True).fill("0")
    roll(page)
    first = figures(page)
    roll(page)
    elf = figures(page)
    assert elf != first
    page.get_by_label("Rasa", exact=True).select_option("krasnolud")
    page.get_by_label("Żeńska").check()
    roll(page, "Aktualizuj")
    changes = [after - before for before, after in zip(elf, figures(page), strict=True)]
    assert changes == [45, 35, -30, -20, -35, 15, -25, -20, -35, 0, 0]
    assert_accessible(page)


def test_display_modes_series_and_a_large_roll(visitor, capsys):
    page = visitor().open("npc", ready=False)
    level, names = page.get_by_label("Poziom, Profesja 1", exact=True), page.locator(".npc-card h3")
    level.fill("1")
    page.get_by_label("Rasa", exact=True).select_option("")
    wait_ready(page)
    page.get_by_role("combobox", name="Profesja 1").select_option("lowca")
    roll(page)
    display(page, "Dodaj")
    level.fill("3")
    level.press("Enter")
    expect(names).to_have_text(["Łowca 1", "Łowca 3"])
    display(page, "Zmień ostatnią")
    level.fill("5")
    roll(page)
    expect(names).to_have_text(["Łowca 1", "Łowca 5"])
    expect(page.get_by_label("Start, Profesja 1")).to_be_hidden()

    display(page, "Seria dodaj")
    series(page, 1, 0, 2, 8)
    roll(page)
    expect(names).to_have_text([f"Łowca {number}" for number in (1, 5, 0, 2, 4, 6, 8)])
    display(page, "Seria pojedyncza")
    press(page, "Druga profesja")
    page.get_by_role("combobox", name="Profesja 2").select_option("zabojca")
    series(page, 1, 0, 2, 4)
    series(page, 2, 2, 1, 1)
    expect(page.locator("[data-drop-target=profession1] .field-error")).to_contain_text("Stop (1) nie może")
    assert_accessible(page)
    series(page, 2, 2, 1, 3)
    roll(page)
    expect(names).to_have_text(
        [f"Łowca {first} / Zabójca {second}" for first in (0, 2, 4) for second in (2, 3)]
    )

    # The same seed gives the same characters here as natively.
    page.get_by_label("Rasa", exact=True).select_option("any")
    page.get_by_label("Męska").check()
    page.get_by_text("Zasady i ziarno").click()
    page.get_by_label("Ziarno losowania").fill("żubr")
    roll(page, "Losuj")
    main(
        [
            "npc",
            "--race",
            "any",
            "--profession",
            "lowca",
            "--levels",
            "0,2,4",
            "--profession",
            "zabojca",
            "--levels",
            "2,1,3",
            "--seed",
            "żubr",
            "--format",
            "json",
        ]
    )
    native = json.loads(capsys.readouterr().out)
    expect(names).to_have_text([one["name"] for one in native])
    page.get_by_label("Pełne").check()
    expect(page.locator(".npc-attributes")).to_have_count(6)
    assert figures(page) == [value for one in native for value in one["attributes"].values()]

    display(page, "Pojedynczy")
    roll(page)
    expect(names).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(names).to_have_count(6)
    press(page, "Wyczyść")
    expect(names).to_have_count(0)
    page.locator(".toast").get_by_role("button", name="Cofnij").click()
    expect(names).to_have_count(6)

    level.fill("100")
    page.get_by_label("Ile postaci").fill("10000")
    press(page, "Losuj")
    page.locator(".npc-busy").get_by_role("button", name="Anuluj").click()
    expect(page.locator(".npc-busy")).to_be_hidden()
    expect(names).to_have_count(6)
    level.fill("1")
    page.get_by_label("Ile postaci").fill("1010")
    roll(page)
    expect(page.locator(".npc-notice")).to_contain_text("zostanie ich tylko 100")
    page.get_by_label("Strona", exact=True).first.fill("43")
    page.keyboard.press("Enter")
    expect(names).to_have_count(2)
    assert_accessible(page)
    reload(page)
    expect(page.locator(".npc-notice")).to_contain_text("brakuje 910")


# The pickers are the system's own windows. These hand over a real file of the browser's private file system.
PICKERS = """
    const handle = async () => (await navigator.storage.getDirectory()).getFileHandle("npc.txt", { create: true });
    window.showSaveFilePicker = handle;
    window.showOpenFilePicker = async () => [await handle()];
    window.pickedText = async () => (await (await handle()).getFile()).text();
"""


def test_copying_saving_and_the_dice(visitor):
    guest = visitor(permissions=CLIPBOARD, motion=True)
    guest.context.add_init_script(PICKERS)
    page = guest.open("npc")
    empty_the_form(page)
    page.get_by_label("Rasa", exact=True).select_option("elf")
    page.get_by_label("Męska").check()
    roll(page)
    page.locator(".npc-card footer .icon-button").click()
    page.locator(".toast", has_text="Skopiowano").get_by_role("button").click()
    copied = page.evaluate(READ_CLIPBOARD)
    assert f"ZR {figures(page)[2]}" in copied["text/plain"]
    assert re.search(rf"<td[^>]*>{figures(page)[2]}</td>", copied["text/html"])
    attributes = page.locator(".npc-attributes .npc-figure")
    attributes.nth(1).drag_to(attributes.nth(4), source_position={"x": 3, "y": 3})
    page.keyboard.press("Control+C")
    assert f"ZR {figures(page)[2]}" in " ".join(page.evaluate("navigator.clipboard.readText()").split())
    page.get_by_label("Tekst").check()
    text = page.locator(".npc-text").inner_text()
    page.locator(".npc-text").select_text()
    page.keyboard.press("Control+C")
    assert page.evaluate("navigator.clipboard.readText()").split() == text.split()
    assert "ŻYW 80" in text

    written = text.replace("\n", "\r\n")

    def save_button(mode):
        press(page, "Zapis i eksport")
        page.get_by_role("group", name="Plik").get_by_label(mode).check()
        return page.get_by_role("button", name="Zapisz: Plik")

    for mode, message, content in (
        ("Dodaj", "Dopisano", written),
        ("Dodaj", "Dopisano", f"{written}\r\n{written}"),
        ("Zastąp", "Zapisano", written),
    ):
        save_button(mode).click()
        page.locator(".toast", has_text=message).get_by_role("button").click()
        assert page.evaluate("pickedText()") == content

    page.evaluate("window.showSaveFilePicker = undefined")
    assert downloaded(page, save_button("Zastąp")) == written.encode("utf-8-sig")
    save = save_button("Dodaj")
    old = {"name": "stare.txt", "mimeType": "text/plain", "buffer": "Straż śpi\n".encode("cp1250")}
    with page.expect_file_chooser() as chooser:
        save.click()
    with page.expect_download() as download:
        chooser.value.set_files(old)
    assert download.value.path().read_bytes() == f"Straż śpi\n\n{text}".encode("cp1250")

    for sides in (10, 50, 100):
        press(page, f"Rzuć k{sides}")
    page.get_by_label("kN: liczba ścianek").fill("999")
    press(page, "Rzuć kN")
    expect(page.locator(".npc-dice .dice-what")).to_contain_text(["k999", "k100", "k50", "k10"])
