"""Which spell a caster begins, in all the games at once. It follows `fight.magic.tactics`."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from karczma.fight.magic import tactics
from karczma.fight.magic.arsenal import COUNTED, BattleSpell, arsenal
from karczma.fight.magic.enchanting import SOURCE
from karczma.fight.magic.orders import bar_to, is_immune, reach
from karczma.fight.simulation.draws import Flags, Numbers, places
from karczma.fight.simulation.games import Games
from karczma.fight.simulation.moving import FAR, reach_of
from karczma.fight.state import Participant


class Choice(NamedTuple):
    spell: BattleSpell
    where: Numbers
    # For each of those games, filled up with nobody.
    targets: Numbers


class Chooser:
    def __init__(self, games: Games) -> None:
        self._games = games
        self.magic = games.cells(lambda one: one.magic)
        self.spells = [_counted_spells(one) for one in games.fight.participants]
        self._worth = cache(
            lambda own, other: tactics.blows_worth(games.guises.all[own], games.guises.all[other])
        )

    def choose(self, who: int, where: Numbers, seen_to: Flags) -> Iterator[Choice]:
        """`seen_to` is by game and id: a friend is casting at them already."""
        games, cells = self._games, where * self._games.width + who
        is_free = self.magic[cells] >= min(spell.cost for spell in self.spells[who])
        is_free &= games.figure(cells, "may cast", tactics.may_cast) > 0
        for choice in self._healing(who, where[is_free], seen_to[is_free]):
            is_free &= ~np.isin(where, choice.where)
            yield choice
        yield from self._wounding(who, where[is_free])

    def foes_for(self, who: int, spell: BattleSpell, where: Numbers) -> Numbers:
        """The weakest of those whom it can harm."""
        games, name = self._games, (SOURCE, spell.reading.spell.name)
        others = [one for one in games.fight.participants if one.side != games.side[who]]
        open_to = [one for one in others if not bar_to(spell.reading, one._replace(wounds=0))]
        foes = np.array([one.id for one in open_to if not is_immune(spell.reading, one)], np.int64)
        cells = where[:, None] * games.width + foes
        is_open = games.within(where, who, foes, _reach(spell))
        is_open &= games.figure(cells, ("bears", name), partial(_bears, name)) == 0
        life_left = np.where(is_open, games.life[foes] - games.wounds[cells], FAR << 8)
        weakest = np.argsort(life_left, axis=1, kind="stable")[:, : spell.targets]
        is_spent = 2 * spell.backlash >= games.life[who] - games.wounds[where * games.width + who]
        is_chosen = np.take_along_axis(is_open, weakest, axis=1) & ~is_spent[:, None]
        return np.where(is_chosen, foes[weakest], games.width - 1)

    def _wounding(self, who: int, where: Numbers) -> Iterator[Choice]:
        spells, nobody = [spell for spell in self.spells[who] if spell.use == "wound"], self._games.width - 1
        if not (spells and len(where)):
            return
        targets = [self.foes_for(who, spell, where) for spell in spells]
        worths = np.zeros((len(spells), len(where)))
        for worth, spell, foes in zip(worths, spells, targets, strict=True):
            count = (foes != nobody).sum(axis=1, dtype=np.int64)
            is_able = (count > 0) & (self.magic[where * self._games.width + who] >= spell.cost)
            hits = spell.targets if spell.reading.form.area_unit == "darts" else count
            worth[:] = is_able * (tactics.mean_of(spell) * hits - spell.backlash)
        best = np.where(worths.max(axis=0) > self._blows_worth(who, where), worths.argmax(axis=0), -1)
        for place, (spell, foes) in enumerate(zip(spells, targets, strict=True)):
            if len(at := places(best == place)):
                yield Choice(spell, where[at], foes[at])

    def _blows_worth(self, who: int, where: Numbers) -> Numbers:
        games, foes = self._games, places(self._games.side[:-1] != self._games.side[who])
        guises, own = games.grid(games.guise)[where], where * games.width + who
        reaches = games.figure(own, "reach", lambda one: reach_of(one.in_hand))
        rows, columns = games.within(where, who, foes, reaches[:, None]).nonzero()
        count = len(games.guises.all)
        pairs, which = np.unique(guises[rows, who] * count + guises[rows, foes[columns]], return_inverse=True)
        worths = np.zeros((len(where), len(foes)))
        by_pair = np.array([self._worth(*divmod(pair, count)) for pair in pairs.tolist()])
        worths[rows, columns] = by_pair[which]
        return worths.max(axis=1)  # type: ignore[no-any-return]

    def _healing(self, who: int, where: Numbers, seen_to: Flags) -> Iterator[Choice]:
        games, spells = self._games, [spell for spell in self.spells[who] if spell.use == "heal"]
        if not spells:
            return
        friends = places(games.present & (games.side == games.side[who]))
        life, wounds = games.life[friends], games.grid(games.wounds)[where][:, friends]
        is_hurt = ((life - wounds) * tactics.BADLY_HURT < life) & ~seen_to[:, friends]
        is_needed = is_hurt.any(axis=1)
        where, wounds, is_hurt = where[is_needed], wounds[is_needed], is_hurt[is_needed]
        # The cheapest first, so that it wins among equals.
        spells.sort(key=lambda spell: spell.cost)
        fits = np.array([is_hurt & self._can_heal(who, spell, where, friends) for spell in spells])
        patients = np.where(fits.any(axis=0), (life - wounds) / life, 1).argmin(axis=1)
        rows = np.arange(len(where))
        means = np.array([tactics.mean_of(spell) for spell in spells])[:, None]
        healed = np.where(fits[:, rows, patients], np.minimum(means, wounds[rows, patients]), -1)
        best = np.where(healed.max(axis=0) >= 0, healed.argmax(axis=0), -1)
        for place, spell in enumerate(spells):
            if len(at := places(best == place)):
                yield Choice(spell, where[at], friends[patients[at], None])

    def _can_heal(self, who: int, spell: BattleSpell, where: Numbers, friends: Numbers) -> Flags:
        games, at = self._games, self._games.grid(self._games.at)[where]
        is_able: Flags = np.abs(at[:, friends] - at[:, who, None]) <= _reach(spell)
        is_able &= (self.magic[where * games.width + who] >= spell.cost)[:, None]
        cells = where[:, None] * games.width + friends
        return is_able & ~games.by_health(cells, partial(bar_to, spell.reading))


def _counted_spells(one: Participant) -> list[BattleSpell]:
    return [spell for spell in arsenal(one.fighter) if spell.use in COUNTED and spell.cost <= one.magic]


def _reach(spell: BattleSpell) -> int:
    return reach(spell.reading) or FAR


def _bears(name: tuple[str, str], one: Participant) -> bool:
    return any(effect.name == name for effect in one.effects)
