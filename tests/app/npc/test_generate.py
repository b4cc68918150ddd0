import pytest

from karczma.app.npc import records
from karczma.app.npc.constants import PRESETS
from karczma.characters.generation import presets
from karczma.errors import Refusal
from tests.app.npc.table import (
    ASSASSIN,
    CASES,
    ELF,
    FIRST,
    GUARDS,
    RANGER,
    first_member,
    keep_guards,
    people,
    roll,
    show,
)
from tests.client import Client

SERIES = {"profession0": "lowca", "start0": "0", "step0": "2", "stop0": "4"}


def levels(party):
    return [member["calling"].removeprefix("Ranger ") for member in party["members"]]


@pytest.mark.parametrize(("language", "race"), [("pl", "Krasnolud"), ("en", "Dwarf")])
def test_the_page_translates_bundled_names_but_not_a_users_own(language, race):
    client = Client(language=language)
    client.drop({"lowca.txt": RANGER})
    assert roll(client, race="krasnolud")["members"][0]["calling"] == f"{race}, Łowca 0"
    parts = client.call("npc.figures.explain", **FIRST, figure="SF")["parts"]
    assert {part["label"].partition(": ")[2] for part in parts} - {""} == {race, "Łowca"}


def test_the_five_display_modes(client):
    assert levels(roll(client, **SERIES, level0="1", mode="replace_last")) == ["1"]
    assert levels(roll(client, level0="3", mode="add")) == ["1", "3"]
    assert levels(roll(client, level0="5", mode="replace_last", copies="2")) == ["1", "5"]
    assert levels(roll(client, mode="series_add", copies="1")) == ["1", "5", "0", "2", "4"]
    assert levels(roll(client, "weighted", mode="series", copies="2")) == ["0", "2", "4"] * 2
    assert levels(roll(client, "update", mode="single", copies="1")) == ["5"]
    client.undo()
    assert show(client)["shown"]["total"] == 6
    assert client.call("npc.generate.clear")["shown"]["total"] == 0
    client.undo()
    assert show(client)["shown"]["total"] == 6


def test_an_inactive_profession_counts_for_nothing(client):
    bare = people(roll(client, "weighted", race="elf"))
    assert people(roll(client, "weighted", profession1="mag")) != bare
    assert people(roll(client, "weighted", active1=False, level1="wrong")) == bare


def test_aktualizuj_keeps_its_dice_over_ustawione_and_a_reload_but_not_over_loading(client):
    rolled = people(roll(client, race="czlowiek", profession0="lowca"))
    roll(client, "weighted")
    client.reload()
    assert people(roll(client, "update")) == rolled
    before, after = (
        rolled[0]["attributes"],
        roll(client, "update", profession0="lowca")["members"][0]["attributes"],
    )
    # Łowca has no die at INT.
    assert before[4] == after[4]
    assert before != after


@pytest.mark.parametrize(
    ("changes", "field", "code"),
    [
        ({"level0": "101"}, "level0", "npc.number"),
        ({"level0": "2,5"}, "level0", "npc.number"),
        ({"level0": "5", "upto0": "2"}, "upto0", "npc.number"),
        ({"copies": "10001"}, "copies", "npc.number"),
        ({"mode": "series", "start0": "5"}, "stop0", "npc.stop_below_start"),
        ({"mode": "series", "copies": "4000"}, "copies", "npc.too_many"),
        ({"weight": ""}, "weight", "npc.number"),
    ],
)
def test_a_wrong_field_is_pointed_out_and_kept_and_nothing_is_rolled(client, changes, field, code):
    before = roll(client, **SERIES)
    view = show(client, **changes)
    assert {name: problem["key"] for name, problem in view["problems"].items()} == {field: f"error.{code}"}
    assert changes.items() <= view["form"].items()
    with pytest.raises(Refusal, match=code):
        roll(client, "weighted")
    assert show(client)["shown"] == before


def test_a_cancelled_roll_changes_nothing(client):
    roll(client)
    show(client, copies="10000")
    stored = dict(client.storage)
    client.send("job.cancel", job=client.send("npc.generate.roll", action="roll")["job"])
    assert client.storage == stored


def test_a_forbidden_mix_gets_a_note(client):
    def notes(**changes):
        return roll(client, **changes)["members"][0]["limits"]

    assert notes(race="gnom", profession0="wojownik", level0="15") == []
    assert notes(level0="16") == ["Gnome may reach level 15 at most as Warrior"]
    assert notes(profession0="mag", level0="0") == ["Mage is closed to the race Gnome"]


