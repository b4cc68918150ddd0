"""A guise is a fighter under one set of effects. Its figures are asked of the plain rules, once."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

import numpy as np

from karczma.characters.effects import Effect
from karczma.fight.simulation.draws import Numbers
from karczma.fight.state import Participant

Name: TypeAlias = tuple[str, str]
Change: TypeAlias = Callable[[Participant], Participant]


class Guises:
    """Numbered as they come up. Each is unwounded, and its effects have no rounds: the games keep those."""

    def __init__(self) -> None:
        self.all: list[Participant] = []
        self._numbers: dict[Hashable, int] = {}
        self._tables: dict[Hashable, Numbers] = {}
        self._answers: dict[Hashable, dict[int, int]] = {}

    def number(self, one: Participant) -> int:
        key = one.id, frozenset(one.effects), one.held, one.guards_used, one.casting
        if key not in self._numbers:
            self._numbers[key] = len(self.all)
            self.all.append(one)
        return self._numbers[key]

    def table(self, key: Hashable, figures: Callable[[Participant], Sequence[int]]) -> Numbers:
        """A row for each of the figures, with its value in every guise."""
        table = self._tables.get(key)
        known = 0 if table is None else table.shape[1]
        if table is None or known < len(self.all):
            more = np.array([figures(one) for one in self.all[known:]], dtype=np.int64).T
            table = self._tables[key] = more if table is None else np.concatenate((table, more), axis=1)
        return table

    def column(self, key: Hashable, figure: Callable[[Participant], int]) -> Numbers:
        column: Numbers = self.table(key, lambda one: (figure(one),))[0]
        return column

    def asked(self, key: Hashable, figure: Callable[[Participant], int], guises: Numbers) -> Numbers:
        """For a figure that few guises are ever asked for."""
        known, own = self._answers.setdefault(key, {}), guises.tolist()
        for guise in sorted(set(own).difference(known)):
            known[guise] = figure(self.all[guise])
        return np.array([known[guise] for guise in own], dtype=np.int64)

    def changed(self, key: Hashable, change: Change, guises: Numbers) -> Numbers:
        return self.asked(("changed", key), lambda one: self.number(change(one)), guises)


def as_guise(one: Participant) -> Participant:
    return one._replace(wounds=0, effects=tuple([effect._replace(rounds=None) for effect in one.effects]))


def without(one: Participant, *names: Name) -> Participant:
    return one._replace(effects=tuple([effect for effect in one.effects if effect.name not in names]))


def under(one: Participant, effects: tuple[Effect, ...]) -> Participant:
    return bearing(one, without(one, effects[0].name).effects + effects)


def bearing(one: Participant, effects: tuple[Effect, ...]) -> Participant:
    """With these effects alone. If they leave them unable to act, their spell is broken."""
    one = one._replace(effects=effects)
    return one if one.can_act else one._replace(casting=None)


def ending(one: Participant, event: str) -> Participant:
    return without(one, *(effect.name for effect in one.effects if effect.until == event))
