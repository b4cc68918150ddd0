"""The rows of a step of creation, as the page shows them."""

from typing import TypedDict, cast

from karczma.characters import bundled
from karczma.characters.book.spells import all_spells
from karczma.characters.generation.traits import TRAIT_KINDS, TraitKind
from karczma.characters.magic.reading import readings
from karczma.characters.magic.words import SpellWords, telling
from karczma.characters.players.creation.background import YEARS_OF_INCOME_SOLD
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import NONE, SEPARATOR, Row
from karczma.characters.players.creation.training import compulsory_slots
from karczma.characters.players.tables import gods
from karczma.characters.players.words import (
    alignment_words,
    class_words,
    effect_words,
    feature_name,
    literacy,
)
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording
from karczma.errors import Refusal

# The rows whose result has a unit.
_MEASURED = ("height", "mass", "income", "experience", "points")


class DieView(TypedDict):
    key: str
    notation: str
    sides: int
    text: str
    total: int | None
    dropped: bool
    followsChoice: bool
    problem: str


class ChoiceOption(TypedDict):
    value: str
    label: str
    detail: str
    # The heading that it stands under, and why it cannot be chosen. Either may be blank.
    section: str
    barred: str


class ChoiceView(TypedDict):
    key: str
    text: str
    # What is chosen among the options, and how many must be.
    chosen: list[str]
    count: int
    options: list[ChoiceOption]
    span: tuple[int, int] | None
    problem: str


class RowView(TypedDict):
    key: str
    kind: str
    subject: str
    title: str
    hint: str
    dice: list[DieView]
    choice: ChoiceView
    base: int | None
    # As it is stored, and in words.
    value: str | int | None
    result: str
    effects: list[str]
    settled: bool


def _explained(words: Wording, refusal: Refusal | None) -> str:
    return words.say(f"error.{refusal.code}", **refusal.values) if refusal else ""


def row_view(words: Wording, progress: Progress, row: Row) -> RowView:
    title, hint = _title(words, row)
    return {
        "key": row.key,
        "kind": row.kind,
        "subject": row.subject,
        "title": title,
        "hint": hint,
        "dice": [
            {
                "key": roll.key,
                "notation": str(roll.dice),
                "sides": roll.dice.sides,
                "text": row.entries.get(roll.key, ""),
                "total": roll.total,
                "dropped": roll.dropped,
                "followsChoice": roll.follows_choice,
                "problem": _explained(words, row.problems.get(roll.key)),
            }
            for roll in row.rolls
        ],
        "choice": _choice(words, progress, row),
        "base": row.base,
        "value": row.result,
        "result": _result(words, row),
        "effects": [effect_words(words, effect) for effect in row.effects],
        "settled": row.is_settled,
    }


def _title(words: Wording, row: Row) -> tuple[str, str]:
    if row.kind == "attribute":
        return row.subject, words.say(f"npc.attribute.{ATTRIBUTES.index(row.subject)}")
    if row.kind == "resistance":
        return row.subject, words.say(f"npc.resistance.{row.subject}")
    title = words.say(f"players.row.{row.kind}", subject=words.name(row.subject), code=row.subject)
    if row.kind in ("flaw", "gift"):
        return title, words.say("players.chance", percent=row.subject)
    if row.kind == "trades":
        return title, words.say("players.trade_formula", wisdom=row.subject)
    if row.kind == "class" and row.result:
        return title, literacy(words, str(row.result))
    return title, ""


def _choice(words: Wording, progress: Progress, row: Row) -> ChoiceView:
    slots = compulsory_slots(progress.character) if row.kind == "groups" else {}
    options: list[ChoiceOption] = []
    # The shop has an operation of its own.
    for value in () if row.kind == "gear" else row.options:
        section = next((slot for slot, groups in slots.items() if value in groups), "")
        options.append(
            {
                "value": value,
                "label": _label(words, row, value),
                "detail": _detail(words, progress, row, value),
                "section": bundled.caste(value) if row.kind in ("profession", "second") else section,
                "barred": _explained(words, row.barred.get(value)),
            }
        )
    is_our_phrase = row.kind in TRAIT_KINDS and row.choice_text.startswith("#")
    parts = row.choice_text.split(SEPARATOR)
    return {
        "key": row.choice_key,
        "text": (
            words.trait(progress.character, cast(TraitKind, row.kind))
            if is_our_phrase
            else row.entries.get(row.choice_key, "")
        ),
        "chosen": [part for part in parts if part in row.options and part not in row.barred],
        "count": row.count,
        "options": options,
        "span": row.span,
        "problem": _explained(words, row.problems.get(row.choice_key)),
    }


def _label(words: Wording, row: Row, value: str) -> str:
    if value == NONE:
        return words.say(f"players.none.{row.kind}")
    match row.kind:
        case "sex":
            return words.say(f"npc.sex.{value}")
        case "race":
            return words.name(bundled.race_names()[value])
        case "profession" | "second":
            return words.name(bundled.profession_names()[value])
        case "alignment":
            return alignment_words(words, value)
        case "class":
            return class_words(words, value)
        case "sell":
            return words.say(f"players.sell.{value}")
    return feature_name(words, value)


def _detail(words: Wording, progress: Progress, row: Row, value: str) -> str:
    match row.kind:
        case "race" | "profession":
            return words.say(f"players.about.{value}")
        case "god" if value != NONE:
            return words.name(gods()[value].domain)
        case "sell":
            income = int(row.subject)
            return words.say(f"players.sell.{value}.detail", income=income, sum=income * YEARS_OF_INCOME_SOLD)
        case "groups":
            calculator = progress.character.calculator()
            of_trades = [
                one.amount for one in calculator.modifiers_of(f"BG:{value}") if one.source != "weapons"
            ]
            bonus = calculator.total(calculator.group_bonuses(value)) + sum(of_trades)
            return f"+{bonus}" if bonus else ""
        case "spells":
            spell = next(one for one in all_spells() if (one.name, one.spell_list) == (value, row.subject))
            return SpellWords(words, telling(readings(progress.character, spell))).summary()
    return ""


def _result(words: Wording, row: Row) -> str:
    if isinstance(row.result, str):
        return _label(words, row, row.result) if row.result in row.options else row.result
    if row.result is None:
        return ""
    if row.kind == "age":
        return words.say("players.years", count=row.result)
    return (
        words.say(f"players.unit.{row.kind}", amount=row.result) if row.kind in _MEASURED else str(row.result)
    )
