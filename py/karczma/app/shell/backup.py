"""The backup of everything, and the records that were set aside."""

import json
import re
from typing import Annotated, TypeAlias, TypedDict

from karczma.app.bundles import MAX_RECORDS, merge_displaced, write_bundle
from karczma.app.context import Context, Download, Report, ReportView, operation
from karczma.app.shell.constants import ASIDE_PREFIX, STORAGE_ROOM
from karczma.app.store import aside_key, parse_aside_key
from karczma.app.tools import find_kind
from karczma.shapes import Limit
from karczma.untrusted import Json, Untrusted

_NAME = re.compile(r'"name": ?("(?:[^"\\\x00-\x1f]|\\["\\]|\\u[0-9a-f]{4}){1,80}")')

_Texts: TypeAlias = Annotated[dict[str, Annotated[str, Limit(STORAGE_ROOM)]], Limit(MAX_RECORDS)]


class AsideRecord(TypedDict):
    key: str
    reason: str
    original: str
    # What it is, and what the user called it, if that can be made out.
    kind: ReportView
    name: str


class Overview(TypedDict):
    aside: list[AsideRecord]


@operation
def export(context: Context) -> Download:
    store = context.store
    records: dict[str, Json] = {}
    unread: dict[str, str] = {}
    for key, text in sorted(store.texts.items()):
        if kind := find_kind(key):
            if (item := store.get(kind, key.partition("/")[2])) is not None:
                records[key] = kind.wrap(item)
        elif not key.startswith(ASIDE_PREFIX):
            unread[aside_key("newer", key, text)] = text
    unread |= {key: text for key, text in store.texts.items() if key.startswith(ASIDE_PREFIX)}
    return {"name": context.file_name("karczma", "json"), "text": write_bundle(records, unread)}


@operation
def overview(context: Context) -> Overview:
    aside: list[AsideRecord] = []
    for key in sorted(context.store.texts):
        if key.startswith(ASIDE_PREFIX):
            reason, original = parse_aside_key(key)
            kind, name = find_kind(original), _name_in(context.store.texts[key])
            label = Report(kind.label or "files.settings" if kind else "data.aside.unknown", {"count": 1})
            aside.append(
                {"key": key, "reason": reason, "original": original, "kind": label.view(), "name": name}
            )
    return {"aside": aside}


@operation
def export_aside(context: Context, key: str) -> Download:
    """As a bundle, so that a version which can read it takes it back by a drop."""
    _check_aside(context, key)
    name = parse_aside_key(key)[1].partition("/")[0]
    return {"name": f"karczma-{name}.json", "text": write_bundle({}, {key: context.store.texts[key]})}


@operation
def discard_aside(context: Context, key: str) -> None:
    _check_aside(context, key)
    context.offer_undo()
    context.store.set_text(key, None)


@operation
def merge_waiting(context: Context, texts: _Texts, bases: _Texts | None = None) -> None:
    """`bases` are the stored texts that the waiting ones were to replace."""
    for key, text in texts.items():
        merge_displaced(context, key, text, (bases or {}).get(key))


def _check_aside(context: Context, key: str) -> None:
    if not key.startswith(ASIDE_PREFIX) or key not in context.store.texts:
        raise Untrusted(key, "key").invalid()


def _name_in(text: str) -> str:
    """The record may be no JSON as a whole."""
    return str(json.loads(found[1])) if (found := _NAME.search(text)) else ""
