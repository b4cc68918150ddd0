"""Who fights: bringing people in from groups or by their figures, changing them, and letting them go."""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.fight.example import example_sides
from karczma.app.fight.game import current, running
from karczma.app.fight.inputs import Typed, one_line, optional_number
from karczma.app.fight.names import name_for
from karczma.app.fight.table import Press, Reply, Who, joining, make
from karczma.app.fight.typed_fighters import fields_of, typed_fighter, with_fields
from karczma.app.fight.views import Looks, looks_of
from karczma.app.npc.groups import by_name, group_headings
from karczma.app.npc.shown import THE_OUTPUT, load_group
from karczma.app.party.records import PARTY
from karczma.app.wording import wording
from karczma.characters.storage.ids import batch_of
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.entrants import finished_fighter
from karczma.fight.state import MAX_DISTANCE, MAX_FIGHTERS, MAX_SIDES, Side
from karczma.shapes import Between, Limit

# Before a party's id, which is offered like a group.
_PARTY = "party:"


class Member(Looks):
    id: str
    name: str
    calling: str
    life: int
    left: int
    player: bool
    # They are in the fight already.
    present: bool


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
    """A group is read only if it is the `linked` one, or has someone in the fight: a roster may be large."""
    present = {one.person for one in current(context).state.present()}
    batches = set(map(batch_of, present))

    def entry(group: str, name: str, size: int, may_be_in: bool) -> GroupEntry:
        absent = not may_be_in or not present.issuperset(load_group(context, group).members)
        members = people.members(context, load_group(context, group)) if group == linked else {}
        players = any(one.profile for one in members.values())
        return {"id": group, "name": name, "size": size, "absent": absent, "players": players}

    entries = [
        entry(group, heading.name, heading.total, not batches.isdisjoint(heading.batches))
        for group, heading in by_name(group_headings(context)).items()
    ]
    entries[:0] = [
        {
            "id": _PARTY + key,
            "name": party.name,
            "size": len(party.ids),
            "absent": not present >= {*party.ids},
            "players": True,
        }
        for key, party in context.store.all(PARTY).items()
    ]
    entries.append(entry(THE_OUTPUT, "", len(load_group(context, THE_OUTPUT).members), True))
    return [one for one in entries if one["size"]]


@operation
def list_members(context: Context, group: str, first: Annotated[int, Between(0)] = 0) -> list[Member]:
    """As many as a fight holds, from the place `first`."""
    present = {one.person for one in current(context).state.present()}
    party = context.store.get(PARTY, group.removeprefix(_PARTY)) if group.startswith(_PARTY) else None
    ids = party.ids if party else list(load_group(context, group).members)
    members: list[Member] = []
    for person in people.find_all(context, ids[first : first + MAX_FIGHTERS]).values():
        fighter = finished_fighter(person)
        members.append(
            {
                "id": person.id,
                "name": name_for(wording(context), person),
                "calling": wording(context).calling(person),
                "life": fighter.life,
                "left": fighter.life - person.wounds,
                "player": person.profile is not None,
                "present": person.id in present,
                **looks_of(fighter),
            }
        )
    return members


@operation
def add_members(
    context: Context,
    stamp: str,
    side: Side,
    members: Annotated[list[people.PersonId], Limit(MAX_FIGHTERS)],
    players: bool,
) -> Reply:
    session = running(context, stamp)
    present = {one.person for one in session.state.present()}
    found = people.find_all(context, [one for one in members if one not in present])
    if not found:
        raise Refusal("fight.nobody_chosen")
    return make(context, session, joining(context, side, list(found.values()), players))


@operation
def add_typed(
    context: Context, stamp: str, side: Side, fields: dict[str, str], player: bool = False, count: Typed = ""
) -> Reply:
    copies = [typed_fighter(fields)] * (optional_number(count, "count", 1, MAX_FIGHTERS) or 1)
    return make(context, running(context, stamp), joining(context, side, copies, player))


@operation
def add_example(context: Context, stamp: str) -> Reply:
    sides = enumerate(example_sides(context))
    return make(
        context, running(context, stamp), *(joining(context, at, side, at == 0) for at, side in sides)
    )


@operation
def figures(context: Context, stamp: str, who: int) -> dict[str, str]:
    one = running(context, stamp).state.participant(who)
    return fields_of(people.load(context, one.person), one.held)


@operation
def change_figures(
    context: Context, stamp: str, who: int, fields: dict[str, str], player: bool, side: Side
) -> Reply:
    session = running(context, stamp)
    one, press = session.state.participant(who), Press(context, session)
    press.edit([with_fields(people.load(context, one.person), one.held, fields)])
    press.make(moves.SetPlayer((who,), player), *[moves.ChangeSide((who,), side)] * (side != one.side))
    return press.finish()


@operation
def arrange(
    context: Context,
    stamp: str,
    names: Annotated[list[Typed], Limit(MAX_SIDES, at_least=MAX_SIDES)],
    distance: Typed | None = None,
) -> Reply:
    """The sides' names, and until the fight begins the metres between them."""
    metres = None if distance is None else optional_number(distance, "distance", 0, MAX_DISTANCE) or 0
    move = moves.Arrange(metres, side_names=tuple(map(one_line, names)))
    return make(context, running(context, stamp), move)


@operation
def leave(context: Context, stamp: str, who: Who) -> Reply:
    return make(context, running(context, stamp), moves.Leave(tuple(who)))
