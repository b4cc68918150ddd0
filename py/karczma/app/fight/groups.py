"""Fighters stay in their groups: a fight takes their figures, and gives back their wounds and PD."""

from collections.abc import Iterable
from itertools import islice

from karczma.app import people
from karczma.app.context import Context
from karczma.app.npc.cards import wording
from karczma.app.npc.groups import by_name, group_headings
from karczma.app.npc.shown import THE_OUTPUT, load_group, members_of
from karczma.app.store import fingerprint
from karczma.characters.book.experience import min_experience
from karczma.characters.character import MAX_WOUNDS, Character
from karczma.characters.gear.items import MAX_NUMBER
from karczma.fight.bestiary.fighters import any_fighter
from karczma.fight.moves import Entrant
from karczma.fight.state import Fight, Participant


def headings(context: Context) -> dict[str, tuple[str, int]]:
    """The name and size of each group with anyone in it, and last of the generator's output."""
    found = {
        group: (heading.name, heading.total) for group, heading in by_name(group_headings(context)).items()
    }
    found[THE_OUTPUT] = "", len(load_group(context, THE_OUTPUT).members)
    return {group: heading for group, heading in found.items() if heading[1]}


def first_members(context: Context, group: str, most: int) -> dict[int, Character]:
    return dict(enumerate(islice(members_of(context, group).values(), most)))


def members(context: Context, group: str, numbers: Iterable[int]) -> dict[int, Character]:
    everyone = dict(enumerate(members_of(context, group).values()))
    return {number: everyone[number] for number in numbers if number in everyone}


def members_in(context: Context, fight: Fight, group: str) -> set[int]:
    present = {person.id for one in fight.present() if (person := _person(context, one))}
    return {place for place, person_id in enumerate(members_of(context, group)) if person_id in present}


def calling_of(context: Context, character: Character) -> str:
    return wording(context).calling(character)


def entrant_of(context: Context, group: str, number: int, character: Character) -> Entrant:
    """The generator's output is replaced at every roll, so its people come in as copies."""
    fighter = any_fighter(character, "" if character.person.name else calling_of(context, character))
    if group != THE_OUTPUT:
        # The name that stands in for a missing one depends on the language.
        mark = fingerprint(repr(fighter._replace(name=character.person.name)))
        fighter = fighter._replace(
            origin=fighter.origin._replace(group=group, member=character.id, fingerprint=mark)
        )
    return Entrant(fighter, max(0, character.wounds))


def afresh(context: Context, one: Participant) -> Entrant:
    """As their group has them now, if they have one."""
    if (person := _person(context, one)) is None:
        return Entrant(one.fighter, one.wounds)
    fighter, wounds = entrant_of(context, one.fighter.origin.group, 0, person)
    return Entrant(fighter._replace(player=one.fighter.player), wounds)


def changed(context: Context, fight: Fight) -> dict[int, Entrant]:
    """Those whose figures or wounds in their group are no longer the fight's."""
    fresh = ((one, afresh(context, one)) for one in fight.present() if one.fighter.origin.group)
    return {
        one.id: now
        for one, now in fresh
        if (now.fighter.origin.fingerprint, now.wounds)
        != (one.fighter.origin.fingerprint, min(one.wounds, MAX_WOUNDS))
    }


def write_back(context: Context, before: Fight, after: Fight) -> None:
    """For a move, or for its undoing. A group or a member that has been deleted meanwhile is passed over."""
    for old, new in zip(before.participants, after.participants, strict=False):
        if (old.wounds != new.wounds or old.earned != new.earned) and (person := _person(context, new)):
            people.put(context, _updated(person, old, new))


def _updated(character: Character, old: Participant, new: Participant) -> Character:
    if new.wounds != old.wounds:
        character = character._replace(wounds=min(new.wounds, MAX_WOUNDS))
    if new.earned != old.earned:
        had = min_experience(new.fighter.level) if character.experience is None else character.experience
        character = character._replace(experience=min(max(0, had + new.earned - old.earned), MAX_NUMBER))
    return character


def _person(context: Context, one: Participant) -> Character | None:
    group, member = one.fighter.origin[:2]
    is_numbered = member.isascii() and member.isdigit()
    return people.old_member(context, group, int(member)) if is_numbered else people.find(context, member)
