"""The races and professions that the form offers: bundled ones, and the user's own."""

import re
from itertools import count
from typing import Annotated, TypedDict

from karczma.app.context import Context, operation
from karczma.app.npc.records import SHEET
from karczma.app.store import fingerprint
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.storage.templates import pack_sheet
from karczma.characters.templates import Profession, Race, Template
from karczma.shapes import Limit
from karczma.untrusted import dump_json

# A choice on the form is empty, `any`, a bundled id, or this and a library id.
OWN = "own:"
# The id of a second entry of one name ends in its number, so that "Elf (2)" stays the same elf.
_NUMBERED_ID = re.compile(r".*_([1-9]\d{0,5})")


class Option(TypedDict):
    value: str
    label: str
    section: str


class Options(TypedDict):
    race: list[Option]
    profession: list[Option]


def namesakes(context: Context, template: Template) -> dict[str, Template]:
    """The entries of its kind and name, by their choice on the form."""
    return {
        OWN + key: as_own(other)
        for key, other in context.store.all(SHEET).items()
        if type(other) is type(template) and other.name == template.name
    }


def _numbers(choices: list[str]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for choice in sorted(choices, key=lambda choice: not _NUMBERED_ID.fullmatch(choice)):
        numbered = _NUMBERED_ID.fullmatch(choice)
        first = int(numbered[1]) if numbered else 1
        numbers[choice] = next(number for number in count(first) if number not in numbers.values())
    return numbers


def find_entry(context: Context, template: Template) -> str | None:
    """The choice for an entry equal to it, if the library has one."""
    equal = (choice for choice, other in namesakes(context, template).items() if other == as_own(template))
    return next(equal, None)


def add_entry(context: Context, template: Template, replacing: str | None = None) -> str:
    """A new entry, beside its namesakes or in the place of an old one. Returns it as a choice for the form."""
    template = as_own(template)
    numbers = _numbers(list(namesakes(context, template)))
    number = numbers.get(replacing or "") or next(free for free in count(1) if free not in numbers.values())
    if replacing:
        context.store.delete(SHEET, replacing.removeprefix(OWN))
    stem, suffix = fingerprint(dump_json(pack_sheet(template))), f"_{number}" if number > 1 else ""
    while context.store.get(SHEET, stem + suffix) is not None:
        stem = fingerprint(stem)
    context.store.put(SHEET, template, stem + suffix)
    return OWN + stem + suffix


def own_sheet(context: Context, choice: str) -> Template | None:
    template = context.store.get(SHEET, choice.removeprefix(OWN)) if choice.startswith(OWN) else None
    return template and as_own(template)


def as_own(template: Template) -> Template:
    """Without what only a bundled entry has."""
    if isinstance(template, Race):
        return template._replace(
            origin="", like=template.like if template.like in bundled.race_names() else ""
        )
    return template._replace(origin="", allowance=0)


def _label(context: Context, name: str, number: int) -> str:
    return wording(context).name(name) + (f" ({number})" if number > 1 else "")


def entry_label(context: Context, choice: str, template: Template) -> str:
    return _label(context, template.name, _numbers(list(namesakes(context, template)))[choice])


def options(context: Context) -> Options:
    def bundled_option(key: str, name: str, section: str) -> Option:
        shown = wording(context).name(name)
        return {"value": key, "label": name if shown == name else f"{shown} ({name})", "section": section}

    races = [bundled_option(key, name, "bundled") for key, name in bundled.race_names().items()]
    professions = [
        bundled_option(key, name, bundled.caste(key)) for key, name in bundled.profession_names().items()
    ]
    by_name: dict[tuple[str, bool], list[str]] = {}
    for key, template in context.store.all(SHEET).items():
        by_name.setdefault((template.name, isinstance(template, Profession)), []).append(OWN + key)
    for name, is_profession in sorted(by_name, key=lambda entry: wording(context).name(entry[0]).casefold()):
        numbers = _numbers(by_name[name, is_profession])
        for choice in sorted(numbers, key=numbers.__getitem__):
            label = _label(context, name, numbers[choice])
            section = professions if is_profession else races
            section.append({"value": choice, "label": label, "section": "own"})
    return {"race": races, "profession": professions}


@operation
def remove(context: Context, choice: Annotated[str, Limit(100)]) -> None:
    context.offer_undo()
    context.store.delete(SHEET, choice.removeprefix(OWN))
