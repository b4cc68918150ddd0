"""The maze, as the rest of the site knows it."""

from karczma.app.context import Context
from karczma.app.maze.files import open_file
from karczma.app.maze.hall import summary
from karczma.app.maze.puzzles.missed import MISSED
from karczma.app.maze.puzzles.records import PUZZLE
from karczma.app.maze.records import KINDS, Preferences
from karczma.app.tools import Tool


def warm_up(context: Context) -> None:
    from karczma.app.maze import advice, play  # The hall has no need of them.

    view = play.start(context, Preferences().entrants)["view"]
    assert view["game"] and view["game"]["options"]
    advice.preview(context, view["stamp"], view["game"]["options"]["shifts"][0])


TOOL = Tool((*KINDS, PUZZLE, MISSED), summary, open_file, warm_up=warm_up)
