"""Takes back the records that another version set aside and this one can read.

A tab that still runs an older build sets aside whatever we write. To write it back would only have that happen
again, for ever, so the record is read where it lies until its next change.
"""

from collections.abc import Iterable

from karczma.app.bundles import merge_displaced
from karczma.app.context import Context
from karczma.app.shell.constants import PERSON_KIND
from karczma.app.store import parse_aside_key
from karczma.app.tools import find_kind
from karczma.errors import Refusal
from karczma.untrusted import parse_json


def take_back(context: Context, asides: Iterable[str]) -> None:
    store = context.store
    for aside in asides:
        (reason, key), text = parse_aside_key(aside), store.texts[aside]
        kind = find_kind(key)
        if kind is None or reason == "clash":
            continue
        try:
            record = parse_json(text)
            if not kind.is_upgraded(record):
                kind.unwrap(record, key.partition("/")[2])
            elif reason != "newer":
                continue
        except Refusal:
            continue
        if key not in store.texts:
            store.borrow(key, aside)
        elif store.texts[key] == text or kind.merge or kind.name == PERSON_KIND or kind.on_clash == "both":
            store.set_text(aside, None)
            merge_displaced(context, key, text)
