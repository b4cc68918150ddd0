"""How a caster comes by spells and PM (KG 64). Prices are in silver."""

from typing import NamedTuple

from karczma.characters.book.spells import Spell, casters
from karczma.characters.character import Character
from karczma.characters.gear.items import SILVER_IN_GOLD
from karczma.characters.magic.table import book_spell
from karczma.characters.templates import ATTRIBUTES
from karczma.dice.chance import Chance
from karczma.errors import Refusal

POINT_PRICE, POINT_SELLS_FOR = 2 * SILVER_IN_GOLD, SILVER_IN_GOLD
PRICE_A_CIRCLE = 100 * SILVER_IN_GOLD
CHOSEN_PERCENT = 150
HARDER_A_CIRCLE = 10
MAX_POINTS = 1_000_000
INT, WI = ATTRIBUTES.index("INT"), ATTRIBUTES.index("WI")


class Study(NamedTuple):
    character: Character
    needed: int
    days: int
    learned: bool


def open_spells(character: Character) -> list[Spell]:
    """Of its professions' lists, in the circles that it has reached."""
    found = casters(character.build, character.attribute(WI))
    return list(dict.fromkeys(spell for caster in found for circle in caster.circles for spell in circle))


def spell_price(circle: int, *, chosen: bool, percent: int = 100) -> int:
    """One that the seller picks is cheaper. `percent` is the place's price factor."""
    return PRICE_A_CIRCLE * circle * (CHOSEN_PERCENT if chosen else 100) * percent // 10_000


def _paid(character: Character, price: int) -> Character:
    if price > max(0, character.purse):
        gold = (price - character.purse + SILVER_IN_GOLD - 1) // SILVER_IN_GOLD
        raise Refusal("magic.too_dear", name=character.person.name, gold=gold)
    return character._replace(purse=character.purse - price)


def with_points(character: Character, points: int) -> Character:
    """Found, given or lost."""
    if not 0 <= character.magic_points + points <= MAX_POINTS:
        raise Refusal("magic.stock", left=character.magic_points, limit=MAX_POINTS)
    return character._replace(magic_points=character.magic_points + points)


def trade_points(character: Character, points: int, percent: int = 100) -> Character:
    """Below 0 they are sold."""
    price = points * (POINT_PRICE if points > 0 else POINT_SELLS_FOR) * percent // 100
    return _paid(with_points(character, points), price)


def find(character: Character, spell: Spell) -> Character:
    """Its formula, which has still to be understood."""
    if spell in character.spells or spell.key in character.formulas:
        raise Refusal("magic.has_it", name=character.person.name)
    return character._replace(formulas=(*character.formulas, spell.key))


def buy(character: Character, spell: Spell, percent: int = 100) -> Character:
    return _paid(find(character, spell), spell_price(spell.circle, chosen=True, percent=percent))


def buy_unseen(
    character: Character, circle: int, chance: Chance, percent: int = 100
) -> tuple[Character, Spell]:
    """The seller may hand over one that it has already."""
    choices = [spell for spell in open_spells(character) if spell.circle == circle]
    if not choices:
        raise Refusal("magic.not_open", name=character.person.name)
    spell, paid = chance.pick(choices), _paid(character, spell_price(circle, chosen=False, percent=percent))
    return paid if spell in paid.spells or spell.key in paid.formulas else find(paid, spell), spell


def chance_to_learn(character: Character, spell: Spell) -> int:
    return character.attribute(INT) - HARDER_A_CIRCLE * spell.circle


def study(character: Character, key: str, roll: int) -> Study:
    """A day for each circle. After a failure it can begin again."""
    spell = book_spell(key)
    if key not in character.formulas:
        raise Refusal("magic.no_such_spell")
    if spell not in open_spells(character):
        raise Refusal("magic.not_open", name=character.person.name)
    needed = chance_to_learn(character, spell)
    return Study(
        learn(character, spell) if roll <= needed else character, needed, spell.circle, roll <= needed
    )


def learn(character: Character, spell: Spell) -> Character:
    """With no roll and no limit: the game master's word, for a dragon or a gift."""
    character = forget(character, spell.key)
    return character._replace(spells=(*character.spells, spell))


def forget(character: Character, key: str) -> Character:
    return character._replace(
        spells=tuple(spell for spell in character.spells if spell.key != key),
        own_spells=tuple(own for own in character.own_spells if own.spell.key != key),
        formulas=tuple(other for other in character.formulas if other != key),
    )
