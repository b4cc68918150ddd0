import base64
import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.app.links import json_to_link, link_to_json
from karczma.errors import Refusal
from tests.app.npc.table import ELF, FIRST, GUARDS, keep_guards, people, roll, show
from tests.client import Client

STORED = Path(__file__).parents[2] / "stored/npc"


def exported(client, file_format, **who):
    return client.call("npc.sharing.export", format=file_format, **who)


def named(client, name):
    roll(client, "weighted", race="elf", profession0="lowca", weight="100", rules="simple")
    client.call("npc.members.write", **FIRST, field="name", text=name)
    client.call("npc.members.write", **FIRST, field="note", text=name)


def test_text_and_its_file():
    client = Client(language="pl")
    named(client, "Żwirek")
    text = exported(client, "text")
    (skills,) = (line for line in text.splitlines(keepends=True) if line.startswith("Umiejętności: "))
    assert text.replace(skills, "") == (
        "Żwirek: Elf, Łowca 0 (mężczyzna, 210 cm, 90 kg, Ustawione, Waga 100)\n"
        "ŻYW 100  SF 150  ZR 120  SZ 110  INT 130  MD 130  UM 110  CH 110  PR 120  WI 70  ZW 5\n"
        "Broń: Miecz krótki, BG 120, TR 147, SKUT 137 kł / 117 tn, opóźnienie 3, ataki 2\n"
        "Broń dystansowa: Łuk typowy, BG 120, TR 147, SKUT 137 kł, opóźnienie 3, ataki 2, zasięg 80 m\n"
        "Obrona: Kurtkowo-metalowa normalna, bliska 97, daleka 81, wyparowania 40 kł / 80 tn / 65 ob, "
        "aktualna ZR 120 i SZ 55\n"
        "Odporności psychiczne: 1 iluzja 61, 2 sugestia 81, 3 zaklęcia 61, 4 szok 41, 5 energia 51\n"
        "Odporności fizyczne: 6 trucizny 55, 7 gazy 55, 8 temperatura 55, 9 elektryczność 35, 10 polimorfia 65\n"
        "Biegłości (do wyboru: 6): Miecze 120, Łuki proste 120, Włócznie 115, Sztylety 115, Broń 5 110, Broń 6 110\n"
        "Notatka: Żwirek\n"
    )
    assert base64.b64decode(client.call("npc.sharing.save")["content"]) == text.replace("\n", "\r\n").encode(
        "utf-8-sig"
    )
    saved = client.call(
        "npc.sharing.save", existing=base64.b64encode("Straż śpi\n".encode("iso8859_2")).decode()
    )
    assert (base64.b64decode(saved["content"]), saved["lost"]) == (
        f"Straż śpi\n\n{text}".encode("iso8859_2"),
        0,
    )


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "@SUM(A1)", "+48", "-x", "1/2", "PRAWDA")]
    + [(name, name) for name in ('Bor "Młot"; syn', "Żwirek")],
)
def test_csv_keeps_names_as_text(client, name, cell):
    named(client, name)
    text = exported(client, "csv")
    assert text.startswith("\ufeff")
    (row,) = csv.DictReader(io.StringIO(text[1:], newline=""), delimiter=",", strict=True)
    assert (row["Name"], row["Note"], row["SF"], row["Profession 2"], row["Weapon 2"]) == (
        *(cell, cell, "150", "", "Straight bows"),
    )


def test_markdown_escapes_names(client):
    named(client, "<b>*x*</b> [a](http://b) | `c` #")
    heading, *_, note = exported(client, "md").splitlines()
    escaped = r"\<b\>\*x\*\</b\> \[a\]\(http\://b\) \| \`c\` \#"
    assert (heading, note) == (f"## {escaped}: Elf, Ranger 0", f"- **Note:** {escaped}")


def edited_guards(client):
    who = keep_guards(client, round_up=True)
    client.call("npc.members.reroll", **who, attribute=7)
    client.call("npc.members.wound", **who, amount="9", heal=False)
    client.call("npc.members.set_weapon", **who, weapon=0, name="Kije", struck=True)
    return who["group"], show(client)["shown"]


