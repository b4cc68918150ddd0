"""Work on one character of the output or of a group. Each change can be undone."""

from typing import Annotated, Literal

from karczma.app.context import Context, operation
from karczma.app.npc.arguments import AttributeIndex, MemberNumber, PartyId, TypedName, one_line, printable
from karczma.app.npc.cards import wording
from karczma.app.npc.parties import find_member, load_party, put_member
from karczma.app.npc.views import PageView, page_view
from karczma.characters import bundled
from karczma.characters.character import MAX_NOTE_LENGTH, MAX_TRAIT_LENGTH, Character, Trait
from karczma.characters.editing import learn_by_roll, rename_line, tie_line
from karczma.characters.generation.people import invent_name
from karczma.characters.generation.traits import TraitKind, suitable_traits
from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount
from karczma.errors import Refusal
from karczma.shapes import Between, Limit

MAX_BLOW = 9999


def keep_member(context: Context, party: str, member: int, character: Character | None) -> PageView:
    context.offer_undo()
    put_member(context, party, member, character)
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
    party: PartyId,
    member: MemberNumber,
    field: Literal["name", "look", "manner", "note"],
    text: Annotated[str, Limit(MAX_NOTE_LENGTH)],
) -> PageView:
    character = find_member(context, party, member)
    if field == "name":
        character = _named(character, one_line(text))
    elif field == "note":
        character = character._replace(note=printable(text).strip()[:MAX_NOTE_LENGTH])
    # One of our own phrases, left as it was, goes on being translated.
    elif (trait := one_line(text, MAX_TRAIT_LENGTH)) != wording(context).trait(character, field):
        character = _with_trait(character, field, trait or 0)
    return keep_member(context, party, member, character)


@operation
def invent(
    context: Context, party: PartyId, member: MemberNumber, field: Literal["name", "look", "manner"]
) -> PageView:
    character, chance = find_member(context, party, member), Chance(context.entropy)
    race, _, rules = character.build
    race_id, sex = race.kin if race else "", character.person.sex
    if field != "name":
        traits = suitable_traits(field, race_id, sex, rules.book)
        taken = {getattr(other, field) for other in load_party(context, party).members.values()}
        trait = chance.pick([one for one in traits if one not in taken] or traits)
        return keep_member(context, party, member, _with_trait(character, field, trait))
    if not sex or race_id not in bundled.race_names():
        raise Refusal("npc.no_names")
    name = invent_name(race_id, sex, [chance.fraction() for _ in range(3)])
    return keep_member(context, party, member, _named(character, name))


@operation
def lock(
    context: Context, party: PartyId, member: MemberNumber, attribute: AttributeIndex, locked: bool
) -> PageView:
    character = find_member(context, party, member)
    character = character._replace(locked=_switched(character.locked, attribute, locked))
    return keep_member(context, party, member, character)


@operation
def reroll(
    context: Context, party: PartyId, member: MemberNumber, attribute: AttributeIndex | None = None
) -> PageView:
    """One attribute, or else everything that is not locked."""
    character, chance = find_member(context, party, member), Chance(context.entropy)
    if attribute is None:
        return keep_member(context, party, member, character.reroll_unlocked(chance))
    return keep_member(context, party, member, character.reroll_attribute(attribute, chance))


@operation
def set_weapon(
    context: Context,
    party: PartyId,
    member: MemberNumber,
    weapon: Annotated[int, Between(0)],
    name: TypedName | None = None,
    group: TypedName | None = None,
    struck: bool | None = None,
) -> PageView:
    """Renames one proficiency, ties it to a group of weapons, or strikes it out."""
    character = find_member(context, party, member)
    labels = wording(context).line_names(character)
    if weapon >= len(labels):
        raise Refusal("npc.no_such_figure")
    if name is not None and one_line(name) != labels[weapon]:
        character = rename_line(character, weapon, one_line(name))
    if group is not None:
        character = tie_line(character, weapon, one_line(group))
    if struck is not None:
        character = character._replace(struck=_switched(character.struck, weapon, struck))
    return keep_member(context, party, member, character)


@operation
def learn_group(context: Context, party: PartyId, member: MemberNumber, group: TypedName) -> PageView:
    if not one_line(group):
        raise Refusal("npc.name_empty")
    character = learn_by_roll(find_member(context, party, member), one_line(group), Chance(context.entropy))
    return keep_member(context, party, member, character)


@operation
def wound(
    context: Context, party: PartyId, member: MemberNumber, amount: Annotated[str, Limit(100)], heal: bool
) -> PageView:
    """Takes a number or dice, as they were typed; `heal` gives the points back instead."""
    try:
        points = roll_amount(amount, Chance(context.entropy)).total
    except Refusal:
        points = 0
    if not 1 <= points <= MAX_BLOW:
        raise Refusal("npc.blow", high=MAX_BLOW)
    character = find_member(context, party, member)
    return keep_member(
        context, party, member, character.with_life(character.life + (points if heal else -points))
    )


@operation
def remove(context: Context, party: PartyId, member: MemberNumber) -> PageView:
    return keep_member(context, party, member, None)
