"""One fighter's blow, in all the games at once. It follows `fight.odds` and `fight.blows` step by step."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.fight import odds
from karczma.fight.criticals import FUMBLE, TableRow
from karczma.fight.fighters import Attack
from karczma.fight.order import Turn
from karczma.fight.simulation.draws import Numbers
from karczma.fight.simulation.games import Flags, Games, column
from karczma.fight.simulation.lookups import (
    BITS,
    ROLLS,
    TABLES,
    TOP_CHANCE,
    effects,
    rolled,
    rows,
    spreads,
    summed,
)
from karczma.fight.state import Fight, Participant

_BLUNT = DAMAGE_TYPES.index("ob")


class Blow(NamedTuple):
    """One attack of one fighter."""

    who: int
    attack: Attack
    foes: Numbers
    # By the target's id: the defence that it meets, and the type that wounds most.
    defence: Numbers
    kinds: Numbers
    # By the type, and then by the roll.
    damage: Numbers
    spreads: Numbers


class Figures:
    """The fighters' figures by id, which all games and rounds share."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self.helpless_defence = column(fight, lambda one: one.fighter.armour_defence - odds.HELPLESS_PENALTY)
        self.absorb = self._by_type(
            [[one.fighter.absorb.get(kind, 0) for one in fight.participants] for kind in DAMAGE_TYPES]
        )
        self.takes = self._by_type(
            [[one.fighter.wards.takes.get(kind, 100) for one in fight.participants] for kind in DAMAGE_TYPES]
        )
        self._near = column(fight, _near_defence)
        self._far = column(fight, lambda one: one.fighter.far)
        self._shield = column(fight, lambda one: one.fighter.shield_defence)
        self._exposure = column(fight, lambda one: summed(one.effects)[4]).clip(1)
        self._sides = column(fight, lambda one: one.side)[:-1]
        self._blows: dict[tuple[int, int | None], Blow] = {}
        self._tested: dict[str, Numbers] = {}

    @staticmethod
    def _by_type(values: list[list[int]]) -> Numbers:
        return np.array([[*row, 0] for row in values], dtype=np.int64)

    def tested(self, figure: str) -> Numbers:
        if figure not in self._tested:
            self._tested[figure] = column(self._fight, lambda one: one.fighter.figures.get(figure, 50))
        return self._tested[figure]

    def blow(self, turn: Turn) -> Blow:
        key = turn.who, turn.attack
        if key not in self._blows:
            one = self._fight.participants[turn.who]
            self._blows[key] = self._blow(one, one.fighter.attacks[turn.attack or 0])
        return self._blows[key]

    def _blow(self, one: Participant, attack: Attack) -> Blow:
        defence = (self._far if attack.ranged else self._near) + attack.halves_shield * (
            self._shield // 2 - self._shield
        )
        damage = np.array([attack.damage.get(kind, 0) for kind in DAMAGE_TYPES], dtype=np.int64)
        spread = np.stack([spreads(odds.own_damage(attack, kind)) for kind in DAMAGE_TYPES])
        kinds = np.zeros(len(defence), dtype=np.int64)
        most, nearest = kinds - 1, kinds.copy()
        for kind in map(DAMAGE_TYPES.index, attack.damage):
            absorb = self.absorb[kind] // self._exposure
            margin, weakened = damage[kind] - absorb, damage[kind] // summed(one.effects)[5] - absorb
            through = np.maximum(0, weakened[:, None] + spread[kind, 1:])
            worth = (through * self.takes[kind][:, None] // 100).sum(axis=1, dtype=np.int64)
            better = (worth > most) | ((worth == most) & (margin > nearest))
            kinds[better], most[better], nearest[better] = kind, worth[better], margin[better]
        foes = np.flatnonzero(self._sides != one.side).astype(np.int64)
        return Blow(one.id, attack, foes, defence, kinds, damage, spread)


def _near_defence(one: Participant) -> int:
    """A bow parries nothing."""
    return one.fighter.far if one.fighter.attacks[one.held].ranged else one.fighter.near


def _unlisted(one: Participant) -> tuple[int, ...]:
    return summed(tuple(effect for effect in one.effects if effect.label not in BITS))


class Striker:
    """Makes the blows of one round. `fight` is that round's on the schedule."""

    def __init__(self, games: Games, figures: Figures, fight: Fight) -> None:
        self._games, self._figures, self._fight = games, figures, fight
        self._draws = games.draws
        # What the game master's own conditions add.
        self._to_hit = column(fight, lambda one: _unlisted(one)[0])
        self._defence = column(fight, lambda one: _unlisted(one)[1])

    def strike(self, turn: Turn) -> None:
        games, blow, effect = self._games, self._figures.blow(turn), effects()
        where = np.flatnonzero(games.running & games.acts[turn.who :: games.width]).astype(np.int64)
        own = games.conditions[where * games.width + turn.who]
        slowed = effect.speed_divisor[own] // summed(self._fight.participants[turn.who].effects)[6]
        if len(where) and slowed.max() > 1:
            # Slowed by a critical, they keep their place on the schedule but lose that share of their blows.
            keeps = self._draws.below(slowed, len(where)) == 0
            where, own = where[keeps], own[keeps]
        if not len(where):
            return
        targets = games.aim(where, turn.who, blow.foes)
        chance = self._chance(blow, own, where * games.width + targets, targets)
        roll, special = self._draws.die(100, len(where)), np.minimum(np.maximum(chance, 0), TOP_CHANCE)
        hits = np.flatnonzero(((roll <= special) | (roll <= odds.ALWAYS_HITS)) & (roll < odds.ALWAYS_MISSES))
        if blow.attack.damage and len(hits):
            critical = roll[hits] <= rolled().critical[special[hits]] * blow.attack.critical_times
            struck = targets[hits]
            self._harm(blow, where[hits], own[hits], struck, blow.kinds[struck], np.flatnonzero(critical))
        fumbles = np.flatnonzero(roll >= rolled().fumble[special])
        if len(fumbles):
            self._fumble(blow, where[fumbles], own[fumbles], targets[fumbles])

    def _chance(self, blow: Blow, own: Numbers, cells: Numbers, targets: Numbers) -> Numbers:
        effect, theirs = effects(), self._games.conditions[cells]
        to_hit = (
            effect.to_hit[own] + (blow.attack.to_hit + self._to_hit[blow.who])
        ) // effect.to_hit_divisor[own]
        whole = (blow.defence + self._defence)[targets] + effect.defence[theirs]
        others = self._games.crowd[cells].astype(np.int64) - 1
        defence = np.minimum(whole, whole // effect.defence_divisor[theirs]) - odds.CROWD_PENALTY * others
        chance: Numbers = to_hit - np.where(
            effect.helpless[theirs], self._figures.helpless_defence[targets], defence
        )
        return chance

    def _harm(
        self, blow: Blow, where: Numbers, own: Numbers, victims: Numbers, kinds: Numbers, criticals: Numbers
    ) -> None:
        """`criticals` are places among the games."""
        games, effect, table = self._games, effects(), rows()
        cells = where * games.width + victims
        rolls = np.where(effect.weak[own], 1, self._draws.die(100, len(where)))
        absorbed = self._figures.absorb[kinds, victims] // effect.absorb_divisor[games.conditions[cells]]
        found = self._rows(kinds[criticals])
        rolls[criticals[table.full[found].any(axis=0)]] = 100
        damage = blow.damage[kinds] // effect.damage_divisor[own] + blow.spreads[kinds, rolls]
        damage[criticals] *= table.multiplier[found].max(axis=0)
        percent = rolled().absorb_percent[self._draws.die(100, len(criticals))]
        absorbed[criticals] = absorbed[criticals] * percent // 100
        wounds = np.maximum(0, damage - absorbed) * self._figures.takes[kinds, victims] // 100
        killed = criticals[table.kills[found].any(axis=0) & ~games.unliving[victims[criticals]]]
        if len(killed):
            wounds[killed] = np.maximum(
                wounds[killed], 2 * games.life[victims[killed]] - games.wounds[cells[killed]]
            )
        games.wound(where, victims, wounds, self._fight.round)
        for row, places in _sequels(found, wounds[criticals] > 0):
            self._suffer(cells[criticals[places]], row)

    def _rows(self, tables: Numbers) -> Numbers:
        """Two for each of the tables. The second is no row, unless the first roll said to roll twice."""
        starts = tables * ROLLS
        found = np.zeros((2, len(starts)), dtype=np.int64)
        found[0] = starts + self._draws.die(100, len(starts))
        twice = np.flatnonzero(rows().twice[found[0]])
        if len(twice):
            found[:, twice] = starts[twice] + self._draws.die(99, 2 * len(twice)).reshape(2, -1)
        return found

    def _fumble(self, blow: Blow, where: Numbers, own: Numbers, targets: Numbers) -> None:
        found = self._rows(np.full(len(where), TABLES.index(FUMBLE), dtype=np.int64))
        kinds = blow.kinds[targets]
        for row, places in _sequels(found, True):
            how, _, whom = row.result.partition("_")
            if whom not in ("self", "other"):
                if row.condition == "blunted":
                    places = places[(kinds[places] != _BLUNT) & (not blow.attack.natural)]
                self._suffer(where[places] * self._games.width + blow.who, row)
            elif blow.attack.damage:
                victims = np.full(len(places), blow.who, dtype=np.int64)
                if whom == "other":
                    victims = self._bystanders(where[places], blow.who, targets[places])
                    places, victims = places[victims >= 0], victims[victims >= 0]
                criticals = np.arange(len(places) * (how == "crit"), dtype=np.int64)
                self._harm(blow, where[places], own[places], victims, kinds[places], criticals)

    def _bystanders(self, where: Numbers, who: int, targets: Numbers) -> Numbers:
        """-1 where there is none."""
        games = self._games
        others = games.standing.reshape(games.count, games.width)[where]
        others[:, who] = others[np.arange(len(where), dtype=np.int64), targets] = False
        seen = np.cumsum(others, axis=1, dtype=np.int64)
        picks = self._draws.below(seen[:, -1], len(where))
        return np.where(seen[:, -1] > 0, (seen > picks[:, None]).argmax(axis=1), -1).astype(np.int64)

    def _suffer(self, cells: Numbers, row: TableRow) -> None:
        games, draws = self._games, self._draws
        if row.unless:
            cells = cells[draws.die(100, len(cells)) > self._figures.tested(row.unless)[cells % games.width]]
        if row.bleed:
            living = cells[~games.unliving[cells % games.width]]
            for _ in range(row.bleed[0]):
                games.bleeding[living] += draws.die(row.bleed[1], len(living))
        if row.condition:
            games.impose(
                cells, row.condition, draws.die(row.rounds_die, len(cells)) if row.rounds_die else row.rounds
            )


def _sequels(found: Numbers, counts: Flags | bool) -> Iterator[tuple[TableRow, Numbers]]:
    """Each row from which something follows, with the places at which it came up."""
    table = rows()
    for rolls in found:
        places = np.flatnonzero(table.has_sequel[rolls] & counts).astype(np.int64)
        firsts = table.first[rolls[places]]
        for first in sorted(set(firsts.tolist())):
            if row := table.all[first]:
                yield row, places[firsts == first]
