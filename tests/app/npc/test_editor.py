import base64
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.characters import bundled
from karczma.characters.files.opening import read_sheet
from karczma.characters.templates import Profession, Race
from karczma.messages import translate
from tests.app.npc.table import ELF as ELF_FILE
from tests.app.npc.table import roll, show
from tests.client import Client

ELF = {"field": "race", "choice": "elf", "sex": "m"}
HUNTER = {"field": "profession0", "choice": "lowca"}


def edit(client, op, source, as_copy=False, **typed):
    draft = client.call("npc.editor.start", source=source)["draft"] | typed
    return client.call(f"npc.editor.{op}", source=source, draft=draft, as_copy=as_copy)


def file_of(reply):
    return base64.b64decode(reply["file"]["data"])


def form(client, **changes):
    return client.call("npc.generate.show", changes=changes)["form"]


def library(client, kind):
    options = client.call("npc.generate.show")["options"][kind]
    return [option["label"] for option in options if option["section"] == "own"]


def test_every_bundled_entry_is_saved_as_it_is(client):
    for race in bundled.race_names():
        for sex in bundled.SEXES:
            saved = file_of(edit(client, "export", {"field": "race", "choice": race, "sex": sex}))
            assert read_sheet(saved) == (bundled.race(race, sex)._replace(origin="", like=race, sex=sex), ())
    for name in bundled.profession_names():
        saved = file_of(edit(client, "export", {"field": "profession1", "choice": name}))
        assert read_sheet(saved) == (bundled.profession(name)._replace(origin="", allowance=0), ())


def test_a_changed_elf_is_rolled_here_and_in_another_browser(client):
    typed = {
        "name": " Z\u0307mijowy  elf ",
        "attribute0": "77",
        "attribute1": "D10",
        "weapon0": "",
        "bonus0": "",
    }
    saved = edit(client, "export", ELF, **typed)
    assert saved["file"]["name"] == "rasa-zmijowy-elf.txt"
    assert "Rasa Żmijowy elf\r\n".encode("cp1250") in file_of(saved)
    assert client.storage == {}
    edit(client, "keep", ELF, **typed)
    other = Client()
    other.drop({"rasa.txt": file_of(saved)})
    for browser in (client, other):
        browser.call("npc.generate.show", changes={"profession0": ""})
        [member] = browser.call("npc.generate.roll", action="weighted")["view"]["shown"]["members"]
        assert (member["attributes"][:2], member["weapons"][0]["name"]) == ([77, 55], "Łuki proste")


@pytest.mark.parametrize(
    ("source", "field", "typed", "code"),
    [
        (ELF, "name", " ", "npc.name_empty"),
        (ELF, "name", "x" * 61, "npc.name_too_long"),
        (ELF, "name", "Elf 50%", "npc.name_comment"),
        (ELF, "name", "Эльф", "npc.name_letter"),
        (ELF, "attribute1", "-5", "editor.negative"),
        (ELF, "attribute1", "2k10", "editor.compound"),
        (ELF, "attribute1", "k10 + 5", "editor.compound"),
        (ELF, "attribute1", "k20", "npc.cell"),
        (ELF, "resistance9", "2,5", "npc.cell"),
        (ELF, "bonus0", "10000", "npc.cell_too_large"),
        (ELF, "weapon0", "", "npc.name_empty"),
        (ELF, "weapon5", "premia", "npc.weapon_ambiguous"),
        (HUNTER, "gain11", "1O", "npc.cell"),
        (HUNTER, "proficiency0", "−1", "editor.negative"),
    ],
)
def test_what_a_file_cannot_hold_is_refused_at_its_field(client, source, field, typed, code):
    for op in ("check", "export", "keep"):
        reply = edit(client, op, source, **{field: typed})
        assert list(reply) == ["problems"]
        assert {name: problem["key"] for name, problem in reply["problems"].items()} == {
            field: f"error.{code}"
        }
    assert client.storage == {}


WORDS = [
    "Rasa",
    "Profesja",
    "SF",
    "bg_min",
    "Broń",
    "gazy",
    "Miecz",
    "ŁUK",
    "k10",
    "<b>",
    *"3+-:;.=% śąŠ\u00a0\u00ad",
]
NAMES = st.lists(st.sampled_from(WORDS), max_size=4).map("".join) | st.text(max_size=4)
CELLS = st.sampled_from(["", "0", "7", "+7", "2 +", "+", "D10", "k100", "9999"])


@given(st.booleans(), NAMES, st.lists(st.tuples(NAMES, CELLS), max_size=3), CELLS)
def test_a_draft_is_refused_in_words_or_its_file_reads_back_equal(is_race, name, weapons, cell):
    client, other = Client(), Client()
    source = {"field": "race" if is_race else "profession0", "choice": "any"}
    typed = {"name": name, "attribute3": cell, "resistance9": cell, "gain11": cell}
    for index, (weapon, bonus) in enumerate(weapons):
        typed |= {f"weapon{2 * index}": weapon, f"bonus{2 * index}": bonus}
    saved = edit(client, "export", source, **typed)
    for problem in saved["problems"].values():
        assert translate("pl", problem["key"], problem["values"])
    if not saved["problems"]:
        assert isinstance(read_sheet(file_of(saved)).sheet, Race if is_race else Profession)
        edit(client, "keep", source, **typed)
        other.drop({"file.txt": file_of(saved)})
        assert other.storage == client.storage


