"""A blow by release 2's rules."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal, TypeAlias

from karczma.characters.rulebook import rulebook
from karczma.errors import Refusal
from karczma.fight.events import Blow, Harm, Row
from karczma.fight.odds import Odds
from karczma.fight.release_2.field import Field
from karczma.fight.release_2.forms import Attack, Condition, DamageType, Strike
from karczma.fight.release_2.order import Seat

_Row: TypeAlias = Mapping[str, str]


def strike(field: Field, move: Strike) -> None:
    target = field[move.target]
    turn, attacker = field.take_turn(spell=False)
    attack = attacker.fighter.attacks[turn.attack or 0]
    if target.id == attacker.id or (move.type and move.type not in attack.damage):
        raise Refusal("fight.bad_type")
    kind = move.type or max(
        attack.damage, key=lambda kind: _merit(attacker, attack, target, kind), default=None
    )
    odds = _odds(field, attacker, attack, target, move)
    roll = field.roll("hit")
    hit = roll <= min(max(odds.chance, 5), 95) or move.wounds is not None
    special: Literal["critical", "fumble"] | None = None
    if roll <= odds.critical if hit else roll >= odds.fumble:
        special = "critical" if hit else "fumble"
    field.put(field[attacker.id]._replace(target=target.id))
    harms = (
        [_harm(field, attacker, attack, target, kind, bool(special), "", move.wounds)] if hit and kind else []
    )
    fumbles = _rows(field, "fumble", "fumble") if special == "fumble" else []
    for number, row in enumerate(fumbles, 1):
        how, _, whom = row["result"].partition("_")
        others = [one for one in field.seats if one.standing and one.id not in (attacker.id, target.id)]
        victims = others if whom == "other" else [field[attacker.id]]
        if whom not in ("self", "other"):
            if row["condition"] != "blunted" or (kind != "ob" and not attack.natural):
                _suffer(field, attacker.id, row, f".{number}")
        elif victims and kind:
            victim = victims[field.roll(f"bystander.{number}", len(victims)) - 1 if len(victims) > 1 else 0]
            harms.append(
                _harm(field, attacker, attack, victim, kind, how == "crit", f".stray.{number}", None)
            )
    blow = Blow(field.round, turn.moment, attacker.id, target.id, attack.name, kind, odds, roll, hit, special)
    field.events.insert(0, blow._replace(harms=tuple(harms), fumbles=_shown(fumbles), rolls=field.rolled))


def _odds(field: Field, attacker: Seat, attack: Attack, target: Seat, move: Strike) -> Odds:
    fighter, how = target.fighter, move.how
    changed = (attack.to_hit + attacker.bonus("TR")) // attacker.divisor("TR") - attack.to_hit
    to_hit = (("to_hit", attack.to_hit), *_terms(conditions=changed, modifier=how.modifier))
    if how.behind or target.has("helpless") or not target.standing:
        defence = [("armour", fighter.armour_defence), ("behind" if how.behind else "helpless", -30)]
    else:
        is_far = attack.ranged or fighter.attacks[target.held].ranged
        base = ("far", fighter.far) if is_far else ("near", fighter.near)
        shield = (fighter.shield_defence // 2 - fighter.shield_defence) * attack.halves_shield
        changed = base[1] + shield + target.bonus("defence")
        conditions = min(changed, changed // target.divisor("defence")) - base[1] - shield
        others = sum(one.target == target.id and one.id != attacker.id and one.can_act for one in field.seats)
        crowd = -5 * (others if how.attackers is None else how.attackers - 1)
        defence = [base, *_terms(shield=shield, conditions=conditions, crowd=crowd)]
    chance = sum(amount for _, amount in to_hit) - sum(amount for _, amount in defence)
    critical, fumble = (1, 97) if chance <= 5 else (2 << min((chance - 1) // 100, 6), 99 + (chance > 100))
    return Odds(to_hit, tuple(defence), chance, min(critical * attack.critical_times, 95), fumble)


def _terms(**amounts: int) -> list[tuple[str, int]]:
    return [(why, amount) for why, amount in amounts.items() if amount]


def _spread(roll: int, own: int) -> int:
    size, sign = (roll - 50, 1) if roll > 50 else (51 - roll, -1)
    return sign * (size // 2 if own < 30 else size * 2 if own > 200 else size)


def _figures(attacker: Seat, attack: Attack, victim: Seat, kind: DamageType) -> tuple[int, int, int, int]:
    """The damage, the weapon's own, what is absorbed and the percentage that is taken."""
    return (
        attack.damage[kind] // attacker.divisor("damage"),
        attack.own_damage.get(kind, 30),
        victim.fighter.absorb.get(kind, 0) // victim.divisor("absorb"),
        victim.fighter.takes.get(kind, 100),
    )


