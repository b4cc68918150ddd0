"""The results of finished and abandoned games.

Devices that have seen the same results agree, in whatever order they came by them: of two ends of one game
the earlier counts, and a game that was finished anywhere does not count as abandoned.
"""

from collections.abc import Callable, Generator
from typing import Generic, NamedTuple, Protocol, TypeVar

from karczma.app.store import Kind, Store
from karczma.shapes import read, write
from karczma.untrusted import Json, Untrusted, dump_json

ABANDONED = ".left"


class Dated(Protocol):
    @property
    def ended(self) -> str: ...


Result = TypeVar("Result", bound=Dated)


class _Entry(NamedTuple, Generic[Result]):
    result: Result
    # How often it has been amended, so that an old copy does not undo a correction.
    amended: int = 0


def game_key(deal: str, game_id: str) -> str:
    """`deal` is the same for every try at one deal, and has no dot. Tries are found without reading any."""
    return f"{deal}.{game_id}"


class Results(Generic[Result]):
    """The records `<tool>.result/<deal>.<game id>`."""

    def __init__(self, name: str, shape: object, label: str) -> None:
        self._shape = shape
        self.kind = Kind(name, self._read, self._write, merge=self._merge, label=label)

    def finished(self, store: Store, key: str) -> Result | None:
        entry = store.get(self.kind, key)
        return entry.result if entry else None

    def record(self, store: Store, key: str, result: Result, *, abandoned: bool = False) -> None:
        """A game ends once. An abandoned one may still come back from a file and be finished."""
        item_id = key + ABANDONED if abandoned else key
        if store.get(self.kind, key) is None and store.get(self.kind, item_id) is None:
            store.put_away(self.kind, _Entry(result), item_id)

    def amend(self, store: Store, key: str, change: Callable[[Result], Result]) -> None:
        """Correct a finished game's result, if it has one."""
        if entry := store.get(self.kind, key):
            store.put(self.kind, _Entry(change(entry.result), entry.amended + 1), key)

    def remove(self, store: Store, is_meant: Callable[[Result], bool]) -> None:
        """With each result goes any earlier abandoning of its game, which it was hiding."""
        for item_id, entry in store.all(self.kind).items():
            hidden = (
                item_id.endswith(ABANDONED)
                and self.finished(store, item_id.removesuffix(ABANDONED)) is not None
            )
            if not hidden and is_meant(entry.result):
                store.delete(self.kind, item_id)
                store.delete(self.kind, item_id + ABANDONED)

    def ids_of_deal(self, store: Store, deal: str) -> list[str]:
        """The ids of its records: a game's key, and `.left` after it if the game was abandoned."""
        return [item_id for item_id in store.ids(self.kind) if item_id.startswith(f"{deal}.")]

    def counted(self, store: Store) -> Generator[float, None, dict[str, Result]]:
        """A job: one result for each game, by its key."""
        found: dict[str, Result] = {}
        # Sorted, a game's end comes before its abandoning.
        ids = store.ids(self.kind)
        for done, item_id in enumerate(ids):
            if entry := store.get(self.kind, item_id):
                found.setdefault(item_id.removesuffix(ABANDONED), entry.result)
            yield done / len(ids)
        return found

    def _merge(self, one: _Entry[Result], other: _Entry[Result]) -> _Entry[Result]:
        return min(
            one, other, key=lambda entry: (entry.result.ended, -entry.amended, dump_json(self._write(entry)))
        )

    def _read(self, data: Untrusted) -> _Entry[Result]:
        return _Entry(read(self._shape, data), data["amended"].default(0).integer(0, 2**31))

    def _write(self, entry: _Entry[Result]) -> Json:
        fields: dict[str, Json] = write(self._shape, entry.result)
        return fields | ({"amended": entry.amended} if entry.amended else {})
