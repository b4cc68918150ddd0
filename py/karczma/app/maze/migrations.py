"""The first format of the running game held its position and its log, but no moves."""

from karczma.app.games.sessions import from_first_format
from karczma.app.maze.log import read_log
from karczma.app.maze.rules import MAX_START_LENGTH
from karczma.untrusted import Json, Untrusted


def game_from_v1(data: Untrusted) -> Json:
    notes = data["notes"]
    names = [name.text(100) for name in notes["names"].items(100)]
    meta: Json = {"names": names, "log": read_log(notes["log"]), "loaded": notes["loaded"].flag()}
    return from_first_format(data, data["state"].text(MAX_START_LENGTH), [], meta)
