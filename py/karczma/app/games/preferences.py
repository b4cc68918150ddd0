"""A player's standing choices in one game. They belong to the device: an import does not replace them."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Generic, TypeVar

from karczma.app.store import Kind, Store
from karczma.shapes import Limit, read, typed_fields, write
from karczma.untrusted import Json


@dataclass(frozen=True, kw_only=True)
class GamePreferences:
    """What every game keeps. Its own subclass adds the rest, each field with a default."""

    teaching: bool = True
    learned: Annotated[tuple[Annotated[str, Limit(20)], ...], Limit(50)] = ()


Chosen = TypeVar("Chosen", bound=GamePreferences)


class PreferenceRecord(Generic[Chosen]):
    """The record `<tool>.preferences`."""

    def __init__(self, name: str, shape: type[Chosen]) -> None:
        self._default, self._fields = shape(), typed_fields(shape)
        self.kind: Kind[Chosen] = Kind(
            name, partial(read, shape), self._write, on_clash="keep", incidental=True
        )

    def get(self, store: Store) -> Chosen:
        return store.get(self.kind) or self._default

    def put(self, store: Store, chosen: Chosen) -> None:
        store.put(self.kind, chosen)

    def _write(self, chosen: Chosen) -> Json:
        """Defaults too, so that a choice outlasts a change of its default."""
        return {name: write(shape, getattr(chosen, name)) for name, (shape, _) in self._fields.items()}
