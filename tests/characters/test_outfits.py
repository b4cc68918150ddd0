"""What Losuj gives beside the figures, checked against the tables themselves."""

from collections import Counter, defaultdict

import pytest

from karczma.characters import bundled
from karczma.characters.book.spells import casters
from karczma.characters.editing import overwrite
from karczma.characters.figures.combat import combat_of
from karczma.characters.figures.plan import Rules
from karczma.characters.gear import catalogue
from karczma.characters.generation.presets import PRESETS, PresetRoller
from karczma.characters.generation.rolling import Fresh, KeptRolls, Updated
from karczma.characters.generation.updating import update_character
from karczma.characters.rulebook import LATEST, rulebook
from karczma.characters.skills.table import known_skills
from karczma.dice.chance import Chance
from tests.characters.people import average, order, rolled, stored_and_read, wording


def by(table, *columns):
    return {tuple(row[column] for column in columns): row for row in LATEST.table(table)}


@pytest.fixture(scope="module")
def crowd():
    return rolled("any", ("any", range(21)), sex="any", copies=10_000)


def profession_of(character):
    return character.build.careers[0].profession.name


def test_nobody_has_gear_that_they_cannot_lift_or_may_not_use(crowd):
    rows = by("weapons", "name") | by("armour", "name") | by("shields", "name")
    access = by("profession-weapons", "profession", "group") | by("profession-armour", "profession", "group")
    others = [
        *rolled("any", ("any", range(21)), sex="any", copies=500, rule_set="simple"),
        *rolled(None, ("any", 0), copies=500),
    ]
    for one in (*crowd, *others):
        strength, carried = one.attribute(1), [rows[item.name,] for item in one.gear if item]
        assert sum(float(row["weight_SF"]) for row in carried) <= strength
        for row in carried:
            rule = access[profession_of(one), row["group"]]
            assert (rule["access"], rule["group_line"] == "no") == ("yes", False)
            assert (
                rule["line_only"] in ("", row["name"])
                and row.get("rarity") != "lost"
                and row.get("use") != "mounted"
            )
            if "grip" in row:
                assert int(row["min_SF"]) <= strength
                assert int(row["min_height_cm"] or 0) <= (one.person.height or 999)
                assert rule["one_handed_only"] == "0" or row["grip"] in ("J", "JL")
                continue
            most = 2 if one.build.race and one.build.race.name == "Reptilion" else 9
            assert int(row["ZR_div"]) <= min(most, int(rule["max_ZR_div"] or 9))
            assert int(row["SZ_div"]) <= min(most, int(rule["max_SZ_div"] or 9))
        assert not (one.gear.shield and one.gear.weapon and one.gear.weapon.grip == "DW")


def test_everyone_is_armed_and_learns_the_compulsory_groups_and_no_forbidden_ones(crowd):
    slots, access = defaultdict(lambda: defaultdict(set)), by("profession-weapons", "profession", "group")
    for row in LATEST.table("compulsory-proficiencies"):
        slots[row["profession"]][row["slot"]].add(row["group"])
    for one in crowd:
        groups, own = one.weapon_names(), slots[profession_of(one)]
        assert len(set(groups)) == len(groups)
        assert all(group in options for group, options in zip(groups, own.values(), strict=False))
        assert all(access[profession_of(one), group]["access"] == "yes" for group in groups)
        assert bool(one.gear.ranged) == ("ranged" in own)
        # A cleric's lightest weapon takes SF 40.
        assert one.gear.weapon or one.attribute(1) < 40
    assert sum(one.gear.weapon.group in one.weapon_names() for one in crowd if one.gear.weapon) > 9900
    assert sum(bool(one.gear.armour) for one in crowd) > 9950


def test_the_weapon_is_of_the_best_proficiency_that_has_a_fitting_one():
    for one in rolled("pololbrzym", ("wojownik", range(12)), copies=300):
        in_melee = [line.value for line in one.lines() if not line.name.startswith(("Łuki", "Kusze"))]
        assert combat_of(one).proficiency == max(in_melee)


def test_armour_gets_dearer_with_the_level(crowd):
    def mean_price(levels):
        knights = [one for one in crowd if profession_of(one) == "Rycerz" and one.build.level in levels]
        return sum(one.gear.armour.price for one in knights) / len(knights)

    assert mean_price(range(3)) * 2 < mean_price(range(4, 8)) < mean_price(range(12, 21))


def is_uniform(values, options, percentile):
    counts, expected = Counter(values), len(values) / len(options)
    return (
        set(counts) == set(options)
        and sum((n - expected) ** 2 / expected for n in counts.values()) < percentile
    )


def test_the_dice_and_lists_fall_evenly(crowd):
    """Each limit is the 99.9th percentile of chi-squared."""
    assert is_uniform([one.roll for each in crowd for one in each.learned], range(1, 101), 148.2)
    assert is_uniform([one.manner for one in crowd], range(1, 45), 77.4)
    mages = rolled("czlowiek", ("mag", 0), copies=1500, book=rulebook(2))
    assert is_uniform([len(one.spells) for one in mages], range(1, 6), 18.5)
    first_circle = [
        row["name"] for row in LATEST.table("spells") if (row["list"], row["circle"]) == ("magów", "1")
    ]
    assert is_uniform([spell.name for one in mages for spell in one.spells], first_circle, 27.9)
    points = [one.magic_points for one in mages]
    assert (min(points), max(points), sum(points) / 1500) == (2, 20, pytest.approx(11, abs=0.4))


