"""A stored character outlives changes to the formulas and the data.

The numbers and files pinned here never change. If one of these tests fails, the change that broke it needs a
new edition of the data or a new rule set: see "Changing the rules or the data" in docs/generator.md.
"""

import json
import shutil
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import karczma
from karczma.characters.advancement import gain_level
from karczma.characters.editing import figure_values, learn, overwrite, tie_line
from karczma.characters.effects import Effect
from karczma.characters.exports import EXPORTERS
from karczma.characters.figures.plan import Rules
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Armour, Weapon
from karczma.characters.generation.presets import PRESETS, PresetRoller
from karczma.characters.profile import Feature, Profile
from karczma.characters.rulebook import EDITION, FIRST, LATEST, rulebook
from karczma.characters.storage.numbers import read_numbers, write_numbers
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.resources import data_dir
from karczma.untrusted import Untrusted
from tests.characters.people import average, rolled, stored_and_read, wording

PINNED = Path(__file__).parent / "cases/pinned"
RELEASE_1 = [json.loads(line) for line in (PINNED / "release-1.jsonl").read_bytes().splitlines()]
TABLES = (
    *("weapons", "weapon-groups", "armour", "shields", "professions-extra", "profession-weapons"),
    *("profession-armour", "compulsory-proficiencies", "race-weapons", "races-extra", "dual-professions"),
    *("trades", "trade-weapons", "experience", "spells"),
)


def digest(value):
    return zlib.crc32(json.dumps(value).encode())


def everything(character):
    words = wording("pl")
    return [
        *(character.person, character.weapon_names(), figure_values(character), character.magic_points),
        [one and one.name for one in (*character.gear[:4], *character.spells)],
        [words.trait(character, kind) for kind in ("look", "manner")],
    ]


@pytest.mark.parametrize("case", RELEASE_1, ids=lambda case: case["seed"])
def test_release_1s_rolls_find_their_dice_and_its_files_and_seed_give_its_characters(case):
    """Release 1 made these, of files with a die in most cells."""
    stored = unpack_characters(Untrusted(case["stored"]), 2)
    race, careers, rules = stored[0].build
    options = {**rules._asdict(), "book": LATEST}
    again = rolled(race, *(career[:2] for career in careers), copies=2, seed=case["seed"], **options)
    for characters in (stored, stored_and_read(stored), again):
        assert [list(one.figures()) for one in characters] == case["figures"]


def test_release_1s_forms_and_seeds_give_its_characters():
    def made(*arguments, **options):
        people = rolled(*arguments, seed="karczma", rule_set="simple", **options)
        return digest([[one.person, one.figures()] for one in people])

    anyone = ("any", range(21))
    assert made("any", anyone, sex="any", copies=500, book=FIRST) == 3396742688
    assert made("any", anyone, anyone, sex="any", copies=500, book=FIRST) == 2360790080


def test_edition_2s_forms_and_seeds_give_its_characters():
    def made(*careers, **options):
        return digest(
            list(map(everything, rolled("any", *careers, sex="any", copies=200, book=rulebook(2), **options)))
        )

    anyone = ("any", range(21))
    presets = [
        list(map(everything, PresetRoller(name, "karczma", Rules(book=rulebook(2))))) for name in PRESETS
    ]
    assert [
        made(anyone),
        made(anyone, anyone),
        made(("commoner", range(5))),
        made(anyone, rule_set="simple"),
        digest(presets),
    ] == [414655227, 1529053075, 1345063861, 233566911, 729991257]


def test_characters_stored_in_format_2_show_the_same():
    sample = json.loads((PINNED / "format-2.json").read_bytes())
    characters = unpack_characters(Untrusted(sample["stored"]), 99)
    assert json.loads(json.dumps(list(map(everything, characters)))) == sample["shown"]


@pytest.mark.parametrize(("book", "expected"), [(FIRST, 2119414913), (rulebook(2), 921467817)])
def test_an_editions_files_never_change(book, expected):
    entries = json.loads(book.file("npc.json"))
    paths = [f"races/{key}-{sex}.txt" for key in entries["races"] for sex in "mk"]
    paths += [f"professions/{key}.txt" for key in entries["professions"]]
    paths += ["npc.json", "names.json", "outfits.json", "traits.json", *(f"kc/{name}.csv" for name in TABLES)]
    assert zlib.crc32(b"".join(book.file(path) for path in paths)) == expected


LATER_RELEASE = """
import json, sys
from tests.characters.test_storage import *
shown = lambda people: list(map(everything, people))
guards = lambda **edition: rolled("czlowiek", ("gwardzista", 3), copies=8, **edition)
stored = [unpack_characters(Untrusted(one), 99) for one in json.load(sys.stdin)]
print(json.dumps([*map(shown, stored), shown(guards(book=rulebook(LATEST.edition - 1))), shown(guards())]))
"""


