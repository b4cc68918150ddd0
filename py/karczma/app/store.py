"""The user's records. The page mirrors them in localStorage as text that it never looks into."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast

from karczma.app.shell.constants import ASIDE_PREFIX
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted, parse_json

if TYPE_CHECKING:
    from karczma.app.context import Context

Item = TypeVar("Item")

Texts = dict[str, str | None]


@dataclass(frozen=True)
class Kind(Generic[Item]):
    """One format of record, named `<tool>.<thing>`. Its items must be immutable: they are cached.

    A collection keeps each item under its own key, so two tabs that add items cannot lose one.
    """

    name: str
    read: Callable[[Untrusted], Item]
    write: Callable[[Item], Json]
    version: int = 1
    # From each older version to the next.
    migrations: Mapping[int, Callable[[Untrusted], Json]] = field(default_factory=dict)
    # In place of `migrations`, where other records are read or written: the item, given an older version and its
    # data. It runs once, since the item is stored.
    upgrade: Callable[["Context", int, Untrusted], Item] | None = None
    # Completes an item of an older version from the id that it is stored under.
    identify: Callable[[Item, str], Item] | None = None
    # When an imported record differs from the one under its key: take it (with an undo), keep ours, or both.
    on_clash: Literal["replace", "keep", "both"] = "replace"
    # In place of `on_clash`: one item from ours and the imported one. It must not matter which is which.
    merge: Callable[[Item, Item], Item] | None = None
    # Given the old item and the new: the question to ask before an import replaces it (`Context.ask`), if any.
    replace_question: Callable[[Item, Item], str | None] | None = None
    # Called with the old item and the new when an import replaces one.
    on_replace: Callable[["Store", Item, Item], None] | None = None
    # The ids of those whom an item refers to. They travel with it, and are kept while any record refers to them.
    people: Callable[[Item], Iterable[str]] | None = None
    # Called with a key and its new text before it is stored. It may refuse.
    admit: Callable[["Store", str, str], None] | None = None

    # A plural message that counts these in the report of an import, as "3 groups". None for mere settings.
    label: str | None = None

    # A form or a preference: a change to it does not stand in the way of undoing what came before.
    incidental: bool = False

    @property
    def tool(self) -> str:
        return self.name.partition(".")[0]

    def key(self, item_id: str = "") -> str:
        return f"{self.name}/{item_id}" if item_id else self.name

    def wrap(self, item: Item) -> Json:
        return {"v": self.version, "data": self.write(item)}

    def text(self, item: Item) -> str:
        """As it is stored: in ASCII, since one Polish letter would double a record's cost in WebKit."""
        return json.dumps(self.wrap(item), separators=(",", ":"), allow_nan=False)

    def is_upgraded(self, record: Untrusted) -> bool:
        return bool(self.upgrade) and record["v"].integer(1, 2**31) < self.version

    def unwrap(self, record: Untrusted, item_id: str = "", context: "Context | None" = None) -> Item:
        version = record["v"].integer(1, 2**31)
        if version > self.version:
            raise Refusal("record.newer")
        data = record["data"]
        if self.upgrade and context and version < self.version:
            return self.upgrade(context, version, data)
        for older in range(version, self.version):
            data = Untrusted(self.migrations[older](data), data.path)
        return self.identify(self.read(data), item_id) if self.identify else self.read(data)


def fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogatepass')):08x}"


def aside_key(reason: str, key: str, text: str) -> str:
    return f"{ASIDE_PREFIX}{reason}/{fingerprint(text)}/{key}"


def parse_aside_key(key: str) -> tuple[str, str]:
    """Why the record was set aside, and the key that it had."""
    parts = key.split("/", 3)
    return parts[1] if parts[1:2] in (["newer"], ["clash"]) else "damaged", parts[-1]


