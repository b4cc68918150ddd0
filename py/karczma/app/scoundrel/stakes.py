"""What a classic game and an expedition share: each scores once, can be abandoned, and knows a second try."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Self, TypedDict, TypeVar

from karczma.app.context import Context
from karczma.app.games.results import Result, Results, game_key
from karczma.app.games.sessions import Session
from karczma.app.scoundrel.deeds import done_in
from karczma.app.store import Kind, Store, fingerprint
from karczma.errors import Refusal
from karczma.scoundrel.expedition.journey import Expedition
from karczma.scoundrel.game import Game
from karczma.scoundrel.scores import AIDS, Aid, Aids, Ending, Name, Time

# The id of the game that was last taken back to an earlier save of itself.
REWOUND: Kind[str] = Kind("scoundrel.rewound", lambda data: data.text(64), str, on_clash="keep")


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """What undo leaves alone."""

    name: Name
    # The time of the latest move: the date of the result, should another game be loaded over this one.
    played: Time
    aids: Aids = ()
    scored: bool = False

    def aided(self, *aids: Aid) -> Self:
        return replace(self, aids=tuple(aid for aid in AIDS if aid in self.aids or aid in aids))


class AttemptView(TypedDict):
    id: str
    name: str
    aids: tuple[Aid, ...]
    atStake: bool
    canUndo: bool
    deeds: list[str]


State = TypeVar("State", bound=Game | Expedition)
Meta = TypeVar("Meta", bound=Attempt)


@dataclass(frozen=True)
class Stakes(Generic[State, Meta, Result]):
    results: Results[Result]
    # The same text for every start that has the same cards.
    cards_of: Callable[[State], str]
    # Given how the game ended, and a running number.
    result_of: Callable[[Session[State, None, Meta], Ending, int], Result]
    # The prefix of the questions that loading a save asks, and its own id among the rewound.
    words: str
    rewound: str = ""

    def result_id(self, session: Session[State, None, Meta]) -> str:
        return game_key(self._deal(session), session.game_id)

    def noting_retry(self, store: Store, session: Session[State, None, Meta]) -> Session[State, None, Meta]:
        """Marked as a second try if its cards have a result already, or it was taken back to an earlier save."""
        if session.meta.scored or "retry" in session.meta.aids:
            return session
        own, tries = self.result_id(session), self.results.ids_of_deal(store, self._deal(session))
        if store.get(REWOUND, self.rewound) == session.game_id or any(other != own for other in tries):
            return session.with_meta(session.meta.aided("retry"))
        return session

    def scored(self, store: Store, session: Session[State, None, Meta]) -> Result | None:
        return self.results.finished(store, self.result_id(session))

    def at_stake(self, store: Store, session: Session[State, None, Meta]) -> bool:
        """Whether leaving this game would count as abandoning it."""
        return _is_under_way(session) and not (session.meta.scored or self.scored(store, session))

    def view(self, context: Context, session: Session[State, None, Meta]) -> AttemptView:
        store = context.store
        return {
            "id": session.game_id,
            "name": session.meta.name,
            "aids": self.noting_retry(store, session).meta.aids,
            "atStake": self.at_stake(store, session),
            "canUndo": session.can_undo,
            "deeds": done_in(context, session.game_id) if self.scored(store, session) else [],
        }

    def leave(self, context: Context, running: Session[State, None, Meta] | None, stamp: str) -> None:
        """`stamp` names the game that the player agreed to leave, if one is at stake."""
        if running and self.at_stake(context.store, running):
            if stamp != running.stamp:
                raise Refusal("game.stale")
            self._record(
                context.store, running.with_meta(replace(running.meta, played=context.now)), "abandoned"
            )

    def settle(self, store: Store, session: Session[State, None, Meta]) -> Session[State, None, Meta] | None:
        """Score a game that has just ended. None if it has not, or if it ended once before."""
        outcome = session.state.outcome
        if outcome == "playing" or session.meta.scored or self.scored(store, session):
            return None
        self._record(store, session, outcome)
        return session.with_meta(replace(session.meta, scored=True))

    def question_before_loading(
        self, ours: Session[State, None, Meta], loaded: Session[State, None, Meta]
    ) -> str | None:
        if not _is_under_way(ours):
            return None
        if ours.game_id != loaded.game_id:
            return f"{self.words}.{'replace' if ours.meta.scored else 'abandon'}"
        return f"{self.words}.rewind" if _goes_back(ours, loaded) else None

    def load_over(
        self, store: Store, ours: Session[State, None, Meta], loaded: Session[State, None, Meta]
    ) -> None:
        if ours.game_id != loaded.game_id:
            if self.at_stake(store, ours):
                self._record(store, ours, "abandoned")
        elif _goes_back(ours, loaded) or not set(ours.meta.aids) <= set(loaded.meta.aids):
            store.put(REWOUND, ours.game_id, self.rewound)

    def _deal(self, session: Session[State, None, Meta]) -> str:
        return fingerprint(self.cards_of(session.start))

    def _record(self, store: Store, session: Session[State, None, Meta], ending: Ending) -> None:
        result = self.result_of(self.noting_retry(store, session), ending, len(store.ids(self.results.kind)))
        self.results.record(store, self.result_id(session), result, abandoned=ending == "abandoned")


def _is_under_way(session: Session[State, None, Meta]) -> bool:
    """A deal that nobody has touched is not."""
    return (session.revision > 0 or "hint" in session.meta.aids) and session.state.outcome == "playing"


def _goes_back(ours: Session[State, None, Meta], loaded: Session[State, None, Meta]) -> bool:
    own, other = ([step.move for step in one.steps if step.undo == "alone"] for one in (ours, loaded))
    return other[: len(own)] != own
