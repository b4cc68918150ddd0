"""Monsters' powers at work: after a wound, as a round begins or ends, and in place of a blow (KMG 168-276)."""

from collections.abc import Iterator
from typing import Any

from karczma.characters.effects import DOOM, Effect
from karczma.errors import Refusal
from karczma.fight.changes import Changes
from karczma.fight.conditions import CONDITIONS, OF_THE_PLACE, condition
from karczma.fight.distance import metres_between
from karczma.fight.events import LifeChange, Note, Test
from karczma.fight.fighters import Attack, Fighter
from karczma.fight.moves import UsePower
from karczma.fight.powers import Consequence, Power
from karczma.fight.state import Fight, Participant

SOURCE = "power"
# The target of the tally of life energy lost. The pages that say how much anyone has are missing.
ENERGY = "energy"
REGENERATION = "Regeneracja"
AURAS = ("sight", "hurt", "round")


def touches(power: Power, victim: Fighter) -> bool:
    is_dead_flesh = victim.unliving and power.kind in ("poison", "drain")
    return power.reaches(victim.life) and power.resistance not in victim.wards.immune and not is_dead_flesh


def carried_by(fighter: Fighter, attack: Attack) -> list[Power]:
    """Saliva can be smeared on a weapon. Draining takes a touch."""
    return [
        power
        for power in fighter.powers
        if power.when == "wound" and not attack.ranged and power.attack in ("", attack.name)
        if attack.natural or power.kind != "drain"
    ]


def save_needed(power: Power, victim: Participant, divisor: int) -> int:
    """The highest k100 that passes."""
    resistance = victim.chance(f"Odp{power.resistance}")
    if power.threshold:
        return 100 * (resistance >= power.threshold)
    return victim.fighter.share(resistance, divisor) - power.penalty


def tries(power: Power, victim: Fighter) -> int:
    return 2 if power.kind == "fear" and victim.wards.brave else 1


def effects_of(power: Power, consequence: Consequence, victim: Participant) -> tuple[Effect, ...]:
    """With no rounds yet. What ends with the fight is one of its conditions, and the rest bears the power's name."""
    parts = condition(consequence.state)
    if consequence.state not in OF_THE_PLACE:
        doom = (Effect(DOOM),) if consequence.fatal else ()
        parts = tuple(
            one._replace(source=SOURCE, label=power.name) for one in CONDITIONS[consequence.state] + doom
        )
    if consequence.until_saved:
        save = max(0, save_needed(power, victim, power.consequences[0].divisor))
        return tuple(one._replace(until="saved", save=save) for one in parts)
    return parts


def aura_name(fighter: Fighter, power: Power) -> str:
    """A pack of one kind frightens as one."""
    return "/".join((*fighter.origin.professions[:1], fighter.origin.race, power.name))


def wound(
    changes: Changes, attacker: Participant, attack: Attack, who: int, wounds: int, suffix: str
) -> None:
    """A blow's wounds, and whatever comes with them."""
    carried = carried_by(attacker.fighter, attack) if wounds else []
    powers = [power for power in carried if touches(power, changes[who].fighter)]
    if sapping := next((power for power in powers if power.saps not in ("", "ŻYW")), None):
        _sap(changes, sapping, who, wounds)
    else:
        changes.wound(who, wounds)
    for power in powers:
        if power.saps == "ŻYW":
            _change_life(changes, power.name, attacker.id, -wounds)
        if power.drains:
            _tally(changes, power, who, ENERGY, power.drains)
        _afflict(changes, power, who, f"save{suffix}.{who}.{power.name}")


def spread_auras(changes: Changes) -> None:
    """As a round begins."""
    met: set[tuple[int, str]] = set()
    for source in [one for one in changes.fight.participants if one.fighter.powers]:
        for power in source.fighter.powers:
            if power.when not in AURAS or not source.standing or (power.when == "hurt" and not source.wounds):
                continue
            name = aura_name(source.fighter, power)
            for foe in in_range(changes.fight, source, power):
                if (foe.id, name) in met or name in foe.faced:
                    continue
                met.add((foe.id, name))
                if power.when != "round":
                    changes.put(changes[foe.id]._replace(faced=(*foe.faced, name)))
                if touches(power, foe.fighter):
                    _afflict(changes, power, foe.id, f"save.{changes.fight.round}.{foe.id}.{name}")


def see_round_out(changes: Changes, who: int) -> None:
    """Regeneration, and a venom whose time has come."""
    one = changes[who]
    if one.standing or one.fighter.wards.rises:
        _change_life(changes, REGENERATION, who, -one.fighter.wards.regeneration)
    for effect in one.effects:
        if effect.target == DOOM and effect.rounds == 1:
            _kill(changes, effect.label, who)


def in_range(fight: Fight, one: Participant, power: Power) -> list[Participant]:
    return [foe for foe in fight.foes_of(one) if power.carries(metres_between(one, foe))]


