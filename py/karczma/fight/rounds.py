"""The passing of time: effects that run out in mid-round, the end of a round and the start of the next."""

from karczma.characters.effects import counted_down, end_round
from karczma.fight import afflictions
from karczma.fight.changes import Changes
from karczma.fight.conditions import SOURCE, by_name
from karczma.fight.distance import measured
from karczma.fight.events import EffectChange, LifeChange, Note
from karczma.fight.order import after_turn, begun, current_turn, in_next_round, next_turn, paced
from karczma.fight.state import Fight, Participant, Tick

AGONY_LOSS = 10
# Rounds in which nobody has a turn pass by themselves, but no more of them than this at once.
MAX_EMPTY_ROUNDS = 30


def go_on(changes: Changes) -> None:
    """Up to the next turn. If everyone is held until somebody frees them, there is none to go on to."""
    for _ in range(MAX_EMPTY_ROUNDS):
        if not changes.fight.is_under_way:
            return
        _run_ticks(changes, to_the_end=False)
        fight = changes.fight
        if any(map(next_turn, fight.participants)) or not any(map(_will_act, fight.participants)):
            return
        next_round(changes)


def next_round(changes: Changes) -> None:
    ended = changes.fight.round
    _run_ticks(changes, to_the_end=True)
    for one in list(changes.fight.present()) if ended else ():
        if one.health != "dead" and (one.effects or not one.standing or one.fighter.wards.regeneration):
            _see_round_out(changes, one.id)
    changes.fight = measured(changes.fight)._replace(round=ended + 1, moment=None)
    changes.tell(Note("round", number=ended + 1))
    afflictions.spread_auras(changes)
    changes.fight = with_time_for_a_round(changes.fight)


def with_time_for_a_round(fight: Fight) -> Fight:
    in_round = in_next_round if fight.round > 1 else begun
    everyone = [one if one.gone else in_round(one) for one in fight.participants]
    return fight._replace(participants=tuple(everyone))


def sinks(one: Participant) -> bool:
    """In agony, they would lose ŻYW in each round."""
    return not (one.has("tended") or one.fighter.wards.regeneration)


def _will_act(one: Participant) -> bool:
    lasting = tuple(effect for effect in one.effects if effect.rounds is None and effect.until != "saved")
    one = one._replace(effects=lasting)
    return one.can_act and not one.has("disarmed")


def _see_round_out(changes: Changes, who: int) -> None:
    """Agony, then whatever wounds or heals in each round, and effects lose a round."""
    if not changes[who].standing and sinks(changes[who]):
        changes.change_life(LifeChange(who, "agony", AGONY_LOSS))
    afflictions.see_round_out(changes, who)
    one = changes[who]
    # Those with a moment of their own are counted down at that.
    ticking = {tick[:2] for tick in one.ticks}
    effects = tuple(
        effect._replace(rounds=effect.rounds + 1) if effect.rounds and effect.name in ticking else effect
        for effect in one.effects
    )
    left, wounds = end_round(effects, changes.rolls.stream(f"effects.{changes.fight.round}.{who}"))
    for effect, amount in wounds:
        if amount := max(amount, -changes[who].wounds):
            is_bleeding = effect.name == (SOURCE, "bleeding")
            changes.change_life(
                LifeChange(who, "bleeding" if is_bleeding else "effect", amount, effect=effect.name)
            )
    still, lasting = by_name(changes[who].effects), by_name(left)
    for name in [name for name in still if name not in lasting]:
        changes.lift(who, name)
    changes.put(changes[who]._replace(effects=tuple(effect for effect in left if effect.name in still)))


def _run_ticks(changes: Changes, *, to_the_end: bool) -> None:
    """Those whose moment comes before the next turn's, or with it."""
    while due := [
        (tick.moment, one.id, tick)
        for one in changes.fight.participants
        for tick in one.ticks
        if tick.round <= changes.fight.round and not one.gone
    ]:
        moment, who, tick = max(due)
        if not to_the_end and (turn := current_turn(changes.fight)) and turn.moment > moment:
            return
        _tick(changes, who, tick)


def _tick(changes: Changes, who: int, tick: Tick) -> None:
    before, name = changes[who], tick[:2]
    own = tuple(effect for effect in before.effects if effect.name == name)
    left = counted_down(own)
    ticks = tuple(other for other in before.ticks if other != tick)
    one = before._replace(
        effects=(*(effect for effect in before.effects if effect.name != name), *left),
        ticks=(*ticks, tick._replace(round=changes.fight.round + 1)) if left else ticks,
    )
    if not left:
        changes.tell(EffectChange(who, own))
        now = changes.fight.moment
        changes.fight = changes.fight._replace(moment=tick.moment if now is None else min(now, tick.moment))
        one = paced(one)
    # The turns that fell while they were held are lost, so a round's stun costs just a round.
    while not before.can_act and (turn := next_turn(one)) and turn.moment > tick.moment:
        one = after_turn(one, turn)
    changes.put(one)
