"""Many games of one fight. A fighter in a game is a cell, `game * width + id`, of flat arrays."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from karczma.fight.rounds import AGONY_LOSS
from karczma.fight.simulation.draws import Draws, Numbers
from karczma.fight.simulation.lookups import BITS, effects
from karczma.fight.state import MAX_SIDES, Fight, Participant

Flags: TypeAlias = NDArray[np.bool_]

# Added to the crowd around whoever is down, so that nobody picks them.
DOWN = 10_000


def column(fight: Fight, value: Callable[[Participant], int]) -> Numbers:
    """By id, with a last place for nobody."""
    return np.array([*map(value, fight.participants), 0], dtype=np.int64)


def bits_of(one: Participant) -> int:
    return sum({BITS.get(effect.label, 0) for effect in one.effects})


class Games:
    def __init__(self, fight: Fight, count: int, draws: Draws) -> None:
        self.count, self.draws = count, draws
        self.nobody = len(fight.participants)
        self.width = self.nobody + 1
        self.life = column(fight, lambda one: one.fighter.life)
        self.side = column(fight, lambda one: one.side)
        self.unliving = column(fight, lambda one: one.fighter.unliving).astype(np.bool_)
        self._present = column(fight, lambda one: not one.gone).astype(np.bool_)

        def cells(value: Callable[[Participant], int]) -> Numbers:
            return np.tile(column(fight, value), count)

        self.wounds = cells(lambda one: one.wounds)
        self.standing = cells(lambda one: one.standing).astype(np.bool_)
        self.target = cells(lambda one: self.nobody if one.target is None else one.target)
        self.conditions = cells(bits_of)
        # What criticals add to the bleeding that the game master gave.
        self.bleeding = np.zeros(count * self.width, dtype=np.int64)
        # For each kind of condition that is timed somewhere: the ends of rounds still to see, or 0 for no end.
        self._timers: dict[str, NDArray[np.int16]] = {}
        for one in fight.participants:
            for kind, rounds in [(effect.label, effect.rounds) for effect in one.effects]:
                if rounds and kind in BITS:
                    self._timer(kind)[one.id :: self.width] = rounds
        self._recount()
        # The round in which each game was decided.
        self.rounds = np.zeros(count, dtype=np.int64)

    def _recount(self) -> None:
        self.acts: Flags = self.standing & ~effects().idle[self.conditions]
        acting = np.flatnonzero(self.acts)
        aimed_at = (acting - acting % self.width + self.target[acting]).astype(np.intp)
        # How many who can act are at each fighter.
        self.crowd = np.bincount(aimed_at, minlength=len(self.acts)).astype(np.int16)
        self.crowd[~self.standing] += DOWN
        standing = self.standing.reshape(self.count, self.width)
        counts = [standing[:, self.side == side].sum(axis=1, dtype=np.int64) for side in range(MAX_SIDES)]
        self.left_on_side: Numbers = np.stack(counts, axis=1)
        self.running: Flags = (self.left_on_side > 0).sum(axis=1, dtype=np.int64) > 1

    def aim(self, games: Numbers, who: int, foes: Numbers) -> Numbers:
        """The last target if still a standing foe, or else one of those with the fewest attackers."""
        bases = games * self.width
        targets = self.target[bases + who]
        lost = np.flatnonzero(~self.standing[bases + targets] | (self.side[targets] == self.side[who]))
        if len(lost):
            bases = bases[lost]
            self.crowd[bases + targets[lost]] -= 1
            crowds = self.crowd.reshape(self.count, self.width)[games[lost]][:, foes]
            seen = np.cumsum(crowds == crowds.min(axis=1)[:, None], axis=1, dtype=np.int16)
            picks = self.draws.below(seen[:, -1].astype(np.int64), len(lost)).astype(np.int16)
            targets[lost] = chosen = foes[(seen > picks[:, None]).argmax(axis=1)]
            self.target[bases + who] = chosen
            self.crowd[bases + chosen] += 1
        return targets

    def wound(self, games: Numbers, victims: Numbers, wounds: Numbers, round_number: int) -> None:
        """At most one victim in each game."""
        cells = games * self.width + victims
        self.wounds[cells] = total = self.wounds[cells] + wounds
        fallen = np.flatnonzero((total >= self.life[victims]) & self.standing[cells])
        if not len(fallen):
            return
        games, cells, sides = games[fallen], cells[fallen], self.side[victims[fallen]]
        self.standing[cells] = False
        self.crowd[cells] += DOWN
        self._stop(cells)
        self.left_on_side[games, sides] -= 1
        decided = games[(self.left_on_side[games] > 0).sum(axis=1, dtype=np.int64) < 2]
        self.running[decided] = False
        self.rounds[decided] = round_number

    def impose(self, cells: Numbers, kind: str, rounds: int | Numbers) -> None:
        """With `rounds` 0 it stays."""
        self.conditions[cells] |= BITS[kind]
        if kind in self._timers or np.any(rounds):
            self._timer(kind)[cells] = rounds
        if effects().idle[BITS[kind]]:
            self._stop(cells)

    def end_round(self, fight: Fight) -> None:
        """Agony, bleeding and the counting down of conditions, in the games that go on."""
        games = np.flatnonzero(self.running)
        shape = self.count, self.width
        wounds, down = self.wounds.reshape(shape)[games], ~self.standing.reshape(shape)[games]
        tended = column(fight, lambda one: one.has("tended"))
        given = column(fight, lambda one: one.changed(0, "wounds"))
        wounds += (
            down * (AGONY_LOSS * (1 - tended) * self._present) + given + self.bleeding.reshape(shape)[games]
        )
        self.wounds.reshape(shape)[games] = wounds
        self.standing.reshape(shape)[games] = (wounds < self.life) & self._present
        for kind, timer in self._timers.items():
            timed = np.flatnonzero(timer)
            timer[timed] -= 1
            self.conditions[timed[timer[timed] == 0]] &= ~BITS[kind]
        self._recount()
        self.rounds[games] = fight.round + 1

    def dead(self) -> Flags:
        """By game and id."""
        return self.wounds.reshape(self.count, self.width) >= self.life * (2 - self.unliving)

    def _stop(self, cells: Numbers) -> None:
        cells = cells[self.acts[cells]]
        self.acts[cells] = False
        self.crowd[cells - cells % self.width + self.target[cells]] -= 1

    def _timer(self, kind: str) -> NDArray[np.int16]:
        if kind not in self._timers:
            self._timers[kind] = np.zeros(self.count * self.width, dtype=np.int16)
        return self._timers[kind]
