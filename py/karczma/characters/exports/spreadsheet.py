"""A row of CSV for each character."""

import re
from collections.abc import Iterable, Iterator, Sequence

from karczma.characters.character import Character
from karczma.characters.exports.stat_block import known_weapons, spell_texts
from karczma.characters.figures.combat import combat_of, ranged_of
from karczma.characters.gear.items import DAMAGE_TYPES, SLOTS
from karczma.characters.generation.traits import TRAIT_KINDS
from karczma.characters.templates import ATTRIBUTES, RESISTANCES, WEAPONS
from karczma.characters.wording import Wording

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"(?i)\s*[-=+@＝＋－＠]|[\t\r\n]|\s*[.,(]?\d|(?:true|false|prawda|fałsz)$")


def as_csv(characters: Iterable[Character], words: Wording, title: str = "") -> Iterator[str]:
    """As Excel expects it: a byte-order mark, CRLF, and in Polish semicolons. A title would push the header down."""
    separator = ";" if words.language == "pl" else ","
    yield "\ufeff" + separator.join(map(_field, _header(words))) + "\r\n"
    for character in characters:
        yield separator.join(map(_field, _cells(character, words))) + "\r\n"


def _field(cell: str | int) -> str:
    if isinstance(cell, int) or not cell:
        return str(cell)
    guarded = f"'{cell}" if _NOT_TEXT.match(cell) else cell
    return '"' + guarded.replace('"', '""') + '"'


def _header(words: Wording) -> list[str]:
    def numbered(keys: Sequence[str], count: int) -> list[str]:
        return [f"{words.say(f'npc.{key}')} {number + 1}" for number in range(count) for key in keys]

    def titles(*keys: str) -> list[str]:
        names = (" ".join(words.say(f"npc.text.{word}") for word in key.split()) for key in keys)
        return [name[0].upper() + name[1:] for name in names]

    return [
        *(words.say(f"npc.{key}") for key in ("name", "race", "sex", "height", "mass")),
        *numbered(("profession", "level"), 2),
        *ATTRIBUTES,
        words.say("npc.current_life"),
        *(f"Odp{at + 1} {words.say(f'npc.resistance.{at + 1}')}" for at in range(len(RESISTANCES))),
        *numbered(("weapon", "proficiency"), WEAPONS),
        *(words.say(f"npc.{key}") for key in ("limit", "note")),
        *titles("more_proficiencies"),
        *(words.say(f"npc.slot.{slot}") for slot in SLOTS),
        *titles(
            "proficiency",
            "to_hit",
            *(f"damage {kind}" for kind in DAMAGE_TYPES),
            "delay",
            "attacks",
            "per_rounds",
        ),
        *titles("near", "far", *(f"absorb {kind}" for kind in DAMAGE_TYPES), "dexterity", "speed"),
        *titles("to_hit at_range", "damage at_range", "range"),
        *titles("points", "spells", "skills", *TRAIT_KINDS, "experience"),
    ]


def _cells(character: Character, words: Wording) -> list[str | int]:
    def columns(pairs: Sequence[tuple[str, int]], count: int) -> list[str | int]:
        cells: list[str | int] = [cell for name, value in pairs[:count] for cell in (name, value)]
        return cells + [""] * (2 * count - len(cells))

    careers, (name, sex, height, mass) = character.build.careers, character.person
    figures, weapons = character.figures(), known_weapons(character, words)
    line, ranged = combat_of(character), ranged_of(character)
    return [
        *(name, words.race(character), sex and words.say(f"npc.sex.{sex}")),
        *(height or "", mass or ""),
        *columns([(words.template(career.profession), career.level) for career in careers], 2),
        *figures.attributes,
        figures.attributes[0] - character.wounds,
        *figures.resistances,
        *columns(weapons, WEAPONS),
        *(", ".join(words.notes(character) + words.misfits(character)), character.note),
        ", ".join(f"{weapon} {value}" for weapon, value in weapons[WEAPONS:]),
        *(words.item(item) if item else "" for item in character.gear[: len(SLOTS)]),
        *(line.proficiency, line.to_hit),
        *(line.damage.get(kind, "") for kind in DAMAGE_TYPES),
        *(line.delay, line.attacks, line.per_rounds, line.near, line.far),
        *line.absorb.values(),
        *(line.dexterity, line.speed),
        *([ranged.to_hit, max(ranged.damage.values(), default=0), ranged.range] if ranged else ["", "", ""]),
        character.magic_points or "",
        *(", ".join(spell_texts(character, words)), ", ".join(words.skills(character))),
        *(words.trait(character, kind) for kind in TRAIT_KINDS),
        "" if character.experience is None else character.experience,
    ]
