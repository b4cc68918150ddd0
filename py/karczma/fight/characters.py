"""A character as a fighter: its combat line, with a second attack for its ranged weapon."""

from functools import cache

from karczma.characters.book import spells
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of, ranged_of
from karczma.characters.gear.combat import BARE_HANDS, CombatLine
from karczma.characters.gear.items import Weapon
from karczma.characters.magic.reading import known_to
from karczma.characters.rulebook import LATEST
from karczma.characters.templates import ATTRIBUTES
from karczma.fight.fighters import RESISTANCES, Attack, Fighter, Origin, Spell
from karczma.fight.order import SEGMENT
from karczma.fight.storage import MAX_BLOWS, MAX_DELAY, MAX_NAME


def attack_of(weapon: Weapon, line: CombatLine, *, natural: bool = False) -> Attack:
    ranged = line.range > 0
    return Attack(
        weapon.name,
        line.to_hit,
        dict(line.damage),
        min(line.delay, MAX_DELAY),
        min(max(1, line.attacks), MAX_BLOWS),
        line.per_rounds,
        own_damage=dict(weapon.ranged_damage if ranged else weapon.damage) if _has_own(weapon, line) else {},
        proficiency=line.proficiency,
        ranged=ranged,
        ready_delay=_ready_delays().get(weapon.name, 0),
        halves_shield=weapon.halves_shield,
        critical_times=weapon.critical_factor,
        natural=natural,
    )


def fighter_of(character: Character, name: str = "") -> Fighter:
    """`name` is for one who has none of their own."""
    line, ranged_line, gear = combat_of(character), ranged_of(character), character.gear
    attacks = [attack_of(gear.weapon or BARE_HANDS, line)]
    if gear.ranged and ranged_line:
        attacks.append(attack_of(gear.ranged, ranged_line))
    stats, (race, careers, _) = character.figures(), character.build
    figures = dict(zip((*ATTRIBUTES, *RESISTANCES), (*stats.attributes, *stats.resistances), strict=True))
    known = (_spell(spell, line.speed) for spell in character.spells)
    return Fighter(
        (character.person.name or name)[:MAX_NAME],
        max(1, figures["ŻYW"]),
        max(0, line.speed),
        tuple(attacks),
        line.near,
        line.far,
        dict(line.absorb),
        line.shield_defence,
        line.armour_defence,
        figures,
        level=max((career.level for career in careers), default=0),
        player=character.profile is not None,
        magic_points=character.magic_points,
        spells=tuple(spell for spell in known if spell),
        known_spells=tuple([known_to(character, spell) for spell in character.known_spells]),
        origin=Origin(
            race=race.kin if race else "",
            sex=character.person.sex,
            professions=tuple(career.profession.origin for career in careers),
        ),
    )


def _has_own(weapon: Weapon, line: CombatLine) -> bool:
    """Damage typed in for someone with no weapon stands for an ordinary one."""
    return weapon is not BARE_HANDS or not any(
        part.source == "overwritten" for kind in line.damage for part in line.sums[f"damage.{kind}"]
    )


@cache
def _ready_delays() -> dict[str, int]:
    return {row["name"]: int(row["ready_delay"]) for row in LATEST.table("weapons") if row["ready_delay"]}


def _spell(spell: spells.Spell, speed: int) -> Spell | None:
    """A time in dice counts as its number of dice. One of hours or days has no place in a fight."""
    if spell.unit not in ("segment", "round"):
        return None
    count = int(spell.time) if spell.time.isdigit() else int(spell.time.partition("k")[0] or 1)
    delay = count * (max(1, speed // SEGMENT) if spell.unit == "round" else 1)
    return Spell(spell.name, spell.cost, min(max(1, delay), MAX_DELAY), spell.resistance)
