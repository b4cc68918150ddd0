"""A round in all the games at once. It follows `fight.rounds` and `fight.tactics`."""

from collections.abc import Hashable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count

import numpy as np

from karczma.characters.effects import WOUNDS, Effect, acts_each_round
from karczma.dice.named import bind
from karczma.fight import order
from karczma.fight.conditions import by_name
from karczma.fight.fighters import Casting
from karczma.fight.rounds import AGONY_LOSS, sinks
from karczma.fight.simulation import moving
from karczma.fight.simulation.afflicting import Afflicter
from karczma.fight.simulation.casting import Caster
from karczma.fight.simulation.draws import Numbers, grouped, places
from karczma.fight.simulation.games import ROUND, Games, column, time_of
from karczma.fight.simulation.guises import Change, without
from karczma.fight.simulation.plans import Act, Plan, Planner, Step, steps
from karczma.fight.simulation.striking import Striker
from karczma.fight.state import Participant


class Rounds:
    def __init__(self, games: Games, planner: Planner) -> None:
        self._games, self._planner = games, planner
        self._afflicter, self._caster = Afflicter(games), Caster(games)
        self._striker = Striker(games, self._afflicter)
        self._states = games.cells(planner.state)
        # Each cell's plan for this round, and how many of its acts are done.
        self._plans, self._done = games.cells(lambda _: 0), games.cells(lambda _: 0)
        # By game: the moment of this round's latest turn.
        self._latest = np.zeros(games.count, dtype=np.int64)
        self._due: list[tuple[tuple[int, ...], int, Step]] = []
        self._serial = count()
        # Whose plans have changed in this round, and the cells whose plans have a spell still to come.
        self._replanned: set[int] = set()
        self._casting = self._plans[:0]
        self._is_scattered = False
        self._regeneration = column(games.fight, lambda one: one.fighter.wards.regeneration)
        self._rises = column(games.fight, lambda one: one.fighter.wards.rises) > 0
        self._has_bucklers = any(one.fighter.one_parry_shield for one in games.fight.participants)

    def play(self, *, from_start: bool) -> Iterator[None]:
        """Yields after each turn."""
        games = self._games
        if from_start:
            self._afflicter.spread_auras()
        if not games.running.any():
            return
        self._replanned, self._casting = set(), self._casting[:0]
        self._latest[:] = ROUND
        self._is_scattered = bool(games.fight.distance and moving.scattered(games)[games.running].any())
        may_act = games.standing | self._caster.may_get_up()
        cells = places(may_act & np.repeat(games.running, games.width))
        self._follow(list(self._planner.plans(games, self._states, cells)))
        while self._due:
            self._take(step := heappop(self._due)[-1])
            if len(self._casting):
                is_casting = games.is_casting(self._casting)
                broken, self._casting = self._casting[~is_casting], self._casting[is_casting]
                self._replan(broken, 0, step.act.moment, "broken", lambda one: one._replace(casting=None))
            yield
        games.pass_time(time_of(games.round, 0))
        games.actor = None
        may_return = games.standing[cells] | self._rises[cells % games.width]
        self._cut_short(cells[~games.acts[cells] & may_return])
        self._end_round()

    def _follow(self, plans: list[tuple[Plan, Numbers]]) -> None:
        for plan, cells in plans:
            self._states[cells], self._plans[cells], self._done[cells] = plan.end, plan.number, 0
            if plan.stages[0].casting:
                self._casting = np.concatenate((self._casting, cells))
        for step in steps([(plan, cells // self._games.width) for plan, cells in plans]):
            heappush(self._due, (step.rank, next(self._serial), step))

    def _replan(self, cells: Numbers, stage: int, now: int, key: Hashable, change: Change) -> None:
        if len(cells):
            changed = []
            for number, own in grouped(cells, self._plans[cells]):
                plan = self._planner.changed(self._planner.all[number], stage, now, key, change)
                self._replanned.add(plan.stages[0].id)
                changed.append((plan, own))
            self._follow(sorted(changed, key=lambda pair: -len(pair[1])))

    def _take(self, step: Step) -> None:
        games, (who, act, _, followers) = self._games, step
        games.actor = who
        games.pass_time(time_of(games.round, act.moment))
        if who in self._replanned:
            followers = [
                (plan, own[self._plans[own * games.width + who] == plan.number]) for plan, own in followers
            ]
        where = np.concatenate([own for _, own in followers])
        where = where[games.running[where] & games.acts[where * games.width + who]]
        if act.kind == "spell":
            self._casting = self._casting[~np.isin(self._casting, where * games.width + who)]
        else:
            where = self._as_planned(who, act, where)
        if len(where):
            self._done[where * games.width + who], self._latest[where] = act.nth + 1, act.moment
            self._act(who, act, where)

    def _begin(self, casting: Casting, cells: Numbers, act: Act) -> None:
        """A quick spell may come as soon as the latest turn. Further ahead than its own delay, that changes nothing."""
        latest = self._latest[cells // self._games.width]
        for now, own in grouped(cells, latest.clip(act.moment, act.moment + order.SEGMENT * casting.delay)):
            self._replan(own, act.nth, now, casting, partial(_begun, casting))

    def _admit(self, cells: Numbers, now: int) -> None:
        for stage, own in grouped(cells, self._done[cells]):
            self._replan(own, stage, now, "admitted", partial(_admitted, now))

    def _act(self, who: int, act: Act, where: Numbers) -> None:
        games = self._games
        if act.kind == "spell":
            could_act = games.acts.copy()
            self._caster.finish(who, where)
            self._admit(places(games.acts & ~could_act), act.moment)
        elif act.kind == "run":
            moving.run(games, who, where)
        elif act.kind == "draw":
            games.change(where * games.width + who, "draw", lambda one: one._replace(held=0))
        else:
            stuck = self._striker.strike(who, act.attack, where)
            self._replan(stuck, act.nth + 1, act.moment, "stuck", partial(_stuck, act.attack))

    def _as_planned(self, who: int, act: Act, where: Numbers) -> Numbers:
        """The games in which nothing comes before the act: a foe's coming or falling, a spell, or a power."""
        games, fighter = self._games, self._games.fight.participants[who].fighter
        instead: list[tuple[Numbers, Hashable, Change]] = []
        if self._is_scattered:
            cells = where * games.width + who
            gaps = np.array(moving.GAPS)[moving.nearness(games, cells)]
            numbers, which = np.unique(self._plans[cells], return_inverse=True)
            by_plan = np.array([self._planner.all[number].stages[0].gap for number in numbers.tolist()])
            planned = by_plan[which]
            instead += [
                (where[(gaps != planned) & (gaps == gap)], gap, partial(_at_gap, gap, act.moment))
                for gap in moving.GAPS
            ]
            where = where[gaps == planned]
        if act.is_first and self._caster.chooser.spells[who]:
            for casting, own in self._caster.begin(who, where):
                self._begin(casting, own * games.width + who, act)
                where = where[~np.isin(where, own)]
        if act.is_first and act.kind == "blow" and fighter.powers:
            own = self._afflicter.use_power(who, fighter.attacks[act.attack], where)
            instead.append((own, "power", _spent))
            where = where[~np.isin(where, own)] if len(own) else where
        for own, key, change in instead:
            self._replan(own * games.width + who, act.nth, act.moment, key, change)
        return where

    def _cut_short(self, cells: Numbers) -> None:
        """Those who cannot act as the round ends are as they were when they were stopped."""
        stops = list(zip(self._plans[cells].tolist(), self._done[cells].tolist(), strict=True))
        states = {
            stop: self._planner.state(self._planner.all[stop[0]].stages[stop[1]])
            for stop in sorted(set(stops))
        }
        self._states[cells] = [states[stop] for stop in stops]

    def _end_round(self) -> None:
        """Agony, regeneration, venom, and whatever wounds or heals in each round."""
        games, were_running = self._games, self._games.running.copy()
        cells = places(np.tile(games.present, games.count) & np.repeat(games.running, games.width))
        ids, is_down = cells % games.width, ~games.standing[cells]
        changes = games.bleeding[cells] + self._regeneration[ids] + games.figure(cells, "lingers", _lingers)
        cells = cells[is_down | (changes > 0) | (games.doom[cells] <= games.round)]
        cells = cells[games.is_alive(cells)]
        ids, is_down = cells % games.width, ~games.standing[cells]
        heals = self._regeneration[ids] * (~is_down | self._rises[ids])
        games.wound(cells, AGONY_LOSS * is_down * games.figure(cells, "sinks", sinks) - heals)
        games.wound(cells, games.bleeding[cells])
        games.kill(cells[games.doom[cells] <= games.round])
        cells = cells[games.figure(cells, "lingers", _lingers) > 0]
        for guise, own in grouped(cells, games.guise[cells]):
            for effects in by_name(filter(acts_each_round, games.guises.all[guise].effects)).values():
                self._linger(own, effects)
        games.round += 1
        # What was decided by the round's end is seen to be so as the next begins.
        games.rounds[were_running & ~games.running] = games.round
        games.pass_time(games.round * ROUND)
        if self._has_bucklers:
            everyone = np.arange(len(games.guise), dtype=np.int64)
            used = everyone[games.figure(everyone, "guarded", lambda one: bool(one.guards_used)) > 0]
            games.change(used, "new round", lambda one: one._replace(guards_used=()))

    def _linger(self, cells: Numbers, effects: tuple[Effect, ...]) -> None:
        """One named effect's round, as `effects.end_round` has it."""
        games, draws = self._games, self._games.draws
        is_saved = draws.die("effects", 100, len(cells)) <= max(effect.save for effect in effects)
        for effect in effects:
            if effect.target == WOUNDS:
                dice = bind(effect.dice or "0", {})
                amounts = effect.amount + draws.total("effects", dice.root, len(cells))
                amounts = np.where(is_saved, amounts * effect.on_save // 100, amounts) * games.is_alive(cells)
                games.wound(cells, -amounts if effect.operation == "-" else amounts)
        if any(effect.until == "saved" for effect in effects):
            games.change(cells[is_saved], effects[0].name, lambda one: without(one, effects[0].name))


def _lingers(one: Participant) -> bool:
    return any(map(acts_each_round, one.effects))


def _admitted(now: int, one: Participant) -> Participant:
    """Whoever gets up or finds a foe within reach starts from the present moment."""
    return one._replace(left=min(one.left, now))


def _at_gap(gap: int, now: int, one: Participant) -> Participant:
    return (_admitted(now, one) if one.gap == moving.FAR else one)._replace(gap=gap)


def _begun(casting: Casting, one: Participant) -> Participant:
    return one._replace(casting=casting, left=min(one.left, one.speed), limbs=())


def _spent(one: Participant) -> Participant:
    return one._replace(left=min(one.left, 0), limbs=())


def _stuck(place: int, one: Participant) -> Participant:
    return order.with_blow_used(one, place) if order.has_blow_left(one, place) else one