def test_dropped_files_fill_the_slots_and_stay_in_the_library(client):
    files = {"a.txt": RANGER, "b.txt": ELF, "c.txt": ASSASSIN}
    client.drop(files)
    client.drop(files)
    client.reload()
    (member,) = roll(client)["members"]
    assert (member["calling"], member["name"], member["allowance"]) == ("Elf, Łowca 0 / Zabójca 0", "", 0)
    assert sum(key.startswith("npc.sheet/") for key in client.storage) == 3
    client.drop({"a.txt": RANGER}, "profession1")
    assert roll(client)["members"][0]["calling"] == "Elf, Łowca 0 / Łowca 0"
    client.call("npc.library.remove", choice=show(client)["form"]["race"])
    assert show(client)["form"]["race"] == ""
    assert show(client)["shown"]["members"][0]["calling"] == "Elf, Łowca 0 / Łowca 0"


def test_a_bad_file_leaves_the_form_as_it_was(client):
    before = show(client, race="gnom")
    (report,) = client.drop({"elf.txt": (CASES / "refused/letter-o.txt").read_bytes()}, "race")
    assert (report["refused"], report["values"]) == (True, {"line": 3, "found": "3O"})
    assert show(client) == before
    (report,) = client.drop({"elf.txt": (CASES / "warned/equals.txt").read_bytes()})
    assert [warning["values"]["line"] for warning in report["warnings"]] == [3]


def test_a_large_output_is_paged_and_only_its_head_is_stored(client):
    party = roll(client, **{**GUARDS, "copies": "1200"})
    assert (party["total"], party["stored"], party["pages"], len(party["members"])) == (1200, 100, 50, 24)
    assert client.call("npc.generate.show", page=999)["shown"]["last"] == 1200
    with pytest.raises(Refusal, match="group_full"):
        client.call("npc.roster.save", name="Armia")
    client.reload()
    party = show(client)["shown"]
    assert (party["total"], party["lost"]) == (100, 1100)


def test_the_roster_stays_within_its_budget(client, monkeypatch):
    who = keep_guards(client)
    exported = client.call("npc.sharing.export", format="json")
    monkeypatch.setattr(records, "ROSTER_BUDGET", records.roster_size(client.app.store) + 100)
    with pytest.raises(Refusal, match="roster_full"):
        client.call("npc.roster.save", name="Druga")
    reports = client.drop({"roster.json": exported, "elf.txt": ELF})
    assert [report["key"] for report in reports] == ["error.npc.roster_full"] * 2
    assert client.call("npc.members.remove", **who)["shown"]["total"] == 5


def test_the_captain(client):
    who = keep_guards(client, rules="simple")
    before, *others = show(client)["shown"]["members"]
    client.call("npc.members.lock", **who, attribute=1, locked=True)
    client.call("npc.members.reroll", **who)
    client.call("npc.members.write", **who, field="name", text="  Kapitan\tBor ")
    client.call("npc.members.write", **who, field="note", text="Bierze łapówki.\nKuleje.")
    client.call("npc.members.set_weapon", **who, weapon=5, name="Halabardy")
    client.call("npc.members.set_weapon", **who, weapon=4, struck=True)
    client.call("npc.members.wound", **who, amount="30", heal=False)
    client.call("npc.members.wound", **who, amount="5", heal=True)
    client.reload()
    captain, *rest = show(client)["shown"]["members"]
    assert rest == others
    assert (captain["name"], captain["note"]) == ("Kapitan Bor", "Bierze łapówki.\nKuleje.")
    assert captain["attributes"][1] == before["attributes"][1]
    assert captain["attributes"] != before["attributes"]
    assert (captain["weapons"][5]["name"], captain["weapons"][4]["struck"]) == ("Halabardy", True)
    assert captain["life"] == captain["attributes"][0] - 25
    assert client.call("npc.figures.explain", **who, figure="SF")["total"] == captain["attributes"][1]
    healed = client.call("npc.members.wound", **who, amount="99", heal=True)["shown"]["members"][0]
    assert healed["life"] == captain["attributes"][0]
    with pytest.raises(Refusal, match=r"npc\.blow"):
        client.call("npc.members.wound", **who, amount="-3", heal=False)
    client.call("npc.members.wound", **who, amount="155-140", heal=False)
    assert first_member(client)["life"] == captain["attributes"][0] - 15


