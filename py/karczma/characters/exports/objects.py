"""A character as a JSON object for other programs. Its names are the game's own, in any language."""

import json
from collections.abc import Callable, Iterable, Iterator

from karczma.characters.book.spells import casters
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of, ranged_of, second_of
from karczma.characters.gear.combat import CombatLine
from karczma.characters.gear.schooling import proficiency_count
from karczma.characters.generation.outfitting import WI
from karczma.characters.skills.table import known_skills
from karczma.characters.storage.packing import StoredCharacter
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording
from karczma.shapes import write
from karczma.untrusted import Json


def as_object(character: Character, words: Wording) -> dict[str, Json]:
    (name, sex, height, mass), build, gear = character.person, character.build, character.gear
    figures, line, ranged = character.figures(), combat_of(character), ranged_of(character)
    return {
        "name": name or None,
        "race": build.race.name if build.race else None,
        "sex": sex or None,
        "height": height or None,
        "weight": mass or None,
        "professions": [{"name": career.profession.name, "level": career.level} for career in build.careers],
        "attributes": dict(zip(ATTRIBUTES, figures.attributes, strict=True)),
        "resistances": figures.resistances,
        "proficiencies": [
            {"weapon": one.name, "value": one.value} for one in character.lines() if not one.struck
        ],
        "allowance": proficiency_count(build) if build.learns_groups else build.allowance or None,
        "life": figures.attributes[0] - character.wounds,
        "limits": words.notes(character),
        "note": character.note,
        "rules": build.rules.rule_set,
        "gear": {
            "weapon": gear.weapon.name if gear.weapon else None,
            "armour": gear.armour.name if gear.armour else None,
            "shield": gear.shield.name if gear.shield else None,
        },
        "combat": {**_attack(line), "defence": {"near": line.near, "far": line.far}, "absorb": line.absorb},
        "current": {"ZR": line.dexterity, "SZ": line.speed},
        "ranged": {"weapon": gear.ranged.name, **_attack(ranged), "range": ranged.range}
        if gear.ranged and ranged
        else None,
        "second": {"weapon": gear.second.name, **_attack(second)}
        if gear.second and (second := second_of(character))
        else None,
        "training": [{"name": one.name, "group": one.group or None} for one in character.training],
        "misfits": words.misfits(character),
        "magic": _magic(character, figures.attributes[WI]),
        "skills": [*known_skills(character.build)],
        "look": words.trait(character, "look") or None,
        "manner": words.trait(character, "manner") or None,
        "experience": character.experience,
    }


def as_json(
    characters: Iterable[Character],
    words: Wording,
    title: str = "",
    more: Callable[[Character], dict[str, Json]] = lambda _: {},
) -> Iterator[str]:
    """A list with one character a line. Each also holds all that it takes to bring it back.

    `more` gives each one further keys.
    """
    yield "["
    gap = "\n"
    for character in characters:
        record = {"record": write(StoredCharacter, character)}
        yield gap + json.dumps(
            {**as_object(character, words), **more(character), **record}, ensure_ascii=False
        )
        gap = ",\n"
    yield "\n]\n"


def _attack(line: CombatLine) -> dict[str, Json]:
    return {
        "proficiency": line.proficiency,
        "to_hit": line.to_hit,
        "damage": line.damage,
        "delay": line.delay,
        "attacks": line.attacks,
        "per_rounds": line.per_rounds,
    }


def _magic(character: Character, faith: int) -> Json:
    circles = [caster.circle for caster in casters(character.build, faith)]
    if not (circles or character.spells or character.magic_points):
        return None
    spells: list[Json] = [
        {
            "name": one.name,
            "circle": one.circle,
            "PM": one.cost,
            "time": one.time,
            "unit": one.unit,
            "range": one.range,
        }
        for one in character.spells
    ]
    return {"circle": max(circles, default=None), "PM": character.magic_points, "spells": spells}