def test_an_own_entry_is_replaced_in_both_slots_or_copied_and_that_can_be_undone(client):
    edit(client, "keep", HUNTER, name="Tropiciel")
    first = form(client)["profession0"]
    form(client, profession1=first, active1=False)
    own = {"field": "profession0", "choice": first}
    assert client.call("npc.editor.start", source=own)["own"]

    edit(client, "keep", own, name="Zwiadowca")
    after = form(client)
    assert library(client, "profession") == ["Zwiadowca"]
    assert after["profession0"] == after["profession1"] != first
    assert (after["active0"], after["active1"]) == (True, False)

    client.undo()
    assert (library(client, "profession"), form(client)["profession1"]) == (["Tropiciel"], first)
    edit(client, "keep", own)
    edit(client, "keep", own, as_copy=True, name="Zwiadowca")
    assert library(client, "profession") == ["Tropiciel", "Zwiadowca"]


def test_a_copy_of_an_unchanged_entry_is_made_and_keeps_its_number(client):
    edit(client, "keep", ELF)
    edit(client, "keep", ELF)
    first = {"field": "race", "choice": form(client)["race"]}
    assert edit(client, "keep", first, as_copy=True)["name"] == "Elf (2)"
    for life in range(1, 9):
        copy = {"field": "race", "choice": form(client)["race"]}
        assert edit(client, "keep", copy, attribute0=str(life))["name"] == "Elf (2)"
    assert library(client, "race") == ["Elf", "Elf (2)"]
    assert client.call("npc.editor.start", source=first)["draft"]["attribute0"] == "80"


def test_an_edited_file_dropped_again_replaces_its_entry_or_stands_beside_it(client):
    files = [file_of(edit(client, "export", HUNTER, name="Tropiciel", attribute0=life)) for life in "123"]
    client.drop({"a.txt": files[0]})
    form(client, profession1=form(client)["profession0"], active1=False)
    client.drop({"a.txt": files[1]})
    after = form(client)
    assert library(client, "profession") == ["Tropiciel"]
    assert (after["profession1"], after["active1"]) == (after["profession0"], False)
    own = {"field": "profession0", "choice": after["profession0"]}
    assert client.call("npc.editor.start", source=own)["draft"]["attribute0"] == "2"

    client.answer = False
    [report] = client.drop({"a.txt": files[2]})
    assert (client.questions, report["values"]) == (["editor.namesake"], {"name": "Tropiciel (2)"})
    [report] = client.drop({"a.txt": files[1]})
    assert (client.questions, report["values"]) == ([], {"name": "Tropiciel"})

    other = Client()
    other.drop({"a.txt": files[0], "b.txt": files[1]})
    assert (other.questions, library(other, "profession")) == ([], ["Tropiciel", "Tropiciel (2)"])


def test_the_english_editor_shows_english_names_and_keeps_the_polish_ones_left_alone(client):
    draft = client.call("npc.editor.start", source={"field": "race", "choice": "krasnolud"})["draft"]
    dwarf = bundled.race("krasnolud", "m")
    assert (draft["name"], draft["weapon0"]) == ("Dwarf", bundled.english(dwarf.weapons[0].name))
    assert draft["weapon0"] != dwarf.weapons[0].name
    saved = edit(client, "export", {"field": "race", "choice": "krasnolud"}, weapon1="Frying pans")
    race = read_sheet(file_of(saved)).sheet
    assert (race.name, race.weapons[0], race.weapons[1].name) == (
        "Krasnolud",
        dwarf.weapons[0],
        "Frying pans",
    )
    assert client.drop({"dwarf.txt": file_of(saved)})[0]["values"] == {"name": "Dwarf"}


def test_a_copied_race_keeps_its_names_height_and_weight_also_as_a_file(client):
    dwarf = {"field": "race", "choice": "krasnolud"}
    edit(client, "keep", dwarf, name="Duergar")
    other = Client()
    other.drop({"rasa.txt": file_of(edit(client, "export", dwarf, name="Duergar"))})
    for browser in (client, other):
        [member] = roll(browser, sex="m")["members"]
        assert (member["race"], member["calling"].split(",")[0]) == ("krasnolud", "Duergar")
        assert member["name"]
        assert re.search(r"1[0-5]\d cm, \d+ kg", member["particulars"])
    edit(client, "keep", dwarf, name="Golem", like="")
    assert roll(client)["members"][0]["particulars"] == ""


def test_a_copied_race_gives_each_sex_its_own_figures(client):
    source = {"field": "race", "choice": "krasnolud", "sex": "any"}
    draft = {**client.call("npc.editor.start", source=source)["draft"], "name": "Skalniak"}
    file = base64.b64decode(client.call("npc.editor.export", source=source, draft=draft)["file"]["data"])
    client.call("npc.editor.keep", source=source, draft=draft)
    other = Client(name="other")
    other.drop({"skalniak.txt": file})
    for device in (client, other):
        lives = [
            roll(device, "weighted", sex=sex, profession0="")["members"][0]["attributes"][0] for sex in "mk"
        ]
        assert lives == [130, 125]


def test_an_entry_saved_in_another_tab_is_not_saved_over_with_stale_numbers(client):
    client.drop({"elf.txt": ELF_FILE})
    source = {"field": "race", "choice": show(client)["form"]["race"]}
    draft = client.call("npc.editor.start", source=source)["draft"]
    Client(client.storage, name="other").call(
        "npc.editor.keep", source=source, draft={**draft, "attribute0": "7"}
    )
    before, client.answer = dict(client.storage), False
    client.call("npc.editor.keep", source=source, draft=draft)
    assert (client.questions, client.storage) == (["editor.changed_elsewhere"], before)
