"""The roster's groups by name. No two are ever shown under the same one."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from karczma.app.context import Context
from karczma.app.npc.records import GROUP, MAX_GROUP, Party
from karczma.characters.character import Character
from karczma.characters.folding import fold
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal
from karczma.untrusted import Untrusted

# A group as `_write_party` stores it, as far as the numbers of its members.
_OPENING = re.compile(
    r'\{"v":([0-9]{1,9}),"data":\{(?:"mark":"[^"\\]*",)?(?:"edited":\[[0-9,]*\],)?(?:"created":"([^"\\]{0,100})",)?'
    r'"name":("(?:[^"\\]|\\.)*"),"numbers":\[([0-9,]*)\]'
)


class GroupHeading(NamedTuple):
    name: str
    total: int
    created: str


class _Headings(dict[str, tuple[str, GroupHeading]]):
    """By id, with the text that each was read from."""


def _read_heading(context: Context, group_id: str, text: str) -> GroupHeading | None:
    """Without unpacking its characters, which a full roster would take seconds over."""
    if (opening := _OPENING.match(text)) and 1 <= int(opening[1]) <= GROUP.version:
        _, created, quoted, numbers = opening.groups("")
        with suppress(Refusal, ValueError):
            name = Untrusted(json.loads(quoted) if "\\" in quoted else quoted[1:-1]).text(MAX_NAME_LENGTH)
            return GroupHeading(name, numbers.count(",") + bool(numbers), created)
    group = context.store.get(GROUP, group_id)
    return group and GroupHeading(group.name, len(group.members), group.created)


def _free_name(name: str, taken: Collection[str]) -> str:
    """`taken` is in lower case."""
    suffixes = (f" ({number})" if number > 1 else "" for number in count(1))
    numbered = (name[: MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(one for one in numbered if one.casefold() not in taken)


def group_headings(context: Context) -> dict[str, GroupHeading]:
    """By id. An import can bring a name twice: the later group is numbered."""
    known, headings = context.remembered(_Headings), {}
    for group_id in context.store.ids(GROUP):
        text = context.store.texts[GROUP.key(group_id)]
        if group_id not in known or known[group_id][0] != text:
            if not (heading := _read_heading(context, group_id, text)):
                continue
            known[group_id] = text, heading
        headings[group_id] = known[group_id][1]
    taken, met = {heading.name.casefold() for heading in headings.values()}, set()
    if len(taken) == len(headings):
        return headings
    for group_id, heading in sorted(headings.items(), key=lambda entry: entry[1].created or "~"):
        if heading.name.casefold() in met:
            headings[group_id] = heading._replace(name=_free_name(heading.name, taken))
            taken.add(headings[group_id].name.casefold())
        met.add(heading.name.casefold())
    return headings


def by_name(headings: Mapping[str, GroupHeading]) -> dict[str, GroupHeading]:
    """As people sort them: "Łowcy" among the Ls, and "Straż 2" before "Straż 10"."""

    def order(entry: tuple[str, GroupHeading]) -> str:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(MAX_NAME_LENGTH), fold(entry[1].name))

    return dict(sorted(headings.items(), key=order))


def group_named(context: Context, name: str) -> str | None:
    headings = group_headings(context).items()
    return next((group_id for group_id, one in headings if one.name.casefold() == name.casefold()), None)


def check_group_room(size: int) -> None:
    if size > MAX_GROUP:
        raise Refusal("npc.group_full", limit=MAX_GROUP)


def add_group(context: Context, name: str, characters: Sequence[Character]) -> str:
    """Returns its id. A name that is taken gets a number."""
    check_group_room(len(characters))
    headings = group_headings(context)
    name = _free_name(name, {heading.name.casefold() for heading in headings.values()})
    ids = (context.entropy + str(number or "") for number in count())
    group_id = next(one for one in ids if one not in headings)
    context.store.put(GROUP, Party(name, created=context.now).joined(characters), group_id)
    return group_id


def find_group(context: Context, name: str, characters: Sequence[Character]) -> str | None:
    """One that holds just these, under this name or a numbered form of it."""
    stem = name[: MAX_NAME_LENGTH - len(" (999)")].casefold()
    for group_id, heading in group_headings(context).items():
        if heading.total == len(characters) and heading.name.casefold().startswith(stem):
            group = context.store.get(GROUP, group_id)
            if group and list(group.members.values()) == list(characters):
                return group_id
    return None
