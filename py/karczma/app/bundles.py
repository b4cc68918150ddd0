"""A file of records. A backup is one, and so is a saved game, a scoreboard or a roster."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from karczma.app.context import Context, Download, Report
from karczma.app.shell.constants import BUNDLE_FORMAT, BUNDLE_VERSION, PERSON_KIND
from karczma.app.store import Kind, aside_key, fingerprint, parse_aside_key
from karczma.app.tools import TOOLS, find_kind, find_tool
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted, dump_json, parse_json

MAX_RECORDS = 50_000
MAX_KEY_LENGTH = 300

# "declined": the user was asked, and kept what they had.
Outcome = Literal["taken", "same", "declined", "aside"]


def write_bundle(records: Mapping[str, Json], unread: Mapping[str, str] | None = None) -> str:
    """`records` maps `kind.key(id)` to `kind.wrap(item)`. `unread` holds set-aside texts, untouched."""
    bundle: dict[str, Json] = {"format": BUNDLE_FORMAT, "version": BUNDLE_VERSION, "records": records}
    if unread:
        bundle["unread"] = [[key, text] for key, text in unread.items()]
    # A text cut off within a surrogate pair has no UTF-8 form, but has a JSON escape.
    return dump_json(bundle).encode("utf-8", "backslashreplace").decode() + "\n"


def export_kind(context: Context, kind: Kind[Any], stem: str) -> Download:
    """A file for the page to download, with everything stored under one kind."""
    records = records_of(context, kind, ("", *context.store.ids(kind)))
    return {"name": context.file_name(stem, "json"), "text": write_bundle(records)}


def records_of(context: Context, kind: Kind[Any], item_ids: Iterable[str]) -> dict[str, Json]:
    """For a bundle: those of the items that there are, with the people to whom they refer."""
    records: dict[str, Json] = {}
    for item_id in item_ids:
        if (item := context.store.get(kind, item_id)) is not None:
            records[kind.key(item_id)] = kind.wrap(item)
            if kind.people:
                from karczma.app import people  # The games do without them.

                records |= people.records_of(context, kind.people(item))
    return records


def is_bundle(file: Untrusted) -> bool:
    return isinstance(file.raw, dict) and file["format"].raw == BUNDLE_FORMAT


def merge_bundle(context: Context, bundle: Untrusted) -> Report:
    """Add what the store lacks. Merging the same bundle again changes nothing."""
    if bundle["version"].integer(1, 2**31) > BUNDLE_VERSION:
        raise Refusal("record.newer")
    records = bundle["records"].fields(MAX_RECORDS)
    unread = [_read_unread(entry) for entry in bundle["unread"].default([]).items(MAX_RECORDS)]
    arrival, context.arriving = _Arrival(context), frozenset(records)
    refused = list(arrival.take(records.items()).values())
    if refused and not arrival.outcomes:
        raise refused[0]
    arrival.take_unread(unread)
    return arrival.report(refused)


class _Arrival:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.outcomes: list[tuple[str, Outcome]] = []
        # What has changed in people whom we knew.
        self.changes: list[Report] = []

    def take(self, records: Iterable[tuple[str, Untrusted]]) -> dict[Untrusted, Refusal]:
        """People come first, since the rest refers to them. Returns what was refused."""
        context, refused = self.context, {}
        items: list[tuple[str, Untrusted, Kind[Any], Any]] = []
        for key, record in sorted(records, key=lambda entry: _precedence(entry[0])):
            try:
                kind = _known_kind(key)
                # What must be upgraded is read in its turn, when the records that it rests on are in.
                items.append(
                    (key, record, kind, None if kind.is_upgraded(record) else _read(context, key, record))
                )
            except Refusal as refusal:
                refused[record] = refusal
        if any(kind.people or kind.name == PERSON_KIND for _, _, kind, _ in items):
            from karczma.app import people_arriving  # The games do without them.

            _, new, changes = people_arriving.take_in_records(context, [item[2:] for item in items])
            self.changes += changes
            self.outcomes += [(PERSON_KIND, "taken")] * len(new)
        for key, record, kind, item in items:
            if kind.name == PERSON_KIND:
                continue
            try:
                arrived = _read(context, key, record) if item is None else item
                self.outcomes.append((key, _merge(context, kind, key.partition("/")[2], arrived)))
            except Refusal as refusal:
                refused[record] = refusal
        return refused

    def take_unread(self, entries: Iterable[tuple[str, str]]) -> None:
        """What one version set aside, another may read."""
        parsed: dict[Untrusted, tuple[str, str]] = {}
        for key, text in entries:
            try:
                parsed[parse_json(text)] = key, text
            except Refusal as refusal:
                self._set_aside(key, text, refusal)
        for record, cause in self.take((key, record) for record, (key, _) in parsed.items()).items():
            self._set_aside(*parsed[record], cause)

    def _set_aside(self, key: str, text: str, refusal: Refusal) -> None:
        self.context.store.set_aside(key, text, refusal)
        self.outcomes.append((key, "aside"))

    def report(self, refused: list[Refusal]) -> Report:
        counts = Counter(outcome for _, outcome in self.outcomes)
        taken = [kind for key, outcome in self.outcomes if outcome == "taken" and (kind := find_kind(key))]
        labels = Counter(kind.label for kind in taken if kind.label)
        warnings = []
        if refused:
            warnings += [Report("files.skipped", {"count": len(refused)}), Report.of(refused[0])]
        if counts["aside"]:
            warnings.append(Report("files.set_aside", {"count": counts["aside"]}))
        details = [*(Report(label, {"count": count}) for label, count in labels.items()), *self.changes]
        if taken and not details:
            details.append(Report("files.settings"))
        tools = {key.partition(".")[0] for key, _ in self.outcomes if key != PERSON_KIND}
        tools &= set(TOOLS) - {"shell"}
        route = f"#/{tools.pop()}" if len(tools) == 1 else None
        key = "files.merged" if details else "files.declined" if counts["declined"] else "files.nothing_new"
        return Report(key, {}, route, tuple(warnings), tuple(details))


def _read_unread(entry: Untrusted) -> tuple[str, str]:
    key, text = entry.items(2, at_least=2)
    if not isinstance(text.raw, str):
        raise text.invalid()
    return parse_aside_key(key.text(2 * MAX_KEY_LENGTH))[1], text.raw


def _precedence(key: str) -> tuple[bool, int]:
    """The generator's records go before those that refer to its people, and each tool's in its own order."""
    kind = find_kind(key)
    if kind is None:
        return True, 0
    return kind.tool != "npc", [one.name for one in find_tool(kind.tool).kinds].index(kind.name)


def _known_kind(key: str) -> Kind[Any]:
    kind = find_kind(key) if len(key) <= MAX_KEY_LENGTH else None
    if kind is None:
        raise Refusal("record.newer")
    return kind


def _read(context: Context, key: str, record: Untrusted) -> Any:
    return _known_kind(key).unwrap(record, key.partition("/")[2], context)


def _merge(context: Context, kind: Kind[Any], item_id: str, item: object) -> Outcome:
    store = context.store
    ours = store.get(kind, item_id)
    if ours is not None:
        if kind.merge:
            item = kind.merge(ours, item)
        text = dump_json(kind.wrap(item))
        if text == dump_json(kind.wrap(ours)) or (kind.on_clash == "keep" and not kind.merge):
            return "same"
        if kind.on_clash == "both":
            return _add_beside(context, kind, item_id, item, text)
        question = kind.replace_question(ours, item) if kind.replace_question else None
        if question and not context.ask(question):
            return "declined"
        if kind.on_replace:
            kind.on_replace(store, ours, item)
    store.put(kind, item, item_id)
    return "taken"


def _add_beside(context: Context, kind: Kind[Any], item_id: str, item: object, text: str) -> Outcome:
    """Under an id made from its content. A copy there that has since been edited is passed over."""
    while True:
        item_id = f"{item_id[:32]}-{fingerprint(item_id[32:] + text)}"
        copy = context.store.get(kind, item_id)
        if copy is None:
            context.store.put(kind, item, item_id)
            return "taken"
        if dump_json(kind.wrap(copy)) == text:
            return "same"


def merge_displaced(context: Context, key: str, text: str, base: str | None = None) -> None:
    """Our change waited for room, and another tab has written the record meanwhile. Neither is lost."""
    kind = find_kind(key)
    is_person = key.startswith(f"{PERSON_KIND}/")
    if is_person and base:
        from karczma.app import people_arriving  # The games do without them.

        text = people_arriving.as_branch(context, text, base)
    if kind and (is_person or kind.merge or kind.on_clash != "replace" or key not in context.store.texts):
        _Arrival(context).take_unread([(key, text)])
    elif not (kind and kind.incidental) and context.store.texts.get(key) != text:
        context.store.set_text(aside_key("clash", key, text), text)
