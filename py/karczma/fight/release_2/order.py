"""A fighter in a release 2 fight, and when they acted."""

from math import prod
from typing import NamedTuple

from karczma.characters.effects import Effect
from karczma.characters.health import Health
from karczma.fight.release_2.forms import CONDITIONS, Condition, Fighter, Spell


class Seat(NamedTuple):
    id: int
    fighter: Fighter
    side: int
    wounds: int = 0
    conditions: tuple[Condition, ...] = ()
    left: int = 0
    held: int = 0
    # The round and the attack of each recent strike.
    strikes: tuple[tuple[int, int], ...] = ()
    ready: bool = True
    target: int | None = None
    casting: Spell | None = None
    magic_spent: int = 0
    earned: int = 0
    gone_in: int | None = None

    @property
    def health(self) -> Health:
        life = self.fighter.life
        if self.wounds < life:
            return "standing"
        if self.wounds >= 2 * life or self.fighter.unliving:
            return "dead"
        return "mortal" if 2 * self.wounds > 3 * life else "agony"

    @property
    def standing(self) -> bool:
        return self.gone_in is None and self.wounds < self.fighter.life

    @property
    def can_act(self) -> bool:
        return self.standing and not self.has("idle")

    @property
    def speed(self) -> int:
        return max(1, self.fighter.speed // self.divisor("speed"))

    def has(self, state: str) -> bool:
        return bool(self.conditions) and any(state in CONDITIONS[one.kind] for one in self.conditions)

    def divisor(self, figure: str) -> int:
        return prod([CONDITIONS[one.kind].get(f"{figure}/", 1) for one in self.conditions])

    def bonus(self, figure: str) -> int:
        return sum(_added(one).get(figure, 0) for one in self.conditions)


def _added(condition: Condition) -> dict[str, int]:
    changes = dict(CONDITIONS[condition.kind])
    for target, amount in (
        ("TR", condition.to_hit),
        ("defence", condition.defence),
        ("wounds", condition.loss),
    ):
        if amount:
            changes[target] = changes.get(target, 0) + amount
    return changes


def effects_of(condition: Condition) -> tuple[Effect, ...]:
    source, label = ("master", condition.label) if condition.kind == "other" else ("fight", condition.kind)
    return tuple(
        Effect(
            target.removesuffix("/"),
            amount,
            source,
            label,
            "/" if target.endswith("/") else "+",
            condition.rounds,
            until="wounded" if target == "tended" else "",
        )
        for target, amount in (_added(condition) or {"": 0}).items()
    )


class Turn(NamedTuple):
    moment: int
    who: int
    # None for a spell.
    attack: int | None


def next_turn(one: Seat, round_number: int, now: int | None) -> Turn | None:
    if not one.can_act or (due := _due(one, round_number)) is None:
        return None
    moment = min(one.left - 10 * due[1], one.speed, one.speed if now is None else now)
    return Turn(moment, one.id, due[0]) if moment >= 0 else None


def after_turn(one: Seat, turn: Turn, round_number: int) -> Seat:
    if turn.attack is None:
        assert one.casting
        return one._replace(left=turn.moment - 10 * one.casting.delay, casting=None)
    if one.ready and one.fighter.attacks[turn.attack].ready_delay:
        return one._replace(left=turn.moment, ready=False)
    return one._replace(left=turn.moment, strikes=(*one.strikes, (round_number, turn.attack)))


def in_next_round(one: Seat, ended: int) -> Seat:
    carries = one.can_act and (one.left < 0 or _due(one, ended) is not None)
    attacks = one.fighter.attacks
    strikes = tuple(
        (when, which) for when, which in one.strikes if when + attacks[which].per_rounds > ended + 1
    )
    return one._replace(left=one.left if carries else 0, strikes=strikes)


def _due(one: Seat, round_number: int) -> tuple[int | None, int] | None:
    if one.casting:
        return None, one.casting.delay
    attacks = one.fighter.attacks
    held = attacks[one.held]
    if one.ready and held.ready_delay:
        return one.held, held.ready_delay
    if not one.strikes:
        return one.held, held.delay
    if not held.natural:
        made = sum(when == round_number or which == one.held for when, which in one.strikes)
        return (
            (one.held, 0 if made % held.limbs else held.delay) if made < held.attacks * held.limbs else None
        )
    for index in (*range(one.held, len(attacks)), *range(one.held)):
        attack, made = attacks[index], sum(which == index for _, which in one.strikes)
        if attack.natural and made < attack.attacks * attack.limbs:
            return index, 0 if made % attack.limbs else attack.delay
    return None
