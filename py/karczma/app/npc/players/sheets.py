"""A character's whole sheet: its card, and all else that a player keeps track of."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.npc.arguments import GroupId
from karczma.app.npc.cards import CharacterView, character_view
from karczma.app.npc.shown import THE_OUTPUT, selection
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.book.experience import min_experience
from karczma.characters.character import Character
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.characters.players.words import (
    alignment_words,
    class_words,
    feature_words,
    god_words,
    literacy,
)
from karczma.characters.profile import Profile
from karczma.errors import Refusal

MAX_SHEETS = 50


class SheetFacts(TypedDict):
    """Each in words, or blank."""

    alignment: str
    god: str
    age: str
    height: str
    mass: str
    socialClass: str
    birthplace: str
    literacy: str
    income: str
    purse: str


class SheetView(TypedDict):
    member: CharacterView
    facts: SheetFacts
    # The PD at which the next level comes.
    nextLevel: int | None
    # Each one's name, and what it does.
    flaws: list[tuple[str, str]]
    gifts: list[tuple[str, str]]
    trades: list[tuple[str, str]]
    # What the gear weighs, in points of SF.
    load: float


def sheet_view(context: Context, character: Character) -> SheetView:
    words, profile, person = wording(context), character.profile or Profile(), character.person
    levels = [career.level + 1 for career in character.build.careers if career.level < MAX_LEVEL]
    has_purse = character.purse or profile.social_class
    return {
        "member": character_view(context, character),
        "facts": {
            "alignment": alignment_words(words, profile.alignment),
            "god": god_words(words, profile.god),
            "age": words.say("players.years", count=profile.age) if profile.age else "",
            "height": f"{person.height} cm" if person.height else "",
            "mass": f"{person.mass} kg" if person.mass else "",
            "socialClass": class_words(words, profile.social_class),
            "birthplace": words.name(profile.birthplace),
            "literacy": literacy(words, profile.social_class),
            "income": words.say("players.gold", amount=profile.income) if profile.income else "",
            "purse": words.money(character.purse) if has_purse else "",
        },
        "nextLevel": min_experience(min(levels)) if levels else None,
        "flaws": [feature_words(words, flaw) for flaw in profile.flaws],
        "gifts": [feature_words(words, gift) for gift in profile.gifts],
        "trades": [feature_words(words, trade) for trade in profile.trades],
        "load": character.gear.weight,
    }


@operation
def whole(context: Context, group: GroupId = THE_OUTPUT, member: PersonId | None = None) -> list[SheetView]:
    """Of one member, or of everyone in the group."""
    characters = selection(context, group, member)
    if len(characters) > MAX_SHEETS:
        raise Refusal("players.too_many_sheets", limit=MAX_SHEETS)
    return [sheet_view(context, character) for character in characters]
