"""One fighter's blow, in all the games at once. It follows `fight.blows`, and takes its figures from `fight.odds`."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.fight import odds
from karczma.fight.blows import NET_DIVISOR, WOUNDING
from karczma.fight.conditions import SOURCE, condition
from karczma.fight.criticals import FUMBLE, KNOCKDOWN_MULTIPLIER, TableRow
from karczma.fight.fighters import Attack
from karczma.fight.simulation import lookups
from karczma.fight.simulation.afflicting import Afflicter
from karczma.fight.simulation.draws import Flags, Numbers, grouped, places
from karczma.fight.simulation.games import Games, column
from karczma.fight.simulation.guises import ending, without
from karczma.fight.simulation.lookups import ROLLS, TABLES, TOP_CHANCE, WIDEST_SPREAD
from karczma.fight.simulation.moving import reach_of
from karczma.fight.state import Fight, Participant
from karczma.fight.wards import Edge

_BLUNT = DAMAGE_TYPES.index("ob")
_condition = cache(condition)


class Blow(NamedTuple):
    """What holds of one attack of one fighter in every game."""

    who: int
    place: int
    attack: Attack
    foes: Numbers
    # By the target's id: what their size adds to their defence.
    smallness: Numbers
    # By the type: the percentage of wounds that each takes, and the random part by the roll.
    takes: Numbers
    spreads: Numbers


class Striker:
    def __init__(self, games: Games, afflicter: Afflicter) -> None:
        self._games, self._draws, self._afflicter = games, games.draws, afflicter
        self._blow = cache(self._new_blow)
        self._takes = cache(partial(_takes, games.fight))
        everyone = games.fight.participants
        self._uses_up = any(_struck_at(one) != one or ending(one, "attacks") != one for one in everyone)
        self._uses_up |= any(one.fighter.one_parry_shield for one in everyone)

    def strike(self, who: int, place: int, where: Numbers) -> Numbers:
        """Gives the cells whose weapon has stuck."""
        games, blow = self._games, self._blow(who, place)
        attack = blow.attack
        where, targets = games.aim(where, who, blow.foes, reach_of(attack))
        bases = where * games.width
        own, cells = games.guise[bases + who], bases + targets
        chance = self._chance(blow, own, cells, targets) - self._afflicter.weakening(bases + who)[0]
        if self._uses_up:
            games.change(cells, "struck at", _struck_at)
            games.change(bases + who, "attacks", lambda one: ending(one, "attacks"))
        roll, special = self._draws.die("hit", 100, len(where)), np.minimum(np.maximum(chance, 0), TOP_CHANCE)
        is_hit = ((roll <= special) | (roll <= odds.ALWAYS_HITS)) & (roll < odds.ALWAYS_MISSES)
        declared = games.fight.participants[who].declared(attack)
        wildness, hits = declared.critical_times if declared else 1, places(is_hit)
        if attack.damage and len(hits):
            highest = lookups.rolled().critical[special[hits]] * (attack.critical_times * wildness)
            criticals = places(roll[hits] <= highest)
            self._harm(blow, own[hits], cells[hits], self._kinds(blow, own[hits], cells[hits]), criticals)
        if attack.ignores_armour:
            is_wrapped = roll[hits] <= chance[hits] // NET_DIVISOR
            games.affect(cells[hits[is_wrapped]], _condition("helpless"), None)
            games.affect(cells[hits[~is_wrapped]], _condition("entangled"), None)
        fumbles = places(~is_hit & (roll >= 101 - (101 - lookups.rolled().fumble[special]) * wildness))
        if len(fumbles):
            self._fumble(blow, own[fumbles], cells[fumbles])
        return bases[hits if attack.sticks else hits[:0]] + who

    def _new_blow(self, who: int, place: int) -> Blow:
        fight = self._games.fight
        one = fight.participants[who]
        attack = one.fighter.attacks[place]
        foes = places(self._games.side[:-1] != one.side)
        smallness = column(fight, lambda other: odds.smallness(one.fighter, other.fighter))
        spread = np.stack([lookups.spreads(odds.own_damage(attack, kind)) for kind in DAMAGE_TYPES])
        return Blow(who, place, attack, foes, smallness, self._takes(attack.edge), spread)

    def _offence(self, place: int) -> Numbers:
        """By guise: the damage of each type, TR, and whether they are weak."""
        return self._games.guises.table(("offence", place), partial(_offence, place))

    def _absorb(self) -> Numbers:
        return self._games.guises.table(
            "absorb", lambda one: [odds.absorb_of(one, kind) for kind in DAMAGE_TYPES]
        )

    def _chance(self, blow: Blow, own: Numbers, cells: Numbers, targets: Numbers) -> Numbers:
        games, attack = self._games, blow.attack
        kind = "defence", attack.ranged, attack.halves_shield, attack.ignores_armour
        defence, each_other = games.guises.table(kind, partial(_defence, attack))
        theirs = games.guise[cells]
        chance: Numbers = self._offence(blow.place)[3][own] - defence[theirs]
        chance -= each_other[theirs] * (games.crowd[cells] - 1)
        return chance - blow.smallness[targets] if attack.ranged else chance

    def _kinds(self, blow: Blow, own: Numbers, cells: Numbers) -> Numbers:
        """The type that wounds most on average; where none gets through, the one that comes nearest."""
        first, *others = map(DAMAGE_TYPES.index, blow.attack.damage)
        kinds = np.full(len(cells), first, dtype=np.int64)
        if others:
            most, nearest = self._prospect(blow, own, cells, first)
            for kind in others:
                wounds, margin = self._prospect(blow, own, cells, kind)
                is_better = (wounds > most) | ((wounds == most) & (margin > nearest))
                kinds[is_better] = kind
                most, nearest = np.maximum(most, wounds), np.where(is_better, margin, nearest)
        return kinds

    def _prospect(self, blow: Blow, own: Numbers, cells: Numbers, kind: int) -> tuple[Numbers, Numbers]:
        margin = self._offence(blow.place)[kind][own] - self._absorb()[kind][self._games.guise[cells]]
        above = np.maximum(margin, -WIDEST_SPREAD)
        within = np.minimum(above, WIDEST_SPREAD)
        wounds = lookups.through(odds.own_damage(blow.attack, DAMAGE_TYPES[kind]))[within + WIDEST_SPREAD]
        return (wounds + 100 * (above - within)) * blow.takes[kind][cells % self._games.width], margin

    def _harm(self, blow: Blow, own: Numbers, cells: Numbers, kinds: Numbers, criticals: Numbers) -> None:
        """`criticals` are places among the cells."""
        games, offence, table = self._games, self._offence(blow.place), lookups.rows()
        victims = cells % games.width
        attackers = cells - victims + blow.who
        spread = blow.spreads[kinds, self._draws.die("damage", 100, len(cells))]
        spread[offence[4][own] > 0] = -odds.FLAT_SPREAD
        absorbed, takes = self._absorb()[kinds, games.guise[cells]], blow.takes[kinds, victims]
        found = self._rows("critical", kinds[criticals])
        spread[criticals[table.full[found].any(axis=0)]] = odds.FLAT_SPREAD
        damage = offence[kinds, own] + spread - self._afflicter.weakening(attackers)[1]
        multipliers = table.multiplier[found].max(axis=0)
        damage[criticals] *= multipliers
        percent = lookups.rolled().absorb_percent[self._draws.die("absorb", 100, len(criticals))]
        absorbed[criticals] = absorbed[criticals] * percent // 100
        dealt = np.maximum(0, damage - absorbed) * takes // 100
        is_through = dealt > 0
        wounds = games.suffered(cells, dealt, "shots" if blow.attack.ranged else "blows")
        killed = criticals[table.kills[found].any(axis=0)]
        if len(killed):
            killed = killed[~games.unliving[victims[killed]] & (takes[killed] > 0)]
            killed = killed[(wounds[killed] > 0) | ~is_through[killed]]
            deadly = games.fatal[victims[killed]] - games.wounds[cells[killed]]
            wounds[killed] = np.maximum(wounds[killed], deadly)
        self._afflicter.wound(blow.who, blow.attack, cells, wounds)
        if (burning := games.guises.column("wounding", _wounding)).any():
            games.wound(cells, burning[own] * (wounds > 0))
        is_felt = (wounds[criticals] > 0) & games.is_alive(cells[criticals])
        for row, sufferers in _sequels(found, is_felt):
            self._suffer(cells[criticals[sufferers]], row)
        shaken = cells[criticals[is_felt & (multipliers >= KNOCKDOWN_MULTIPLIER)]]
        if len(shaken := shaken[games.acts[shaken]]):
            games.affect(shaken[games.fails("balance", shaken, "aZR")], _condition("prone"), 1)

    def _rows(self, name: str, tables: Numbers) -> Numbers:
        """Two for each of the tables. The second is no row, unless the first roll said to roll twice."""
        starts = tables * ROLLS
        found = np.zeros((2, len(starts)), dtype=np.int64)
        found[0] = starts + self._draws.die(name, 100, len(starts))
        twice = places(lookups.rows().twice[found[0]])
        if len(twice):
            found[:, twice] = starts[twice] + self._draws.die(name, 99, 2 * len(twice)).reshape(2, -1)
        return found

    def _fumble(self, blow: Blow, own: Numbers, cells: Numbers) -> None:
        found = self._rows("fumble", np.full(len(cells), TABLES.index(FUMBLE), dtype=np.int64))
        attackers = cells - cells % self._games.width + blow.who
        strays: list[tuple[Numbers, str]] = []
        for row, at in _sequels(found, True):
            if row.result.endswith(("_self", "_other")):
                strays.append((at, row.result))
            elif row.condition != "blunted":
                self._suffer(attackers[at], row)
            elif not blow.attack.natural:
                is_edged = self._kinds(blow, own[at], cells[at]) != _BLUNT if blow.attack.damage else True
                self._suffer(attackers[at[is_edged]].ravel(), row)
        if strays and blow.attack.damage:
            self._stray(blow, own, cells, strays)

    def _stray(self, blow: Blow, own: Numbers, cells: Numbers, strays: list[tuple[Numbers, str]]) -> None:
        """Each has the places among the cells at which it came up. Of two in one fumble, the first counts."""
        games, results = self._games, {at: result for ats, result in strays[::-1] for at in ats.tolist()}
        at = np.array(list(results), dtype=np.int64)
        is_own, is_critical = np.array(
            [(one.endswith("self"), one.startswith("crit")) for one in results.values()]
        ).T
        where, targets = np.divmod(cells[at], games.width)
        near = games.grid(games.standing)[where] & (games.grid(games.at)[where] == games.at[cells[at], None])
        near[:, blow.who] = near[np.arange(len(at)), targets] = False
        victims = np.where(is_own, blow.who, games.pick("bystander", near.astype(np.bool_)))
        lands = is_own | near.any(axis=1)
        at, struck = at[lands], (where * games.width + victims)[lands]
        self._harm(blow, own[at], struck, self._kinds(blow, own[at], cells[at]), places(is_critical[lands]))

    def _suffer(self, cells: Numbers, row: TableRow) -> None:
        games, draws = self._games, self._draws
        if row.unless:
            cells = cells[games.fails("test", cells, row.unless)]
        if row.bleed:
            living = cells[~games.unliving[cells % games.width]]
            for _ in range(row.bleed[0]):
                games.bleeding[living] += draws.die("bleed", row.bleed[1], len(living))
        if row.condition:
            rounds = draws.die("rounds", row.rounds_die, len(cells)) if row.rounds_die else row.rounds or None
            games.affect(cells, _condition(row.condition), rounds, from_now=row.rounds <= 1)


def _offence(place: int, one: Participant) -> list[int]:
    if place >= len(one.fighter.attacks):
        return [0] * 5
    attack = one.fighter.attacks[place]
    damage = [odds.damage_of(one, attack, kind) if kind in attack.damage else 0 for kind in DAMAGE_TYPES]
    return [*damage, sum(amount for _, amount in odds.to_hit_terms(one, attack)), one.has("weak")]


def _defence(attack: Attack, one: Participant) -> tuple[int, int]:
    """Against one attacker, and what each further one adds."""
    terms = odds.defence_terms(attack, one, 1, behind=False)
    crowd = dict(terms).get("crowd", 0)
    return sum(amount for _, amount in terms) - crowd, crowd


def _wounding(one: Participant) -> int:
    return sum(effect.amount for effect in one.effects if effect.target == WOUNDING)


def _takes(fight: Fight, edge: Edge) -> Numbers:
    by_id = [
        [one.fighter.wards.share_taken(edge, kind) for kind in DAMAGE_TYPES] for one in fight.participants
    ]
    return np.array(by_id, dtype=np.int64).T


def _struck_at(one: Participant) -> Participant:
    one = without(one, (SOURCE, "surprised"))
    return one._replace(guards_used=("buckler",)) if one.fighter.one_parry_shield else one


def _sequels(found: Numbers, counts: Flags | bool) -> Iterator[tuple[TableRow, Numbers]]:
    """Each row from which something follows, with the places at which it came up."""
    table = lookups.rows()
    for rolls in found:
        at = places(table.has_sequel[rolls] & counts)
        for first, own in grouped(at, table.first[rolls[at]]):
            if row := table.all[first]:
                yield row, own
