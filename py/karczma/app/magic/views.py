"""What the page is shown of a spell, and of a caster."""

from collections.abc import Iterable
from typing import TypedDict

from karczma.characters.book.spells import OWN_LIST, Spell, casters
from karczma.characters.character import Character
from karczma.characters.magic.learning import WI
from karczma.characters.magic.reading import SAMPLE, Known, Purpose, Reading, attributes_of, known_to, purpose
from karczma.characters.magic.uses import usual_use
from karczma.characters.magic.words import SpellWords, telling
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.messages import explain


class SpellLine(TypedDict):
    """Enough to choose it by."""

    key: str
    name: str
    circle: int
    purpose: Purpose
    cost: str
    time: str
    range: str
    gist: str
    isOwn: bool


class FormView(TypedDict):
    name: str
    cost: int
    facts: list[tuple[str, str]]


class SpellView(SpellLine):
    # Its list, circle and page.
    source: str
    forms: list[FormView]


class MagicView(TypedDict):
    circle: int
    points: int
    # Those that matter most come first.
    spells: list[SpellLine]


def spell_line(words: Wording, known: Known, figures: dict[str, int] | None) -> SpellLine:
    """With no figures, the formulas are shown."""
    spell = known.spell
    name, cost, time, reach = words.spell(spell)
    try:
        first = telling(known.readings(figures or SAMPLE))
        gist = SpellWords(words, first, worked_out=figures is not None).gist()
    except Refusal as refusal:
        gist = explain(words.language, refusal)
    return {
        "key": spell.key,
        "name": spell.name if spell.spell_list == OWN_LIST else name,
        "circle": spell.circle,
        "purpose": purpose(spell),
        "cost": cost,
        "time": time,
        "range": reach,
        "gist": gist,
        "isOwn": spell.spell_list == OWN_LIST,
    }


def lines_for(words: Wording, character: Character, spells: Iterable[Spell]) -> list[SpellLine]:
    figures = attributes_of(character)
    return [spell_line(words, known_to(character, spell), figures) for spell in spells]


def source_of(words: Wording, spell: Spell) -> str:
    key = "magic.source.own" if spell.spell_list == OWN_LIST else "magic.source"
    return words.say(key, list=spell.spell_list, circle=spell.circle, page=spell.page)


def spell_view(words: Wording, known: Known, figures: dict[str, int] | None) -> SpellView:
    forms = [
        form_view(words, one, worked_out=figures is not None) for one in known.readings(figures or SAMPLE)
    ]
    return {**spell_line(words, known, figures), "source": source_of(words, known.spell), "forms": forms}


def form_view(words: Wording, reading: Reading, *, worked_out: bool = True) -> FormView:
    try:
        facts = SpellWords(words, reading, worked_out=worked_out).facts()
    except Refusal as refusal:
        facts = [(words.say("magic.fact.fault"), explain(words.language, refusal))]
    return {
        "name": words.name(reading.form.name) or words.say("magic.plain_form"),
        "cost": reading.cost,
        "facts": facts,
    }


def _rank(spell: Spell) -> tuple[bool, bool, int]:
    is_leading = spell.spell_list == OWN_LIST or usual_use(spell) is not None
    return not is_leading, purpose(spell) == "tells", -spell.circle


def by_worth(spells: Iterable[Spell]) -> list[Spell]:
    """The best that heals and the best that wounds, then those for a fight and a user's own, by circle."""
    ranked = sorted(spells, key=_rank)
    best = (next((one for one in ranked if usual_use(one) == use), None) for use in ("heal", "wound"))
    return list(dict.fromkeys((*filter(None, best), *ranked)))


def magic_view(words: Wording, character: Character) -> MagicView | None:
    """None for one who has nothing to do with spells."""
    spells = character.known_spells
    circles = [caster.circle for caster in casters(character.build, character.attribute(WI))]
    if not (circles or spells or character.magic_points or character.formulas):
        return None
    return {
        "circle": max(circles or [spell.circle for spell in spells], default=0),
        "points": character.magic_points,
        "spells": lines_for(words, character, by_worth(spells)),
    }
