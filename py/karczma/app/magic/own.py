"""The form in which a user writes a spell."""

from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.magic.book import Key, spell_of
from karczma.app.magic.views import SpellView, spell_view
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.book.spells import MAX_CIRCLE, MAX_SEGMENTS, OWN_LIST, OwnSpell
from karczma.characters.character import Character
from karczma.characters.magic import forms
from karczma.characters.magic.forms import MAX_CHANGES, MAX_COST, MAX_NAME, Form, Operation, Text
from karczma.characters.magic.own import check_own, with_own
from karczma.characters.magic.reading import ALL, FaultyFormula, attributes_of, known_to, readings
from karczma.characters.magic.words import target_name, telling
from karczma.errors import Refusal
from karczma.messages import explain
from karczma.shapes import Limit, read
from karczma.typed_numbers import tidy_typed, whole_number
from karczma.untrusted import Untrusted

Part: TypeAlias = Literal["effect", "saved_effect", "caster_effect"]

_PARTS: tuple[Part, ...] = ("effect", "saved_effect", "caster_effect")
_NUMBERS = {
    "circle": (1, MAX_CIRCLE),
    "segments": (1, MAX_SEGMENTS),
    "cost": (0, MAX_COST),
    "cost_step": (0, MAX_COST),
    "needs_skill_over": (0, 999),
}
_TEXTS = tuple(field for field in Form._fields if field not in (*_PARTS, *_NUMBERS, "name"))
_BLANK = {"name": "", "circle": "1", "segments": "3", "cost": "5", "range": "SZ/2", "area": "1"}
_SEGMENTS_OF_A_ROUND = 10


class ChangeFields(TypedDict):
    part: Part
    target: str
    operation: Operation
    amount: Text
    rounds: Text


class Draft(TypedDict):
    """`texts` has the name, circle, segments and cost, and a form's other fields."""

    texts: Annotated[dict[str, Text], Limit(40)]
    changes: Annotated[list[ChangeFields], Limit(MAX_CHANGES)]


class Opening(TypedDict):
    draft: Draft
    # Each with its name in words.
    figures: list[tuple[str, str]]
    states: list[tuple[str, str]]


class Fault(TypedDict):
    field: str
    text: str


class Trial(TypedDict):
    spell: SpellView | None
    fault: Fault | None


@operation
def opening(context: Context, person: PersonId, spell: Key = "") -> Opening:
    """Blank, or filled in from a spell of theirs or of the book."""
    words, character = wording(context), people.load(context, person)
    texts = {field: str(getattr(Form(), field)) for field in _TEXTS} | _BLANK
    changes: list[ChangeFields] = []
    if spell:
        found = spell_of(character, spell)
        reading = telling(readings(character, found))
        form, is_quick = reading.form, found.unit == "segment" and found.time.isdigit()
        texts = {
            field: str(getattr(form, field) or "") for field in (*_TEXTS, "cost_step", "needs_skill_over")
        }
        texts |= {"name": found.name if found.spell_list == OWN_LIST else words.name(found.name)}
        texts |= {"circle": str(found.circle), "cost": str(reading.cost)}
        texts |= {"segments": found.time if is_quick else str(_SEGMENTS_OF_A_ROUND)}
        changes = [
            ChangeFields(part=part, target=target, operation=how, amount=amount, rounds=rounds)
            for part in _PARTS
            for targets, how, amount, rounds in getattr(form, part)
            for target in targets
        ]
    for field in ("range", "healing"):
        texts[field] = _in_words(context).get(texts[field], texts[field])
    return {
        "draft": {"texts": texts, "changes": changes},
        "figures": [(name, target_name(words, name)) for name in forms.FIGURES],
        "states": [(name, target_name(words, name)) for name in forms.STATES],
    }


def _in_words(context: Context) -> dict[str, str]:
    """What can stand in place of a formula."""
    say = wording(context).say
    return {
        **{name: say(f"magic.range.{name}") for name in ("self", "touch", "special")},
        ALL: say("magic.own.all"),
    }


def _read(context: Context, draft: Draft) -> OwnSpell:
    texts = {field: tidy_typed(text) for field, text in draft["texts"].items()}
    if not 0 < len(texts.get("name", "")) <= MAX_NAME:
        raise FaultyFormula(Refusal("magic.name", limit=MAX_NAME), "name")
    numbers = {}
    for field, (low, high) in _NUMBERS.items():
        if (number := whole_number(texts.get(field) or "0", low, high)) is None:
            raise FaultyFormula(Refusal("magic.number", least=low, most=high), field)
        numbers[field] = number
    plain = {word.lower(): name for name, word in _in_words(context).items()}
    form: dict[str, Any] = {
        field: plain.get(text.lower(), text) for field in _TEXTS if (text := texts.get(field))
    }
    form |= {field: numbers.pop(field) for field in ("cost_step", "needs_skill_over")}
    form["on_save"] = (form.get("on_save") or "none") if form.get("save") and form.get("damage") else ""
    for part in _PARTS:
        form[part] = [{**one, "targets": [one["target"]]} for one in draft["changes"] if one["part"] == part]
    return read(OwnSpell, Untrusted({"name": texts["name"], **numbers, "form": form}))


def _tried(context: Context, character: Character, own: OwnSpell) -> Trial:
    view = spell_view(wording(context), known_to(character, own.spell), attributes_of(character))
    return {"spell": view, "fault": None}


def _faulty(context: Context, fault: FaultyFormula) -> Trial:
    return {"spell": None, "fault": {"field": fault.field, "text": explain(context.language, fault)}}


@operation
def preview(context: Context, person: PersonId, draft: Draft) -> Trial:
    character = people.load(context, person)
    try:
        check_own(character, own := _read(context, draft))
    except FaultyFormula as fault:
        return _faulty(context, fault)
    return _tried(context, character, own)


@operation
def save(context: Context, person: PersonId, draft: Draft, replacing: Key = "") -> Trial:
    character = people.load(context, person)
    try:
        after = with_own(character, own := _read(context, draft), replacing)
    except FaultyFormula as fault:
        return _faulty(context, fault)
    people.put(context, after)
    context.offer_undo()
    return _tried(context, after, own)
