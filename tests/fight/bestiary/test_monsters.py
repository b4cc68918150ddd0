import re
from pathlib import Path

import pytest

from karczma.characters import bundled
from karczma.characters.names import english
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.dice.chance import Chance
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import Creature
from karczma.fight.bestiary.rolling import MonsterRoller, Recipe, usual_levels
from karczma.fight.bestiary.wording import traits
from karczma.fight.characters import fighter_of
from karczma.untrusted import dump_json, parse_json
from tests.characters.people import wording

PICTURES = Path(__file__).parents[3] / "site/js/fight/bestiary/pictures.js"
SAME_IN_ENGLISH = {
    *(
        "Warg",
        "Gobor",
        "Hobgoblin",
        "Hobgobor",
        "Uruk-hai",
        "Uruk-tan",
        "Uruk-jar",
        "Uruk-tar",
        "Orkon",
        "Centaur",
    ),
    *(
        "Minotaur",
        "Malauk",
        "Gargant",
        "Troll",
        "Sharan",
        "Antar",
        "Demonid",
        "Slan Gor",
        "Slan Mor",
        "Anirhmos",
        "Zombie",
        "Ghoul",
    ),
}


def average(name, level=0, *recipe):
    return fighter_of(MonsterRoller("any", 50).roll(Recipe(tables.entry(name), *recipe), level))


def body(fighter, names="ŻYW SF ZR SZ"):
    return [fighter.figures[name] for name in names.split()]


def test_the_worked_wolf():
    wolf = average("Wilk leśny", 2)
    (jaws,) = wolf.attacks
    assert body(wolf) == [105, 115, 95, 101]
    assert (jaws.proficiency, jaws.to_hit, jaws.damage, jaws.natural) == (90, 110, {"kl": 78}, True)
    assert (wolf.far, wolf.near, body(wolf, "INT WI")) == (47, 67, [24, 0])


def test_the_worked_dragon_and_its_levels():
    young, older = average("Smok srebrny"), average("Smok srebrny", 1)
    jaws = young.attacks[0]
    assert (body(young), body(young, "WI ZW")) == ([600, 215, 75, 90], [0, 10])
    assert (jaws.proficiency, jaws.to_hit, jaws.damage) == (90, 118, {"kl": 153})
    assert body(older, "ŻYW SF") == [840, 258]
    assert (older.armour_defence, older.absorb) == (85, {"kl": 185, "tn": 170, "ob": 155})
    # The tail parries best: 30, halved at BG 70.
    assert young.near - young.far == 15
    assert [average("Smok srebrny", level).speed for level in (3, 4, 8, 12, 16)] == [105, 55, 43, 37, 34]
    assert average("Smok srebrny", 11).life == pytest.approx(600 * 1.4**5 * 1.2**5 * 1.1, rel=0.002)


def test_great_and_magical_creatures_gain_more():
    assert average("Lew", 2).life - average("Lew").life == 2 * 5 * 2
    assert average("Troll", 2).life - average("Troll").life == 2 * 5 * 2 * 2
    assert average("Żmija olbrzymia", 4).absorb["kl"] == 50 + 4 * 5