class Store:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._items: dict[str, object] = {}
        # What each key held before the running request changed it, in the order of the changes.
        self._before: Texts = {}
        # The records that are read from where another version set them aside, each with its key there.
        self._borrowed: dict[str, str] = {}
        # Those to whom a record has ceased to refer in the running request.
        self.released: set[str] = set()
        # Of the running request.
        self.context: Context | None = None

    def get(self, kind: Kind[Item], item_id: str = "") -> Item | None:
        """None if there is no such record, or if it cannot be read: then it is set aside."""
        key = kind.key(item_id)
        if key in self.texts and key not in self._items:
            text = self.texts[key]
            try:
                self._read(kind, item_id, parse_json(text))
            except Refusal as refusal:
                self.set_aside(key, text, refusal)
                self.set_text(key, None)
        return cast("Item | None", self._items.get(key))

    def _read(self, kind: Kind[Item], item_id: str, record: Untrusted) -> None:
        key = kind.key(item_id)
        if not kind.is_upgraded(record):
            self._items[key] = kind.unwrap(record, item_id)
            return
        self.set_text(key, None)  # The upgrade may itself look for the record.
        with self.all_or_nothing():
            item = kind.unwrap(record, item_id, self.context)
        self.set_text(key, kind.text(item))
        self._items[key] = item

    def ids(self, kind: Kind[Any]) -> list[str]:
        prefix = f"{kind.name}/"
        return sorted(key.removeprefix(prefix) for key in self.texts if key.startswith(prefix))

    def all(self, kind: Kind[Item]) -> dict[str, Item]:
        found = ((item_id, self.get(kind, item_id)) for item_id in self.ids(kind))
        return {item_id: item for item_id, item in found if item is not None}

    def put(self, kind: Kind[Item], item: Item, item_id: str = "") -> None:
        self.put_away(kind, item, item_id)
        self._items[kind.key(item_id)] = item

    def put_away(self, kind: Kind[Item], item: Item, item_id: str = "") -> None:
        """For records that pile up: only the text is held, which takes less memory, until someone asks for it."""
        old = self.get(kind, item_id)  # An unreadable record is set aside, never overwritten.
        key, text = kind.key(item_id), kind.text(item)
        if kind.admit:
            kind.admit(self, key, text)
        if kind.people and old is not None:
            self.released |= set(kind.people(old)).difference(kind.people(item))
        self.set_text(key, text)

    def delete(self, kind: Kind[Any], item_id: str = "") -> None:
        self.put_back(kind, item_id, None)

    def put_back(self, kind: Kind[Any], item_id: str, text: str | None) -> None:
        """A text that it has held before, or none."""
        old = self.get(kind, item_id)
        if kind.people and old is not None:
            self.released.update(kind.people(old))
        self.set_text(kind.key(item_id), text)

    def clear(self, kind: Kind[Any]) -> None:
        for item_id in self.ids(kind):
            self.delete(kind, item_id)

    def size(self, prefix: str) -> int:
        """Characters of storage taken by the keys that start so."""
        return sum(len(key) + len(text) for key, text in self.texts.items() if key.startswith(prefix))

    def set_aside(self, key: str, text: str, refusal: Refusal) -> None:
        reason = "newer" if refusal.code == "record.newer" else "damaged"
        self.set_text(aside_key(reason, key, text), text)

    def set_text(self, key: str, text: str | None) -> None:
        self._before.setdefault(key, self.texts.get(key))
        self._take({key: text})

    def borrow(self, key: str, aside: str) -> None:
        """Until the record is next changed, storage stays as it is."""
        self._take({key: self.texts[aside], aside: None})
        self._borrowed[key] = aside

    def sync(self, texts: Mapping[str, str | None]) -> None:
        """Take what the page found in storage: everything at the start, later what other tabs wrote."""
        for key, aside in list(self._borrowed.items()):
            if key in texts or aside in texts:
                self._take({aside: self.texts[key], key: None})
                del self._borrowed[key]
        self._take(texts)

    def _take(self, texts: Mapping[str, str | None]) -> None:
        if not self.texts:
            # The start, with perhaps thousands of records and nothing to compare them with.
            self.texts.update({key: text for key, text in texts.items() if text is not None})
            return
        for key, text in texts.items():
            if text == self.texts.get(key):
                continue
            self._items.pop(key, None)
            if text is None:
                del self.texts[key]
            else:
                self.texts[key] = text

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A refusal takes back what was stored within."""
        texts = dict(self.texts)
        try:
            yield
        except Refusal:
            self._take({key: texts.get(key) for key in self._before})
            raise

    def commit(self) -> tuple[Texts, Texts]:
        """End a request: the changed keys' texts before it, and after."""
        before = {key: text for key, text in self._before.items() if text != self.texts.get(key)}
        self._before, self.released = {}, set()
        returned = [self._borrowed.pop(key) for key in before if key in self._borrowed]
        return before, {key: self.texts.get(key) for key in (*before, *returned)}

    def roll_back(self) -> None:
        self._take(self._before)
        self._before, self.released = {}, set()
