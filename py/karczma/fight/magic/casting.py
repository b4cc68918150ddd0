"""Casting a spell (KG 64-66, 160): in a fight's order of moments, or at once outside one."""

from karczma.dice.named import bind
from karczma.errors import Refusal
from karczma.fight.changes import Changes
from karczma.fight.events import Cast, LifeChange, Note
from karczma.fight.fighters import Casting, Order
from karczma.fight.magic import luck, orders
from karczma.fight.magic.arsenal import SUREST_CAST, segments
from karczma.fight.magic.orders import WOUNDS_FOR_A_POINT, Plan
from karczma.fight.magic.working import Working
from karczma.fight.moves import BeginSpell, CastSpell

_IN_A_FIGHT = ("segment", "round")


def begin(changes: Changes, move: BeginSpell) -> None:
    """The PM are paid now, and lost if the spell is broken before its moment."""
    if changes.fight.round == 0:
        cast_at_once(changes, move.who, move.order, move.amount)
        return
    plan = _checked(changes, move.who, move.order)
    spell, one = plan.reading.spell, changes[move.who]
    if spell.unit not in _IN_A_FIGHT and not plan.is_waiting:
        raise Refusal("magic.too_slow")
    count = bind(spell.time, {}).roll(changes.rolls.stream("time")).total
    delay = 1 if plan.is_waiting else segments(one.speed, spell.unit, count)
    changes.break_spell(one.id)
    changes.tell(Note("casting", one.id, text=spell.name))
    casting = Casting(spell.name, _pay(changes, one.id, plan, move.order), delay, move.order)
    # Time carried over was spent on a blow, and is of no use for a spell.
    changes.put(changes[one.id]._replace(casting=casting, left=min(one.left, one.speed), limbs=()))


def finish(changes: Changes, move: CastSpell) -> None:
    fight, turn = changes.fight, changes.take_turn("spell")
    caster = fight.participants[turn.who]
    assert caster.casting
    declared = caster.casting.order.targets
    present = tuple(one.id for one in fight.present() if one.id in declared)
    plan = orders.plan_under_way(caster, present if move.targets is None else move.targets)
    if move.targets is not None:
        orders.check_targets(fight, caster, plan)
    _cast(changes, caster.id, plan, turn.moment, move.amount)


def cast_at_once(changes: Changes, who: int, order: Order, amount: int | None = None) -> None:
    """Where nobody counts segments. `amount` is the sum of real dice of wounds or healing."""
    plan = _checked(changes, who, order)
    _pay(changes, who, plan, order)
    _cast(changes, who, plan, 0, amount)


def _checked(changes: Changes, who: int, order: Order) -> Plan:
    caster = changes[who]
    plan = orders.plan_of(caster, order)
    orders.check_caster(caster, plan)
    orders.check_targets(changes.fight, caster, plan)
    orders.points_from_body(caster, plan, is_allowed=order.from_body)
    return plan


def _pay(changes: Changes, who: int, plan: Plan, order: Order) -> int:
    if plan.is_waiting:
        return 0
    drawn = orders.points_from_body(changes[who], plan, is_allowed=order.from_body)
    changes.spend_magic(who, plan.reading.cost - drawn)
    if drawn:
        changes.change_life(LifeChange(who, "body", drawn * WOUNDS_FOR_A_POINT))
    return plan.reading.cost


def _cast(changes: Changes, who: int, plan: Plan, moment: int, amount: int | None) -> None:
    caster, (spell, form, _) = changes[who], plan.reading
    if plan.is_waiting:
        changes.tell(Note("unleashed", who, text=spell.name))
        Working(changes, who, plan, (), amount).take_hold()
        return
    skill, roll = caster.figure("UM") or 0, changes.rolls.roll("cast")
    worked, (great, unlucky) = roll <= min(skill, SUREST_CAST), luck.special_rolls(skill)
    table = "great" if worked and roll <= great else "unlucky" if roll >= unlucky else ""
    found = luck.roll_luck(changes.rolls, table) if table else ()
    changes.tell(Cast(who, moment, spell.name, plan.reading.cost, skill, roll, worked, form.name, found))
    if worked:
        Working(changes, who, plan, found, amount).take_hold()
    else:
        for one in found:
            luck.backfire(changes, who, one, plan.reading.cost)
    ended = {"casts", "attacks"} if form.damage or form.save else {"casts"}
    for effect in () if changes.fight.participants[who].gone else caster.effects:
        if effect.until in ended and effect.label != spell.name:
            changes.lift(who, effect.name)
