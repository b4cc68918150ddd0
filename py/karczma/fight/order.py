"""The order of moments (KG 82-83, 87). Each fighter's next turn follows from their own state alone."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from karczma.fight.distance import reaches
from karczma.fight.state import Fight, Participant

SEGMENT = 10


class Turn(NamedTuple):
    moment: int
    who: int
    # The attack that is due, if it is a blow.
    attack: int | None
    # `run` is the turn, at the round's end, of one who had no foe in reach.
    kind: Literal["blow", "spell", "run"] = "blow"


class Tempo(NamedTuple):
    """Each round brings `allowance`, and each blow uses `cost`: 3 and 2 give one blow, then two (KG 108)."""

    delay: int
    allowance: int
    cost: int


def current_turn(fight: Fight) -> Turn | None:
    if not fight.is_under_way:
        return None
    turns = [turn for one in fight.participants if (turn := next_turn(one, fight.moment))]
    top = max((turn.moment for turn in turns), default=0)
    return min(
        (turn for turn in turns if turn.moment == top),
        key=lambda turn: rank(fight.participants[turn.who], turn.moment),
        default=None,
    )


def coming_turns(fight: Fight, most: int | None = None) -> list[Turn]:
    """The rest of this round, if everyone goes on as they are."""
    if not fight.is_under_way:
        return []
    turns = [turn for one in fight.participants for turn in islice(own_turns(one, fight.moment), most)]
    return sorted(turns, key=lambda turn: rank(fight.participants[turn.who], turn.moment))[:most]


def own_turns(one: Participant, now: int | None = None) -> Iterator[Turn]:
    while turn := next_turn(one, now):
        yield turn
        one = after_turn(one, turn)


def next_turn(one: Participant, now: int | None = None) -> Turn | None:
    """Their next turn in this round, if one fits. None comes above the moment `now`."""
    if not one.can_act:
        return None
    if _must_close(one):
        return Turn(0, one.id, None, "run") if one.left >= one.speed else None
    if (due := _due(one)) is None:
        return None
    attack, delay = due
    moment = min(one.left - SEGMENT * delay, one.speed)
    if moment < 0:
        return None
    return Turn(
        moment if now is None else min(moment, now), one.id, attack, "spell" if attack is None else "blow"
    )


def is_winding_up(one: Participant) -> bool:
    """Their first blow of the round takes longer than the round lasts."""
    due = _due(one) if one.can_act and not (one.struck or one.casting or _must_close(one)) else None
    return due is not None and one.left < SEGMENT * due[1]


def tempo(one: Participant, place: int) -> Tempo:
    attack = one.fighter.attacks[place]
    if not (one.effects or one.manoeuvre):
        return Tempo(attack.delay, attack.attacks, attack.per_rounds)
    slowness = 2 if (declared := one.declared(attack)) and declared.slow else 1
    return Tempo(
        max(1, one.changed(attack.delay, "delay")) * slowness,
        max(1, one.changed(attack.attacks, "attacks")),
        attack.per_rounds * slowness,
    )


def after_turn(one: Participant, turn: Turn) -> Participant:
    """They have used the turn, whatever came of it. After a spell they rest as long again, and to the round's end."""
    if turn.attack is None:
        return one._replace(
            left=min(0, turn.moment - SEGMENT * (one.casting.delay if one.casting else 0)), casting=None
        )
    if one.limbs:
        return one._replace(left=turn.moment, limbs=one.limbs[1:])
    if _is_ready_shot(one):
        return one._replace(left=turn.moment, ready=False)
    limbs = (turn.attack,) * (one.fighter.attacks[turn.attack].limbs - 1)
    return with_blow_used(one, turn.attack)._replace(left=turn.moment, struck=one.struck + 1, limbs=limbs)


def with_blow_used(one: Participant, place: int) -> Participant:
    return _with_used(one, place, _used(one, place) + tempo(one, place).cost)


def has_blow_left(one: Participant, place: int) -> bool:
    _, allowance, cost = tempo(one, place)
    used = _used(one, place)
    return used <= 0 or used + cost <= allowance


