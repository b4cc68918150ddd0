import pytest

from karczma.characters import bundled
from karczma.characters.advancement import LevelChoices
from karczma.characters.figures.combat import combat_of
from karczma.characters.figures.plan import ONCE, Rules
from karczma.characters.gear.fitting import gear_problems
from karczma.characters.players.creation import steps, training
from karczma.characters.players.rewards import take_level
from karczma.characters.players.tables import table
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.dice.chance import Chance
from karczma.untrusted import dump_json, parse_json
from tests.characters.players.drafts import drafted, problems, row

PLAIN = drafted("fate")
SWORDSMAN = {"weapons/groups=": "Miecze ciężkie|Szable|Noże|Młoty|Pały|Łuki proste"}


def changes(progress, before=PLAIN):
    names = ("ŻYW", "SF", "ZR", "SZ", "INT", "MD", "UM", "CH", "PR")
    pairs = {name: progress.attribute(name) - before.attribute(name) for name in names}
    return {name: change for name, change in pairs.items() if change}


@pytest.mark.parametrize(
    ("roll", "mass", "expected"),
    [
        ("95", 95, {"ŻYW": 15, "SF": 15, "ZR": -7, "SZ": -7}),
        ("10", 60, {"ŻYW": -10, "SF": -10, "ZR": 5, "SZ": 5}),
        ("79", 79, {}),
        ("00", 100, {"ŻYW": 20, "SF": 20, "ZR": -10, "SZ": -10}),
    ],
)
def test_mass_outside_the_usual_range_changes_four_attributes(roll, mass, expected):
    progress = drafted("fate", {"body/mass:size:k100": roll})
    assert (progress.character.person.mass, changes(progress)) == (mass, expected)


def test_real_dice_add_up_as_the_rules_say():
    """A human's 50, a warrior's 20, the better k100 and a premium k10."""
    dice = {"attributes/SF:sa1:k100": "12", "attributes/SF:sa12:k100": "87", "attributes/SF:pa1:k10+": "13"}
    progress = drafted("attributes", dice)
    assert progress.attribute("SF") == 50 + 20 + 87 + 13
    assert [roll.dropped for roll in row(progress, "attributes/SF").rolls] == [True, False, False]


@pytest.mark.parametrize(
    ("until", "key", "text", "code"),
    [
        ("body", "body/height:size:k100", "101", "players.roll_range"),
        ("body", "body/height:size:k100", "pięć", "players.roll_range"),
        ("body", "body/height=", "230", "npc.figure_range"),
        ("attributes", "attributes/SF:pa1:k10+", "10", "players.premium_unfinished"),
        ("attributes", "attributes/ŻYW=", "0", "npc.figure_range"),
        ("origin", "origin/income=", "-5", "npc.figure_range"),
    ],
)
def test_an_impossible_entry_holds_its_step_up(until, key, text, code):
    progress = drafted("name", {key: text})
    assert (progress.step, problems(progress)) == (until, {key: code})


@pytest.mark.parametrize(
    ("entries", "key", "code"),
    [
        (
            {"race/race=": "elf", "profession/profession=": "barbarzynca"},
            "profession/profession=",
            "closed_to_race",
        ),
        ({"profession/second=": "rycerz"}, "profession/second=", "no_pair"),
        ({"profession/profession=": "paladyn"}, "faith/alignment=", "not_for_profession"),
        ({"faith/god=": "Katan"}, "faith/god=", "god_refuses"),
        ({"profession/profession=": "druid"}, "faith/god=", "needs_god"),
        (
            {"profession/profession=": "rycerz", "faith/alignment=": "PD"},
            "origin/class:which:k100",
            "must_be_noble",
        ),
    ],
)
def test_what_the_tables_bar_needs_the_game_masters_leave(entries, key, code):
    assert problems(drafted("youth", entries)) == {key: f"players.{code}"}
    assert drafted("origin", {**entries, "leave": "1"}).is_done("origin")


def test_flaws_and_gifts_change_the_sheet():
    fat = drafted("fate", {"fate/flaw0=": "Grubas"})
    assert (fat.character.person.mass, changes(fat)) == (140, {"ŻYW": 35, "SF": 35, "ZR": -35, "SZ": -35})
    stunted = drafted("fate", {"fate/flaw0:test:k100": "20", "fate/flaw0:which0:k100": "2"})
    assert (stunted.character.person.height, changes(stunted)) == (150 - 25, {"SZ": -12})
    assert drafted("fate", {"fate/flaw0=": "Tępy"}).attribute("INT") == PLAIN.attribute("INT") // 10
    assert drafted("fate", {"fate/gift0=": "Siłacz"}).attribute("SF") == 50 + 100 + 20 + 5
    one_eyed = drafted("fate", {"fate/flaw0=": "Jednooki"})
    assert combat_of(one_eyed.character).delay == combat_of(PLAIN.character).delay + 2
    hardy = drafted("fate", {"fate/gift0=": "Odporny na gazy"})
    assert hardy.character.figures().resistances[6] == PLAIN.character.figures().resistances[6] + 25
    assert drafted("fate", {"fate/flaw0:test:k100": "21"}).profile.flaws == ()


def test_a_flaw_already_had_is_rolled_again():
    dice = {"test": "15", "which0": "11", "which1": "50", "which2": "19"}
    entries = {"fate/flaw0=": "Niepłodny", **{f"fate/flaw1:{name}:k100": roll for name, roll in dice.items()}}
    assert [flaw.name for flaw in drafted("fate", entries).profile.flaws] == ["Niepłodny", "Krótkowidz"]


