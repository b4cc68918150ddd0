"""Work on one character of the output or of a group. Each change can be undone."""

import re
from itertools import count
from typing import Annotated, Literal

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.npc.arguments import AttributeIndex, GroupId, TypedName, one_line, printable
from karczma.app.npc.groups import with_ids
from karczma.app.npc.shown import THE_OUTPUT, change_group, load_group, members_of
from karczma.app.npc.views import PageView, group_on_show, page_view, show_member
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.app.wounding import wounded_by
from karczma.characters import bundled
from karczma.characters.book.weapon_lines import groups_meant
from karczma.characters.character import MAX_NOTE_LENGTH, MAX_TRAIT_LENGTH, Character, Trait
from karczma.characters.editing import learn_by_roll, rename_line, tie_line
from karczma.characters.generation.people import invent_name
from karczma.characters.generation.traits import TraitKind, suitable_traits
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import Between, Limit


def keep_member(context: Context, character: Character) -> PageView:
    context.offer_undo()
    people.put(context, character)
    return page_view(context)


def _switched(places: frozenset[int], place: int, on: bool) -> frozenset[int]:
    return places | {place} if on else places - {place}


def _named(character: Character, name: str) -> Character:
    return character._replace(person=character.person._replace(name=name))


def _with_trait(character: Character, kind: TraitKind, trait: Trait) -> Character:
    return character._replace(look=trait) if kind == "look" else character._replace(manner=trait)


@operation
def write(
    context: Context,
    member: PersonId,
    field: Literal["name", "look", "manner", "note", "secret"],
    text: Annotated[str, Limit(MAX_NOTE_LENGTH)],
) -> PageView:
    character = people.load(context, member)
    if field == "name":
        character = _named(character, one_line(text))
    elif field == "note" or field == "secret":
        note = printable(text).strip()[:MAX_NOTE_LENGTH]
        character = character._replace(note=note) if field == "note" else character._replace(secret=note)
    # One of our own phrases, left as it was, goes on being translated.
    elif (trait := one_line(text, MAX_TRAIT_LENGTH)) != wording(context).trait(character, field):
        character = _with_trait(character, field, trait or 0)
    return keep_member(context, character)


@operation
def invent(context: Context, member: PersonId, field: Literal["name", "look", "manner"]) -> PageView:
    character, chance = people.load(context, member), Chance(context.entropy)
    race_id, sex = character.build.kin, character.person.sex
    if field != "name":
        traits = suitable_traits(field, race_id, sex, character.build.rules.book)
        taken = {getattr(other, field) for other in members_of(context, group_on_show(context)).values()}
        trait = chance.pick([one for one in traits if one not in taken] or traits)
        return keep_member(context, _with_trait(character, field, trait))
    if not sex or race_id not in bundled.race_names():
        raise Refusal("npc.no_names")
    name = invent_name(race_id, sex, [chance.fraction() for _ in range(3)])
    return keep_member(context, _named(character, name))


@operation
def lock(context: Context, member: PersonId, attribute: AttributeIndex, locked: bool) -> PageView:
    character = people.load(context, member)
    character = character._replace(locked=_switched(character.locked, attribute, locked))
    return keep_member(context, character)


@operation
def reroll(context: Context, member: PersonId, attribute: AttributeIndex | None = None) -> PageView:
    """One attribute, or else everything that is not locked."""
    character, chance = people.load(context, member), Chance(context.entropy)
    if attribute is None:
        return keep_member(context, character.reroll_unlocked(chance))
    return keep_member(context, character.reroll_attribute(attribute, chance))


@operation
def set_weapon(
    context: Context,
    member: PersonId,
    weapon: Annotated[int, Between(0)],
    name: TypedName | None = None,
    group: TypedName | None = None,
    struck: bool | None = None,
) -> PageView:
    """Renames one proficiency, ties it to a group of weapons, or strikes it out."""
    character = people.load(context, member)
    labels = wording(context).line_names(character)
    if weapon >= len(labels):
        raise Refusal("npc.no_such_figure")
    if name is not None and one_line(name) != labels[weapon]:
        character = rename_line(character, weapon, one_line(name))
        meant = groups_meant(one_line(name), character.build.rules.book)
        if len(meant) == 1 and meant != character.lines()[weapon].groups:
            character = tie_line(character, weapon, meant[0])
    if group is not None:
        character = tie_line(character, weapon, one_line(group))
    if struck is not None:
        character = character._replace(struck=_switched(character.struck, weapon, struck))
    return keep_member(context, character)


@operation
def learn_group(context: Context, member: PersonId, group: TypedName) -> PageView:
    if not one_line(group):
        raise Refusal("npc.name_empty")
    character = learn_by_roll(people.load(context, member), one_line(group), Chance(context.entropy))
    return keep_member(context, character)


@operation
def wound(context: Context, member: PersonId, amount: Annotated[str, Limit(100)], heal: bool) -> PageView:
    return keep_member(context, wounded_by(context, people.load(context, member), amount, heal))


@operation
def lift(context: Context, member: PersonId, source: str, label: str) -> PageView:
    return keep_member(context, people.load(context, member).lifted(source, label))


@operation
def duplicate(context: Context, group: GroupId, member: PersonId) -> PageView:
    """The copy is someone else, and stands next to the original."""
    context.offer_undo()
    shown, original = load_group(context, group), people.load(context, member)
    taken = {one.person.name for one in members_of(context, group).values()}
    stem = re.sub(" [0-9]+$", "", original.person.name)[: MAX_NAME_LENGTH - 5]
    name = next(name for number in count(2) if (name := f"{stem} {number}") not in taken) if stem else ""
    (copy,) = with_ids(context, [_named(original.as_stranger(), name)])
    members = list(shown.members.items())
    members.insert(
        list(shown.members).index(member) + 1 if member in shown.members else len(members), (copy.id, copy)
    )
    edited = shown.edited | {copy.id} if group == THE_OUTPUT else shown.edited
    change_group(context, group, shown._replace(members=dict(members), edited=edited))
    return show_member(context, group, copy.id)


@operation
def remove(context: Context, group: GroupId, member: PersonId) -> PageView:
    context.offer_undo()
    change_group(context, group, load_group(context, group).without({member}))
    return page_view(context)
