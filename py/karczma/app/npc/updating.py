"""Aktualizuj: which people it rests on, and what becomes of each."""

from collections.abc import Iterator, Mapping

from karczma.characters.character import Character, roll_dice
from karczma.characters.figures.plan import ONCE, RACE, Throw
from karczma.characters.generation.orders import Order
from karczma.characters.generation.rolling import KeptRolls, Updated
from karczma.characters.generation.updating import update_character
from karczma.dice.chance import Chance


class Updater:
    """Each of the order's copies is one of the output's last rolled people, on their own dice.

    With nobody there, the first rests on the kept dice of the last Losuj. Any more that are wanted are new.
    """

    def __init__(self, order: Order, seed: str, kept: KeptRolls, shown: Mapping[str, Character]) -> None:
        self.size, self.kept = order.size(), kept
        self._order, self._seed = order, seed
        self._chance = Chance(seed, "npc", "update")
        rolled = [(key, one) for key, one in shown.items() if one.weight is None]
        self.sources = dict(rolled[-order.copies :])
        # For each character made, the id of the member that it comes from.
        self.origins: list[str | None] = []

    def __iter__(self) -> Iterator[Character]:
        career = self._order._replace(copies=1)
        loaded = self._loaded_holders()
        for key, person in self.sources.items():
            for step, order in enumerate(_steps(career)):
                updated = update_character(person.as_stranger(), order, self._chance)
                if not step:
                    person = updated = self._with_new_dice(updated, loaded)
                self.origins.append(key)
                yield updated
            self._keep_dice(updated)
        for copy in range(len(self.sources), self._order.copies):
            seed = f"{self._seed}/{copy}" if copy else self._seed
            roller = Updated(career, seed, KeptRolls() if copy else self.kept)
            for character in roller:
                self.origins.append(None)
                yield character
            self.kept = roller.kept

    def _holder(self, throw: Throw) -> int:
        return self._order.requests[throw.holder].slot if throw.holder < RACE else throw.holder

    def _loaded_holders(self) -> set[int]:
        """Loading a race or a profession takes its dice out of those that are kept."""
        held = {key.partition("/")[0] for key in self.kept.rolls}
        return {holder for holder in range(RACE + 1) if str(holder) not in held} if held else set()

    def _with_new_dice(self, character: Character, holders: set[int]) -> Character:
        locked = {throw for attribute in character.locked for throw in character.throws_of(attribute)}
        rolls = list(character.rolls)
        for at, throw in enumerate(character.build.plan.throws):
            if throw.span == ONCE and self._holder(throw) in holders and at not in locked:
                rolls[at] = roll_dice(self._chance, throw.die, 1)
        return character._replace(rolls=tuple(rolls))

    def _keep_dice(self, character: Character) -> None:
        pairs = zip(character.build.plan.throws, character.rolls, strict=True)
        rolls = {f"{self._holder(one)}/{one.key}": roll for one, roll in pairs if one.span == ONCE and roll}
        self.kept = self.kept._replace(rolls={**self.kept.rolls, **rolls})


def _steps(career: Order) -> Iterator[Order]:
    """An order for each level of a series."""
    for choices in career.level_choices():
        pairs = zip(career.requests, choices, strict=True)
        requests = tuple(
            request._replace(levels=range(levels[0], levels[-1] + 1)) for request, levels in pairs
        )
        yield career._replace(requests=requests, is_series=False)