@pytest.mark.parametrize(
    ("profession", "level", "faith", "circle"),
    [
        ("mag", 9, 0, 5),
        ("mag", 40, 0, 11),
        ("bard", 9, 0, 0),
        ("bard", 12, 0, 2),
        ("paladyn", 10, 51, 1),
        ("paladyn", 10, 50, 0),
        ("wiedzmin", 0, 0, 0),
        ("wojownik", 20, 99, 0),
    ],
)
def test_a_casters_circle(profession, level, faith, circle):
    found = casters(average("czlowiek", (profession, level)).build, faith)
    assert [caster.circle for caster in found] == [circle][: bool(circle)]


def test_a_caster_has_one_spell_of_each_further_circle_and_a_witcher_only_quick_ones(crowd):
    for one in crowd:
        if profession_of(one) == "Mag" and one.build.level == 9:
            assert [spell.circle for spell in one.spells if spell.circle > 1] == [2, 3, 4, 5]
    signs = {spell for one in crowd if profession_of(one) == "Wiedźmin" for spell in one.spells}
    assert signs and all(one.unit == "segment" and int(one.time) <= 3 and one.cost <= 50 for one in signs)
    assert {one.kind for one in signs} <= {"energia", "ogień", "zaklęcie"}


def test_skills_come_by_level():
    assert [len(known_skills(average("elf", ("wojownik", level)).build)) for level in (0, 1, 9, 10)] == [
        10,
        18,
        18,
        20,
    ]


def test_looks_suit_the_race_in_both_languages(crowd):
    def looks(language, race, sex):
        people = [one for one in crowd if (one.build.race.origin, one.person.sex) == (race, sex)]
        return " ".join({wording(language).trait(one, "look") for one in people})

    assert "beard" in looks("en", "krasnolud", "m") and "łuski" in looks("pl", "reptilion", "k")
    assert "beard" not in looks("en", "elf", "m") + looks("en", "czlowiek", "k")
    assert "hair" not in looks("en", "reptilion", "m")


@pytest.mark.parametrize("race", ["any", *bundled.race_names()])
def test_a_groups_people_are_told_apart_even_when_added_one_by_one(race):
    group = rolled(race, ("wojownik", 1), sex="any", copies=5)
    for seed in "abc":
        group += Fresh(order(race, ("wojownik", 1)), seed, KeptRolls(), group)
    for trait in (lambda one: one.person.name[0], lambda one: one.look, lambda one: one.manner):
        assert len(set(map(trait, group))) == 8


def test_a_patrol_looks_like_a_patrol():
    patrols = [list(PresetRoller("patrol", str(seed), Rules())) for seed in range(30)]
    for sergeant, *guards in patrols:
        assert (wording("pl").role(sergeant), len(guards)) == ("sierżant", 8)
        assert all(
            one.build.level < sergeant.build.level and one.build.race.name == sergeant.build.race.name
            for one in guards
        )

    def commonest(item):
        return [
            Counter(getattr(one.gear, item).group for one in patrol).most_common(1)[0] for patrol in patrols
        ]

    for item in ("weapon", "armour"):
        assert sum(count for _, count in commonest(item)) > 0.7 * 9 * 30
        assert len({group for group, _ in commonest(item)}) > 1


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("rule_set", ["book", "simple"])
def test_a_preset_keeps_to_the_rules(name, rule_set):
    for seed in range(10):
        roller = PresetRoller(name, str(seed), Rules(rule_set=rule_set))
        people, words = list(roller), wording("en")
        assert len(people) == roller.size == len({one.person.name for one in people})
        assert [note for one in people for note in words.notes(one) + words.misfits(one)] == []
        assert stored_and_read(people) == people and any(map(words.role, people))


def test_a_career_of_aktualizuj_only_gains_groups_and_spells():
    career = order("elf", ("mag", range(0, 13, 4)))._replace(is_series=True)
    people = list(Updated(career, "career", KeptRolls()))
    assert [len(one.learned) for one in people] == [2, 3, 4, 5]
    assert all(one.learned == people[-1].learned[: len(one.learned)] for one in people)


def test_updating_gives_the_same_person_a_level_higher():
    for before in rolled("any", ("any", 3), sex="any", copies=60):
        before = before._replace(note="x", locked=frozenset({7})).with_item(
            "weapon", catalogue.items("weapon")[0]
        )
        before = overwrite(before, "ZW", 9)
        after = update_character(before, order("any", ("any", 4), sex="any"), Chance("again"))
        assert (after.build.race, profession_of(after), after.build.level) == (
            before.build.race,
            profession_of(before),
            4,
        )
        assert (after.person, after.note, after.look, after.gear) == (
            before.person,
            "x",
            before.look,
            before.gear,
        )
        assert after.learned[: len(before.learned)] == before.learned and set(before.spells) <= set(
            after.spells
        )
        gains = [b - a for a, b in zip(before.figures().attributes, after.figures().attributes, strict=True)]
        assert gains[2] == before.build.careers[0].profession.advancement[2].constant
        assert (gains[7] > 0, after.attribute(10)) == (True, 9)


@pytest.mark.parametrize("rule_set", ["book", "simple"])
def test_updating_to_another_race_and_profession_keeps_the_dice_and_refits_the_rest(rule_set):
    (before,) = rolled("krasnolud", ("wojownik", 6))
    after = update_character(
        before._replace(struck=frozenset({8})), order("elf", ("mag", 0), rule_set=rule_set), Chance("b")
    )
    assert after.dice_by_name()["sa1"] == before.dice_by_name()["sa1"]
    assert (after.person.name, after.person.height > 150, bool(after.spells)) == (
        before.person.name,
        True,
        True,
    )
    assert wording("en").misfits(after) == [] and stored_and_read([after]) == [after]
    assert {one.roll for one in after.learned} <= {one.roll for one in before.learned}
