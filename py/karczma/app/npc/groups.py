"""The roster's groups by name. No two are ever shown under the same one."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from karczma.app.context import Context
from karczma.app.npc.records import GROUP, MAX_GROUP, Group, old_batch
from karczma.characters.character import Character
from karczma.characters.folding import fold
from karczma.characters.storage.ids import batch_of
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal
from karczma.untrusted import Untrusted

_TEXT = r'"(?:[^"\\]|\\.)*"'
# How a group's record opens: today, and in releases 1 and 2.
_OPENING = re.compile(
    rf'{{"v":3,"data":{{"name":(?P<name>{_TEXT}),"created":"(?P<created>[^"\\]{{0,100}})",'
    r'"size":(?P<size>[0-9]{1,4}),"ids":"(?P<ids>[^"]*)"'
)
_OLD_OPENING = re.compile(
    r'{"v":[12],"data":{(?:"mark":"[^"\\]*",)?(?:"edited":\[[0-9,]*\],)?(?:"created":"(?P<created>[^"\\]{0,100})",)?'
    rf'"name":(?P<name>{_TEXT}),"numbers":\[(?P<numbers>[0-9,]*)\]'
)


class GroupHeading(NamedTuple):
    name: str
    total: int
    created: str
    # Of its members' ids.
    batches: Collection[str]


class _Headings(dict[str, tuple[str, GroupHeading]]):
    """By id, with the text that each was read from."""


def _read_heading(context: Context, group_id: str, text: str) -> GroupHeading | None:
    """Without unpacking its characters, which a full roster would take seconds over."""
    with suppress(Refusal, ValueError):
        if opening := _OPENING.match(text):
            batches = list(map(batch_of, opening["ids"].split()))
            return GroupHeading(_name(opening["name"]), int(opening["size"]), opening["created"], batches)
        if opening := _OLD_OPENING.match(text):
            size = opening["numbers"].count(",") + bool(opening["numbers"])
            return GroupHeading(_name(opening["name"]), size, opening["created"] or "", [old_batch(group_id)])
    group = context.store.get(GROUP, group_id)
    return group and GroupHeading(
        group.name, len(group.members), group.created, set(map(batch_of, group.members))
    )


def _name(quoted: str) -> str:
    return Untrusted(json.loads(quoted) if "\\" in quoted else quoted[1:-1]).text(MAX_NAME_LENGTH)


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


def groups_with(context: Context, ids: set[str]) -> dict[str, Group]:
    """Those that any of these people are in."""
    batches = set(map(batch_of, ids))
    likely = (
        key for key, heading in group_headings(context).items() if not batches.isdisjoint(heading.batches)
    )
    groups = ((key, context.store.get(GROUP, key)) for key in likely)
    return {key: group for key, group in groups if group and not ids.isdisjoint(group.members)}


def new_ids(context: Context) -> Iterator[str]:
    return (f"{context.entropy}.{serial}" for serial in context.serials)


def with_ids(context: Context, characters: Iterable[Character]) -> list[Character]:
    ids = new_ids(context)
    return [one if one.id else one._replace(id=next(ids)) for one in characters]


def add_group(context: Context, name: str, characters: Sequence[Character], group_id: str = "") -> str:
    """Returns its id. A name that is taken gets a number."""
    check_group_room(len(characters))
    headings = group_headings(context)
    name = _free_name(name, {heading.name.casefold() for heading in headings.values()})
    ids = (context.entropy + str(number or "") for number in count())
    group_id = group_id or next(one for one in ids if one not in headings)
    context.store.put(GROUP, Group(name, created=context.now).joined(with_ids(context, characters)), group_id)
    return group_id


def find_group(context: Context, name: str, strangers: Sequence[Character]) -> str | None:
    """One that was made of just such people, under this name or a numbered form of it."""
    stem = name[: MAX_NAME_LENGTH - len(" (999)")].casefold()
    for group_id, heading in group_headings(context).items():
        if heading.total == len(strangers) and heading.name.casefold().startswith(stem):
            group = context.store.get(GROUP, group_id)
            if group and [one and one.as_stranger() for one in group.members.values()] == list(strangers):
                return group_id
    return None
