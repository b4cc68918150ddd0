"""What the page of a match is shown. All of it is made from `GameState.view()`, which holds no hidden trap."""

from typing import Literal, TypeAlias, TypedDict

from karczma.app.context import Context, Report, ReportView
from karczma.app.maze.board_views import BoardEvent, BoardView, RulesView, board_view, rules_view
from karczma.app.maze.lessons import LESSONS
from karczma.app.maze.log import Line
from karczma.app.maze.puzzles.missed import missed_ids
from karczma.app.maze.records import PREFERENCES, Entrant, shelf_ids
from karczma.app.maze.scoring import Scoring, review_key, scoring_of
from karczma.app.maze.session import MazeSession, at_stake, has_turn_to_send, is_remote_turn, log_of, told
from karczma.app.maze.turn_links import write_turn
from karczma.maze.settings import DEFAULT_SETTINGS, HUNT_SETTINGS


class LinkView(TypedDict):
    remote: tuple[int, ...]
    # What to send, once the other device is to move or the game is over.
    turn: str | None
    unsent: bool


class GameView(BoardView):
    id: str
    botToMove: bool
    canUndo: bool
    atStake: bool
    # The key by which a finished game is reviewed.
    review: str | None
    scoring: Scoring
    # Once it is over, the wins missed in it, which have become puzzles.
    missed: int
    lesson: str | None
    link: LinkView | None
    log: list[Line]


class Choices(TypedDict):
    entrants: tuple[Entrant, ...]
    remote: tuple[int, ...]
    chests: int
    hunt: bool
    fastBots: bool
    warnings: bool
    shelved: int
    rules: RulesView
    huntRules: RulesView


class PageView(TypedDict):
    stamp: str
    game: GameView | None
    choices: Choices


class Frame(TypedDict):
    game: GameView
    events: list[BoardEvent]


class Replay(TypedDict):
    """Moves made elsewhere, to be shown one by one before the view that they led to."""

    type: Literal["replay"]
    frames: list[Frame]


class Notice(TypedDict):
    type: Literal["notice"]
    message: ReportView
    # A turn link that it offers to send.
    turn: str | None


PageEvent: TypeAlias = BoardEvent | Replay | Notice


class Reply(TypedDict):
    view: PageView
    events: list[PageEvent]


def reply(context: Context, session: MazeSession | None, *events: PageEvent) -> Reply:
    view: PageView = {
        "stamp": session.stamp if session else "",
        "game": game_view(context, session) if session else None,
        "choices": _choices(context),
    }
    return {"view": view, "events": list(events)}


def notice(message: Report, turn: str | None = None) -> Notice:
    return {"type": "notice", "message": message.view(), "turn": turn}


def game_view(context: Context, session: MazeSession, *, playable: bool = True) -> GameView:
    view = session.state.view()
    here = playable and not is_remote_turn(session)
    warnings = PREFERENCES.get(context.store).warnings
    board = board_view(
        view, session.meta.names, playable=here, no_undo=_why_no_undo(session), warnings=warnings
    )
    return {
        **board,
        "id": session.game_id,
        "botToMove": playable and view.player.bot is not None and view.finder is None and not view.over,
        "canUndo": session.can_undo,
        "atStake": at_stake(session),
        "review": review_key(context.store, session),
        "scoring": scoring_of(context.store, session),
        "missed": len(missed_ids(context.store, session.start.seed)) if view.over else 0,
        "lesson": LESSONS.due(context.store, board) if here else None,
        "link": _link_view(session, playable),
        "log": log_of(session),
    }


def _why_no_undo(session: MazeSession) -> Report | None:
    if session.can_undo:
        return None
    final = told(session.steps[-1])["final"] if session.steps else None
    return Report(f"maze.no_undo.{final or 'end'}")


def _link_view(session: MazeSession, playable: bool) -> LinkView | None:
    link = session.meta.link
    if link is None:
        return None
    ready = playable and (is_remote_turn(session) or session.state.position.over)
    return {
        "remote": link.remote,
        "turn": write_turn(session, link) if ready else None,
        "unsent": ready and has_turn_to_send(session),
    }


def _choices(context: Context) -> Choices:
    chosen = PREFERENCES.get(context.store)
    return {
        "entrants": chosen.entrants,
        "remote": chosen.remote,
        "chests": chosen.chests,
        "hunt": chosen.hunt,
        "fastBots": chosen.brisk,
        "warnings": chosen.warnings,
        "shelved": len(shelf_ids(context.store)),
        "rules": rules_view(DEFAULT_SETTINGS),
        "huntRules": rules_view(HUNT_SETTINGS),
    }
