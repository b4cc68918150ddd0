"""One blow, from the roll to hit to the wounds (KG 77-84, 92-93, 102)."""

from typing import Literal, NamedTuple

from karczma.characters.magic.protections import suffered
from karczma.errors import Refusal
from karczma.fight import afflictions, criticals, manoeuvres, odds
from karczma.fight.changes import Changes
from karczma.fight.conditions import SOURCE, condition
from karczma.fight.criticals import FUMBLE, KNOCKDOWN_MULTIPLIER, TableRow
from karczma.fight.distance import metres_between, reaches
from karczma.fight.events import Blow, Harm, LifeChange, Note, Row
from karczma.fight.fighters import Attack
from karczma.fight.moves import Strike
from karczma.fight.order import has_blow_left, with_blow_used
from karczma.fight.state import Participant

# A net that hits within this share of its chance leaves its victim helpless.
NET_DIVISOR = 10
# The target of an effect that adds to every blow which wounds (KG 126).
WOUNDING = "wounding"


class Swing(NamedTuple):
    """What lands on whomever the blow strikes."""

    attacker: Participant
    attack: Attack
    kind: str | None
    times: int = 1
    absorb_divisor: int = 1


def strike(changes: Changes, move: Strike) -> None:
    fight, turn = changes.fight, changes.take_turn("blow")
    assert turn.attack is not None
    attacker, target = fight.participants[turn.who], changes[move.target]
    attack = attacker.fighter.attacks[turn.attack]
    _check(attacker, attack, target, move.type)
    changes.put(changes[attacker.id]._replace(target=target.id))
    declared = attacker.declared(attack)
    if declared and declared.form == "disarm":
        manoeuvres.disarm(changes, attacker, attack, target, declared)
        return
    swing = Swing(attacker, attack, move.type or odds.best_type(attacker, attack, target))
    chances = odds.odds_of(attacker, attack, target, odds.crowds(fight, attacker.id)[target.id], move.how)
    roll, is_overruled = changes.rolls.roll("hit"), move.wounds is not None
    blow = Blow(fight.round, turn.moment, attacker.id, target.id, attack.name, swing.kind, chances, roll)
    # The blow's line comes before those of what follows from it.
    place = len(changes.events)
    _use_up(changes, attacker.id, attack, target.id)
    if roll <= chances.percent or is_overruled:
        blow = _hit(changes, blow, swing, target, move)
        if blow.hit and attack.sticks and has_blow_left(changes[attacker.id], turn.attack):
            changes.put(with_blow_used(changes[attacker.id], turn.attack))
            changes.tell(Note("stuck", attacker.id, text=attack.name))
    elif roll >= chances.fumble:
        rows = criticals.roll_rows(FUMBLE, changes.rolls, "fumble")
        strays = [_fumble(changes, swing, target, row, f".{at}") for at, row in enumerate(rows, 1)]
        blow = blow._replace(special="fumble", harms=tuple(filter(None, strays)), fumbles=_shown(rows))
    name = declared.name if declared and declared.form == "stance" else ""
    changes.events.insert(place, blow._replace(rolls=dict(changes.rolls.made), manoeuvre=name))


def _check(attacker: Participant, attack: Attack, target: Participant, kind: str | None) -> None:
    if target.id == attacker.id or target.health == "dead":
        raise Refusal("fight.bad_target", name=target.fighter.name)
    if not reaches(attack, metres := metres_between(attacker, target)):
        raise Refusal("fight.out_of_reach", name=target.fighter.name, metres=metres)
    if kind is not None and kind not in odds.types_of(attacker, attack):
        raise Refusal("fight.bad_type")


def _use_up(changes: Changes, who: int, attack: Attack, target_id: int) -> None:
    """What a blow takes, whether or not it hits: a missile, the target's surprise, and their buckler's turn."""
    one = changes[who]
    if attack.ranged and one.missiles > 0:
        totals = one.totals._replace(shots=one.totals.shots + 1)
        changes.put(one._replace(missiles=one.missiles - 1, totals=totals))
    for effect in one.effects:
        if effect.until == "attacks":
            changes.lift(who, effect.name)
    changes.lift(target_id, (SOURCE, "surprised"), quietly=True)
    if changes[target_id].fighter.one_parry_shield:
        manoeuvres.use_guard(changes, target_id, "buckler")


