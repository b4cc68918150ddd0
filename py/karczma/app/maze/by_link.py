"""Play by link: taking the other device's turn, and showing it."""

from dataclasses import replace
from typing import Annotated

from karczma.app.context import Context, Report, operation
from karczma.app.maze.records import RESULTS, SESSIONS, shelve
from karczma.app.maze.replacing import bring_back, make_way, shelved_games
from karczma.app.maze.scoring import link_result_key, record_result
from karczma.app.maze.session import LinkPlay, MazeSession, SessionMeta, other_people
from karczma.app.maze.turn_links import Standing, TurnLink, compare, read_turn, write_turn
from karczma.app.maze.views import Replay, Reply, game_view, notice, reply
from karczma.maze.moves import NextBoard
from karczma.shapes import Limit

MOST_REPLAYED = 24
_DOUBTFUL = ("ahead", "crossed")


@operation
def receive(context: Context, turn: Annotated[str, Limit(20_000)]) -> Reply:
    link = read_turn(turn.strip())
    found = _find_copy(context, link)
    if found is None:
        return _join(context, link)
    shelf_id, session, play, standing = found
    if standing != "next" and standing not in _DOUBTFUL:
        return _refused(context, f"maze.link.{standing}")
    if standing in _DOUBTFUL and not context.ask(f"maze.link.ask_{standing}"):
        # Without the moves that may yet be undone.
        while (kept := session.moves_after_undo) is not None:
            session = replace(session, steps=session.steps[:kept])
        return _refused(context, "maze.link.ignored", write_turn(session, play))
    if shelf_id is not None and bring_back(context, shelf_id) is None:
        return _refused(context, "maze.link.not_opened")
    if standing == "next":
        for move in link.game.moves[play.skipped + len(session.steps) - link.play.skipped :]:
            session = SESSIONS.play(context, session, str(move))
        meta = replace(session.meta, link=play._replace(shared=link.play.shared))
        return _taken(context, SESSIONS.save(context, session.with_meta(meta)))
    theirs = _start(context, link._replace(play=link.play._replace(remote=play.remote)))
    if standing == "crossed":
        shelve(context.store, session)
    else:
        theirs = SESSIONS.save(
            context, replace(theirs, game_id=session.game_id, revision=session.revision + 1)
        )
    return _taken(context, theirs)


@operation
def mark_sent(context: Context, stamp: str) -> Reply:
    session = SESSIONS.stamped(context, stamp)
    if link := session.meta.link:
        meta = replace(session.meta, link=link._replace(shared=link.skipped + len(session.steps)))
        session = SESSIONS.save(context, session.with_meta(meta))
    return reply(context, session)


@operation
def show_again(context: Context, stamp: str) -> Reply:
    session = SESSIONS.stamped(context, stamp)
    return reply(context, session, _replay(context, session))


def _find_copy(context: Context, link: TurnLink) -> tuple[str | None, MazeSession, LinkPlay, Standing] | None:
    """The game that the link belongs to, and where it lies on the shelf if it is not the running one."""
    running = SESSIONS.current(context)
    games: list[tuple[str | None, MazeSession]] = [(None, running)] if running else []
    if not (running and running.meta.link and running.meta.link.match_id == link.play.match_id):
        games = list(reversed(shelved_games(context).items()))
    copies = [
        (shelf_id, session, play, compare(session, play, link))
        for shelf_id, session in games
        if (play := session.meta.link) and play.match_id == link.play.match_id
    ]
    return min(copies, key=lambda copy: copy[3] in _DOUBTFUL, default=None)


def _join(context: Context, link: TurnLink) -> Reply:
    if RESULTS.finished(context.store, link_result_key(link.game.start.seed, link.play.match_id)):
        return _refused(context, "maze.link.finished")
    if not make_way(context):
        return _refused(context, "maze.link.not_opened")
    taken = _taken(context, _start(context, link))
    seat = other_people(link.game.start.position, link.play.remote)[0]
    taken["events"].append(notice(Report("maze.link.joined", {"number": seat + 1})))
    return taken


def _start(context: Context, link: TurnLink) -> MazeSession:
    meta = SessionMeta(link.names, context.now, link=link.play)
    return SESSIONS.start(context, link.game.start, meta, map(str, link.game.moves))


def _taken(context: Context, session: MazeSession) -> Reply:
    record_result(context, session)
    return reply(context, session, _replay(context, session))


def _refused(context: Context, reason: str, turn: str | None = None) -> Reply:
    return reply(context, SESSIONS.current(context), notice(Report(reason), turn))


def _replay(context: Context, session: MazeSession) -> Replay:
    """From the start of the other side's last turn up to now, a frame to a move."""
    steps, remote = session.steps, session.meta.link.remote if session.meta.link else ()
    mine = other_people(session.start.position, remote)
    movers = [state.position.seat for state in (session.start, *(step.state for step in steps))]
    first = max((number for number in range(len(steps)) if movers[number] in remote), default=len(steps))
    while first and (movers[first - 1] not in mine or steps[first - 1].move == str(NextBoard())):
        first -= 1
    first = max(first, len(steps) - MOST_REPLAYED)
    frames = [replace(session, steps=steps[:count]) for count in range(first, len(steps) + 1)]
    return {
        "type": "replay",
        "frames": [
            {
                "game": game_view(context, frame, playable=False),
                "events": list(frame.events) if number else [],
            }
            for number, frame in enumerate(frames)
        ],
    }
