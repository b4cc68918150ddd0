"""A character as its card shows it, in the page's language."""

from functools import lru_cache
from typing import TypedDict

from karczma.app.context import Context
from karczma.app.magic.views import MagicView, magic_view
from karczma.app.npc.constants import GearSlot
from karczma.app.party.inns import InnView, inn_view
from karczma.app.skills.lists import SkillView, skill_views
from karczma.app.wording import wording_in
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of, ranged_of, second_of
from karczma.characters.gear.combat import CombatLine
from karczma.characters.gear.items import ALL_SLOTS, Weapon
from karczma.characters.wording import Wording


class AttackView(TypedDict):
    weapon: str
    isUnarmed: bool
    proficiency: int
    toHit: int
    damage: dict[str, int]
    delay: int
    attacks: int
    perRounds: int
    range: int


class DefenceView(TypedDict):
    near: int
    far: int
    absorb: dict[str, int]
    dexterity: int
    speed: int


class LineView(TypedDict):
    """One proficiency: one of the manual's six lines, or a learned group."""

    name: str
    label: str
    value: int
    struck: bool
    isLearned: bool
    # The group of weapons that it is, or has been tied to.
    group: str


class CharacterView(TypedDict):
    id: str
    name: str
    calling: str
    role: str
    particulars: str
    look: str
    manner: str
    note: str
    secret: str
    inn: InnView | None
    # Bundled ids, or blank.
    race: str
    professions: list[str]
    sex: str
    life: int
    experience: int | None
    gear: dict[GearSlot, str]
    melee: AttackView
    ranged: AttackView | None
    second: AttackView | None
    training: list[str]
    defence: DefenceView
    attributes: list[int]
    locked: list[int]
    resistances: list[int]
    weapons: list[LineView]
    allowance: int
    skills: list[SkillView]
    magic: MagicView | None
    # The figures that were typed in, and where it goes against the rules.
    overwritten: list[str]
    limits: list[str]
    # Each named effect's source, label and words.
    effects: list[tuple[str, str, str]]


def character_view(context: Context, character: Character) -> CharacterView:
    return _character_view(context.language, character)


# Every change answers with the whole page, on which most cards are as they were.
@lru_cache(maxsize=200)
def _character_view(language: str, character: Character) -> CharacterView:
    words, figures, gear = wording_in(language), character.figures(), character.gear
    line, ranged = combat_of(character), ranged_of(character)
    return {
        "id": character.id,
        "name": character.person.name,
        "calling": words.calling(character),
        "role": words.role(character),
        "particulars": words.particulars(character),
        "look": words.trait(character, "look"),
        "manner": words.trait(character, "manner"),
        "note": character.note,
        "secret": character.secret,
        "inn": inn_view(words, character.inn, character.inn.percent) if character.inn else None,
        "race": character.build.kin,
        "professions": [career.profession.origin for career in character.build.careers],
        "sex": character.person.sex,
        "life": figures.attributes[0] - character.wounds,
        "experience": character.experience,
        "gear": {slot: words.item(item) if item else "" for slot, item in zip(ALL_SLOTS, gear, strict=True)},
        "melee": {**_attack(words, gear.weapon, line), "weapon": words.weapon(character)},
        "ranged": _attack(words, gear.ranged, ranged) if ranged else None,
        "second": _attack(words, gear.second, second) if (second := second_of(character)) else None,
        "training": words.trainings(character),
        "defence": {
            "near": line.near,
            "far": line.far,
            "absorb": dict(line.absorb),
            "dexterity": line.dexterity,
            "speed": line.speed,
        },
        "attributes": list(figures.attributes),
        "locked": sorted(character.locked),
        "resistances": list(figures.resistances),
        "weapons": _lines(words, character),
        "allowance": character.build.allowance,
        "skills": skill_views(words, character),
        "magic": magic_view(words, character),
        "overwritten": [name for name, _ in character.overwritten],
        "effects": [
            (*name, words.effect(*name)) for name in dict.fromkeys(one.name for one in character.effects)
        ],
        "limits": words.notes(character) + words.misfits(character),
    }


def _attack(words: Wording, weapon: Weapon | None, line: CombatLine) -> AttackView:
    return {
        "weapon": words.item(weapon),
        "isUnarmed": weapon is None,
        "proficiency": line.proficiency,
        "toHit": line.to_hit,
        "damage": dict(line.damage),
        "delay": line.delay,
        "attacks": line.attacks,
        "perRounds": line.per_rounds,
        "range": line.range,
    }


def _lines(words: Wording, character: Character) -> list[LineView]:
    lines = character.lines()
    first_learned = len(lines) - len(character.learned)
    return [
        {
            "name": line.name,
            "label": label,
            "value": line.value,
            "struck": line.struck,
            "isLearned": place >= first_learned,
            "group": line.name if place >= first_learned else character.tied[place],
        }
        for place, (line, label) in enumerate(zip(lines, words.line_names(character), strict=True))
    ]