def test_the_undead_multiply_a_living_creature_and_grow_from_there():
    warg, risen = average("Warg"), average("Zombie", 0, tables.entry("Warg"))
    assert body(risen) == [warg.life, 2 * warg.figures["SF"], warg.figures["ZR"] // 2, warg.speed // 2]
    assert (risen.name, risen.unliving, risen.wards.takes, risen.absorb) == (
        "Zombie (Warg)",
        True,
        {"kl": 50},
        warg.absorb,
    )
    assert risen.far == 5 + 10
    # The premium die, tenths of ŻYW and SF, 10 + 5 for its type, and its row's 20.
    assert risen.figures["Odp10"] == 5 + risen.life // 10 + risen.figures["SF"] // 10 + 15 + 20
    later = average("Zombie", 4, tables.entry("Warg"))
    gains = zip(body(later, "ŻYW SF ZR Odp10"), body(risen, "ŻYW SF ZR Odp10"), strict=True)
    assert [after - before for after, before in gains] == [20, 80, 6, 8]


def test_limbs_and_attacks_that_go_together_add_their_defences():
    ghoul = average("Ghoul", 5)
    assert [(attack.name, attack.limbs) for attack in ghoul.attacks if attack.natural] == [
        ("łapy", 2),
        ("pysk", 1),
    ]
    assert ghoul.near - ghoul.far == 2 * 10 + 5
    assert [attack.natural for attack in average("Cień").attacks] == [True]
    assert [attack.natural for attack in average("Szkielet").attacks] == [True, False]


def test_a_lycanthrope_multiplies_its_finished_shape():
    orc, werewolf = average("Uruk-hai", 4), average("Wilkołak", 4, tables.entry("Uruk-hai"))
    assert body(werewolf) == [times * value for times, value in zip((2, 5, 2, 2), body(orc), strict=True)]
    assert (werewolf.armour_defence, werewolf.unliving, werewolf.level) == (10, False, 4)
    assert werewolf.figures["Odp6"] == orc.figures["Odp6"] + 20


def test_an_armed_creature_takes_a_profession_and_the_weapons_of_its_kind():
    ogres = [MonsterRoller("ogres").roll(Recipe(tables.entry("Ogr")), 6, number) for number in range(8)]
    assert {ogre.gear.weapon.group for ogre in ogres} == {"Maczugi", "Pały"}
    assert [attack.natural for attack in fighter_of(ogres[0]).attacks] == [False, True]
    assert average("Ork", 3, "", bundled.profession("mag")).known_spells
    assert not average("Ork", 3).known_spells
    # Half a k100, a warrior's 10, and its 20 with every weapon.
    assert average("Gobor").attacks[0].proficiency == 50 + 10 + 20


def test_an_individual_keeps_its_starting_dice_at_every_level():
    roller, wolf = MonsterRoller("pack"), Recipe(tables.entry("Wilk leśny"))
    young, old, other = (fighter_of(roller.roll(wolf, *args)) for args in ((0, 1), (10, 1), (0, 2)))
    assert (
        old.figures["ZR"] - young.figures["ZR"]
        == old.attacks[0].proficiency - young.attacks[0].proficiency
        == 50
    )
    assert young.figures != other.figures


@pytest.mark.parametrize("level", [0, 100])
def test_every_entry_rolls_can_fight_and_survives_storing(level):
    assert len(tables.sources()) == 164
    for name in tables.sources():
        monster = MonsterRoller(name).roll(Recipe(tables.entry(name)), level)
        assert unpack_characters(parse_json(dump_json(pack_characters([monster]))), 1) == [monster], name
        fighter = fighter_of(monster)
        assert fighter.level == level and fighter.speed > 0 and max(fighter.attacks[0].damage.values()) > 0, (
            name
        )
        if isinstance(entry := tables.entry(name), Creature):
            assert fighter.armour_defence >= entry.skin_defence and fighter.absorb["ob"] >= entry.absorb[2], (
                name
            )
        assert all(english(power.name) != power.name for power in fighter.powers), name
        assert all(text for language in ("pl", "en") for _, text in traits(fighter, wording(language)))


def test_every_entry_has_a_picture_and_an_english_name():
    pictured = re.findall(r'^  "?([^":]+)"?: "gi:', PICTURES.read_text("utf-8"), re.MULTILINE)
    assert pictured == list(tables.sources())
    attacks = {row["attack"] for source in tables.sources().values() for row in source.attacks}
    assert {name for name in (*pictured, *attacks) if english(name) == name} == SAME_IN_ENGLISH | {
        name for name in pictured if name.startswith("Goriash")
    }
    assert len({english(name) for name in pictured}) == len(pictured)


def test_a_usual_encounter_keeps_to_the_books_number_and_levels():
    wolves = [usual_levels(tables.entry("Wilk leśny"), Chance(seed)) for seed in range(60)]
    assert {len(pack) for pack in wolves} == set(range(1, 6))
    assert {level for pack in wolves for level in pack} == set(range(7))
    uruk = tables.entry("Uruk-hai")
    assert isinstance(uruk, Creature) and usual_levels(uruk, Chance(0)) == [4]
