"""Who fights: bringing fighters in from groups or by their figures, changing them, and letting them go."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight import groups
from karczma.app.fight.example import example_sides
from karczma.app.fight.inputs import Typed, optional_number
from karczma.app.fight.table import Reply, Side, Who, make, running, running_or_blank
from karczma.app.fight.typed_fighters import BLANK, fields_of, with_fields
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.state import MAX_FIGHTERS


class Member(TypedDict):
    number: int
    name: str
    calling: str
    life: int
    left: int
    player: bool
    # They are in the fight already.
    present: bool
    race: str
    sex: str
    professions: list[str]


class GroupEntry(TypedDict):
    # Empty for those on show in the generator, who are in no group.
    id: str
    name: str
    size: int
    # Whether some of them are not in the fight yet, and whether any are players' characters.
    absent: bool
    players: bool


@operation
def list_groups(context: Context, linked: str | None = None) -> list[GroupEntry]:
    """Only the `linked` group is looked into for players, since that means reading all of it."""
    fight = running_or_blank(context).state
    return [
        {
            "id": group,
            "name": name,
            "size": size,
            "absent": len(groups.members_in(context, fight, group)) < size,
            "players": group == linked
            and any(one.profile for one in groups.first_members(context, group, size).values()),
        }
        for group, (name, size) in groups.headings(context).items()
    ]


@operation
def list_members(context: Context, group: str) -> list[Member]:
    """No more of them than a fight holds."""
    present = groups.members_in(context, running_or_blank(context).state, group)
    members: list[Member] = []
    for number, character in groups.first_members(context, group, MAX_FIGHTERS).items():
        fighter, wounds = groups.entrant_of(context, group, number, character)
        origin = fighter.origin
        members.append(
            {
                "number": number,
                "name": fighter.name,
                "calling": groups.calling_of(context, character),
                "life": fighter.life,
                "left": fighter.life - wounds,
                "player": fighter.player,
                "present": number in present,
                "race": origin.race,
                "sex": origin.sex,
                "professions": list(origin.professions),
            }
        )
    return members


@operation
def add_members(context: Context, stamp: str, side: Side, group: str, members: Who, players: bool) -> Reply:
    session = running(context, stamp)
    present = groups.members_in(context, session.state, group)
    found = groups.members(context, group, [number for number in members if number not in present])
    if not found:
        raise Refusal("fight.nobody_chosen")
    entrants = (groups.entrant_of(context, group, number, character) for number, character in found.items())
    joining = tuple(one._replace(fighter=one.fighter._replace(player=players)) for one in entrants)
    return make(context, session, moves.Join(side, joining))


@operation
def add_typed(
    context: Context, stamp: str, side: Side, fields: dict[str, str], player: bool = False, count: Typed = ""
) -> Reply:
    entrant = moves.Entrant(with_fields(BLANK, 0, fields, player=player))
    copies = optional_number(count, "count", 1, MAX_FIGHTERS) or 1
    return make(context, running(context, stamp), moves.Join(side, (entrant,) * copies))


@operation
def add_example(context: Context, stamp: str) -> Reply:
    joins = (moves.Join(side, entrants) for side, entrants in enumerate(example_sides(context)))
    return make(context, running(context, stamp), *joins)


@operation
def figures(context: Context, stamp: str, who: int) -> dict[str, str]:
    one = running(context, stamp).state.participant(who)
    return fields_of(one.fighter, one.held)


@operation
def change_figures(
    context: Context, stamp: str, who: int, fields: dict[str, str], player: bool, side: Side
) -> Reply:
    session = running(context, stamp)
    one = session.state.participant(who)
    revised = moves.Revise(who, with_fields(one.fighter, one.held, fields, player=player))
    return make(context, session, revised, *[moves.ChangeSide((who,), side)] * (side != one.side))


@operation
def take_changes(context: Context, stamp: str) -> Reply:
    """Bring those who have changed in their groups up to date."""
    session = running(context, stamp)
    updates: list[moves.Move] = []
    for who, (fighter, wounds) in groups.changed(context, session.state).items():
        one = session.state.participants[who]
        if fighter.origin.fingerprint != one.fighter.origin.fingerprint:
            updates.append(moves.Revise(who, fighter))
        if wounds != one.wounds:
            updates.append(moves.ChangeLife((who,), "correction", wounds - one.wounds))
    return make(context, session, *updates)


@operation
def leave(context: Context, stamp: str, who: Who) -> Reply:
    return make(context, running(context, stamp), moves.Leave(tuple(who)))
