"""Effects on figures, and time passing."""

import pytest

from karczma.characters.editing import figure_values, overwrite
from karczma.characters.effects import Effect, with_effects, without
from karczma.characters.figures.explanations import explain
from karczma.characters.figures.parts import total
from karczma.dice.chance import Chance
from tests.characters.people import average

WARRIOR = average("czlowiek", ("wojownik", 3))
PLAIN = figure_values(WARRIOR)


def under(*effects, character=WARRIOR):
    return character._replace(effects=effects)


@pytest.mark.parametrize(
    ("effect", "figure", "expected"),
    [
        (Effect("SF", 2, operation="*"), "SF", 2 * PLAIN["SF"]),
        (Effect("SF", 100), "to_hit", PLAIN["to_hit"] + 10),
        (Effect("ZR", 999, operation="-"), "ZR", 0),
        (Effect("Odp", 15), "Odp7", PLAIN["Odp7"] + 15),
        (Effect("BG", 10), "BG1", PLAIN["BG1"] + 10),
        (Effect("defence", -500), "near", PLAIN["near"] - 500),
        (Effect("absorb", 300, operation=">="), "absorb.tn", 300),
        (Effect("delay", 99, operation="/"), "delay", 1),
    ],
)
def test_an_effect_changes_its_figure_and_what_follows_and_every_sum_adds_up(effect, figure, expected):
    values = figure_values(under(effect))
    assert values[figure] == expected
    assert {name: total(explain(under(effect), name)) for name in values} == values


def test_an_effect_counts_over_a_typed_figure():
    typed = overwrite(overwrite(WARRIOR, "SF", 100), "near", 20)
    values = figure_values(under(Effect("SF", 5), Effect("defence", -30), character=typed))
    assert (values["SF"], values["near"]) == (105, -10)


def test_a_named_effect_replaces_its_like_and_is_lifted_whole():
    old, new = ([Effect(target, amount, "spell", "Tarcza") for target in ("TR", "SF")] for amount in (1, 2))
    other = Effect("idle", source="fight", label="stunned")
    assert with_effects((*old, other), *new) == (other, *new)
    assert without((*old, other), "spell", "Tarcza") == without((*old, other), "spell") == (other,)


def test_time_wounds_round_by_round_and_ends_effects_on_time():
    poison, ward = Effect("wounds", 3, "poison", rounds=4), Effect("defence", 5, "spell", rounds=100)
    sleep = Effect("asleep", source="spell", label="Sen", until="wounded")
    later = under(poison, ward, sleep).after(99, Chance("time"))
    assert (later.wounds, later.effects) == (12, (ward._replace(rounds=1),))
    assert later.after(1, Chance("time")).effects == ()


def test_a_save_ends_what_waits_for_one_and_bleeding_stops_at_death():
    burning = Effect("wounds", 10, "spell", until="saved", save=100, on_save=50)
    assert under(burning).after(9, Chance("time")) == WARRIOR._replace(wounds=5)
    assert under(Effect("wounds", 1)).after(10**9, Chance("time")).life == -PLAIN["ŻYW"]
