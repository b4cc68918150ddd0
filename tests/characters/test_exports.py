import csv
import io
import json
from html.parser import HTMLParser

import pytest

from karczma.characters import bundled
from karczma.characters.book.spells import all_spells
from karczma.characters.editing import figure_names, figure_values, overwrite, tie_line
from karczma.characters.exports import EXPORTERS, text_block
from karczma.characters.exports.reading import from_object, listed_objects
from karczma.characters.figures.plan import Rules
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import SLOTS, Weapon
from karczma.characters.names import english
from karczma.characters.rulebook import LATEST, rulebook
from karczma.cli import main
from karczma.errors import Refusal
from karczma.untrusted import Untrusted, parse_json
from tests.characters.people import average, rolled, wording

TRICKY = '<b>"x"</b> & =1+1, *y*; `z`'


def exported(file_format, characters, language="en"):
    return "".join(EXPORTERS[file_format](characters, wording(language), ""))


def swordsman():
    one = average("czlowiek", ("gwardzista", 3))
    for slot, name in (
        ("weapon", "Miecz długi typowy"),
        ("ranged", "Kusza typowa"),
        ("armour", "Kolczuga normalna"),
    ):
        one = one.with_item(slot, catalogue.find(slot, name))
    for figure, value in (("SF", 158), ("ZR", 96), ("proficiency", 90)):
        one = overwrite(one, figure, value)
    return one.with_item("shield", None)


def test_the_json_of_a_swordsman_in_mail():
    (found,) = json.loads(exported("json", [swordsman()]))
    assert found["gear"] == {"weapon": "Miecz długi typowy", "armour": "Kolczuga normalna", "shield": None}
    assert found["combat"] == {
        **{
            "proficiency": 90,
            "to_hit": 114,
            "damage": {"kl": 139, "tn": 159},
            "delay": 4,
            "attacks": 1,
            "per_rounds": 1,
        },
        **{"defence": {"near": 37, "far": 17}, "absorb": {"kl": 40, "tn": 120, "ob": 40}},
    }


def test_the_combat_line_is_in_the_text():
    lines = text_block(swordsman(), wording("pl")).splitlines()
    assert lines[2] == "Broń: Miecz długi typowy, BG 90, TR 114, SKUT 139 kł / 159 tn, opóźnienie 4, ataki 1"
    assert lines[3].startswith("Broń dystansowa: Kusza typowa, ") and lines[3].endswith("zasięg 120 m")
    assert lines[4] == (
        "Obrona: Kolczuga normalna, bliska 37, daleka 17, wyparowania 40 kł / 120 tn / 40 ob, aktualna ZR 48 i SZ 45"
    )
    assert lines[-1] == "Wpisane ręcznie: SF, ZR, BG"
    plated = swordsman().with_item("armour", catalogue.find("armour", "Kirys"))
    plated = plated._replace(build=plated.build._replace(rules=Rules(book=rulebook(2))))
    assert "+10 to resistances 7, 8 and 10" in text_block(plated, wording("en"))


@pytest.mark.parametrize(("language", "separator", "weapon"), [("pl", ";", "Broń"), ("en", ",", "Weapon")])
def test_csv_is_as_the_languages_spreadsheet_expects(language, separator, weapon):
    people = [swordsman()._replace(note=TRICKY), *rolled("any", ("any", 20), copies=20), *rolled(None)]
    header, *rows = csv.reader(
        io.StringIO(exported("csv", people, language)[1:], newline=""), delimiter=separator
    )
    assert len(set(header)) == len(header) and {len(row) for row in rows} == {len(header)}
    first = dict(zip(header, rows[0], strict=True))
    assert (first["TR"], first[weapon], TRICKY in rows[0]) == (
        "114",
        wording(language).name("Miecz długi typowy"),
        True,
    )


def test_html_keeps_users_text_as_text():
    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.append(tag)

        def handle_data(self, data):
            texts.append(data)

    def read(text):
        tags.clear(), texts.clear()
        one = swordsman().with_item("weapon", Weapon(text))._replace(note=text, look=text)
        Reader().feed(
            "".join(
                EXPORTERS["html"]([one._replace(person=one.person._replace(name=text))], wording("en"), text)
            )
        )
        return [*tags], "".join(texts).count(text)

    tags, texts = [], []
    assert read(TRICKY) == read("Żwirek") and read(TRICKY)[1] == 5 and "table" in tags


