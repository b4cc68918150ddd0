"""Many games of one fight. A fighter in a game is a cell, `game * width + id`, of flat arrays."""

from collections.abc import Callable, Hashable
from functools import partial
from heapq import heappop, heappush
from itertools import count as numbers
from typing import Any

import numpy as np
from numpy.typing import NDArray

from karczma.characters.effects import DOOM, Effect
from karczma.characters.magic.protections import is_protection, suffered
from karczma.fight.conditions import by_name
from karczma.fight.simulation.draws import Draws, Flags, Numbers, distinct, places
from karczma.fight.simulation.guises import Change, Guises, Name, as_guise, ending, under, without
from karczma.fight.state import MAX_SIDES, Fight, Participant

# Added to the crowd around whoever is down, so that nobody picks them.
DOWN = 10_000
# Time is one number: so many for each round, less the moment. A round begins at a multiple of it.
ROUND = 1 << 24
NEVER = 1 << 62


def time_of(round_number: int, moment: int | None) -> int:
    return round_number * ROUND + (0 if moment is None else max(1, ROUND - 1 - moment))


def column(fight: Fight, value: Callable[[Participant], int]) -> Numbers:
    """By id, with a last place for nobody."""
    return np.array([*map(value, fight.participants), 0], dtype=np.int64)