def test_json_imports_back_once(client):
    group_id, party = edited_guards(client)
    text = exported(client, "json", group=group_id)
    assert [one["name"] for one in json.loads(text)["characters"]] == [
        one["name"] for one in party["members"]
    ]
    other = Client(name="other")
    assert [other.drop({"a.json": text})[0]["key"] for _ in range(2)] == ["files.merged", "files.nothing_new"]
    assert show(other, group=group_id)["shown"]["members"] == party["members"]
    other.drop({"b.json": exported(client, "json", group=group_id, member=1)})
    assert sorted(group["total"] for group in show(other)["groups"]) == [1, 6]


def test_links_reproduce_a_group_and_a_character_of_a_loaded_race(client):
    group_id, party = edited_guards(client)
    group_link = client.call("npc.links.make", group=group_id)
    client.drop({"elf.txt": ELF})
    elf = roll(client)["members"][2]
    elf_link = client.call("npc.links.make", member=elf["id"])
    other = Client(name="other")
    for _ in range(2):
        view = other.call("npc.links.follow", link=group_link)["view"]
        assert (len(view["groups"]), view["shown"]["name"], people(view["shown"])) == (
            1,
            "Straż",
            people(party),
        )
        assert other.call("npc.links.follow", link=elf_link)["view"]["shown"]["members"] == [elf]


def test_a_roll_too_large_for_a_link_travels_as_its_click_until_it_is_changed(client):
    party = roll(client, **{**GUARDS, "copies": "400"})
    client.reload()
    followed = Client(name="other").call("npc.links.follow", link=client.call("npc.links.make"))["view"][
        "shown"
    ]
    assert (followed["total"], followed["members"]) == (400, party["members"])
    client.call("npc.members.reroll", group="", member=399)
    with pytest.raises(Refusal, match="link_too_long"):
        client.call("npc.links.make")


def test_the_first_release_still_opens(client):
    (report,) = client.drop({"backup.json": (STORED / "records-v1.json").read_bytes()})
    assert (report["key"], len(client.storage)) == ("files.merged", 5)
    view = show(client)
    captain = view["shown"]["members"][0]
    assert (view["shown"]["name"], view["outputTotal"], view["form"]["race"][:4]) == ("Straż", 2, "own:")
    assert (captain["name"], captain["calling"], captain["life"]) == (
        "Kapitan Bor",
        "Human, Guardsman 4 / Fighting Priest 7",
        120,
    )
    assert captain["attributes"] == [132, 179, 106, 104, 139, 138, 107, 166, 117, 86, 20]
    assert captain["resistances"] == [116, 116, 123, 103, 91, 97, 106, 101, 95, 85]
    assert [weapon["value"] for weapon in captain["weapons"]] == [118, 141, 92, 92, 92, 92]
    followed = Client().call("npc.links.follow", link=(STORED / "link-v1.txt").read_text().strip())
    assert people(followed["view"]["shown"]) == people(view["shown"])
    assert Client().drop({"elf.txt": (STORED / "race-v1.txt").read_bytes()})[0]["values"] == {"name": "Elf"}


JUNK = st.sampled_from(
    [None, True, -1, 0, 1, 7, 101, 10**30, 0.5, "", "k5", "any", "own:", "\ud800", [], [[]], {}]
)


