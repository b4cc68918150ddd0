"""What a caster declares (KG 65 A), and all that refuses it before a single PM is spent."""

from typing import NamedTuple

from karczma.characters.book.spells import OwnSpell
from karczma.characters.magic.forms import Form
from karczma.characters.magic.reading import Known, Reading, saving_figure, span
from karczma.errors import Refusal
from karczma.fight.distance import metres_between
from karczma.fight.fighters import Order
from karczma.fight.state import Fight, Participant

# The source of what a spell leaves on its caster, and the target of one that waits there to strike.
UPKEEP, WAITS = "upkeep", "waits"
WOUNDS_FOR_A_POINT = 10
# In metres: a field's width (KG 160).
ARMS_LENGTH = 2
_SPREADS = ("radius", "square", "cube", "path")


class Plan(NamedTuple):
    """An order that can be carried out."""

    known: Known
    reading: Reading
    targets: tuple[int, ...]
    # It is a spell that waited with its caster: no PM, and no roll on UM.
    is_waiting: bool


def known_by(caster: Participant, key: str) -> Known:
    known = next((one for one in caster.fighter.known_spells if one.spell.key == key), None)
    if known is None:
        raise Refusal("magic.no_such_spell")
    return known


def figures_of(caster: Participant) -> dict[str, int]:
    return {**caster.fighter.figures, "UM": max(0, caster.figure("UM") or 0)}


def is_waiting(caster: Participant, reading: Reading) -> bool:
    name = (UPKEEP, reading.spell.name)
    return bool(reading.form.stays) and any(
        one.target == WAITS and one.name == name for one in caster.effects
    )


def reach(reading: Reading) -> int | None:
    """The metres to the furthest target: the range, and the area beyond it. None is for the game master."""
    form, metres = reading.form, reading.range
    if metres is None or form.area_unit in ("front", "special") or form.stays == "once":
        return None
    if form.range == "self" and form.area_unit not in _SPREADS:
        return None
    spread = span(reading.area)[1] if reading.area and form.area_unit in _SPREADS else 0
    return max(ARMS_LENGTH, max(metres, spread) if form.area_unit == "path" else metres + spread)


def bar_to(reading: Reading, target: Participant) -> str:
    """Why the spell cannot touch them, as far as the rules can tell. Blank if it can."""
    form, is_undead = reading.form, target.fighter.unliving
    if target.health == "dead":
        return "dead" if form.touches else ""
    if form.only in ("living", "not_mortal") and is_undead:
        return "unliving"
    if form.only == "not_mortal" and target.health == "mortal":
        return "mortal"
    return "living" if form.only == "undead" and not is_undead else ""


def resistance_of(reading: Reading) -> int:
    """The number of the one that its save names, or else of its kind's."""
    figure = saving_figure(reading.form.save)
    return int(figure[3:]) if figure.startswith("Odp") else reading.spell.resistance


def is_immune(reading: Reading, target: Participant) -> bool:
    form = reading.form
    if form.only not in ("", "living", "minded"):
        return False  # It was made for such as them.
    return bool(form.save or form.damage) and resistance_of(reading) in target.fighter.wards.immune


def plan_of(caster: Participant, order: Order) -> Plan:
    known = known_by(caster, order.key)
    readings = known.readings(figures_of(caster))
    if order.form >= len(readings):
        raise Refusal("magic.no_such_spell")
    reading = readings[order.form]
    reading = reading if order.points is None else reading.spending(order.points)
    targets = (caster.id,) if reading.form.area_unit == "caster" else tuple(dict.fromkeys(order.targets))
    is_armed = is_waiting(caster, reading)
    if reading.form.area_unit == "caster" and reading.form.stays and not is_armed:
        targets = ()
    return Plan(known, reading, targets, is_armed and bool(targets))


def plan_under_way(caster: Participant, targets: tuple[int, ...]) -> Plan:
    """One that has been forgotten or rewritten since it was begun is a name and a cost, and does nothing."""
    assert caster.casting
    name, cost, delay, order = caster.casting
    # A fight of release 2 has only the name.
    key = order.key or next(
        (one.spell.key for one in caster.fighter.known_spells if one.spell.name == name), ""
    )
    try:
        plan = plan_of(caster, order._replace(key=key, targets=targets))
        plan.reading.check()
    except Refusal:
        known = Known(OwnSpell(name, 1, delay, cost, Form(range="special", area_unit="special")).spell, 0)
        return Plan(known, known.readings({})[0], (), False)
    return plan._replace(is_waiting=plan.is_waiting and not cost)


def check_targets(fight: Fight, caster: Participant, plan: Plan) -> None:
    reading, targets = plan.reading, [fight.participant(who) for who in plan.targets]
    form, most, furthest = reading.form, reading.most_targets, reach(reading)
    # Outside a fight the target may be at another table, and then only the dice are rolled.
    is_rolled = fight.round == 0 and bool(form.damage or form.healing)
    if not targets and most and form.touches and not (form.stays or is_rolled):
        raise Refusal("magic.no_target")
    if most is not None and len(targets) > most:
        raise Refusal("magic.too_many_targets", count=most)
    for target in targets:
        if furthest is not None and (metres := metres_between(caster, target)) > furthest:
            raise Refusal("magic.out_of_range", name=target.fighter.name, metres=metres, reach=furthest)
    if targets and all(bar_to(reading, target) for target in targets):
        raise Refusal("magic.barred", name=targets[0].fighter.name, why=bar_to(reading, targets[0]))


def points_from_body(caster: Participant, plan: Plan, *, is_allowed: bool) -> int:
    """What the amulet lacks (KG 64). A caster who would faint of it could not finish the spell."""
    name, cost = caster.fighter.name, plan.reading.cost
    lacking = 0 if plan.is_waiting else max(0, cost - max(0, caster.magic))
    if lacking and not is_allowed:
        raise Refusal("magic.no_points", name=name, cost=cost, left=max(0, caster.magic))
    if lacking * WOUNDS_FOR_A_POINT >= caster.life_left:
        raise Refusal(
            "magic.would_faint", name=name, wounds=lacking * WOUNDS_FOR_A_POINT, life=caster.life_left
        )
    return lacking


def check_caster(caster: Participant, plan: Plan) -> None:
    name, skill, needed = caster.fighter.name, caster.figure("UM"), plan.reading.form.needs_skill_over
    if not caster.can_act:
        raise Refusal("fight.cannot_act", name=name)
    if caster.has("silenced"):
        raise Refusal("magic.silenced", name=name)
    if skill is None:
        raise Refusal("fight.no_figure", name=name, figure="UM")
    if skill <= needed:
        raise Refusal("magic.too_little_skill", name=name, needed=needed, skill=skill)
    plan.reading.check()


def asks_players_to_save(fight: Fight, who: int) -> bool:
    caster = fight.participants[who]
    targets = caster.casting.order.targets if caster.casting else ()
    is_at_players = any(one.player and one.standing and one.id in targets for one in fight.participants)
    return is_at_players and bool(plan_under_way(caster, targets).reading.form.save)
