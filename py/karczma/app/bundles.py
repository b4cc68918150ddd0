"""A file of records. A backup is one, and so is a saved game, a scoreboard or a roster."""

import importlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from karczma.app.context import Context, Report
from karczma.app.store import Kind, Store, fingerprint, parse_aside_key
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted, dump_json, parse_json

FORMAT = "karczma"
VERSION = 1
MAX_RECORDS = 50_000
MAX_KEY_LENGTH = 300
TOOLS = ("npc", "dice", "scoundrel", "maze", "shell")


def find_kind(key: str) -> Kind[Any] | None:
    name = key.partition("/")[0]
    tool = name.partition(".")[0]
    if tool not in TOOLS:
        return None
    kinds: Iterable[Kind[Any]] = importlib.import_module(f"karczma.app.{tool}.records").KINDS
    return next((kind for kind in kinds if kind.name == name), None)


def write_bundle(records: Mapping[str, Json], unread: Mapping[str, str] | None = None) -> str:
    """`records` maps `kind.key(id)` to `kind.wrap(item)`. `unread` holds set-aside texts, untouched."""
    bundle: dict[str, Json] = {"format": FORMAT, "version": VERSION, "records": records}
    if unread:
        bundle["unread"] = [[key, text] for key, text in unread.items()]
    # A text cut off within a surrogate pair has no UTF-8 form, but has a JSON escape.
    return dump_json(bundle).encode("utf-8", "backslashreplace").decode() + "\n"


def export_kind(context: Context, kind: Kind[Any], stem: str) -> Json:
    """A file for the page to download, with everything stored under one kind."""
    items = {item_id: context.store.get(kind, item_id) for item_id in ("", *context.store.ids(kind))}
    records = {kind.key(item_id): kind.wrap(item) for item_id, item in items.items() if item is not None}
    return {"name": context.file_name(stem, "json"), "text": write_bundle(records)}


def is_bundle(file: Untrusted) -> bool:
    return isinstance(file.raw, dict) and file["format"].raw == FORMAT


def merge_bundle(context: Context, bundle: Untrusted) -> Report:
    """Add what the store lacks. Merging the same bundle again changes nothing."""
    if bundle["version"].integer(1, 2**31) > VERSION:
        raise Refusal("record.newer")
    store = context.store
    records = bundle["records"].fields(MAX_RECORDS)
    outcomes: Counter[str] = Counter()
    refused: list[Refusal] = []
    for key, record in records.items():
        try:
            outcomes[_merge(store, key, record)] += 1
        except Refusal as refusal:
            refused.append(refusal)
    if refused and not outcomes:
        raise refused[0]
    for entry in bundle["unread"].default([]).items(MAX_RECORDS):
        aside_key, text = entry.items(2, at_least=2)
        if not isinstance(text.raw, str):
            raise text.invalid()
        outcomes[_merge_unread(store, aside_key.text(MAX_KEY_LENGTH), text.raw)] += 1
    tools = {key.partition(".")[0] for key in records} & set(TOOLS) - {"shell"}
    counts = {name: outcomes[name] for name in ("added", "replaced", "same")}
    warnings = []
    if refused:
        warnings += [Report("files.skipped", {"count": len(refused)}), Report.of(refused[0])]
    if outcomes["aside"]:
        warnings.append(Report("files.set_aside", {"count": outcomes["aside"]}))
    key = "files.merged" if counts["added"] or counts["replaced"] else "files.nothing_new"
    return Report(key, dict(counts), f"#/{tools.pop()}" if len(tools) == 1 else None, tuple(warnings))


def _merge(store: Store, key: str, record: Untrusted) -> str:
    kind = find_kind(key) if len(key) <= MAX_KEY_LENGTH else None
    if kind is None:
        raise Refusal("record.newer")
    item_id = key.partition("/")[2]
    item = kind.unwrap(record)
    ours = store.get(kind, item_id)
    text = dump_json(kind.wrap(item))
    if ours is not None:
        if kind.on_clash == "keep" or text == dump_json(kind.wrap(ours)):
            return "same"
        if kind.on_clash == "replace":
            if kind.on_replace:
                kind.on_replace(store, ours, item)
            store.put(kind, item, item_id)
            return "replaced"
        item_id = f"{item_id[:32]}-{fingerprint(text)}"
        if store.get(kind, item_id) is not None:
            return "same"
    store.put(kind, item, item_id)
    return "added"


def _merge_unread(store: Store, aside_key: str, text: str) -> str:
    """What one version set aside, another may read."""
    key = parse_aside_key(aside_key)[1]
    try:
        return _merge(store, key, parse_json(text))
    except Refusal as refusal:
        store.set_aside(key, text, refusal)
        return "aside"