def spoil(value, data):
    """Replaces one thing somewhere inside."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 7)) == 7:
        return data.draw(JUNK)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = spoil(value[key], data)
    return value


@given(st.data(), st.sampled_from([1, 2]))
def test_a_damaged_record_or_link_is_refused_or_works(data, version):
    client = Client()
    bundle = json.loads((STORED / f"records-v{version}.json").read_bytes())
    link = link_to_json((STORED / f"link-v{version}.txt").read_text().strip()).raw
    client.drop({"a.json": json.dumps({**bundle, "records": spoil(bundle["records"], data)})})
    steps = [
        lambda: client.call(
            "npc.links.follow",
            link=json_to_link(json.loads(json.dumps(spoil(link, data)).replace("\\ud800", ""))),
        ),
        lambda: client.call("npc.members.invent", group="guards", member=0, field="name"),
        lambda: client.call("npc.sharing.export", group="guards", format="csv"),
        lambda: client.call("npc.generate.roll", action="update"),
    ]
    for step in steps:
        # The client fails on an internal error.
        with suppress(Refusal):
            step()
    assert "shown" in show(client)


def test_the_second_version_shows_the_figures_that_it_was_stored_with(client):
    client.drop({"backup.json": (STORED / "edited-v2.json").read_bytes()})
    assert show(client)["shown"]["members"][0]["note"] == "Kuleje."
    members = show(client, group="guards")["shown"]["members"]
    captain = members[0]
    assert (captain["name"], captain["look"], captain["life"]) == ("Kapitan Bor", "blizna", 104)
    assert captain["attributes"] == [113, 150, 51, 92, 112, 113, 69, 97, 136, 67, 15]
    assert captain["resistances"] == [85, 84, 98, 70, 56, 45, 42, 42, 40, 30]
    melee, defence = captain["melee"], captain["defence"]
    assert (melee["weapon"], melee["toHit"], melee["damage"]) == ("Żądło", 100, {"kl": 114})
    assert (defence["near"], len(captain["magic"]["spells"])) == (16, 4)
    followed = Client().call("npc.links.follow", link=(STORED / "link-v2.txt").read_text())
    assert people(followed["view"]["shown"]) == people({"members": members})


def test_edits_to_the_pages_own_json_count_once(client):
    who = keep_guards(client)
    file = json.loads(client.call("npc.sharing.export", group=who["group"], format="json"))
    client.call("npc.members.wound", **who, amount="10", heal=False)
    file["characters"][0] |= {"experience": 900, "professions": [{"name": "Gwardzista", "level": 9}]}
    file["characters"].append({"name": "Nowy", "attributes": {"SF": 77}})
    for device, wounds in ((client, 10), (Client(name="other"), 0)):
        keys = [device.drop({"straz.json": json.dumps(file)})[0]["key"] for _ in range(2)]
        captain = device.members(who["group"])[0]
        assert (captain.build.level, captain.experience, captain.wounds) == (9, 900, wounds)
        assert (keys, [one["total"] for one in show(device)["groups"]]) == (
            ["files.merged", "files.nothing_new"],
            [1, 6],
        )


def test_the_pages_own_json_does_not_bring_back_someone_removed_since(client):
    who = keep_guards(client)
    file = client.call("npc.sharing.export", group=who["group"], format="json")
    client.call("npc.members.remove", **who)
    client.call("npc.generate.clear")
    assert client.drop({"straz.json": file})[0]["key"] == "files.nothing_new"


def test_edits_to_release_2s_own_json_count_whatever_became_of_its_order(client):
    file, untouched = json.loads((STORED / "export-v2.json").read_bytes()), Client(name="untouched")
    untouched.drop({"straz.json": json.dumps(file)})
    assert not [key for key in untouched.storage if key.startswith("npc.person/")]
    first, second, third = file["characters"]
    first["attributes"]["SF"], second["name"] = 177, "Sierżant"
    file["characters"] = [{"name": "Nowy", "attributes": {"SF": 77}}, second, first, third]
    keys = [client.drop({"dopisani.json": json.dumps(file)})[0]["key"] for _ in range(2)]
    added, guards = (client.members(one["id"]) for one in show(client)["groups"])
    assert (keys, [one.person.name for one in added]) == (["files.merged", "files.nothing_new"], ["Nowy"])
    assert [(one.person.name, one.overwritten) for one in guards] == [
        (first["name"], (("SF", 177),)),
        ("Sierżant", ()),
        (third["name"], ()),
    ]


def test_one_character_alone_is_taken_as_the_command_takes_it(client):
    client.drop({"bor.json": json.dumps({"name": "Bor", "attributes": {"SF": 77}})})
    assert show(client)["shown"]["members"][0]["attributes"][1] == 77
