"""What is known of a blow before any die is rolled (KG 77-84, 93, 102)."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from karczma.characters.effects import applied
from karczma.fight.fighters import HEAVY_DAMAGE, LIGHT_DAMAGE, Attack, Fighter
from karczma.fight.state import Fight, Participant

ALWAYS_HITS, ALWAYS_MISSES = 5, 96
CROWD_PENALTY = 5
HELPLESS_PENALTY = 30
# Against a shot, for each time that the target is smaller than whoever shoots.
SMALL_TARGET_BONUS = 25
# In place of the damage roll, for a fine blow and against a weak one.
FLAT_SPREAD = 50
CHARGE_TIMES = 2

# What is added to a figure, and why: `near`, `crowd`, `conditions`...
Term = tuple[str, int]


class Circumstances(NamedTuple):
    """What the game master says of one blow."""

    behind: bool = False
    modifier: int = 0
    # How many attack the target, if not those who last struck at them.
    attackers: int | None = None
    # A charge, or a weapon set against one.
    charge: bool = False


class Odds(NamedTuple):
    to_hit: tuple[Term, ...]
    defence: tuple[Term, ...]
    chance: int
    # A roll up to the first is a critical, and one from the second on a fumble.
    critical: int
    fumble: int

    @property
    def percent(self) -> int:
        return min(max(self.chance, ALWAYS_HITS), ALWAYS_MISSES - 1)


ORDINARY = Circumstances()


def crowds(fight: Fight, but: int) -> Counter[int | None]:
    """How many are at each fighter, leaving one out."""
    return Counter(one.target for one in fight.participants if one.id != but and one.can_act)


def odds_of(
    attacker: Participant, attack: Attack, target: Participant, others: int, how: Circumstances = ORDINARY
) -> Odds:
    """`others` is how many attack the target besides this attacker."""
    declared = attacker.declared(attack)
    to_hit = to_hit_terms(attacker, attack)
    _add(to_hit, "modifier", how.modifier)
    defence = defence_terms(
        attack, target, others if how.attackers is None else how.attackers - 1, how.behind
    )
    if attack.ranged:
        _add(defence, "small", smallness(attacker.fighter, target.fighter))
    chance = _total(to_hit) - _total(defence)
    critical, fumble = special_rolls(chance)
    wildness = declared.critical_times if declared else 1
    critical = min(critical * attack.critical_times * wildness, ALWAYS_MISSES - 1)
    return Odds(tuple(to_hit), tuple(defence), chance, critical, 101 - (101 - fumble) * wildness)


def to_hit_terms(attacker: Participant, attack: Attack) -> list[Term]:
    declared, terms = attacker.declared(attack), [("to_hit", attack.to_hit)]
    _add(terms, "manoeuvre", declared.to_hit if declared else 0)
    _add(terms, "conditions", attacker.changed(_total(terms), "TR") - _total(terms))
    return terms


def smallness(shooter: Fighter, target: Fighter) -> int:
    return SMALL_TARGET_BONUS * max(0, shooter.height // target.height - 1) if target.height else 0


def special_rolls(chance: int) -> tuple[int, int]:
    """
    >>> [special_rolls(chance) for chance in (5, 100, 200, 201)]
    [(1, 97), (2, 99), (4, 100), (8, 100)]
    """
    if chance <= ALWAYS_HITS:
        return 1, 97
    return (2, 99) if chance <= 100 else (2 << min((chance - 1) // 100, 6), 100)


def spread(roll: int, own_damage: int) -> int:
    """The random part of the damage. Halving rounds towards 0, so that it favours neither side.

    >>> spread(50, 120), spread(51, 120), spread(100, 20), spread(1, 250)
    (-1, 1, 25, -100)
    """
    size, sign = (roll - 50, 1) if roll > 50 else (51 - roll, -1)
    return sign * (
        size // 2 if own_damage < LIGHT_DAMAGE else size * 2 if own_damage > HEAVY_DAMAGE else size
    )


def own_damage(attack: Attack, kind: str) -> int:
    return attack.own_damage.get(kind, LIGHT_DAMAGE)


def damage_of(attacker: Participant, attack: Attack, kind: str) -> int:
    return attacker.changed(attack.damage[kind], "damage", f"damage.{kind}")


def absorb_of(target: Participant, kind: str) -> int:
    return max(0, target.changed(target.fighter.absorb.get(kind, 0), "absorb", f"absorb.{kind}"))


def types_of(attacker: Participant, attack: Attack) -> list[str]:
    """The types of damage that they can choose from."""
    declared = attacker.declared(attack)
    return [declared.kind] if declared and declared.kind else list(attack.damage)


class Prospect(NamedTuple):
    """The wounds of an ordinary hit. The better of two compares as the greater."""

    mean: float
    # The damage less what is absorbed.
    margin: int
    least: int
    most: int


def prospect(
    attacker: Participant, attack: Attack, target: Participant, kind: str, how: Circumstances = ORDINARY
) -> Prospect:
    """With a manoeuvre that the target may test against, it is the hit in which they fail."""
    declared = attacker.declared(attack)
    return _prospect(
        damage_of(attacker, attack, kind),
        (declared.damage_times if declared else 1) * (CHARGE_TIMES if how.charge else 1),
        absorb_of(target, kind) // (declared.absorb_divisor if declared else 1),
        None if attacker.has("weak") else own_damage(attack, kind),
        target.fighter.wards.share_taken(attack.edge, kind),
    )


def prospects(
    attacker: Participant, attack: Attack, target: Participant, how: Circumstances = ORDINARY
) -> dict[str, Prospect]:
    return {kind: prospect(attacker, attack, target, kind, how) for kind in types_of(attacker, attack)}


def best_type(attacker: Participant, attack: Attack, target: Participant) -> str | None:
    return best_of(prospects(attacker, attack, target))


def best_of(by_type: Mapping[str, Prospect]) -> str | None:
    """The type that wounds most on average; where none gets through, the one that comes nearest."""
    return max(by_type, key=by_type.__getitem__, default=None)


def nobody_can_be_hurt(fight: Fight) -> bool:
    """Whether no ordinary blow of anyone standing could wound a foe, and nobody has a spell or a breath."""
    for one in filter(lambda one: one.standing, fight.participants):
        has_breath = any(power.when == "action" for power in one.fighter.powers)
        if has_breath or (one.magic > 0 and one.fighter.known_spells):
            return False
    return not any(
        prospect(one, attack, foe, kind).most
        for one in fight.participants
        if one.standing
        for foe in fight.foes_of(one)
        for attack in one.fighter.attacks
        for kind in attack.damage
    )


def is_defenceless(target: Participant) -> bool:
    return not target.standing or target.has("helpless")


@lru_cache(maxsize=2048)
def _prospect(damage: int, times: int, absorb: int, own: int | None, takes: int) -> Prospect:
    spreads = (-FLAT_SPREAD,) if own is None else _spreads(own)
    wounds = [max(0, (damage + part) * times - absorb) * takes // 100 for part in spreads]
    return Prospect(sum(wounds) / len(wounds), damage * times - absorb, wounds[0], wounds[-1])


@lru_cache(maxsize=256)
def _spreads(own: int) -> tuple[int, ...]:
    return tuple(spread(roll, own) for roll in range(1, 101))


def defence_terms(attack: Attack, target: Participant, others: int, behind: bool) -> list[Term]:
    fighter = target.fighter
    shield = 0 if fighter.one_parry_shield and "buckler" in target.guards_used else fighter.shield_defence
    shield //= 2 if attack.halves_shield else 1
    armour = 0 if attack.ignores_armour else fighter.armour_defence
    if behind or is_defenceless(target):
        why = "behind" if behind else "helpless"
        return [("armour", armour), (why, -HELPLESS_PENALTY), *_protective_magic(target)]
    if target.has("prone"):
        terms = [("armour", armour), ("prone", -HELPLESS_PENALTY), *_protective_magic(target)]
        _add(terms, "shield", shield)
        return terms
    # Nobody parries a shot, or with a bow, or while casting.
    is_far = attack.ranged or target.in_hand.ranged or target.casting or target.has("disarmed")
    terms = [("far", fighter.far) if is_far else ("near", fighter.near)]
    _add(terms, "shield", shield - fighter.shield_defence)
    _add(terms, "armour", armour - fighter.armour_defence)
    if (
        (declared := target.declared())
        and not target.casting
        and (declared.reach == "any" or not attack.ranged)
    ):
        _add(terms, "manoeuvre", declared.defence)
    if target.effects:
        _add(terms, "conditions", under_effects(_total(terms), target, is_near=not is_far) - _total(terms))
    _add(terms, "crowd", -CROWD_PENALTY * others)
    return terms


def under_effects(defence: int, target: Participant, *, is_near: bool) -> int:
    """Halving a defence below 0 would raise it."""
    figures = ("defence", "near") if is_near else ("defence",)
    undivided = tuple(effect for effect in target.effects if effect.operation != "/")
    return min(target.changed(defence, *figures), applied(defence, undivided, *figures))


def _protective_magic(target: Participant) -> list[Term]:
    spells = tuple(
        effect for effect in target.effects if effect.source == "spell" and effect.operation == "+"
    )
    return [("magic", amount)] if (amount := max(0, applied(0, spells, "defence"))) else []


def _add(terms: list[Term], why: str, amount: int) -> None:
    if amount:
        terms.append((why, amount))


def _total(terms: list[Term]) -> int:
    return sum([amount for _, amount in terms])
