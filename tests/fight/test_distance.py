from itertools import islice

import pytest

from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.fighters import Attack
from karczma.fight.order import coming_turns
from karczma.fight.play import draw_up
from karczma.fight.tactics import play_out
from tests.fight.fighters import fighter, played

BOW = Attack("Łuk", 50, {"kl": 60}, 4, ranged=True, range=50)
ARCHER = fighter("archer", life=9999)._replace(attacks=(fighter().attacks[0], BOW))
WOLF = fighter("wolf", life=9999, speed=60)


def apart(metres, *foes):
    return played(draw_up("far", [[ARCHER], foes or [WOLF]], metres), moves.Hold(0, 1))


def kinds(fight):
    return [(turn.who, turn.kind) for turn in coming_turns(fight)]


def test_an_archer_shoots_within_range_and_the_others_close_at_the_round_s_end():
    """KG 84, 86."""
    assert kinds(apart(50)) == [(0, "blow"), (1, "run")]
    assert kinds(draw_up("far", [[ARCHER._replace(attacks=(BOW,))], [WOLF]], 51)) == [(0, "run"), (1, "run")]


@pytest.mark.parametrize(("gait", "gap"), [("walk", 44), ("trot", 38), ("run", 20), ("sprint", 0)])
def test_a_free_round_covers_a_share_of_current_speed_and_stops_at_the_foe(gait, gap):
    """KG 84."""
    assert played(apart(50), moves.Pass(), moves.Run(gait)).participants[1].gap == gap


def test_nobody_strikes_in_the_round_of_arriving_and_a_reached_archer_draws():
    told = [event for _, events in islice(play_out(apart(50)), 7) for event in events]
    story = [getattr(event, "weapon", None) or getattr(event, "what", None) for event in told]
    expected = ["Łuk", "run", "round", "Łuk", "run", "round", "hold", "Szabla", "Szabla", "round"]
    assert [word for word in story if word] == expected


def test_two_who_run_at_each_other_meet_and_neither_gets_a_free_blow():
    fight = played(draw_up("far", [[fighter()], [WOLF]], 30), moves.Run())
    assert (fight.round, [one.at for one in fight.participants]) == (2, [30, 30])


def test_a_blow_cannot_reach_one_who_is_still_on_the_way():
    fight = played(
        apart(30, WOLF, WOLF._replace(speed=20)), moves.Pass(), moves.Run(), moves.Run(), moves.Hold(0, 0)
    )
    with pytest.raises(Refusal, match="out_of_reach"):
        played(fight, moves.Strike(2))


def test_a_latecomer_appears_with_the_hindmost_of_their_side():
    fight = played(apart(50), moves.Pass(), moves.Run(), moves.Join(1, (moves.Entrant(WOLF),)))
    assert [one.at for one in fight.participants] == [0, 20, 20]