def _merit(attacker: Seat, attack: Attack, target: Seat, kind: DamageType) -> tuple[int, ...]:
    damage, own, absorb, takes = _figures(attacker, attack, target, kind)
    return _merit_of(damage - absorb, own, takes, attacker.has("weak"))


@lru_cache(maxsize=1024)
def _merit_of(margin: int, own: int, takes: int, weak: bool) -> tuple[int, ...]:
    wounds = [max(0, margin + _spread(roll, own)) * takes // 100 for roll in range(1, 2 if weak else 101)]
    return sum(wounds), margin, wounds[0], wounds[-1]


def _harm(
    field: Field,
    attacker: Seat,
    attack: Attack,
    victim: Seat,
    kind: DamageType,
    critical: bool,
    suffix: str,
    wounds: int | None,
) -> Harm:
    rows, percent = _rows(field, kind, f"critical{suffix}") if critical else [], 100
    if critical:
        roll = field.roll(f"absorb{suffix}")
        percent = next(
            share for top, share in ((10, 0), (25, 10), (50, 50), (99, 100), (100, 200)) if roll <= top
        )
    is_full = any(row["result"] == "full" for row in rows)
    roll = 100 if is_full else 1 if attacker.has("weak") else field.roll(f"damage{suffix}")
    damage, own, absorb, takes = _figures(attacker, attack, victim, kind)
    multiplier = max((int(row["multiplier"] or 1) for row in rows), default=1)
    harm = Harm(
        victim.id, kind, damage, roll, _spread(roll, own), absorb, multiplier, percent, takes, _shown(rows)
    )
    if any(row["kills"] == "1" for row in rows) and not victim.fighter.unliving:
        harm = harm._replace(killing=max(0, 2 * victim.fighter.life - victim.wounds - harm.wounds))
    if wounds is not None:
        harm = harm._replace(overruled=wounds - harm.wounds)
    field.wound(victim.id, harm.wounds)
    for number, row in enumerate(rows if harm.wounds else (), 1):
        _suffer(field, victim.id, row, f"{suffix}.{number}")
    # The test that such a critical called for was left to the game master.
    knockdown = (Row("knockdown"),) if multiplier >= 3 and field[victim.id].standing else ()
    return harm._replace(criticals=harm.criticals + knockdown)


def _suffer(field: Field, who: int, row: _Row, suffix: str) -> None:
    one, unless = field[who], row["unless"]
    if one.health == "dead":
        return
    if unless and field.test(who, unless, one.fighter.figures.get(unless, 50), f"test{suffix}"):
        return
    if row["bleed"] and not one.fighter.unliving:
        count, _, sides = row["bleed"].partition("k")
        loss = sum(field.roll(f"bleed{suffix}.{die + 1}", int(sides)) for die in range(int(count or 1)))
        field.impose(who, Condition("bleeding", loss=loss))
    if row["condition"]:
        die = int(row["rounds_die"] or 0)
        rounds = field.roll(f"rounds{suffix}", die) if die else int(row["rounds"] or 0)
        field.impose(who, Condition(row["condition"], rounds or None))


def _rows(field: Field, table: str, roll_name: str) -> list[_Row]:
    def row_at(roll: int) -> _Row:
        return next(row for row in _tables() if row["table"] == table and roll <= int(row["to"]))

    row = row_at(field.roll(roll_name))
    if row["result"] != "roll_twice":
        return [row]
    return [row_at(field.roll(f"{roll_name}.{number}", 99)) for number in (1, 2)]


def _shown(rows: list[_Row]) -> tuple[Row, ...]:
    return tuple(Row(row["result"], row["place"], row["note"]) for row in rows)


@cache
def _tables() -> list[dict[str, str]]:
    return rulebook(2).table("criticals")
