"""The three kinds of card, what each does to the hero who faces it, and the moves that face them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.scoundrel.settings import HIGHEST_VALUE, LOWEST_VALUE, Settings

CardKind: TypeAlias = Literal["monster", "weapon", "potion", "joker"]
# Given the hero, a monster, and whether it is fought with the weapon.
BlowTest: TypeAlias = Callable[["Hero", "Card", bool], bool]
# Given the hero before a move, after it, and the move: the hero as they are left.
Sequel: TypeAlias = Callable[["Hero", "Hero", "Move"], "Hero"]


@dataclass(frozen=True, eq=False)
class Bend:
    """How far a hero's rules depart from the classic ones. Only an expedition bends them."""

    # Added to every weapon, to the strongest monster that a worn one fights, and to every potion.
    edge: int = 0
    reach: int = 0
    cure: int = 0
    # More rooms that may be avoided in a row.
    flights: int = 0
    # Added to the damage of each blow that passes the test.
    harms: tuple[tuple[BlowTest, int], ...] = ()
    sequels: tuple[Sequel, ...] = ()


CLASSIC = Bend()


@dataclass(frozen=True)
class Card(ABC):
    value: int
    suit: str

    kind: ClassVar[CardKind]
    # A room that holds it cannot be avoided.
    guards: ClassVar[bool] = False

    def __str__(self) -> str:
        return f"{self.value}{self.suit}"

    def moves(self, hero: "Hero", settings: Settings) -> tuple["Face", ...]:
        """The ways in which this hero may face the card."""
        return (Face(self),)

    @abstractmethod
    def meet(self, hero: "Hero", settings: Settings, *, armed: bool) -> "Hero":
        """What the card itself does. `Hero.after` adds what follows from it."""


class Hero(NamedTuple):
    health: int
    weapon: "Weapon | None" = None
    # Stacked on the weapon, the latest last.
    slain: tuple["Monster", ...] = ()
    weapon_on: bool = True
    # Whether this room's one potion has been drunk, and whether a monster of it has been fought.
    healed: bool = False
    fought: bool = False
    # What this weapon has gained or lost since it was taken up.
    honed: int = 0
    # Whether death has been cheated in this dungeon.
    spared: bool = False
    bend: Bend = CLASSIC

    @property
    def power(self) -> int:
        """What the weapon takes off a blow."""
        return max(0, self.weapon.value + self.honed + self.bend.edge) if self.weapon else 0

    @property
    def held(self) -> tuple[Card, ...]:
        return (self.weapon, *self.slain) if self.weapon else ()

    def weapon_limit(self, settings: Settings) -> int:
        """The strongest monster that the weapon can still fight: 0 without one."""
        if self.weapon is None:
            return 0
        if not self.slain:
            return HIGHEST_VALUE
        return self.slain[-1].value - settings.strict_wear + self.bend.reach

    def after(self, move: "Move", settings: Settings) -> "Hero":
        hero = move.card.meet(self, settings, armed=move.armed) if isinstance(move, Face) else self
        for sequel in self.bend.sequels:
            hero = sequel(self, hero, move)
        return hero if hero.health <= settings.health else hero._replace(health=settings.health)


class Monster(Card):
    kind = "monster"

    def is_in_reach(self, hero: Hero, settings: Settings) -> bool:
        """Of the hero's weapon, be it on or off."""
        return hero.weapon is not None and (not hero.slain or self.value <= hero.weapon_limit(settings))

    def moves(self, hero: Hero, settings: Settings) -> tuple["Face", ...]:
        if hero.weapon_on and self.is_in_reach(hero, settings):
            return Face(self, armed=True), Face(self)
        return (Face(self),)

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        damage, slain = self.value, hero.slain
        if armed:
            if hero.weapon is None:
                raise Refusal("scoundrel.no_weapon")
            if not hero.weapon_on:
                raise Refusal("scoundrel.weapon_off")
            if not self.is_in_reach(hero, settings):
                raise Refusal("scoundrel.weapon_worn", card=str(self), limit=hero.weapon_limit(settings))
            damage, slain = damage - self.parried(hero), (*slain, self)
        for applies, harm in hero.bend.harms:
            if applies(hero, self, armed):
                damage += harm
        # Spelled out, since searches spend their time here and `_replace` takes three times as long.
        health, weapon, _, weapon_on, healed, _, honed, spared, bend = hero
        return Hero(health - max(0, damage), weapon, slain, weapon_on, healed, True, honed, spared, bend)

    def parried(self, hero: Hero) -> int:
        return hero.power


class Weapon(Card):
    kind = "weapon"

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        return hero._replace(weapon=self, slain=(), weapon_on=True, honed=0)


class Potion(Card):
    kind = "potion"

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        if hero.healed:
            return hero
        return hero._replace(health=hero.health + max(0, self.value + hero.bend.cure), healed=True)


SUITS: dict[str, type[Card]] = {"C": Monster, "S": Monster, "D": Weapon, "H": Potion}


def make_card(value: int, suit: str) -> Card:
    return SUITS[suit](value, suit)


def full_deck(settings: Settings) -> tuple[Card, ...]:
    tops = {"C": settings.clubs, "S": settings.spades, "D": settings.diamonds, "H": settings.hearts}
    return tuple(
        make_card(value, suit) for suit, top in tops.items() for value in range(LOWEST_VALUE, top + 1)
    )


def shuffled_deck(settings: Settings, seed: str) -> tuple[Card, ...]:
    """The deal that a seed names, top card first."""
    return tuple(Chance(seed, "scoundrel").shuffled(full_deck(settings)))


def card_order(card: Card) -> tuple[str, int]:
    """A sort key that says nothing of where a card lies."""
    return card.suit, card.value


class Face(NamedTuple):
    """Facing a card. `armed` strikes a monster with the weapon, or hands the weapon to a joker."""

    card: Card
    armed: bool = False

    def __str__(self) -> str:
        if self.card.kind in ("monster", "joker"):
            return f"{self.card}:{'w' if self.armed else 'b'}"
        return str(self.card)


# `off` and `on` take the weapon off and put it on. They are free, and no part of a game's history.
Move: TypeAlias = Face | Literal["avoid", "off", "on"]
