import pytest

from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.order import coming_turns
from karczma.fight.play import draw_up, play
from tests.fight.fighters import MANOEUVRES, fighter, labels, miss, missed_rounds, played

HIT = {"hit": 5, "damage": 51}


def duel(mine="", theirs="", speed=200, attacks=2, **attack):
    figures = {"manoeuvres": MANOEUVRES, "near": 30, "far": 10, "absorb": {"tn": 40}, "dexterity": 60}
    soldier = fighter("a", 1000, speed, attacks=attacks, attack={"proficiency": 120, **attack}, **figures)
    foe = fighter("b", 1000, 60, attack={"proficiency": 100}, **figures)
    return played(draw_up("", [[soldier], [foe]]), moves.Declare(0, mine), moves.Declare(1, theirs))


def strike(fight, **rolls):
    after, events = play(fight, moves.Strike(1, rolls=HIT | rolls))
    return events[0], after


@pytest.mark.parametrize(
    ("name", "to_hit", "defence"),
    [
        ("Natarcie", 30, -30),
        ("Powstrzymanie", -30, 30),
        ("Przycelowanie", 20, 0),
        ("Ofensywny atak", 20, -20),
        ("Defensywny atak", -20, 20),
        ("Podstawy tarczownika", 0, 30),
    ],
)
def test_a_stance_trades_between_attack_and_defence(name, to_hit, defence):
    """KG 108, 113, 119."""
    assert strike(duel(mine=name))[0].odds.chance == 50 + to_hit
    assert strike(duel(theirs=name))[0].odds.chance == 50 - defence


def test_a_stance_of_melee_is_no_defence_against_a_shot_and_is_not_for_a_bow():
    assert strike(duel(theirs="Powstrzymanie", ranged=True))[0].odds.chance == 70
    with pytest.raises(Refusal, match="no_such_manoeuvre"):
        duel("Natarcie", ranged=True)


@pytest.mark.parametrize(("attacks", "blows"), [(3, [1, 2, 1, 2]), (2, [1, 1, 1, 1]), (1, [1, 0, 1, 0])])
def test_a_slow_manoeuvre_leaves_half_the_blows_each_twice_as_long(attacks, blows):
    """KG 108."""
    rounds = missed_rounds(duel("Młynek", attacks=attacks), 4)
    assert [sum(name == "a" for name, _ in one) for one in rounds] == blows
    assert rounds[0][0] == ("a", 140)


def test_whirling_doubles_criticals_and_fumbles():
    """KG 108."""
    assert strike(duel("Młynek"))[0].odds[-2:] == (4, 97)


def test_a_precise_cut_halves_the_armour_of_one_who_is_too_slow():
    """KG 113: current SZ 60, less 6 levels."""
    assert [strike(duel("Precyzyjne cięcie"), evade=roll)[0].harms[0].wounds for roll in (54, 55)] == [61, 81]


def test_a_sweeping_cut_is_dodged_or_does_double_and_a_felling_blow_may_knock_down():
    """KG 119: current ZR 60, less 6 levels."""
    dodged, landed = (strike(duel("Zamaszyste cięcie"), evade=roll)[0] for roll in (54, 55))
    assert (dodged.foiled, dodged.harms, landed.harms[0].wounds) == ("dodged", (), 162)
    assert [labels(strike(duel("Powalenie"), evade=roll)[1], 1) for roll in (54, 55)] == [[], ["prone"]]


def test_fencing_turns_one_hit_aside_on_half_the_skill_and_costs_a_blow():
    """KG 109."""
    assert strike(duel(theirs="Fechtunek"), parry=51)[0].hit
    parried, after = strike(duel(theirs="Fechtunek"), parry=50)
    assert (parried.foiled, [turn.who for turn in coming_turns(after)]) == ("parried", [0])
    assert strike(after, parry=1)[0].hit


def test_a_dodge_takes_the_round_and_escapes_one_shot_but_no_plain_blow():
    """KG 109."""
    fight = duel(theirs="Unik", ranged=True)
    assert [turn.who for turn in coming_turns(fight)] == [0, 0]
    assert [strike(fight, dodge=roll)[0].foiled for roll in (60, 61)] == ["dodged", ""]
    assert strike(duel(theirs="Unik"), dodge=1)[0].hit
    assert played(fight, moves.NextRound()).participants[1].manoeuvre == ""


def test_disarming_sets_half_the_skill_against_half_the_foe_s():
    """KG 109."""
    results = [
        strike(duel("Wyłuskanie"), hit=hit, grip=grip)[1] for hit, grip in ((61, 99), (60, 44), (60, 45))
    ]
    assert [labels(fight, 1) for fight in results] == [[], [], ["disarmed"]]
    assert 1 not in [turn.who for turn in coming_turns(results[2])]
    assert labels(played(results[2], moves.Hold(1, 0)), 1) == []


def test_a_manoeuvre_is_chosen_before_the_round_s_first_blow():
    with pytest.raises(Refusal, match="too_late"):
        played(miss(duel()).fight, moves.Declare(0, "Natarcie"))
