"""What a creature fights with, where it differs from a character."""

from karczma.characters.character import Character
from karczma.characters.editing import MAX_FIGURE
from karczma.characters.effects import Effect
from karczma.characters.figures.combat import SF, combat_of
from karczma.characters.gear.items import Weapon
from karczma.characters.generation.drilling import drilled
from karczma.characters.generation.outfitting import with_wanted_gear
from karczma.characters.generation.styles import style_of
from karczma.characters.nature import NaturalAttack
from karczma.dice.chance import Chance
from karczma.fight.attacks import near_defence
from karczma.fight.bestiary.entries import Creature
from karczma.fight.order import SEGMENT

# A hide that stops this much is armour enough.
THICK_HIDE = 50


def armed(monster: Character, creature: Creature, chance: Chance) -> Character:
    if max(creature.absorb) >= THICK_HIDE or creature.kind == "olbrzym":
        monster = monster.with_item("armour", None).with_item("shield", None)
    monster = _with_weapon_of_its_kind(monster, creature, chance)
    carried = [item.name for item in monster.gear if item]
    bonuses = [
        Effect(f"BG:{group}", bonus, "monster", creature.name)
        for group, bonus, only, _ in creature.weapons
        if only in carried
    ]
    return drilled(monster._replace(modifiers=(*monster.modifiers, *bonuses)))


def unarmed(monster: Character, attacks: tuple[NaturalAttack, ...]) -> Character:
    """With its first natural attack in hand, and the defence of them all."""
    monster = monster.with_item("weapon", attacks[0].weapon)
    near = min(MAX_FIGURE, near_defence(monster, attacks))
    return monster if near == combat_of(monster).near else monster._replace(overwritten=(("near", near),))


def _with_weapon_of_its_kind(monster: Character, creature: Creature, chance: Chance) -> Character:
    """An ogre takes a club, if its profession allows one, and is as good with it as with what it lays down."""
    held, strength, speed = monster.gear.weapon, monster.attribute(SF), combat_of(monster).speed
    melee = style_of(monster.build).melee
    usable = {
        kind: [
            one
            for one in melee.get(kind.group, ())
            if one.min_strength <= strength and kind.only in ("", one.name)
        ]
        for kind in creature.weapons
    }
    best = max((kind.bonus for kind, options in usable.items() if options), default=None)
    if not held or best is None or not monster.build.learns_groups:
        return monster
    kind = chance.pick([kind for kind, options in usable.items() if options and kind.bonus == best])
    options = usable[kind]
    if kind.favourite in [one.name for one in options]:
        options = [one for one in options if one.name == kind.favourite]

    def harm_in_a_round(weapon: Weapon) -> float:
        blows = min(weapon.attacks / weapon.per_rounds, speed / (SEGMENT * weapon.delay))
        # Squared, since armour takes its share of each blow.
        return blows * max(amount for _, amount in weapon.damage) ** 2

    weapon = max(options, key=harm_in_a_round)
    swapped = {held.group: weapon.group, weapon.group: held.group}
    learned = tuple(one._replace(group=swapped.get(one.group, one.group)) for one in monster.learned)
    return with_wanted_gear(monster._replace(learned=learned), [("weapon", weapon)])