def test_a_later_release_with_corrected_cells_and_one_more_die_changes_no_stored_character(tmp_path):
    package = Path(shutil.copytree(Path(karczma.__file__).parent, tmp_path / "karczma"))
    data = Path(shutil.copytree(data_dir(), package / "_data"))
    shutil.copytree(data_dir().parent / "site/messages", package / "_site/messages")

    def change(path, old, new):
        content = path.read_bytes()
        assert old in content
        path.write_bytes(content.replace(old, new, 1))

    for name, old, new in [
        ("races/czlowiek-m.txt", b"SF 50", b"SF 60+"),
        ("professions/gwardzista.txt", b"INT 0", b"INT k10"),
        (
            "kc/armour.csv",
            b"Kolczuga lekka,",
            b"Nowa,Kolczugi,1,1,1,1,1,1,0,1,1,1,1,common,\nKolczuga lekka,",
        ),
        ("kc/races-extra.csv", b"owiek,0,0", b"owiek,9,9"),
    ]:
        (data / f"editions/{EDITION}" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(data / name, data / f"editions/{EDITION}" / name)
        change(data / name, old, new)
    change(
        package / "characters/rulebook.py",
        f"\nEDITION = {EDITION}".encode(),
        f"\nEDITION = {EDITION + 1}".encode(),
    )

    def in_later_release(records):
        command = [
            sys.executable,
            "-c",
            f"import sys; sys.path[:0] = {[str(tmp_path), str(data_dir().parent)]}{LATER_RELEASE}",
        ]
        return json.loads(
            subprocess.run(
                command, input=json.dumps(records), capture_output=True, text=True, check=True
            ).stdout
        )

    guards = rolled("czlowiek", ("gwardzista", 3), copies=8)
    records = [pack_characters(guards), RELEASE_1[2]["stored"]]
    today = json.loads(
        json.dumps([list(map(everything, unpack_characters(Untrusted(one), 99))) for one in records])
    )
    *stored, by_seed, new = in_later_release(records)
    assert (stored, by_seed) == (today, today[0]) and new != by_seed
    # A die before all the others, even in the same rule set.
    change(package / "characters/templates.py", b'= (None, "k100",', b'= ("k10", "k100",')
    *stored, _, newer = in_later_release(records)
    assert stored == today and newer != new


def edited():
    (mage,), (old,) = (
        rolled("elf", ("mag", 3), ("lowca", 1)),
        unpack_characters(Untrusted(RELEASE_1[1]["stored"]), 2)[:1],
    )
    mage = overwrite(gain_level(mage, Chance("level")), "far", -4)._replace(
        profile=Profile(age=31, flaws=(Feature("Pijak"),)),
        effects=(Effect("SF", 2, "spell", "Siła", "*", 6),),
    )
    mage = learn(mage, "Bumerangi", 80).with_item(
        "weapon", Weapon("Żądło", "Bumerangi", (("tn", 90),), weight=0.5)
    )
    mage = mage._replace(
        look="blizna", experience=260, skin=Armour("Łuski", defence=3), struck=frozenset({8}), wounds=4
    )
    armed = tie_line(old, 5, "Halabardy").with_item("weapon", catalogue.find("weapon", "Halabarda typowa"))
    return [mage, armed, average("gnom", ("trade-kowal", 2), round_up=True), *rolled(None)]


def test_all_that_can_be_written_on_a_character_reads_back():
    assert stored_and_read(edited()) == edited()


@given(st.lists(st.integers(0, 1_000_000), max_size=20))
def test_numbers_read_back_from_text_that_json_leaves_alone(numbers):
    text = write_numbers(numbers)
    assert (read_numbers(Untrusted(text)), json.dumps(text)) == (numbers, f'"{text}"')


def test_a_group_of_eight_takes_under_145_ascii_characters_a_person():
    """With 25 more a person for the group's key and name, 10,000 fit in 1.7 million."""
    groups = [rolled("any", ("any", range(16)), sex="any", copies=8, seed=str(seed)) for seed in range(50)]
    assert sum(len(json.dumps(pack_characters(one), separators=(",", ":"))) for one in groups) < 145 * 400


@pytest.mark.parametrize("rules", ["book 99", "house 2", "book 2 exploding"])
def test_a_later_releases_character_is_newer_not_damaged(rules):
    packed = pack_characters(rolled("elf"))
    with pytest.raises(Refusal, match=r"record\.newer"):
        unpack_characters(Untrusted({**packed, "shared": [rules, *packed["shared"][1:]]}), 1)


JUNK = st.sampled_from(
    [None, True, -1, 0, 7, 10**30, 0.5, "", "~", "!!", "elf-m", "mag", "book 1", "\ud800", [], [[]], {}]
)


def spoiled(value, data):
    if isinstance(value, str) and value and data.draw(st.booleans()):
        at = data.draw(st.integers(0, len(value) - 1))
        return (
            value[:at] + data.draw(st.sampled_from(["", ".", "/", "0", "~", "#~", ",,,~"])) + value[at + 1 :]
        )
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 9)) == 9:
        return data.draw(JUNK)
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[key] = spoiled(value[key], data)
    return value


@given(st.data())
def test_a_damaged_record_is_refused_or_works(data):
    packed = spoiled(json.loads((PINNED / "format-2.json").read_bytes())["stored"], data)
    characters = []
    with suppress(Refusal):
        characters = unpack_characters(Untrusted(packed), 99)
    assert stored_and_read(characters) == characters
    for exporter in EXPORTERS.values():
        assert "".join(exporter(characters, wording("en"), "title")).encode() or not characters