@pytest.mark.parametrize("file_format", ["text", "md", "html", "csv"])
def test_english_has_no_polish_names(file_format):
    people = rolled("any", ("any", range(25)), ("commoner", 0), sex="any", copies=60)
    people += [average("gnom", ("mag", 1), rule_set="simple"), average("elf")]
    text = exported(file_format, [one._replace(person=one.person._replace(name="")) for one in people])
    assert set(text.replace("ŻYW", "")) & set("ąćęłńóśźżŁŚŻ") == set()


def test_every_bundled_name_has_its_english():
    names = {name for slot in SLOTS for item in catalogue.items(slot) for name in (item.name, item.group)}
    names |= {
        *bundled.trade_names().values(),
        *bundled.profession_names().values(),
        *bundled.race_names().values(),
    }
    names |= {row["name"] for table in ("skills", "spells") for row in LATEST.table(table)}
    assert {name for name in names if english(name) == name} == {
        *(
            "Amiko",
            "Bard",
            "Branniu",
            "Chaos",
            "Drajiku",
            "Druid",
            "Elf",
            "Hobbit",
            "Morale",
            "Pilot",
            "Rapier",
        ),
        *("Reptilion", "Totem"),
    }


@pytest.mark.parametrize("language", ["pl", "en"])
def test_every_spell_and_typed_figure_has_words(language):
    words, one = wording(language), swordsman()
    assert all(all(words.spell(spell)) for spell in all_spells())
    for figure in figure_names(one):
        one = overwrite(one, figure, 5)
    assert "ranged." not in text_block(one, words)


def test_json_reads_back_whole():
    people = [
        swordsman()._replace(wounds=7),
        *rolled("any", ("any", 12), ("any", 2), sex="any", copies=20),
        *rolled(None),
    ]
    people.append(tie_line(average("elf"), 4, "Sztylety"))
    data = parse_json(exported("json", people))
    assert listed_objects(data, 999) and not listed_objects(parse_json("[1]"), 999)
    assert [from_object(one) for one in data.items(99)] == people
    with_points = Untrusted(json.loads(exported("json", people), parse_int=float))
    assert [from_object(one) for one in with_points.items(99)] == people


def test_what_was_changed_in_the_json_is_taken_as_typed_in():
    (data,) = json.loads(exported("json", [swordsman()]))
    data["attributes"]["SF"], data["gear"]["armour"], data["combat"]["delay"], data["name"] = (
        200,
        None,
        9,
        "Bor",
    )
    one = from_object(Untrusted(data))
    values = figure_values(one)
    assert (one.person.name, values["to_hit"], values["delay"], values["absorb.tn"]) == ("Bor", 119, 9, 0)
    data["gear"]["weapon"] = "Miecz świetlny"
    with pytest.raises(Refusal, match="unknown_item"):
        from_object(Untrusted(data))


def test_json_without_its_record_shows_the_same_figures():
    for data in json.loads(exported("json", rolled("any", ("any", 9), sex="any", copies=20))):
        del data["record"]
        (again,) = json.loads(exported("json", [from_object(Untrusted(data))]))
        for field in (
            "name",
            "race",
            "professions",
            "attributes",
            "resistances",
            "proficiencies",
            "gear",
            "combat",
        ):
            assert again[field] == data[field]


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    return lambda *arguments: (
        main(["npc", "--race", "elf", "--format", "json", *arguments]),
        *capsys.readouterr(),
    )


def test_the_command_line_takes_gear_by_name_and_changes_nothing_else(run):
    guards = ("--profession", "gwardzista", "--seed", "s", "--count", "20")
    plain = json.loads(run(*guards)[1])
    armed = json.loads(run(*guards, "--weapon", "espadon", "--armour", "none")[1])
    assert [one["gear"] for one in armed] == [{"weapon": "Espadon", "armour": None, "shield": None}] * 20
    assert [one["proficiencies"] for one in armed] == [one["proficiencies"] for one in plain]
    assert json.loads(run("--shield", "buckler")[1])[0]["gear"]["shield"] == "Puklerz"
    status, out, err = run("--weapon", "miecz dlugi")
    assert (status, out, err.count("\n"), "Miecz długi typowy" in err) == (2, "", 1, True)


def test_the_command_line_makes_commoners(run):
    assert json.loads(run("--profession", "innkeeper")[1])[0]["professions"] == [
        {"name": "Karczmarz", "level": 0}
    ]
    assert (
        json.loads(run("--profession", "commoner")[1])[0]["professions"][0]["name"]
        in bundled.trade_names().values()
    )
