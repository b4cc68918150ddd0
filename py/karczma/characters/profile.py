"""What a player's sheet holds beyond figures and gear."""

from typing import NamedTuple

from karczma.characters.effects import Effect, Effects
from karczma.characters.gear.items import Count, Name

# The names of a flaw or a gift that the game master has yet to invent, and of a great one.
INVENTED = ("gm", "gm_major")


class Feature(NamedTuple):
    """A flaw, a gift or a trade."""

    name: str
    # What it has done. Those on a figure count through the character's modifiers.
    effects: Effects = ()
    # How often a trade was learned: twice is a specialist, and thrice a master.
    rank: int = 1


class Profile(NamedTuple):
    alignment: Name = ""
    god: Name = ""
    age: Count = 0
    social_class: Name = ""
    birthplace: Name = ""
    # Gold a year.
    income: Count = 0
    flaws: tuple[Feature, ...] = ()
    gifts: tuple[Feature, ...] = ()
    trades: tuple[Feature, ...] = ()

    def effect_on(self, target: str) -> Effect | None:
        effects = (effect for feature in (*self.flaws, *self.gifts) for effect in feature.effects)
        return next((effect for effect in effects if effect.target == target), None)