def test_deleting_a_member_or_a_group_can_be_undone(client):
    who = keep_guards(client)
    whole = people(show(client)["shown"])
    client.call("npc.members.remove", **who)
    removal = client.undo_token
    client.call("npc.members.reroll", group=who["group"], member=1)
    client.undo()
    client.call("store.undo", token=removal)
    assert people(show(client)["shown"]) == whole
    client.call("npc.members.remove", **who)
    removal = client.undo_token
    client.call("npc.members.remove", **who)
    with pytest.raises(Refusal, match="undo_expired"):
        client.call("store.undo", token=removal)
    assert client.call("npc.roster.remove", group=who["group"])["groups"] == []
    client.undo()
    assert show(client)["shown"]["name"] == "Straż"


def test_two_tabs_keep_each_others_groups_and_wounds(client):
    who = keep_guards(client)
    other = Client(client.storage, name="other")
    keep_guards(other, "Zbóje")
    client.call("npc.members.wound", **who, amount="10", heal=False)
    other.call("npc.members.wound", **who, amount="7", heal=False)
    view = show(client)
    assert [group["name"] for group in view["groups"]] == ["Straż", "Zbóje"]
    captain = view["shown"]["members"][0]
    assert captain["life"] == captain["attributes"][0] - 17
    client.undo()
    assert show(other, group=who["group"])["shown"]["members"][0]["life"] == captain["attributes"][0] - 7


def test_the_first_roll_of_a_first_visit_is_someone_ready_for_the_table(client):
    form = client.call("npc.generate.show")["form"]
    assert (form["race"], form["profession0"], form["rules"]) == ("any", "any", "book")
    (member,) = client.call("npc.generate.roll", action="roll")["view"]["shown"]["members"]
    assert all(member[key] for key in ("name", "race", "professions", "look", "manner"))
    assert member["gear"]["weapon"] == member["melee"]["weapon"]


def test_the_rule_set_is_the_forms_and_stays_with_the_character(client):
    guard = {"race": "czlowiek", "profession0": "gwardzista", "level0": "3", "mode": "add"}
    roll(client, "weighted", **guard)
    by_book, simple = roll(client, "weighted", rules="simple")["members"]
    assert by_book["resistances"] == [71, 71, 76, 47, 47, 31, 56, 56, 41, 41]
    assert simple["resistances"] == [67, 67, 77, 52, 52, 41, 56, 56, 51, 41]


def test_commoners_and_casters(client):
    assert roll(client, race="czlowiek", profession0="trade-kowal")["members"][0]["calling"] == "Human, Smith"
    commoners = roll(client, profession0="commoner", copies="10")["members"]
    assert len({member["professions"][0] for member in commoners}) > 3
    offered = {option["value"] for option in show(client)["options"]["profession"]}
    assert {member["professions"][0] for member in commoners} <= offered
    mage = roll(client, profession0="mag", level0="9", copies="1")["members"][0]
    assert {spell["circle"] for spell in mage["magic"]["spells"]} == set(
        range(1, mage["magic"]["circle"] + 1)
    )
    assert mage["skills"]


def test_each_preset_fills_the_table_and_leaves_the_form(client):
    assert set(PRESETS) == set(presets.PRESETS)
    form = show(client, level0="wrong")["form"]
    for name in PRESETS:
        view = client.call("npc.generate.roll_preset", name=name)["view"]
        assert view["shown"]["total"] == sum(post.people for post in presets.PRESETS[name])
        assert view["form"] == form
    show(client, mode="add")
    members = client.call("npc.generate.roll_preset", name="patrol")["view"]["shown"]["members"]
    assert [member["role"] for member in members[-9:]] == ["sergeant", *[""] * 8]
    assert len({member["name"] for member in members}) == len(members) > 9


def test_an_undo_turns_to_the_group_that_it_changes(client):
    who = keep_guards(client)
    client.call("npc.generate.clear")
    client.call("npc.members.wound", **who, amount="10", heal=False)
    show(client, group="")
    client.undo()
    assert client.call("npc.generate.show", follow_undo=True)["shown"]["id"] == who["group"]


def test_english_leaves_no_polish_name_in_warnings_proficiencies_or_text(client):
    member = roll(client, race="krasnolud", profession0="zlodziej", profession1="mag", rules="simple")[
        "members"
    ][0]
    assert member["limits"]
    shown = [
        *member["limits"],
        *(line["label"] for line in member["weapons"]),
        show(client, view="text")["shown"]["text"],
    ]
    for polish in ("Krasnolud", "Złodziej", "Mag ", "Broń", *(line["name"] for line in member["weapons"])):
        assert polish not in " ".join(shown)