class Games:
    def __init__(self, fight: Fight, count: int, draws: Draws, guises: Guises) -> None:
        self.fight, self.count, self.draws, self.guises = fight, count, draws, guises
        self.width = len(fight.participants) + 1
        self.round, self.now = fight.round, time_of(fight.round, fight.moment)
        # Whose turn it is.
        self.actor: int | None = None
        self.life = column(fight, lambda one: one.fighter.life)
        self.side = column(fight, lambda one: one.side)
        self.unliving = column(fight, lambda one: one.fighter.unliving).astype(np.bool_)
        self.present = column(fight, lambda one: not one.gone).astype(np.bool_)
        # The wounds at which each is dead.
        self.fatal = self.life * (2 - self.unliving)
        self.wounds = self.cells(lambda one: one.wounds)
        self.standing = self.cells(lambda one: one.standing).astype(np.bool_)
        self.target = self.cells(lambda one: self.width - 1 if one.target is None else one.target)
        self.at = self.cells(lambda one: one.at)
        self.guise = self.cells(lambda one: guises.number(as_guise(one)))
        # What criticals and venoms take in each round, and the round at whose end a venom kills.
        self.bleeding, self.doom = self.cells(lambda one: 0), self.cells(lambda one: _doom(one, fight.round))
        self.acts: Flags = self.standing & self._able(self.guise)
        acting = places(self.acts)
        aimed_at = (acting - acting % self.width + self.target[acting]).astype(np.intp)
        # How many who can act are at each fighter.
        self.crowd = np.bincount(aimed_at, minlength=len(self.acts)).astype(np.int16)
        self.crowd[~self.standing] += DOWN
        sides = [
            sum(one.standing and one.side == side for one in fight.participants) for side in range(MAX_SIDES)
        ]
        self.left_on_side: Numbers = np.tile(np.array(sides, dtype=np.int64), (count, 1))
        self.running = np.ones(count, dtype=np.bool_)
        # The round in which each game was decided.
        self.rounds = np.zeros(count, dtype=np.int64)
        self._ends: dict[Name, Numbers] = {}
        self._timers: list[tuple[int, int, Name, Numbers, Numbers]] = []
        self._serial = numbers()
        # Whether any wound may end a spell or an effect.
        self.is_fragile = any(
            one.casting
            or one.fighter.known_spells
            or any(effect.until == "wounded" for effect in one.effects)
            for one in fight.participants
        )
        for one in fight.participants:
            self._start_timers(one)

    def cells(self, value: Callable[[Participant], int]) -> Numbers:
        return np.tile(column(self.fight, value), self.count)

    def grid(self, cells: NDArray[Any]) -> Numbers:
        """By game and id."""
        return cells.reshape(self.count, self.width)

    def figure(self, cells: Numbers, key: Hashable, figure: Callable[[Participant], int]) -> Numbers:
        return self.guises.column(key, figure)[self.guise[cells]]

    def by_health(self, cells: Numbers, holds: Callable[[Participant], object]) -> Flags:
        """For what turns on who they are, and on whether they are dead or mortally wounded."""
        ids, everyone = cells % self.width, self.fight.participants
        halves = (2 * self.wounds[cells] > 3 * self.life[ids]).astype(np.int64)
        grades = np.where(self.is_alive(cells), halves, 2)
        table = np.zeros((self.width, 3), dtype=np.bool_)
        for who in distinct(ids.ravel()):
            life = everyone[who].fighter.life
            table[who] = [
                bool(holds(everyone[who]._replace(wounds=each))) for each in (0, 2 * life - 1, 2 * life)
            ]
        return table[ids, grades]

    def fails(self, name: str, cells: Numbers, figure: str) -> Flags:
        """A test of one of their own figures, as `Changes.test` has it."""
        needed = self.figure(cells, ("test", figure), partial(_needed, figure))
        return self.draws.die(name, 100, len(cells)) > needed

    def suffered(self, cells: Numbers, wounds: Numbers, *kinds: str) -> Numbers:
        """What their effects leave of the wounds. Few have such effects, so each is left to the plain rule."""
        protected = self.guises.column("protected", lambda one: any(map(is_protection, one.effects)))
        if not protected.any():
            return wounds
        for at in places((protected[self.guise[cells]] > 0) & (wounds > 0)).tolist():
            cell = int(cells[at])
            one = self.guises.all[self.guise[cell]]
            timed = tuple(
                [effect._replace(rounds=self._rounds_left(cell, effect.name)) for effect in one.effects]
            )
            wounds[at], effects = suffered(timed, int(wounds[at]), self.draws.chance("ward"), *kinds)
            if effects != timed:
                self.guise[cell] = self.guises.number(as_guise(one._replace(effects=effects)))
        return wounds

    def is_casting(self, cells: Numbers) -> Flags:
        return self.figure(cells, "casting", lambda one: one.casting is not None) > 0

    def within(self, games: Numbers, who: int, others: Numbers, metres: int | Numbers) -> Flags:
        """By game and other: whether they stand so near."""
        at = self.grid(self.at)[games]
        is_near: Flags = np.abs(at[:, others] - at[:, who, None]) <= metres
        return is_near & self.grid(self.standing)[games][:, others].astype(np.bool_)

    def aim(self, games: Numbers, who: int, foes: Numbers, reach: int) -> tuple[Numbers, Numbers]:
        """The last target if still a standing foe, or else one of those with the fewest attackers.

        Gives the games in which there is one within `reach`, and the targets.
        """
        bases = games * self.width
        targets = self.target[bases + who]
        is_lost = ~self.standing[bases + targets] | (self.side[targets] == self.side[who])
        if self.fight.distance:
            is_lost |= np.abs(self.at[bases + targets] - self.at[bases + who]) > reach
        lost = places(is_lost)
        if not len(lost):
            return games, targets
        crowds = self.grid(self.crowd)[games[lost]][:, foes]
        if self.fight.distance:
            is_near = self.within(games[lost], who, foes, reach)
            is_lost[lost] = ~is_near.any(axis=1)
            crowds, lost = np.where(is_near, crowds, DOWN)[~is_lost[lost]], lost[~is_lost[lost]]
        bases = bases[lost]
        self.crowd[bases + targets[lost]] -= 1
        targets[lost] = chosen = foes[self.pick("target", crowds == crowds.min(axis=1)[:, None])]
        self.target[bases + who] = chosen
        self.crowd[bases + chosen] += 1
        return (games[~is_lost], targets[~is_lost]) if self.fight.distance else (games, targets)

    def pick(self, name: str, options: Flags) -> Numbers:
        """For each row, the place of one of its options at random."""
        seen = np.cumsum(options, axis=1, dtype=np.int16)
        picks = self.draws.die(name, seen[:, -1].astype(np.int64), len(seen)).astype(np.int16)
        return (seen >= picks[:, None]).argmax(axis=1).astype(np.int64)  # type: ignore[no-any-return]

    def wound(self, cells: Numbers, wounds: Numbers) -> None:
        """Below 0 they heal. No cell may stand twice."""
        who = cells % self.width
        self.wounds[cells] = total = np.maximum(0, self.wounds[cells] + wounds)
        if self.is_fragile:
            self.change(cells[wounds > 0], "wounded", _wounded)
        turned = places((total < self.life[who]) != self.standing[cells])
        if len(turned):
            self._turn(cells[turned])

    def kill(self, cells: Numbers) -> None:
        self.wound(cells, np.maximum(0, 2 * self.life[cells % self.width] - self.wounds[cells]))

    def is_alive(self, cells: Numbers) -> Flags:
        return self.wounds[cells] < self.fatal[cells % self.width]

    def change(self, cells: Numbers, key: Hashable, change: Change) -> None:
        if len(cells):
            self.guise[cells] = self.guises.changed(key, change, self.guise[cells])
            self._follow(cells)

    def affect(
        self, cells: Numbers, effects: tuple[Effect, ...], rounds: int | Numbers | None, from_now: bool = True
    ) -> None:
        """One named effect. Its rounds run from this moment, or else from the start of this round."""
        self.change(cells, effects, lambda one: under(one, effects))
        self.time(cells, effects[0].name, rounds, from_now)

    def time(self, cells: Numbers, name: Name, rounds: int | Numbers | None, from_now: bool = True) -> None:
        if rounds is not None:
            self._set_timer(cells, name, (self.now if from_now else self.round * ROUND) + rounds * ROUND)
        elif name in self._ends:
            self._ends[name][cells] = NEVER

    def pass_time(self, now: int) -> None:
        self.now = now
        while self._timers and self._timers[0][0] <= now:
            _, _, name, cells, ends = heappop(self._timers)
            holds = (self._ends[name][cells] == ends) & self.running[cells // self.width]
            self.change(cells[holds & (ends <= now)], name, lambda one: without(one, name))  # noqa: B023
            if len(later := places(holds & (ends > now))):
                self._set_timer(cells[later], name, ends[later])

    def decide(self, games: Numbers) -> None:
        sides_left = (self.left_on_side[games] > 0).sum(axis=1, dtype=np.int64)
        decided = games[self.running[games] & (sides_left < 2)]
        self.running[decided] = False
        self.rounds[decided] = self.round

    def _turn(self, cells: Numbers) -> None:
        """They fall, or get up."""
        self.standing[cells] = stands = ~self.standing[cells]
        signs, games = np.where(stands, 1, -1), cells // self.width
        self.crowd[cells] -= (signs * DOWN).astype(np.int16)
        np.add.at(self.left_on_side, (games, self.side[cells % self.width]), signs)
        self._follow(cells)
        self.decide(games)

    def _follow(self, cells: Numbers) -> None:
        """Brings up to date who can act, and the crowds."""
        acts = self.standing[cells] & self._able(self.guise[cells])
        turned = places(acts != self.acts[cells])
        if len(turned):
            cells, acts = cells[turned], acts[turned]
            self.acts[cells] = acts
            aimed_at = cells - cells % self.width + self.target[cells]
            np.add.at(self.crowd, aimed_at, 2 * acts.astype(np.int16) - 1)

    def _able(self, guises: Numbers) -> Flags:
        is_able: Flags = self.guises.column("able", lambda one: one.can_act)[guises] > 0
        return is_able

    def _rounds_left(self, cell: int, name: Name) -> int | None:
        end = int(self._ends[name][cell]) if name in self._ends else NEVER
        return None if end == NEVER else -((self.now - end) // ROUND)

    def _set_timer(self, cells: Numbers, name: Name, ends: int | Numbers) -> None:
        if not len(cells):
            return
        if name not in self._ends:
            self._ends[name] = np.full(len(self.guise), NEVER, dtype=np.int64)
        self._ends[name][cells] = ends
        own = self._ends[name][cells]
        heappush(self._timers, (int(own.min()), next(self._serial), name, cells, own))

    def _start_timers(self, one: Participant) -> None:
        cells = np.arange(self.count, dtype=np.int64) * self.width + one.id
        starts = {tick[:2]: time_of(tick.round - 1, tick.moment) for tick in one.ticks}
        for name, (effect, *_) in by_name(one.effects).items():
            if effect.rounds is not None and effect.rounds < ROUND:
                self._set_timer(cells, name, starts.get(name, self.round * ROUND) + effect.rounds * ROUND)


def _doom(one: Participant, round_number: int) -> int:
    ends = (
        round_number + effect.rounds - 1 for effect in one.effects if effect.target == DOOM and effect.rounds
    )
    return min(ends, default=NEVER)


def _needed(figure: str, one: Participant) -> int:
    return 100 if one.fighter.wards.spare(figure) else one.chance(figure)


def _wounded(one: Participant) -> Participant:
    return ending(one, "wounded")._replace(casting=None)
