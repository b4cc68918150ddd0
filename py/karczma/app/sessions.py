"""The running game, for both games: its record, its undo, and the guard against stale moves."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from karczma.app.context import Context
from karczma.app.store import Kind, Store
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

State = TypeVar("State")
Notes = TypeVar("Notes")

MAX_UNDO = 300
MAX_STATE_LENGTH = 4000


@dataclass(frozen=True)
class Session(Generic[State, Notes]):
    """`state` is what undo takes back; `notes` (names, a log, "assisted") is what it leaves."""

    game_id: str
    revision: int
    state: State
    notes: Notes
    earlier: tuple[str, ...] = ()

    @property
    def stamp(self) -> str:
        """Every view carries it and every move returns it, so a move is made only where it was meant."""
        return f"{self.game_id}.{self.revision}"


class Sessions(Generic[State, Notes]):
    def __init__(
        self,
        name: str,
        *,
        encode: Callable[[State], str],
        decode: Callable[[str], State],
        read_notes: Callable[[Untrusted], Notes],
        write_notes: Callable[[Notes], Json],
        on_replace: Callable[[Store, Session[State, Notes], Session[State, Notes]], None] | None = None,
    ) -> None:
        self._encode, self._decode = encode, decode
        self._read_notes, self._write_notes = read_notes, write_notes
        self.kind = Kind(name, self._read, self._write, on_replace=on_replace)

    def current(self, context: Context) -> Session[State, Notes] | None:
        return context.store.get(self.kind)

    def stamped(self, context: Context, args: Untrusted) -> Session[State, Notes]:
        """The running game, if it is still the one that the page was showing."""
        session = self.current(context)
        if session is None or session.stamp != args["stamp"].text(100):
            raise Refusal("game.stale")
        return session

    def start(self, context: Context, state: State, notes: Notes) -> Session[State, Notes]:
        return self.save(context, Session(context.entropy, 0, state, notes))

    def advance(
        self, context: Context, session: Session[State, Notes], state: State, *, undoable: bool
    ) -> Session[State, Notes]:
        """Move on to `state`. A move that cannot be undone also closes the way to all before it."""
        earlier = (*session.earlier, self._encode(session.state))[-MAX_UNDO:] if undoable else ()
        return self.save(
            context, replace(session, revision=session.revision + 1, state=state, earlier=earlier)
        )

    def undo(self, context: Context, session: Session[State, Notes]) -> Session[State, Notes]:
        if not session.earlier:
            raise Refusal("game.nothing_to_undo")
        state, earlier = self._decode(session.earlier[-1]), session.earlier[:-1]
        return self.save(
            context, replace(session, revision=session.revision + 1, state=state, earlier=earlier)
        )

    def save(self, context: Context, session: Session[State, Notes]) -> Session[State, Notes]:
        context.store.put(self.kind, session)
        return session

    def _read(self, data: Untrusted) -> Session[State, Notes]:
        return Session(
            data["id"].text(64),
            data["revision"].integer(0, 2**31),
            self._decode(data["state"].text(MAX_STATE_LENGTH)),
            self._read_notes(data["notes"]),
            tuple(item.text(MAX_STATE_LENGTH) for item in data["earlier"].items(MAX_UNDO)),
        )

    def _write(self, session: Session[State, Notes]) -> Json:
        return {
            "id": session.game_id,
            "revision": session.revision,
            "state": self._encode(session.state),
            "notes": self._write_notes(session.notes),
            "earlier": session.earlier,
        }