def holding(one: Participant, place: int) -> Participant:
    """Changing weapons gives no further blows in a round."""
    one = one._replace(held=place, limbs=())
    if one.in_hand.natural:
        return one
    return _with_used(one, place, max(_used(one, place), one.struck * tempo(one, place).cost))


def paced(one: Participant) -> Participant:
    """When their SZ changes in mid-round, what is left of it changes in proportion."""
    speed = one.speed
    if one.pace in (0, speed):
        return one
    change = max(0, min(one.left, one.pace)) * (speed - one.pace) // one.pace
    return one._replace(left=one.left + change, pace=speed)


def in_next_round(one: Participant) -> Participant:
    """Time overrun always carries over. So may a blow that did not fit, in place of the next round's own."""
    due = _due(one) if one.can_act and not _must_close(one) else None
    one = one._replace(struck=0, limbs=(), guards_used=())
    if (declared := one.declared()) and declared.form == "dodge":
        one = one._replace(manoeuvre="")
    rested = one._replace(left=min(one.left, 0) if one.can_act else 0, used=_refunded(one))
    # Whoever could have struck, and was skipped, has nothing to carry.
    if due is None or not 0 < one.left < SEGMENT * due[1]:
        return begun(rested)
    if due[0] is None:
        return begun(rested._replace(left=one.left))
    if one.in_hand.natural:
        rested = rested._replace(held=due[0])
    carried, fresh = begun(one), begun(rested)
    return carried if (_pays(carried, fresh) if one.carries is None else one.carries) else fresh


def begun(one: Participant) -> Participant:
    """With the time of a new round."""
    return one._replace(left=one.left + one.speed, pace=one.speed)


def _pays(carried: Participant, fresh: Participant) -> bool:
    own = sum(1 for _ in own_turns(fresh))
    return own == 0 or sum(1 for _ in own_turns(carried)) > own


def _refunded(one: Participant) -> tuple[int, ...]:
    """A part of a blow that was left over is kept."""

    def refunded(place: int, used: int) -> int:
        _, allowance, cost = tempo(one, place)
        return max(used - allowance, 1 - cost) if used > 0 else 0

    used = tuple(map(refunded, range(len(one.fighter.attacks)), one.used))
    return used if any(used) else ()


def _used(one: Participant, place: int) -> int:
    return one.used[place] if place < len(one.used) else 0


def _with_used(one: Participant, place: int, amount: int) -> Participant:
    used = [*one.used, *[0] * (place + 1 - len(one.used))]
    used[place] = amount
    return one._replace(used=tuple(used))


def rank(one: Participant, moment: int) -> tuple[int, int, int, int]:
    """The lowest goes first."""
    return -moment, -one.fighter.full_speed, -one.speed, one.id


def _must_close(one: Participant) -> bool:
    return one.gap > 0 and not one.casting and not reaches(one.in_hand, one.gap)


def _is_ready_shot(one: Participant) -> bool:
    return one.ready and one.in_hand.ready_delay > 0


def _due(one: Participant) -> tuple[int | None, int] | None:
    """What they do next and its delay, or None if they have struck as often as they may."""
    if one.casting:
        return None, one.casting.delay
    if one.limbs:
        return one.limbs[0], 0
    if (declared := one.declared()) and declared.form == "dodge":
        return None
    if one.has("disarmed") and not one.in_hand.natural:
        return None
    if _is_ready_shot(one):
        return one.held, one.in_hand.ready_delay
    return next(
        ((place, tempo(one, place).delay) for place in in_use(one) if has_blow_left(one, place)), None
    )


def in_use(one: Participant) -> list[int]:
    """The attacks that strike in each round, in their order: all the natural ones, or a weapon in each hand."""
    attacks, held = one.fighter.attacks, one.held
    if attacks[held].natural:
        return [place for place in (*range(held, len(attacks)), *range(held)) if attacks[place].natural]
    return [held, *(place for place in range(1, len(attacks)) if held == 0 and attacks[place].off_hand)]
