"""One fighter's whole card, and what their next blow could do."""

from typing import TypedDict

from karczma.app.context import Context
from karczma.app.fight.names import calling, shown
from karczma.characters.gear.catalogue import weapons
from karczma.fight import odds
from karczma.fight.fighters import Attack, Spell
from karczma.fight.odds import Circumstances
from karczma.fight.state import Participant


class AttackView(TypedDict):
    name: str
    # Its group of weapons, for a picture.
    group: str
    toHit: int
    damage: dict[str, int]
    delay: int
    attacks: int
    perRounds: int
    ranged: bool
    natural: bool


class SpellView(TypedDict):
    name: str
    cost: int
    delay: int
    resistance: int


class CardView(TypedDict):
    id: int
    calling: str
    level: int
    speed: int
    near: int
    far: int
    absorb: dict[str, int]
    attacks: list[AttackView]
    held: int
    figures: dict[str, int]
    magicPoints: int
    magicLeft: int


class Prospect(TypedDict):
    """The wounds of an ordinary hit of one type."""

    type: str
    least: int
    most: int


class AimView(TypedDict):
    target: int
    percent: int
    toHit: int
    defence: int
    attackers: int
    best: str | None
    prospects: list[Prospect]


def card_view(context: Context, one: Participant) -> CardView:
    fighter = one.fighter
    return {
        "id": one.id,
        "calling": calling(context, fighter.origin),
        "level": fighter.level,
        "speed": one.speed,
        "near": fighter.near,
        "far": fighter.far,
        "absorb": dict(fighter.absorb),
        "attacks": [_attack_view(context, attack) for attack in fighter.attacks],
        "held": one.held,
        "figures": dict(fighter.figures),
        "magicPoints": fighter.magic_points,
        "magicLeft": fighter.magic_points - one.magic_spent,
    }


def spell_view(context: Context, spell: Spell) -> SpellView:
    name = shown(context, spell.name)
    return {"name": name, "cost": spell.cost, "delay": spell.delay, "resistance": spell.resistance}


def aim_view(
    attacker: Participant,
    attack: Attack,
    target: Participant,
    others: int,
    how: Circumstances = odds.ORDINARY,
) -> AimView:
    chances = odds.odds_of(attacker, attack, target, others, how)
    to_hit = sum([amount for _, amount in chances.to_hit])
    prospects = odds.prospects(attacker, attack, target)
    return {
        "target": target.id,
        "percent": chances.percent,
        "toHit": to_hit,
        "defence": to_hit - chances.chance,
        "attackers": others + 1,
        "best": odds.best_of(prospects),
        "prospects": [
            {"type": kind, "least": wounds.least, "most": wounds.most} for kind, wounds in prospects.items()
        ],
    }


def _attack_view(context: Context, attack: Attack) -> AttackView:
    weapon = weapons().get(attack.name)
    return {
        "name": shown(context, attack.name),
        "group": weapon.group if weapon else "",
        "toHit": attack.to_hit,
        "damage": dict(attack.damage),
        "delay": attack.delay,
        "attacks": attack.attacks * attack.limbs,
        "perRounds": attack.per_rounds,
        "ranged": attack.ranged,
        "natural": attack.natural,
    }
