"""What a player's sheet holds beyond figures and gear. It is stored among the character's details."""

from typing import NamedTuple

from karczma.characters.character import Character, Detail
from karczma.characters.gear.items import SILVER_IN_GOLD
from karczma.characters.gear.own_items import MAX_PRICE_GOLD

MAX_PURSE = MAX_PRICE_GOLD * SILVER_IN_GOLD
MAX_EXPERIENCE = 1_000_000
# The names of a flaw or a gift that the game master has yet to invent, and of a great one.
INVENTED = ("gm", "gm_major")


class Effect(NamedTuple):
    """What a flaw, a gift or a trade has done: `("SF", "+", -12)`, `("sleep", "*", 2)`."""

    target: str
    operator: str
    amount: int


class Feature(NamedTuple):
    """A flaw, a gift or a trade."""

    name: str
    effects: tuple[Effect, ...] = ()
    # How often a trade was learned: twice is a specialist, and thrice a master.
    rank: int = 1


class Profile(NamedTuple):
    alignment: str = ""
    god: str = ""
    age: int = 0
    social_class: str = ""
    birthplace: str = ""
    # Gold a year, and silver in hand.
    income: int = 0
    purse: int = 0
    flaws: tuple[Feature, ...] = ()
    gifts: tuple[Feature, ...] = ()
    trades: tuple[Feature, ...] = ()

    def effect_on(self, target: str) -> Effect | None:
        effects = (effect for feature in (*self.flaws, *self.gifts) for effect in feature.effects)
        return next((effect for effect in effects if effect.target == target), None)


def is_player(character: Character) -> bool:
    return character.detail("player") == 1


def as_player(character: Character) -> Character:
    return character.with_details(player=1)


def with_profile(character: Character, profile: Profile) -> Character:
    return character.with_details(**{name: value or None for name, value in profile._asdict().items()})


def profile_of(character: Character) -> Profile:
    """Details may come from any file, so one of the wrong shape reads as absent."""
    details = dict(character.details)

    def text(name: str) -> str:
        return value if isinstance(value := details.get(name), str) else ""

    def number(name: str) -> int:
        return max(0, min(value, MAX_PURSE)) if isinstance(value := details.get(name), int) else 0

    return Profile(
        *(text("alignment"), text("god"), number("age"), text("social_class"), text("birthplace")),
        *(number("income"), number("purse")),
        _features(details.get("flaws")),
        _features(details.get("gifts")),
        _features(details.get("trades")),
    )


def _features(detail: "Detail | None") -> tuple[Feature, ...]:
    features = []
    for item in detail if isinstance(detail, tuple) else ():
        match item:
            case (str(name), tuple(effects), int(rank)):
                features.append(Feature(name, tuple(filter(None, map(_effect, effects))), rank))
    return tuple(features)


def _effect(detail: Detail) -> Effect | None:
    match detail:
        case (str(target), str(operator), int(amount)):
            return Effect(target, operator, amount)
    return None
