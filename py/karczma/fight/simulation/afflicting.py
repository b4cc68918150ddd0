"""Monsters' powers, in all the games at once. It follows `fight.afflictions`, and takes its figures from there."""

from collections.abc import Callable
from functools import partial

import numpy as np

from karczma.fight import afflictions
from karczma.fight.fighters import Attack
from karczma.fight.powers import Consequence, Power
from karczma.fight.simulation.draws import Flags, Numbers, grouped, places
from karczma.fight.simulation.games import NEVER, Games, column
from karczma.fight.simulation.guises import under
from karczma.fight.simulation.moving import FAR, reach_of
from karczma.fight.state import Participant
from karczma.fight.tactics import unbidden_power


class Afflicter:
    def __init__(self, games: Games) -> None:
        self._games, self._draws, self._everyone = games, games.draws, games.fight.participants
        self._columns: dict[tuple[object, ...], Numbers] = {}
        # By an aura's name: the cells that have yet to meet it.
        self._unmet: dict[str, Numbers] = {}
        # By attribute: what each cell has left of it.
        self._left: dict[str, Numbers] = {}
        # By id: the uses of its powers so far, and which of those lists each game has.
        self._uses: dict[int, tuple[list[tuple[tuple[str, int], ...]], Numbers]] = {}

    def wound(self, who: int, attack: Attack, cells: Numbers, wounds: Numbers) -> None:
        """A blow's wounds, and whatever comes with them."""
        games, powers = self._games, afflictions.carried_by(self._everyone[who].fighter, attack)
        touched = [(power, (wounds > 0) & self._touches(power, cells)) for power in powers]
        felt = wounds
        for power, is_touched in touched:
            if power.saps not in ("", "ŻYW"):
                self._sap(power.saps, cells[is_touched], wounds[is_touched])
                felt = np.where(is_touched, 0, felt)
        games.wound(cells, felt)
        for power, is_touched in touched:
            if power.saps == "ŻYW":
                games.wound((cells - cells % games.width + who)[is_touched], -wounds[is_touched])
            if not all(one.is_harmless for one in power.consequences):
                self._afflict(power, cells[is_touched], "save")

    def weakening(self, cells: Numbers) -> tuple[Numbers | int, Numbers | int]:
        """What they have lost of TR and SKUT."""
        if "SF" not in self._left:
            return 0, 0
        full = self._attribute("SF")[cells % self._games.width]
        return afflictions.weakening(full, self._left["SF"][cells])

    def spread_auras(self) -> None:
        games = self._games
        waiting: dict[str, Numbers] = {}
        for source in self._everyone:
            for power in source.fighter.powers:
                if power.when not in afflictions.AURAS:
                    continue
                name = afflictions.aura_name(source.fighter, power)
                unmet = self._unmet if power.when != "round" else waiting
                if name not in unmet:
                    unmet[name] = places(games.cells(lambda one: name not in one.faced and not one.gone) > 0)  # noqa: B023
                cells = unmet[name] = unmet[name][games.running[unmet[name] // games.width]]
                is_met = self._meets(source, power, cells)
                unmet[name], cells = cells[~is_met], cells[is_met]
                self._afflict(power, cells[self._touches(power, cells)], "save")

    def use_power(self, who: int, attack: Attack, where: Numbers) -> Numbers:
        """Gives the games in which it does, in place of that round's blows."""
        games, one = self._games, self._everyone[who]
        if all(power.when != "action" for power in one.fighter.powers):
            return where[:0]
        lists, chosen = self._uses.setdefault(who, ([one.powers_used], np.zeros(games.count, dtype=np.int64)))
        foes, users = places(games.side[:-1] != one.side), [where[:0]]
        for number, ready in grouped(where, chosen[where]):
            if power := unbidden_power(one._replace(powers_used=lists[number]), games.round):
                own, first = games.aim(ready, who, foes, reach_of(attack))
                chosen[own] = len(lists)
                lists.append((*lists[number], (power.name, games.round)))
                cells = self._caught(power, who, own, foes, first)
                self._afflict(power, cells[self._touches(power, cells)], "test")
                users.append(own)
        return np.concatenate(users)

    def _caught(self, power: Power, who: int, where: Numbers, foes: Numbers, first: Numbers) -> Numbers:
        """Its target, and the foes within range who come next in order."""
        is_near = self._games.within(where, who, foes, power.range or FAR)
        seen = np.cumsum(is_near, axis=1, dtype=np.int64)
        start = seen[np.arange(len(where)), np.searchsorted(foes, first)]
        is_caught = is_near & ((seen - start[:, None]) % np.maximum(1, seen[:, -1:]) < (power.targets or FAR))
        rows, columns = is_caught.nonzero()
        cells: Numbers = where[rows] * self._games.width + foes[columns]
        return cells

    def _meets(self, source: Participant, power: Power, cells: Numbers) -> Flags:
        games = self._games
        ids = cells % games.width
        own = cells - ids + source.id
        is_met: Flags = games.standing[cells] & games.standing[own] & (games.side[ids] != source.side)
        if power.when == "hurt":
            is_met &= games.wounds[own] > 0
        return is_met & (np.abs(games.at[cells] - games.at[own]) <= power.range) if power.range else is_met

    def _afflict(self, power: Power, cells: Numbers, roll_name: str) -> None:
        games = self._games
        cells = cells[games.is_alive(cells)]
        if any(one.fatal and one.state for one in power.consequences):
            cells = cells[games.doom[cells] == NEVER]
        if not len(cells):
            return
        *passable, worst = power.consequences
        roll = self._draws.die(roll_name, 100, len(cells))
        tries = self._by_id(("tries", power.kind), lambda one: afflictions.tries(power, one.fighter), cells)
        is_brave = tries > 1
        roll[is_brave] = np.minimum(roll[is_brave], self._draws.die("again", 100, int(is_brave.sum())))
        for consequence in passable:
            key = "save", power.resistance, power.penalty, power.threshold, consequence.divisor
            needed = partial(afflictions.save_needed, power, divisor=consequence.divisor)
            passes = roll <= games.figure(cells, key, needed)
            self._befall(power, consequence, cells[passes])
            cells, roll = cells[~passes], roll[~passes]
        self._befall(power, worst, cells)

    def _befall(self, power: Power, consequence: Consequence, cells: Numbers) -> None:
        if consequence.is_harmless or not len(cells):
            return
        games, (_, wounds, state, rounds, _, fatal, bleed) = self._games, consequence
        if wounds:
            amounts = self._draws.total("wounds", wounds.root, len(cells))
            games.wound(cells, warded(games, power.resistance, cells, amounts))
        games.bleeding[cells] += bleed
        count = self._draws.total("rounds", rounds.root, len(cells)) if rounds else None
        if fatal and count is not None:
            games.doom[cells] = games.round + count - 1
        elif fatal:
            games.kill(cells)
        elif state:
            effects = partial(afflictions.effects_of, power, consequence)
            games.change(
                cells, (power, consequence), lambda one: under(one, effects(one))._replace(casting=None)
            )
            games.time(cells, effects(self._everyone[0])[0].name, count)

    def _sap(self, attribute: str, cells: Numbers, amounts: Numbers) -> None:
        if attribute not in self._left:
            self._left[attribute] = np.tile(self._attribute(attribute), self._games.count)
        self._left[attribute][cells] -= amounts
        self._games.kill(cells[self._left[attribute][cells] <= 0])

    def _attribute(self, name: str) -> Numbers:
        everyone = np.arange(self._games.width, dtype=np.int64)
        return self._by_id((name,), lambda one: one.fighter.figures.get(name, one.fighter.life), everyone)

    def _touches(self, power: Power, cells: Numbers) -> Flags:
        key = "touches", power.kind, power.resistance, power.life_from, power.life_below
        return self._by_id(key, lambda one: afflictions.touches(power, one.fighter), cells) > 0

    def _by_id(self, key: tuple[object, ...], value: Callable[[Participant], int], cells: Numbers) -> Numbers:
        if key not in self._columns:
            self._columns[key] = column(self._games.fight, value)
        return self._columns[key][cells % self._games.width]


def warded(games: Games, resistance: int, cells: Numbers, wounds: Numbers) -> Numbers:
    """What each one's wards leave of the wounds."""
    everyone = games.fight.participants
    pairs = list(zip((cells % games.width).tolist(), wounds.tolist(), strict=True))
    left = {
        (who, amount): everyone[who].fighter.wards.wounds_from(resistance, amount)
        for who, amount in set(pairs)
    }
    return np.array([left[pair] for pair in pairs], dtype=np.int64)