def test_no_flaw_or_gift_takes_a_figure_out_of_range():
    for kind in ("flaw", "gift"):
        for name in filter(None, (entry["name"] for entry in table(f"{kind}s"))):
            entries = {"race/race=": "hobbit", "attributes/PR=": "3", f"fate/{kind}0=": name}
            progress = drafted("fate", entries)
            assert progress.is_done("fate")
            assert min(progress.character.figures().attributes) >= 0


def test_the_tough_gain_twice_the_life_and_a_master_fencer_needs_no_roll():
    gifts = {"fate/gift0=": "Twardziel", "fate/gift1=": "Fechmistrz", "attributes/ŻYW=": "60", **SWORDSMAN}
    progress = drafted("weapons", gifts)
    character = steps.made_so_far(progress)
    assert [one.roll for one in character.learned] == [125] * 5 + [50]
    for _ in range(2):
        character = take_level(character, Chance(1), LevelChoices(group="Cepy"))
    assert (character.attribute(0), character.learned[-1]) == (120 + 2 * 2 * 4, ("Cepy", 125))


def test_trades_age_and_experience():
    """MD 110 and a roll of 43 give four trades."""
    entries = {"attributes/MD=": "110", "origin/class=": "ŚKN", "youth/trades:count:k100": "43"}
    entries |= {
        f"youth/trade{place}:which0:k100": roll for place, roll in enumerate(["91", "92", "93", "67"])
    }
    progress = drafted("youth", entries)
    assert [(trade.name, trade.rank) for trade in progress.profile.trades] == [("Kowal", 3), ("Zielarz", 1)]
    assert progress.profile.age == 15 + 2 + 2 + (2 + 2 + 2 + 4)
    assert changes(progress, drafted("origin", entries)) == {"SF": 25}
    assert str(row(progress, "youth/experience").rolls[0].dice) == "10k10"
    trained = drafted("weapons", entries | SWORDSMAN)
    assert row(trained, "weapons/BG.Młoty").result == row(trained, "weapons/BG.Pały").result + 10


def test_a_second_profession_takes_years_and_a_merchant_chooses_a_trade():
    entries = {"profession/second=": "kupiec", "youth/trades=": "0"}
    assert drafted("resistances", entries).step == "youth"
    progress = drafted("youth", {**entries, "youth/trade0=": "Skryba"})
    assert progress.profile.age == 15 + 2 + 2 + 2 + 4 + 5


def test_selling_up_gives_ten_years_of_income():
    kept, sold = (
        drafted("origin", {"origin/income=": "40", "origin/sell=": way}) for way in ("keep", "sell")
    )
    assert [(one.profile.income, one.character.purse) for one in (kept, sold)] == [(40, 4000), (0, 40_000)]


def test_compulsory_proficiencies():
    ranger = {"profession/profession=": "lowca", "youth/trades=": "0"}
    progress = drafted("weapons", {**ranger, "weapons/groups=": "Miecze ciężkie|Szable|Noże|Młoty|Pały|Cepy"})
    assert row(progress, "weapons/groups").problems["weapons/groups="].values == {"slot": "ranged"}
    assert drafted("weapons", ranger | SWORDSMAN).is_done("weapons")


def test_gear_is_paid_from_the_purse():
    entries = {
        **SWORDSMAN,
        "youth/trades=": "0",
        "origin/income=": "12",
        "gear/weapon=": "Miecz długi typowy",
    }
    assert drafted("gear", entries).character.purse == 200
    dear = {**entries, "gear/armour=": "Kolczuga normalna"}
    assert problems(drafted("name", dear)) == {"gear/armour=": "players.too_dear"}
    allowed = drafted("gear", {**dear, "leave": "1"})
    assert (allowed.character.gear.armour.name, allowed.character.purse) == ("Kolczuga normalna", 0)


def test_the_deaf_cast_no_spells_and_are_told():
    progress = drafted("fate", {"profession/profession=": "mag", "fate/flaw0=": "Głuchy"})
    assert ("spells" in steps.steps_of(progress), steps.conflicts(progress)) == (False, ["spells"])


@pytest.mark.parametrize("profession", bundled.profession_names())
def test_the_site_finishes_any_profession_within_the_rules(profession):
    start = {"race/race=": "czlowiek", "profession/profession=": profession}
    progress = steps.follow(steps.roll_the_rest(start, Rules(), Chance(profession)), Rules())
    character = steps.made_so_far(progress)
    assert progress.is_done("name")
    assert character.profile == progress.profile
    throws = zip(character.build.plan.throws, character.rolls, strict=True)
    assert all(roll for throw, roll in throws if throw.span == ONCE)
    assert gear_problems(character) == []
    learned = {one.group for one in character.learned}
    assert all(learned & set(groups) for groups in training.compulsory_slots(character).values())
    assert (
        bool(character.spells) == bool(training.starting_casters(progress)) == (character.magic_points >= 2)
    )
    shown = [one.result for one in progress.rows["resistances"] if one.kind == "resistance"]
    assert shown == character._replace(gear=type(character.gear)()).figures().resistances
    assert unpack_characters(parse_json(dump_json(pack_characters([character]))), 1) == [character]
