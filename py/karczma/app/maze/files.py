"""Loading a save, from a file or a link."""

from karczma.app.context import Context, Report
from karczma.app.maze.records import SESSIONS
from karczma.app.maze.replacing import make_way
from karczma.app.maze.saves import read_session
from karczma.app.maze.session import SessionMeta
from karczma.maze.saves.packing import is_save


def load(context: Context, data: bytes) -> Report:
    game, meta = read_session(data, context.now)
    running = SESSIONS.current(context)
    if running and running.state == game.state and _manner(running.meta) == _manner(meta):
        return Report("files.nothing_new", route="#/maze")
    if not make_way(context):
        return Report("files.declined", route="#/maze")
    SESSIONS.start(context, game.start, meta, map(str, game.moves))
    return Report("maze.file.loaded", route="#/maze")


def _manner(meta: SessionMeta) -> object:
    return meta.names, meta.practice, meta.link and (meta.link.match_id, meta.link.remote)


def open_file(context: Context, name: str, data: bytes, target: str | None) -> Report | None:
    return load(context, data) if is_save(data) else None
