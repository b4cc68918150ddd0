"""What has changed in a person, and on what two copies disagree, in the page's language."""

from collections.abc import Iterator

from karczma.characters.character import Character
from karczma.characters.editing import figure_values
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.ledger.accounts import Amounts, Line
from karczma.characters.ledger.fields import Field, difference, fields_of
from karczma.characters.players.words import profile_lines
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording

MAX_THINGS_NAMED = 4


def amounts_in_words(words: Wording, amounts: Amounts) -> list[str]:
    """As `+ 57 PD`. Wounds are told as ŻYW."""
    numbers = {"ŻYW": -amounts.wounds, "PM": amounts.magic_points, "PD": amounts.experience}
    parts = [_signed(number, f"{abs(number)}\u00a0{unit}") for unit, number in numbers.items() if number]
    parts += [_signed(amounts.purse, words.money(abs(amounts.purse)))] if amounts.purse else []
    for thing, count in amounts.things[:MAX_THINGS_NAMED]:
        parts.append(
            _signed(count, words.name(thing.name) + (f"\u00a0×\u00a0{abs(count)}" if abs(count) > 1 else ""))
        )
    if (more := len(amounts.things) - MAX_THINGS_NAMED) > 0:
        parts.append(words.say("people.more_things", count=more))
    return parts


def line_in_words(words: Wording, line: Line) -> tuple[str, str]:
    """What happened, and its amounts. A line of a kind that a later release wrote shows only its subject."""
    try:
        what = words.say(f"history.{line.kind}", subject=words.name(line.subject))
    except KeyError:
        what = line.subject
    return what, ", ".join(amounts_in_words(words, line.amounts))


def changes_in_words(words: Wording, before: Character, after: Character) -> str:
    """As `level 1, + 57 PD`."""
    old, new = fields_of(before), fields_of(after)
    changed = dict.fromkeys(field.name for field in (*new, *old) if old.get(field) != new.get(field))
    parts, levels = [], [[career.level for career in one.build.careers] for one in (before, after)]
    if levels[0] != levels[1] and levels[1]:
        parts.append(words.say("people.level", level="/".join(map(str, levels[1]))))
        changed = {name: None for name in changed if name not in ("figures", "overwritten")}
    parts += amounts_in_words(words, difference(before, after))
    return ", ".join(dict.fromkeys([*parts, *(_field_name(words, name) for name in changed)]))


def conflict_in_words(
    words: Wording, field: Field, ours: Character, theirs: Character
) -> tuple[str, str, str]:
    """The field's name, and each copy's value."""
    name = _field_name(words, field.part if field.name == "gear" else field.name)
    here, there = (
        ", ".join(filter(None, _value(words, field, one, other))) or "—"
        for one, other in ((ours, theirs), (theirs, ours))
    )
    return f"{name}: {field.part}" if field.name == "overwritten" else name, here, there


def _signed(number: int, text: str) -> str:
    return f"{'+' if number > 0 else '−'}\u00a0{text}"


def _field_name(words: Wording, name: str) -> str:
    try:
        return words.say(f"people.field.{name}")
    except KeyError:
        return words.say("people.field.other")


def _value(words: Wording, field: Field, one: Character, other: Character) -> Iterator[str]:
    """Of what has many parts, only those in which the other copy differs."""
    value = fields_of(one).get(field)
    match field.name:
        case "figures":
            own, others = figure_values(one), figure_values(other)
            yield words.calling(one)
            yield from (
                f"{name}\u00a0{own[name]}"
                for name in (*ATTRIBUTES, *RESISTANCE_FIGURES)
                if own[name] != others[name]
            )
        case "proficiencies":
            lines = zip(words.line_names(one), one.lines(), strict=True)
            yield from (
                f"{name} {line.value}"
                for name, line in lines
                if not line.struck and line not in other.lines()
            )
        case "profile":
            pairs = zip(profile_lines(one, words), profile_lines(other, words), strict=True)
            yield from (f"{title}: {text or '—'}" for (title, text), (_, its) in pairs if text != its)
        case "body":
            yield words.particulars(one)
        case "look" | "manner":
            yield words.trait(one, "look" if field.name == "look" else "manner")
        case "wounds":
            yield f"{one.life} / {one.attribute(0)}"
        case "purse":
            yield words.money(one.purse)
        case "experience" | "magic_points":
            yield str(getattr(one, field.name))
        case "locked":
            yield from (ATTRIBUTES[place] for place in sorted(one.locked))
        case "name" | "note" | "secret" | "overwritten":
            yield str(value)
        case _:
            yield from _plainly(words, value)


def _plainly(words: Wording, value: object) -> Iterator[str]:
    """The name of whatever has one, and the words and numbers within anything else."""
    if name := getattr(value, "name", ""):
        yield words.name(str(name))
    elif isinstance(value, tuple):
        for part in value:
            yield from _plainly(words, part)
    elif value and not isinstance(value, bool):
        yield words.name(str(value))
