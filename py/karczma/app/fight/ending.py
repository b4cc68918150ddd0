"""The end of a fight, and its experience."""

from collections import Counter
from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.game import running
from karczma.app.fight.inputs import optional_number
from karczma.app.fight.names import fighter_names
from karczma.app.fight.table import Reply, Who, make
from karczma.fight import moves
from karczma.fight.experience import shares
from karczma.fight.state import Fight, Participant

MAX_AWARD = 9_999_999


class Share(TypedDict):
    id: int
    name: str
    points: int


class Foe(Share):
    counted: bool


class Rewards(TypedDict):
    foes: list[Foe]
    total: int
    shares: list[Share]


@operation
def rewards(context: Context, stamp: str, counted: Who | None = None) -> Rewards:
    """Unless `counted` names the foes who count, those do who have fallen in this fight or fled."""
    fight = running(context, stamp).state
    names, (party, others) = fighter_names(fight), party_and_foes(fight)
    foes: list[Foe] = [
        {
            "id": one.id,
            "name": names[one.id],
            "points": one.fighter.worth,
            "counted": not (one.standing or one.came_down) if counted is None else one.id in counted,
        }
        for one in others
    ]
    total = sum(foe["points"] for foe in foes if foe["counted"])
    return {
        "foes": foes,
        "total": total,
        "shares": [
            {"id": one.id, "name": names[one.id], "points": points}
            for one, points in zip(party, shares(total, len(party)), strict=True)
        ],
    }


@operation
def finish(context: Context, stamp: str, awards: dict[str, str]) -> Reply:
    """`awards` has the PD as they were typed, by each fighter's id."""
    session = running(context, stamp)
    given = [
        (one.id, optional_number(awards.get(str(one.id), ""), "points", 0, MAX_AWARD) or 0)
        for one in session.state.participants
    ]
    return make(context, session, moves.End(tuple(award for award in given if award[1])))


def party_and_foes(fight: Fight) -> tuple[list[Participant], list[Participant]]:
    """The party is the living players, wherever they are now; or else the first side that still stands.

    Its foes are whoever is not on the side on which most of it took the field.
    """
    everyone = [one for one in fight.participants if not one.dismissed]
    players = [one for one in everyone if one.player]
    sides = Counter(sorted(one.first_side for one in players)).most_common(1)
    side = sides[0][0] if sides else min(fight.standing_sides(), default=None)
    party = players or [one for one in everyone if one.side == side]
    foes = [one for one in everyone if one.side != side and not one.player]
    return [one for one in party if one.health != "dead"], foes
