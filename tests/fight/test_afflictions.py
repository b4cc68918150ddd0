"""Monsters' powers in the tracker. The pages are KMG's."""

import pytest

from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.events import Blow
from karczma.fight.play import play
from karczma.fight.tactics import play_out
from karczma_tools.forecast.encounters import drawn_up, forged, monsters, warriors
from tests.fight.fighters import acting, labels, played

# An ordinary hit.
HIT = {"hit": 5, "damage": 50}


def facing(name, level=3, heroes=None):
    """The monster's id is 0."""
    return drawn_up(monsters(name, level), heroes or [one.with_item("armour", None) for one in warriors(9)])


def struck(fight, save=100):
    """The monster's first hit, with every save against it rolled alike."""
    fight = played(fight, moves.NextRound())
    while acting(fight).id:
        fight = played(fight, moves.Pass())
    saves = {f"save.1.{power.name}": save for power in fight.participants[0].fighter.powers}
    return played(fight, moves.Strike(1, rolls=HIT | saves))


def test_only_magic_harms_an_apparition():
    """168."""
    for magic, is_hurt in (("", False), ("magic", True)):
        outcomes = play_out(facing("Zjawa", 2, forged(warriors(9, 4), magic=magic)))
        blows = [event for _, events in outcomes for event in events if isinstance(event, Blow) and event.who]
        assert any(harm.wounds for blow in blows for harm in blow.harms if harm.victim == 0) == is_hurt


def test_a_ghouls_claws_paralyse_whoever_fails_the_save():
    fight = facing("Ghoul")
    assert [struck(fight, save).participants[1].can_act for save in (1, 100)] == [True, False]


def test_a_venom_kills_when_its_time_is_up():
    fight = struck(facing("Kobra królewska", 0))
    (doom,) = [effect for effect in fight.participants[1].effects if effect.target == "doom"]
    assert fight.participants[1].health != "dead" and labels(fight, 1) == [doom.label]
    assert played(fight, *[moves.NextRound()] * doom.rounds).participants[1].health == "dead"


def test_a_shadow_takes_strength_and_no_life():
    fight = facing("Cień")
    before, after = fight.participants[1], struck(fight).participants[1]
    assert after.wounds == 0 and after.fighter.figures["SF"] < before.fighter.figures["SF"]


def test_a_troll_mends_in_each_round_even_when_down():
    fight = played(facing("Troll"), moves.NextRound())
    troll = fight.participants[0].fighter
    fight = played(fight, moves.ChangeLife((0,), "wound", troll.life + 1), moves.NextRound())
    assert fight.participants[0].life_left == troll.wards.regeneration - 1


def test_a_breath_takes_the_round_and_is_not_ready_again_at_once():
    fight = played(facing("Smok czerwony", 3, warriors(30)), moves.NextRound())
    breath = next(power for power in fight.participants[0].fighter.powers if power.when == "action")
    fight = played(fight, *[moves.NextRound()] * (breath.first_round - 1))
    fight, _ = play(fight, moves.UsePower(0, breath.name, (1,), {"test.1": 1}))
    assert fight.round > breath.first_round or fight.participants[0].left <= 0
    with pytest.raises(Refusal, match="power_not_ready"):
        play(fight, moves.UsePower(0, breath.name, (1,)))


def test_fear_is_faced_as_the_fight_begins():
    fight = played(facing("Smok czerwony", 10, warriors(0, 12)), moves.NextRound())
    assert any(labels(fight, who) for who in range(1, 13))
