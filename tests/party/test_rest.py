"""Natural healing: KG 32 by race, 109-125 by profession, and 327-328."""

import pytest

from karczma.characters.effects import WOUNDS, Effect
from karczma.characters.nature import Nature
from karczma.characters.profile import Feature, Profile
from karczma.dice.chance import Chance
from karczma.party.calendar import DAY, HOUR
from karczma.party.rest import Rest, healing, nights_to_heal, rested
from tests.app.party.table import hero

DWARF = hero("Nodek", "krasnolud", "wojownik", wounds=40)


@pytest.mark.parametrize(
    ("race", "wounds"),
    {
        "czlowiek": 2,
        "polelf": 1,
        "elf": 1,
        "pololbrzym": 4,
        "polork": 2,
        "gnom": 3,
        "hobbit": 3,
        "reptilion": 5,
    }.items(),
)
def test_each_race_heals_at_its_own_rate(race, wounds):  # KG 32
    assert healing(hero("X", race, "zlodziej"), Rest()) == wounds


@pytest.mark.parametrize(
    ("rest", "wounds"),
    [
        (Rest(2, "bed"), 2 * (3 + 10)),  # KG 109
        (Rest(2, "dry"), 6),
        (Rest(3, "rough"), 4),  # KG 328
        (Rest(1, "bed", all_day=True), 3 * 3 + 10),  # KG 327
    ],
)
def test_comfort_and_lying_in_count(rest, wounds):
    assert healing(DWARF, rest) == wounds


def test_anyone_else_heals_a_hundredth_and_a_reptile_twice_that():  # KG 328
    beast = DWARF.rebuilt(DWARF.build._replace(race=None, careers=()), {})._replace(
        overwritten=(("ŻYW", 240),)
    )
    assert healing(beast, Rest()) == 3
    assert healing(beast._replace(nature=Nature("Antar")), Rest()) == 6
    assert nights_to_heal(beast._replace(nature=Nature(unliving=True)), Rest()) is None


def test_a_gift_helps_every_night_and_a_balm_one():
    gifted = DWARF._replace(
        profile=Profile(gifts=(Feature("Regenerujący się", (Effect("healing", 10, operation="*"),)),))
    )
    anointed = DWARF._replace(effects=(Effect("rest", 2, "spell", "Balsam", "*", until="rested"),))
    assert [healing(one, Rest(2, "dry")) for one in (gifted, anointed)] == [60, 9]
    assert rested(anointed, Rest(), DAY, Chance(1)).effects == ()


@pytest.mark.parametrize("comfort", ["rough", "dry", "bed"])
def test_until_healed_is_the_fewest_nights(comfort):
    nights = nights_to_heal(DWARF, Rest(1, comfort))
    left = [rested(DWARF, Rest(count, comfort), DAY, Chance(1)).wounds for count in (nights - 1, nights)]
    assert left[0] > left[1] == 0


def test_sleep_does_not_save_the_poisoned():
    poisoned = DWARF._replace(effects=(Effect(WOUNDS, 10, "poison"),))
    assert rested(poisoned, Rest(99), 99 * DAY, Chance(1)).is_dead


@pytest.mark.parametrize(("start", "hours"), [(8, 23), (22, 9), (23.5, 8), (6, 8), (7, 24)])
def test_a_night_ends_at_seven_but_takes_eight_hours(start, hours):
    assert Rest().rounds_from(int(start * HOUR)) == hours * HOUR
    assert Rest(3).rounds_from(int(start * HOUR)) == hours * HOUR + 2 * DAY
