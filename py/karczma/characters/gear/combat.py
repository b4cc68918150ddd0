"""The combat line (KG 76-77, 98), from plain figures: a character's, a monster's or ones typed in."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from karczma.characters.effects import Effect
from karczma.characters.figures.parts import Part, affected, overwritten, share, total
from karczma.characters.gear.items import DAMAGE_TYPES, Armour, Weapon
from karczma.characters.gear.smithing import metal_to_hit
from karczma.characters.gear.training import Training, extra_attacks, strikes_once

# The book gives no figures for an untrained fist, so it wounds by strength alone.
BARE_HANDS = Weapon("Gołe ręce", damage=(("ob", 0),), delay=2)
# Current ZR between these adds nothing to defence.
CLUMSY, NIMBLE = 30, 50

FIGURES = (
    *("proficiency", "to_hit", *(f"damage.{kind}" for kind in DAMAGE_TYPES), "delay", "attacks"),
    *("dexterity", "speed", "far", "near", *(f"absorb.{kind}" for kind in DAMAGE_TYPES)),
)
# The targets of the effects on a figure, and the least that they leave of it: otherwise its own name, and 0.
_AFFECTED: Mapping[str, tuple[tuple[str, ...], int | None]] = {
    "to_hit": (("TR",), None),
    "far": (("defence",), None),
    "near": (("near",), None),
    "delay": (("delay",), 1),
    "attacks": (("attacks",), 1),
}


class Combatant(NamedTuple):
    """SF, full ZR and SZ, and BG in the weapon's group."""

    strength: int
    dexterity: int
    speed: int
    proficiency: int
    weapon: Weapon | None = None
    armour: Armour | None = None
    shield: Armour | None = None
    skin: Armour | None = None
    # Throws the weapon. One that can only be shot is always shot.
    throws: bool = False
    round_up: bool = False
    # Further parts of `to_hit`, `damage`, `delay`, `far` or `absorb`.
    bonuses: tuple[tuple[str, Part], ...] = ()
    # By the names in FIGURES. What derives from them follows.
    overwritten: Mapping[str, int] = MappingProxyType({})
    effects: Sequence[Effect] = ()
    training: Sequence[Training] = ()
    # The weapon is in the other hand.
    off_hand: bool = False

    @property
    def at_range(self) -> bool:
        return bool(self.weapon and self.weapon.ranged_damage and (self.throws or self.weapon.is_shot))


class CombatLine(NamedTuple):
    # BG, TR and SKUT. A weapon that only entangles has no damage.
    proficiency: int
    to_hit: int
    damage: Mapping[str, int]
    delay: int
    attacks: int
    per_rounds: int
    # In metres, of a shot or a throw; 0 in melee.
    range: int
    # Current ZR and SZ.
    dexterity: int
    speed: int
    # Defence, and wyparowania.
    far: int
    near: int
    absorb: Mapping[str, int]
    # Two parts of the defence: what a flail halves, and what is left to the helpless.
    shield_defence: int
    armour_defence: int
    # Each figure's parts, by the names in FIGURES.
    sums: Mapping[str, list[Part]]


