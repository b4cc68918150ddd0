"""The games put aside."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.maze.records import SHELVED, Entrant, entrants_of
from karczma.app.maze.replacing import bring_back, shelved_games
from karczma.app.maze.session import is_remote_turn
from karczma.app.maze.views import Reply, reply
from karczma.errors import Refusal


class ShelvedGame(TypedDict):
    key: str
    started: str
    round: int
    entrants: tuple[Entrant, ...]
    # In a game by link, whether it is the other device's turn.
    remoteTurn: bool | None


@operation
def games(context: Context) -> list[ShelvedGame]:
    """The latest first."""
    return [
        {
            "key": key,
            "started": session.meta.started,
            "round": session.state.position.board_round,
            "entrants": entrants_of(session),
            "remoteTurn": is_remote_turn(session) if session.meta.link else None,
        }
        for key, session in reversed(shelved_games(context).items())
    ]


@operation
def resume(context: Context, key: str) -> Reply:
    """The list says that the running game takes its place."""
    session = bring_back(context, key, warned=True)
    if session is None:
        raise Refusal("maze.game_gone")
    return reply(context, session)


@operation
def remove(context: Context, key: str) -> None:
    context.offer_undo()
    context.store.delete(SHELVED, key)