def ready_powers(one: Participant, round_number: int) -> Iterator[Power]:
    """Those that it can use in its turn now."""
    kinds = {power.name: power for power in one.fighter.powers}
    for power in one.fighter.powers:
        if power.when in ("action", "order") and round_number >= power.first_round:
            used = [(kinds[name], at) for name, at in one.powers_used if name in kinds]
            spent = sum(
                other.cost for other, _ in used if other.kind == power.kind and other.store is not None
            )
            is_rested = all(round_number >= at + power.every for other, at in used if other is power)
            if is_rested and (power.store is None or spent + power.cost <= power.store):
                yield power


def use(changes: Changes, move: UsePower) -> None:
    one = changes.able(move.who)
    power = next((one for one in ready_powers(one, changes.fight.round) if one.name == move.power), None)
    if power is None:
        raise Refusal("arms.power_not_ready", name=one.fighter.name)
    targets = [changes[who] for who in dict.fromkeys(move.targets)]
    for target in targets:
        if not power.carries(metres := metres_between(one, target)):
            raise Refusal("fight.out_of_reach", name=target.fighter.name, metres=metres)
    changes.break_spell(one.id)
    one = changes[one.id]._replace(powers_used=(*one.powers_used, (power.name, changes.fight.round)))
    changes.put(one if power.free else one._replace(left=min(one.left, 0), limbs=()))
    changes.tell(Note("power", one.id, text=power.name))
    for target in targets:
        if touches(power, target.fighter):
            _afflict(changes, power, target.id, f"test.{target.id}")
        else:
            changes.tell(Note("immune", target.id, text=f"Odp{power.resistance}"))


def _afflict(changes: Changes, power: Power, who: int, roll_name: str) -> None:
    """Whoever is dying of it already is not tested again."""
    victim = changes[who]
    is_doomed = any(one.target == DOOM and one.label == power.name for one in victim.effects)
    if victim.health == "dead" or is_doomed:
        return
    consequence = _consequence(changes, power, victim, roll_name)
    _, wounds, state, rounds, _, fatal, bleed = consequence
    if wounds:
        amount = wounds.roll(changes.rolls.stream(f"wounds.{roll_name}")).total
        _change_life(changes, power.name, who, victim.fighter.wards.wounds_from(power.resistance, amount))
    if bleed:
        changes.impose(who, "bleeding", loss=bleed)
    if state:
        count = rounds.roll(changes.rolls.stream(f"rounds.{roll_name}")).total if rounds else None
        effects = tuple(one._replace(rounds=count) for one in effects_of(power, consequence, victim))
        changes.affect(who, effects, to_end_of_round=fatal)
    elif fatal:
        _kill(changes, power.name, who)


def _consequence(changes: Changes, power: Power, victim: Participant, roll_name: str) -> Consequence:
    *passable, worst = power.consequences
    if not passable:
        return worst
    names = [roll_name, f"again.{roll_name}"][: tries(power, victim.fighter)]
    roll, die = min((changes.rolls.roll(name), name) for name in names)
    steps = [(save_needed(power, victim, one.divisor), one) for one in passable]
    needed, reached = next((step for step in steps if roll <= step[0]), steps[-1])
    figure = f"Odp{power.resistance}"
    changes.tell(Test(victim.id, figure, needed, roll, roll <= needed, reached.divisor, power.name, die))
    return reached if roll <= needed else worst


def _change_life(changes: Changes, power_name: str, who: int, wounds: int) -> None:
    if wounds := max(wounds, -changes[who].wounds):
        changes.change_life(LifeChange(who, "effect", wounds, effect=(SOURCE, power_name)))


def _kill(changes: Changes, power_name: str, who: int) -> None:
    one = changes[who]
    _change_life(changes, power_name, who, max(0, one.life_left + one.fighter.life))


def _tally(changes: Changes, power: Power, who: int, target: str, amount: int) -> None:
    before = sum(one.amount for one in changes[who].effects if one.name == (SOURCE, power.name))
    changes.affect(who, (Effect(target, before - amount, SOURCE, power.name),))


def _sap(changes: Changes, power: Power, who: int, amount: int) -> None:
    """KMG 171, 173. Whoever has none of the attribute left dies."""
    _tally(changes, power, who, power.saps, amount)
    one = changes[who]
    left = one.fighter.figures.get(power.saps, one.fighter.life) - amount
    to_hit, damage = weakening(left + amount, left) if power.saps == "SF" else (0, 0)
    # The person's own figures follow from the effect. This stands in for them where there is no person.
    attacks = tuple(
        attack._replace(
            to_hit=attack.to_hit - to_hit, damage={kind: own - damage for kind, own in attack.damage.items()}
        )
        for attack in one.fighter.attacks
    )
    figures = {**one.fighter.figures, power.saps: left}
    changes.put(one._replace(fighter=one.fighter._replace(figures=figures, attacks=attacks)))
    if left <= 0:
        _kill(changes, power.name, who)


def weakening(before: Any, after: Any) -> tuple[Any, Any]:
    """What TR and SKUT lose with SF. The forecast passes arrays."""
    return before // 10 - after // 10, before // 4 - after // 4