def skill_quarters(proficiency: int) -> int:
    """m, the multiplier of a weapon's damage and defence, in quarters.

    >>> [skill_quarters(bg) / 4 for bg in (25, 26, 75, 76, 125, 126, 176)]
    [0.25, 0.5, 0.5, 1.0, 1.0, 1.5, 2.0]
    """
    return 1 if proficiency <= 25 else 2 * -(-(proficiency - 25) // 50)


def combat_line(who: Combatant) -> CombatLine:
    """
    >>> sword = Weapon("Miecz", damage=(("tn", 120),), defence=20)
    >>> combat_line(Combatant(140, 50, 50, 120, sword)).damage
    {'tn': 155}
    """
    weapon, sums = who.weapon or BARE_HANDS, _Sums(who)
    proficiency = sums.add("proficiency", [Part("proficiency", weapon.group, who.proficiency)])
    quarters = skill_quarters(proficiency)
    to_hit = sums.to_hit(weapon, proficiency)
    damage = sums.damage(weapon, quarters)
    delay = sums.add("delay", [Part("item", weapon.name, weapon.delay)], least=1)
    attacks = sums.attacks(weapon)
    worn = [piece for piece in (who.armour, who.shield, who.skin) if piece]
    dexterity = sums.slowed("dexterity", "ZR", who.dexterity, [one.dexterity_divisor for one in worn])
    speed = sums.slowed("speed", "SZ", who.speed, [one.speed_divisor for one in worn])
    far = sums.far_defence(worn, dexterity)
    parry = [sums.multiplied(weapon.name, weapon.defence, quarters)] if weapon.defence else []
    near = sums.add("near", [Part("far", "", far), *parry])
    absorb = {
        kind: sums.add(
            f"absorb.{kind}", [Part("item", one.name, one.absorb[at]) for one in worn if one.absorb[at]]
        )
        for at, kind in enumerate(DAMAGE_TYPES)
    }
    thrown = share(who.strength, weapon.range_divisor, who.round_up) if weapon.range_divisor else 0
    return CombatLine(
        *(proficiency, to_hit, damage, delay, attacks, weapon.per_rounds),
        range=(weapon.range_metres or thrown) if who.at_range else 0,
        dexterity=dexterity,
        speed=speed,
        far=far,
        near=near,
        absorb=absorb,
        shield_defence=who.shield.defence if who.shield else 0,
        armour_defence=sum(piece.defence for piece in (who.armour, who.skin) if piece),
        sums=sums.parts,
    )


class _Sums:
    def __init__(self, who: Combatant) -> None:
        self.who = who
        self.parts: dict[str, list[Part]] = {}

    def add(self, figure: str, parts: list[Part], least: int | None = None) -> int:
        parts += [part for target, part in self.who.bonuses if target == figure.partition(".")[0]]
        if least is not None and total(parts) < least:
            parts.append(Part("least", "", least - total(parts), basis=least))
        parts = overwritten(parts, self.who.overwritten.get(figure))
        if self.who.effects:
            targets, floor = _AFFECTED.get(figure, ((figure, figure.partition(".")[0]), 0))
            if figure == "near" and figure in self.who.overwritten:
                targets += ("defence",)  # It no longer follows from the far one.
            parts = affected(parts, self.who.effects, *targets, least=floor)
        self.parts[figure] = parts
        return total(parts)

    def shared(self, attribute: str, value: int, divisor: int) -> Part:
        return Part(
            "current_share", attribute, share(value, divisor, self.who.round_up), None, divisor, value
        )

    def multiplied(self, weapon: str, value: int, quarters: int) -> Part:
        return Part("weapon", weapon, share(value * quarters, 4, self.who.round_up), None, quarters, value)

    def to_hit(self, weapon: Weapon, proficiency: int) -> int:
        parts = [
            Part("proficiency", weapon.group, proficiency),
            self.shared("SF", self.who.strength, 10),
            self.shared("ZR", self.who.dexterity, 10),
        ]
        if weapon.to_hit_bonus:
            parts.append(Part("item", weapon.name, weapon.to_hit_bonus))
        if weapon.metal and metal_to_hit(weapon):
            parts.append(Part(weapon.metal, "", metal_to_hit(weapon)))
        if weapon.magic_to_hit:
            parts.append(Part("forged", weapon.name, weapon.magic_to_hit))
        return self.add("to_hit", parts)

    def attacks(self, weapon: Weapon) -> int:
        who = self.who
        if who.off_hand and strikes_once(who.training, weapon):
            return self.add("attacks", [Part("off_hand", "", 1)])
        extra = (
            [Part("modifier", *pair) for pair in extra_attacks(who.training, weapon)] if who.training else []
        )
        return self.add("attacks", [Part("item", weapon.name, weapon.attacks), *extra])

    def damage(self, weapon: Weapon, quarters: int) -> dict[str, int]:
        who = self.who
        adds_strength = weapon.ranged_adds_strength or not who.at_range
        strength = [self.shared("SF", who.strength, 4)] if adds_strength else []
        forged = [Part("forged", weapon.name, weapon.magic_damage)] if weapon.magic_damage else []
        own = dict(weapon.ranged_damage if who.at_range else weapon.damage)
        typed = [kind for kind in DAMAGE_TYPES if f"damage.{kind}" in who.overwritten]
        # Damage typed in for someone with no weapon stands for the weapon.
        kinds = (
            typed if typed and not who.weapon else [kind for kind in DAMAGE_TYPES if kind in (*own, *typed)]
        )
        return {
            kind: self.add(
                f"damage.{kind}",
                [self.multiplied(weapon.name, own[kind], quarters), *strength, *forged]
                if kind in own
                else [],
            )
            for kind in kinds
        }

    def slowed(self, figure: str, attribute: str, full: int, divisors: list[int]) -> int:
        return self.add(figure, [self.shared(attribute, full, max(divisors, default=1))])

    def far_defence(self, worn: list[Armour], dexterity: int) -> int:
        parts = [Part("item", piece.name, piece.defence) for piece in worn if piece.defence]
        if not CLUMSY <= dexterity <= NIMBLE:
            threshold = NIMBLE if dexterity > NIMBLE else CLUMSY
            parts.append(Part("agility", "", dexterity - threshold, None, threshold, dexterity))
        return self.add("far", parts)
