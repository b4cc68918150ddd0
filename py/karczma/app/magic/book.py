"""Reading spells: one entry, a caster's own, and those that they could come by."""

from typing import Annotated, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.magic import views
from karczma.app.magic.views import MagicView, SpellLine, SpellView, by_worth, lines_for
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.book.spells import Spell, all_spells
from karczma.characters.character import Character
from karczma.characters.magic import learning
from karczma.characters.magic.reading import Known, attributes_of, known_to
from karczma.characters.magic.table import book_spell
from karczma.characters.names import english, spelling
from karczma.shapes import Between, Limit

MOST_OFFERS = 40

Key: TypeAlias = Annotated[str, Limit(100)]
# The place's price factor.
Percent: TypeAlias = Annotated[int, Between(1, 10_000)]


class FormulaView(SpellLine):
    # None while its circle or list is closed to them.
    chance: int | None


class SpellbookView(TypedDict):
    name: str
    points: int
    # Of PM, with what their purse holds.
    prices: str
    spells: list[SpellLine]
    formulas: list[FormulaView]
    # For each circle that they have reached, the price of a spell that the seller picks.
    unseenPrices: list[str]


class OfferView(SpellLine):
    price: str


class Offers(TypedDict):
    spells: list[OfferView]
    more: int


def spell_of(character: Character | None, key: str) -> Spell:
    own = (one.spell for one in (character.own_spells if character else ()))
    return next((spell for spell in own if spell.key == key), None) or book_spell(key)


@operation
def entry(context: Context, spell: Key, person: PersonId | None = None) -> SpellView:
    """As that person would cast it; with none, its formulas."""
    words, character = wording(context), people.find(context, person) if person else None
    found = spell_of(character, spell)
    if character is None:
        return views.spell_view(words, Known(found, 0), None)
    return views.spell_view(words, known_to(character, found), attributes_of(character))


@operation
def known(context: Context, person: PersonId) -> MagicView | None:
    character = people.find(context, person)
    return views.magic_view(wording(context), character) if character else None


@operation
def spellbook(context: Context, person: PersonId, percent: Percent = 100) -> SpellbookView:
    words, character = wording(context), people.load(context, person)
    within_reach = learning.open_spells(character)
    found = [spell for spell in all_spells() if spell.key in character.formulas]
    formulas: list[FormulaView] = [
        {
            **line,
            "chance": max(0, learning.chance_to_learn(character, spell)) if spell in within_reach else None,
        }
        for spell, line in zip(found, lines_for(words, character, found), strict=True)
    ]
    circles = sorted({spell.circle for spell in within_reach})
    return {
        "name": words.name_of(character),
        "points": character.magic_points,
        "prices": words.say(
            "magic.prices",
            buy=words.money(learning.POINT_PRICE * percent // 100),
            sell=words.money(learning.POINT_SELLS_FOR * percent // 100),
            purse=words.money(character.purse),
        ),
        "spells": lines_for(words, character, by_worth(character.known_spells)),
        "formulas": formulas,
        "unseenPrices": [
            words.money(learning.spell_price(circle, chosen=False, percent=percent)) for circle in circles
        ],
    }


@operation
def offers(
    context: Context, person: PersonId, query: Annotated[str, Limit(100)] = "", percent: Percent = 100
) -> Offers:
    """Those open to them. A search goes on into every list and circle."""
    words, character = wording(context), people.load(context, person)
    wanted, within_reach = spelling(query), learning.open_spells(character)
    lists = {spell.spell_list for spell in within_reach}
    others = (
        sorted(all_spells(), key=lambda spell: spell.spell_list not in lists) if wanted or not lists else []
    )
    found = [
        spell
        for spell in dict.fromkeys((*sorted(within_reach, key=lambda spell: -spell.circle), *others))
        if spell not in character.spells and spell.key not in character.formulas
        if not wanted or wanted in spelling(spell.name) or wanted in spelling(english(spell.name))
    ]
    spells: list[OfferView] = [
        {**line, "price": words.money(learning.spell_price(line["circle"], chosen=True, percent=percent))}
        for line in lines_for(words, character, found[:MOST_OFFERS])
    ]
    return {"spells": spells, "more": len(found) - len(spells)}