def _hit(changes: Changes, blow: Blow, swing: Swing, target: Participant, move: Strike) -> Blow:
    """`target` is as the blow found them."""
    attacker, attack = swing.attacker, swing.attack
    declared = attacker.declared(attack)
    if move.wounds is None and (foiled := manoeuvres.foil(changes, attack, declared, target, move.how)):
        return blow._replace(foiled=foiled)
    lands = manoeuvres.lands_in_full(changes, declared, target, move.how)
    if declared and declared.evaded and not lands and move.wounds is None:
        return blow._replace(foiled="dodged")
    if declared and lands:
        swing = swing._replace(times=declared.damage_times, absorb_divisor=declared.absorb_divisor)
    if move.how.charge:
        swing = swing._replace(times=swing.times * odds.CHARGE_TIMES)
    special: Literal["critical"] | None = "critical" if blow.roll <= blow.odds.critical else None
    harm = _harm(changes, swing, target.id, critical=bool(special), wounds=move.wounds)
    if attack.ignores_armour:
        changes.impose(target.id, "helpless" if blow.roll <= blow.odds.chance // NET_DIVISOR else "entangled")
    if declared and declared.state and lands:
        changes.impose(target.id, declared.state, declared.rounds or None)
    return blow._replace(hit=True, special=special, harms=(harm,) if harm else ())


def _harm(
    changes: Changes, swing: Swing, who: int, *, critical: bool, wounds: int | None = None, suffix: str = ""
) -> Harm | None:
    """None for an attack that does no damage. `wounds` overrules the dice."""
    (attacker, attack, kind, times, absorb_divisor), rolls, victim = swing, changes.rolls, changes[who]
    if kind is None:
        return None
    rows = criticals.roll_rows(kind, rolls, f"critical{suffix}") if critical else ()
    absorb_percent = criticals.absorb_percent(rolls.roll(f"absorb{suffix}")) if critical else 100
    flat = odds.FLAT_SPREAD * (1 if any(row.result == "full" for row in rows) else -attacker.has("weak"))
    roll = None if flat else rolls.roll(f"damage{suffix}")
    multiplier = max((row.multiplier for row in rows), default=1)
    harm = Harm(
        who,
        kind,
        odds.damage_of(attacker, attack, kind),
        roll,
        flat if roll is None else odds.spread(roll, odds.own_damage(attack, kind)),
        odds.absorb_of(victim, kind) // absorb_divisor,
        multiplier * times,
        absorb_percent,
        victim.fighter.wards.share_taken(attack.edge, kind),
        _shown(rows),
    )
    if victim.effects and wounds is None:
        left, effects = suffered(
            victim.effects, harm.wounds, rolls.stream(f"ward{suffix}"), "shots" if attack.ranged else "blows"
        )
        changes.put(victim._replace(effects=effects))
        harm = harm._replace(warded=left - harm.wounds)
    is_proof = not harm.takes_percent or (harm.warded and not harm.wounds)
    if any(row.kills for row in rows) and not (is_proof or victim.fighter.unliving):
        harm = harm._replace(killing=max(0, victim.life_left + victim.fighter.life - harm.wounds))
    if wounds is not None:
        harm = harm._replace(overruled=wounds - harm.wounds)
    afflictions.wound(changes, attacker, attack, who, harm.wounds, suffix)
    # A critical that the armour stops has no further effect.
    if harm.wounds:
        for effect in attacker.effects:
            if effect.target == WOUNDING:
                changes.change_life(LifeChange(who, "effect", effect.amount, effect=effect.name))
        for number, row in enumerate(rows, 1):
            _suffer(changes, who, row, f"{suffix}.{number}")
        is_shaken = multiplier >= KNOCKDOWN_MULTIPLIER and changes[who].can_act
        if is_shaken and not changes.test(who, "aZR", f"balance{suffix}"):
            changes.impose(who, "prone", 1)
    return harm


def _fumble(changes: Changes, swing: Swing, target: Participant, row: TableRow, suffix: str) -> Harm | None:
    attacker = swing.attacker
    how, _, whom = row.result.partition("_")
    if whom not in ("self", "other"):
        if row.condition != "blunted" or (swing.kind != "ob" and not swing.attack.natural):
            _suffer(changes, attacker.id, row, suffix)
        return None
    victims = [attacker.id] if whom == "self" else bystanders(changes, attacker.id, target)
    if not victims:
        return None
    victim = victims[changes.rolls.roll(f"bystander{suffix}", len(victims)) - 1 if len(victims) > 1 else 0]
    return _harm(changes, swing, victim, critical=how == "crit", suffix=f".stray{suffix}")


def bystanders(changes: Changes, attacker: int, target: Participant) -> list[int]:
    """Whoever else stands where the target does."""
    near = (one.id for one in changes.fight.participants if one.standing and one.at == target.at)
    return [who for who in near if who not in (attacker, target.id)]


def _suffer(changes: Changes, who: int, row: TableRow, suffix: str) -> None:
    one, rolls = changes[who], changes.rolls
    if one.health == "dead" or (row.unless and changes.test(who, row.unless, f"test{suffix}")):
        return
    if row.bleed and not one.fighter.unliving:
        count, sides = row.bleed
        loss = sum(rolls.roll(f"bleed{suffix}.{die + 1}", sides) for die in range(count))
        changes.impose(who, "bleeding", loss=loss)
    if row.rounds_die:
        changes.impose(who, row.condition, rolls.roll(f"rounds{suffix}", row.rounds_die))
    elif row.condition:
        # The tables say "to the end of the next round", which is their 2.
        changes.affect(who, condition(row.condition, row.rounds or None), to_end_of_round=row.rounds > 1)


def _shown(rows: tuple[TableRow, ...]) -> tuple[Row, ...]:
    return tuple(Row(row.result, row.place, row.note) for row in rows)
