"""The cards that only an expedition has: the two jokers, and the bosses."""

from typing import ClassVar

from karczma.scoundrel.cards import Card, Face, Hero, Monster
from karczma.scoundrel.settings import Settings


class Merchant(Card):
    """He pays in health for the weapon and its trophies, or else shares a meal."""

    kind = "joker"
    MEAL = 2

    def moves(self, hero: Hero, settings: Settings) -> tuple[Face, ...]:
        return (Face(self, armed=True), Face(self)) if hero.weapon else (Face(self),)

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        if not armed:
            return hero._replace(health=hero.health + self.MEAL)
        price = hero.power + len(hero.slain)
        return hero._replace(health=hero.health + price, weapon=None, slain=(), weapon_on=True, honed=0)


class Smith(Card):
    """He takes the wear out of the weapon, or else hones it as it is."""

    kind = "joker"
    HONING = 2

    def moves(self, hero: Hero, settings: Settings) -> tuple[Face, ...]:
        return (Face(self, armed=True), Face(self)) if hero.slain else (Face(self),)

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        if armed:
            return hero._replace(slain=())
        return hero._replace(honed=hero.honed + self.HONING) if hero.weapon else hero


MERCHANT, SMITH = Merchant(0, "M"), Smith(0, "F")


class Boss(Monster):
    """It comes three times, as three cards of a suit of its own."""

    guards = True
    SUIT: ClassVar[str]
    STRENGTHS: ClassVar[tuple[int, int, int]]


class Wyrm(Boss):
    """Its fire dulls the weapon that strikes it."""

    SUIT, STRENGTHS, SCORCH = "W", (12, 14, 16), 2

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        hero = super().meet(hero, settings, armed=armed)
        return hero._replace(honed=hero.honed - self.SCORCH) if armed else hero


class Queen(Boss):
    """Her touch spoils the room's potion."""

    SUIT, STRENGTHS = "Q", (13, 15, 17)

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        return super().meet(hero, settings, armed=armed)._replace(healed=True)


class Warden(Boss):
    """Any weapon can strike it and takes no wear, but counts only half."""

    SUIT, STRENGTHS = "G", (11, 13, 15)

    def is_in_reach(self, hero: Hero, settings: Settings) -> bool:
        return hero.weapon is not None

    def parried(self, hero: Hero) -> int:
        return hero.power // 2

    def meet(self, hero: Hero, settings: Settings, *, armed: bool) -> Hero:
        return super().meet(hero, settings, armed=armed)._replace(slain=hero.slain)


BOSSES: tuple[type[Boss], ...] = (Wyrm, Queen, Warden)
