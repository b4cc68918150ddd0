"""Distance without a map (KG 84): everyone has a place on one line, and melee needs the same place."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from karczma.fight.fighters import Attack
from karczma.fight.state import Fight, Participant

Gait: TypeAlias = Literal["walk", "trot", "run", "sprint"]
# The tenths of current SZ, in metres, that a round with nothing else in it covers.
GAITS: Mapping[Gait, int] = {"walk": 1, "trot": 2, "run": 5, "sprint": 10}
USUAL_GAIT: Gait = "run"


def reaches(attack: Attack, metres: int) -> bool:
    return metres == 0 or (attack.ranged and not 0 < attack.range < metres)


def metres_between(one: Participant, other: Participant) -> int:
    return abs(one.at - other.at)


def foes_in_reach(fight: Fight, one: Participant, attack: Attack) -> list[Participant]:
    return [foe for foe in fight.foes_of(one) if reaches(attack, metres_between(one, foe))]


def stride(one: Participant, gait: Gait) -> int:
    return max(1, one.speed * GAITS[gait] // 10)


def moved(fight: Fight, one: Participant, metres: int) -> Participant:
    """Towards the nearest standing foe, and no further. Below 0, away from them."""
    if one.has("held"):
        return one
    foes = fight.foes_of(one)
    nearest = min(foes, key=lambda foe: metres_between(one, foe), default=one)
    # From the thick of it, the way back is towards their own side's line.
    is_ahead = nearest.at > one.at or (nearest.at == one.at and one.side == _first_side(fight))
    return one._replace(at=one.at + min(metres, metres_between(one, nearest)) * (1 if is_ahead else -1))


def place_for(fight: Fight, side: int) -> int:
    """Where a latecomer appears: with the hindmost of their side, or else on its line."""
    is_first = side <= _first_side(fight)
    places = [one.at for one in fight.participants if one.side == side and one.standing]
    return (min if is_first else max)(places, default=0 if is_first else fight.distance)


def measured(fight: Fight) -> Fight:
    """With everyone's gap brought up to date. Until the fight begins, each side stands on its line."""
    everyone = fight.participants
    if fight.round == 0:
        first = _first_side(fight)
        everyone = tuple(one._replace(at=0 if one.side == first else fight.distance) for one in everyone)
    held = {(one.side, one.at) for one in everyone if one.standing}
    gaps = {
        (side, at): min((abs(at - place) for other, place in held if other != side), default=0)
        for side, at in held
    }
    pairs = [(one, gaps.get((one.side, one.at), 0)) for one in everyone]
    # Whoever has not changed stays the same object, which makes a move's changes quick to find.
    return fight._replace(
        participants=tuple([one if one.gap == gap else one._replace(gap=gap) for one, gap in pairs])
    )


def _first_side(fight: Fight) -> int:
    return min((one.side for one in fight.present()), default=0)
