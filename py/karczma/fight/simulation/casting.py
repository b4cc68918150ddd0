"""Spells that wound or heal, in all the games at once. It follows `fight.magic.casting` and `fight.magic.working`.

Only their wounds and healing are restated. What else they leave is asked of `Working`, with middling dice.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import cycle
from typing import NamedTuple

import numpy as np

from karczma.characters.effects import Effect
from karczma.characters.magic.forms import SAVE_DIVISORS
from karczma.dice.chance import Chance
from karczma.fight.changes import Changes
from karczma.fight.conditions import by_name
from karczma.fight.events import Luck
from karczma.fight.fighters import Casting, Order
from karczma.fight.magic import luck as lucks
from karczma.fight.magic import working
from karczma.fight.magic.arsenal import EVERY_WOUND, SUREST_CAST, segments
from karczma.fight.magic.enchanting import names_of
from karczma.fight.magic.orders import Plan, bar_to, is_immune, plan_under_way, resistance_of
from karczma.fight.rolls import Rolls
from karczma.fight.simulation.afflicting import warded
from karczma.fight.simulation.choosing import Chooser
from karczma.fight.simulation.draws import Flags, Numbers, distinct, grouped, places
from karczma.fight.simulation.games import Games
from karczma.fight.simulation.guises import as_guise, bearing, ending
from karczma.fight.state import Participant


class Cast(NamedTuple):
    """What holds of one casting in some of the games."""

    caster: Participant
    plan: Plan
    luck: tuple[Luck, ...]
    key: Hashable


class Aftermath(NamedTuple):
    effects: tuple[Effect, ...]
    is_out: bool


class Caster:
    def __init__(self, games: Games) -> None:
        self._games, self._draws, self.chooser = games, games.draws, Chooser(games)
        self._aftermaths: dict[Hashable, Aftermath] = {}
        # By id: the targets of the spell under way in each game, filled up with nobody.
        self._targets: dict[int, Numbers] = {}
        for one in games.fight.participants:
            if one.casting or self.chooser.spells[one.id]:
                declared = one.casting.order.targets if one.casting else ()
                aimed = [who for who in declared if games.present[who]]
                row = [*aimed, *[games.width - 1] * (games.width - len(aimed))]
                self._targets[one.id] = np.tile(np.array(row, dtype=np.int64), (games.count, 1))

    def may_get_up(self) -> Flags | bool:
        """By cell: they are alive, and their side has a healer."""
        games = self._games
        healers = [
            who for who, own in enumerate(self.chooser.spells) if any(one.use == "heal" for one in own)
        ]
        if not healers:
            return False
        is_alive: Flags = games.grid(games.wounds) < games.fatal
        return (is_alive & games.present & np.isin(games.side, games.side[healers])).ravel()

    def begin(self, who: int, where: Numbers) -> Iterator[tuple[Casting, Numbers]]:
        """Each spell that they begin, with its games."""
        games = self._games
        for spell, own, targets in list(self.chooser.choose(who, where, self._seen_to(who, where))):
            self.chooser.magic[own * games.width + who] -= spell.cost
            self._aim(who, own, targets)
            speeds = games.figure(own * games.width + who, "speed", lambda one: one.speed)
            book = spell.reading.spell
            for speed, begun in grouped(own, speeds):
                delay = segments(speed, book.unit, int(book.time))
                casting = Casting(book.name, spell.cost, delay, Order(book.key, spell.form))
                cells = begun * games.width + who
                games.change(cells, casting, partial(Participant._replace, casting=casting))
                yield casting, begun

    def finish(self, who: int, where: Numbers) -> None:
        games = self._games
        for guise, own in grouped(where, games.guise[where * games.width + who]):
            if (caster := games.guises.all[guise]).casting:
                games.change(own * games.width + who, "cast", _having_cast)
                self._aim_afresh(caster, own)
                self._cast(Cast(caster, plan_under_way(caster, caster.casting.order.targets), (), guise), own)

    def _aim(self, who: int, where: Numbers, targets: Numbers) -> None:
        self._targets[who][where] = self._games.width - 1
        self._targets[who][where, : targets.shape[1]] = targets

    def _seen_to(self, who: int, where: Numbers) -> Flags:
        games = self._games
        seen = np.zeros((len(where), games.width), dtype=np.bool_)
        for friend, targets in self._targets.items():
            if games.side[friend] == games.side[who] and friend != who:
                at = places(games.is_casting(where * games.width + friend))
                seen[at[:, None], targets[where[at]]] = True
        return seen

    def _aim_afresh(self, caster: Participant, where: Numbers) -> None:
        games, order = self._games, caster.casting and caster.casting.order[:2]
        aimed_at = where[:, None] * games.width + self._targets[caster.id][where]
        where = where[~games.standing[aimed_at].any(axis=1)]
        for spell in self.chooser.spells[caster.id] if len(where) else ():
            if spell.use == "wound" and (spell.reading.spell.key, spell.form) == order:
                foes = self.chooser.foes_for(caster.id, spell, where)
                is_found = (foes != games.width - 1).any(axis=1)
                self._aim(caster.id, where[is_found], foes[is_found])

    def _cast(self, cast: Cast, where: Numbers) -> None:
        skill, roll = cast.caster.figure("UM") or 0, self._draws.die("cast", 100, len(where))
        works, (great, unlucky) = roll <= min(skill, SUREST_CAST), lucks.special_rolls(skill)
        self._take_hold(cast, where[works & (roll > great)])
        for luck, own in self._lucks("great", where[works & (roll <= great)]).items():
            self._take_hold(cast._replace(luck=luck, key=(cast.key, luck)), np.array(own, dtype=np.int64))
        for luck, own in self._lucks("unlucky", where[roll >= unlucky]).items():
            for one in luck:
                self._backfire(cast, one, np.array(own, dtype=np.int64) * self._games.width + cast.caster.id)

    def _lucks(self, table: str, where: Numbers) -> dict[tuple[Luck, ...], list[int]]:
        """The games of each result, less the rows that change nothing here."""
        found: dict[tuple[Luck, ...], list[int]] = {}
        for game in where.tolist():
            luck = lucks.roll_luck(_Dice(self._draws.chance), table)
            found.setdefault(tuple(one for one in luck if one.amount), []).append(game)
        return found

    def _backfire(self, cast: Cast, luck: Luck, cells: Numbers) -> None:
        games = self._games
        if luck.result == "burst":
            wounds = np.full(len(cells), luck.amount * cast.plan.reading.cost, dtype=np.int64)
            games.wound(cells, wounds // (2 - games.fails("burst", cells, "Odp5")))
        elif luck.result == "faint":
            games.affect(
                cells, lucks.FAINT, luck.amount * self._draws.die("faint", lucks.FAINT_DIE, len(cells))
            )

    def _take_hold(self, cast: Cast, where: Numbers) -> None:
        if not len(where):
            return
        games, reading = self._games, cast.plan.reading
        targets, rows = self._targets[cast.caster.id][where], np.arange(len(where))
        counts = (targets != games.width - 1).sum(axis=1, dtype=np.int64)
        is_darts = reading.form.area_unit == "darts"
        amounts: dict[str, Numbers] = {}
        for place in range((reading.most_targets or 1) if is_darts else int(counts.max())):
            struck = targets[rows, place % np.maximum(1, counts) if is_darts else place]
            at = places(struck != games.width - 1)
            at = at[self._reaches(cast, where[at] * games.width + struck[at])]
            amounts = {} if is_darts else amounts
            totals = self._totals(cast, amounts, struck, at)
            self._befall(cast, where[at] * games.width + struck[at], totals)
        if backlash := reading.dice(reading.form.backlash):
            wounds = self._draws.total("spell", backlash.root, len(where))
            games.wound(where * games.width + cast.caster.id, np.maximum(0, wounds))

    def _totals(self, cast: Cast, amounts: dict[str, Numbers], struck: Numbers, at: Numbers) -> Numbers:
        """`amounts` keeps each formula's roll in every game, for the blast's other targets."""
        reading, totals = cast.plan.reading, np.full(len(at), EVERY_WOUND, dtype=np.int64)
        for who in distinct(struck[at]):
            names = names_of(self._games.fight.participants[who])
            if dice := reading.dice(reading.form.damage, **names) or reading.healing:
                if (text := str(dice)) not in amounts:
                    amounts[text] = np.maximum(0, self._draws.total("amount", dice.root, len(struck)))
                rolled = amounts[text][at] * lucks.times(cast.luck, "power")
                totals = np.where(struck[at] == who, rolled, totals)
        return totals

    def _reaches(self, cast: Cast, cells: Numbers) -> Flags:
        games, reading = self._games, cast.plan.reading
        is_own = cells % games.width == cast.caster.id
        is_off = games.guises.asked(("immune", cast.key), partial(is_immune, reading), games.guise[cells]) > 0
        if aim := reading.form.aim:
            defence = games.figure(cells, ("aim", aim), partial(working.defence_against, reading.form))
            needed = cast.caster.chance("aZR") - defence
            is_off |= games.acts[cells] & (self._draws.die("aim", 100, len(cells)) > needed)
        antimagic = games.figure(cells, "antimagic", lambda one: one.fighter.wards.antimagic)
        is_off |= self._draws.die("antimagic", 100, len(cells)) <= antimagic
        is_reached: Flags = ~games.by_health(cells, partial(bar_to, reading)) & (is_own | ~is_off)
        return is_reached

    def _saves(self, cast: Cast, cells: Numbers, formula: str, name: str) -> Flags:
        if not formula:
            return np.zeros(len(cells), dtype=np.bool_)
        asked, guises, key = self._games.guises.asked, self._games.guise[cells], (cast.key, formula)
        needed = asked(
            key, lambda one: working.save_needed(cast.caster, cast.plan, one, formula, cast.luck), guises
        )
        has_two = asked((*key, 2), partial(working.saves_twice, cast.plan.reading.form, formula), guises) > 0
        first, second = (self._draws.die(roll, 100, len(cells)) <= needed for roll in (name, f"{name}.again"))
        is_saved: Flags = first | (has_two & second)
        return is_saved

    def _befall(self, cast: Cast, cells: Numbers, totals: Numbers) -> None:
        games, form = self._games, cast.plan.reading.form
        is_spared = is_saved = self._saves(cast, cells, form.save, "save")
        divisors = np.where(is_saved, SAVE_DIVISORS[form.on_save or "none"], 1)
        felt = places(divisors > 0)
        if form.damage:
            resistance = resistance_of(cast.plan.reading)
            wounds = warded(games, resistance, cells[felt], totals[felt] // divisors[felt])
            games.wound(cells[felt], games.suffered(cells[felt], wounds, "spells", str(resistance)))
        if form.healing:
            games.wound(cells[felt], -totals[felt])
        if form.effect_save:
            is_spared = np.where(divisors > 0, self._saves(cast, cells, form.effect_save, "second"), is_saved)
        if form.effect or form.saved_effect or form.repeats:
            cases, is_alive = games.guise[cells] * 4 + is_saved * 2 + is_spared, games.is_alive(cells)
            for case, own in grouped(cells[is_alive], cases[is_alive]):
                self._leave(cast, case, own)

    def _leave(self, cast: Cast, case: int, cells: Numbers) -> None:
        games, key = self._games, (cast.key, case)
        before = games.guises.all[case // 4]
        if key not in self._aftermaths:
            changes = Changes(games.fight.with_participant(before)._replace(moment=None), _Dice(_middling))
            spell = working.Working(changes, cast.caster.id, cast.plan, cast.luck, None)
            spell.caster, form = cast.caster, cast.plan.reading.form
            spell.change(before, form.saved_effect if case & 1 else form.effect, is_saved=bool(case & 2))
            after = changes.fight.participants[before.id]
            self._aftermaths[key] = Aftermath(after.effects, not after.standing)
        effects, is_out = self._aftermaths[key]
        if is_out:
            games.kill(cells)
            return
        games.change(cells, key, lambda one: as_guise(bearing(one, effects)))
        for name, own in by_name(effects).items():
            if rounds := min([effect.rounds for effect in own if effect.rounds], default=0):
                games.time(cells, name, rounds)


def _middling(name: str) -> Chance:
    chance = Chance(name)
    chance.fraction = cycle((0.45, 0.55)).__next__
    return chance


class _Dice(Rolls):
    """For the plain rules, from a source of the forecast's."""

    def __init__(self, source: Callable[[str], Chance]) -> None:
        self._source, self._typed, self.made = source, {}, {}

    def stream(self, name: str) -> Chance:
        return self._source(name)


def _having_cast(one: Participant) -> Participant:
    return ending(ending(one, "casts"), "attacks")._replace(casting=None)
