"""What text, Markdown and HTML all say of a character."""

from collections.abc import Iterator
from typing import NamedTuple

from karczma.characters.book.spells import casters
from karczma.characters.character import Character
from karczma.characters.figures.combat import RANGED, combat_of, ranged_of, second_of
from karczma.characters.figures.stats import line_figure
from karczma.characters.gear.combat import FIGURES, CombatLine
from karczma.characters.gear.wearing import worn_effects
from karczma.characters.generation.outfitting import WI
from karczma.characters.generation.traits import TRAIT_KINDS
from karczma.characters.players.words import profile_lines
from karczma.characters.templates import MENTAL_RESISTANCES
from karczma.characters.wording import Wording


class StatBlock(NamedTuple):
    heading: str
    facts: str
    attributes: list[int]
    # Below the attributes: each line's title and its text.
    lines: list[tuple[str, str]]
    note: str


def stat_block(character: Character, words: Wording) -> StatBlock:
    attributes, resistances, _ = character.figures()
    heading = ": ".join(filter(None, (character.person.name, words.calling(character))))
    facts = ", ".join(filter(None, (words.role(character), words.particulars(character))))
    numbered = [
        f"{at} {words.say(f'npc.resistance.{at}')} {value}" for at, value in enumerate(resistances, 1)
    ]
    allowance = character.build.allowance
    proficiencies = words.say(
        "npc.proficiencies_allowed" if allowance else "npc.proficiencies", allowance=allowance
    )
    lines = [
        *_combat_lines(character, words),
        (words.say("npc.mental"), ", ".join(numbered[:MENTAL_RESISTANCES])),
        (words.say("npc.physical"), ", ".join(numbered[MENTAL_RESISTANCES:])),
        (proficiencies, ", ".join(f"{name} {value}" for name, value in known_weapons(character, words))),
        (words.say("arms.training"), ", ".join(words.trainings(character))),
        *_magic_lines(character, attributes[WI], words),
        (words.say("npc.text.skills"), ", ".join(words.skills(character))),
        (
            words.say("npc.text.traits"),
            "; ".join(filter(None, (words.trait(character, one) for one in TRAIT_KINDS))),
        ),
        *profile_lines(character, words),
        (words.say("npc.text.experience"), "" if character.experience is None else str(character.experience)),
        (words.say("npc.current_life"), str(attributes[0] - character.wounds) if character.wounds else ""),
        (words.say("npc.text.typed"), ", ".join(_typed_figures(character, words))),
        (words.say("npc.limit"), ", ".join(words.notes(character) + words.misfits(character))),
    ]
    return StatBlock(heading, facts, attributes, [line for line in lines if line[1]], character.note)


def known_weapons(character: Character, words: Wording) -> list[tuple[str, int]]:
    lines = zip(words.line_names(character), character.lines(), strict=True)
    return [(name, line.value) for name, line in lines if not line.struck]


def spell_texts(character: Character, words: Wording) -> list[str]:
    return [f"{name} ({', '.join(facts)})" for name, *facts in map(words.spell, character.known_spells)]


def _combat_lines(character: Character, words: Wording) -> Iterator[tuple[str, str]]:
    gear, line = character.gear, combat_of(character)
    yield words.say("npc.slot.weapon"), f"{words.weapon(character)}, {_attack(line, words)}"
    if second := second_of(character):
        yield words.say("npc.slot.second"), f"{words.item(gear.second)}, {_attack(second, words)}"
    if ranged := ranged_of(character):
        yield words.say("npc.slot.ranged"), f"{words.item(gear.ranged)}, {_attack(ranged, words)}"
    worn = [words.item(piece) for piece in (gear.armour, gear.shield) if piece]
    absorb = " / ".join(f"{amount} {words.say(f'npc.text.{kind}')}" for kind, amount in line.absorb.items())
    defence = words.say("npc.text.defence_line", near=line.near, far=line.far, absorb=absorb)
    current = words.say("npc.text.current", dexterity=line.dexterity, speed=line.speed)
    bonus = sum(piece.resistance_bonus for piece in (gear.armour, gear.shield) if piece)
    is_counted = bool(worn_effects(character.build, gear))
    resists = [words.say("npc.text.resistance_bonus", bonus=bonus)] if bonus and not is_counted else []
    yield words.say("npc.text.defence"), ", ".join((*worn, defence, current, *resists))


def _attack(line: CombatLine, words: Wording) -> str:
    damage = " / ".join(f"{amount} {words.say(f'npc.text.{kind}')}" for kind, amount in line.damage.items())
    facts = [
        f"BG {line.proficiency}, TR {line.to_hit}, SKUT {damage or '–'}",
        f"{words.say('npc.text.delay')} {line.delay}",
        f"{words.say('npc.text.attacks')} {line.attacks}"
        + (f"/{line.per_rounds}" if line.per_rounds > 1 else ""),
    ]
    return ", ".join([*facts, f"{words.say('npc.text.range')} {line.range} m"] if line.range else facts)


def _magic_lines(character: Character, faith: int, words: Wording) -> Iterator[tuple[str, str]]:
    if character.known_spells or character.magic_points:
        circles = [caster.circle for caster in casters(character.build, faith)]
        circle = max(circles or [spell.circle for spell in character.known_spells], default=0)
        title = words.say("npc.text.spells_of", circle=circle, points=character.magic_points)
        yield title, ", ".join(spell_texts(character, words)) or "–"


def _typed_figures(character: Character, words: Wording) -> list[str]:
    if not character.overwritten:
        return []
    labels = {line_figure(place): name for place, name in enumerate(words.line_names(character))}
    for figure in FIGURES:
        name, _, kind = figure.partition(".")
        labels[figure] = " ".join(words.say(f"npc.text.{word}") for word in (name, kind) if word)
        labels[RANGED + figure] = f"{labels[figure]} ({words.say('npc.slot.ranged').lower()})"
    return [labels.get(figure, figure) for figure, _ in character.overwritten]
