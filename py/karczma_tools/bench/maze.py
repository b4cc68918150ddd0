"""The maze: previews, the bots' turns, reviews, puzzles and turn links."""

from collections.abc import Iterator

from playwright.sync_api import Page

from karczma.maze.heroes.classes import HEROES
from karczma.maze.puzzles.published import course
from karczma_tools.bench.measuring import Figure, Site, timed_call, timed_route
from tests.app.maze.player import Player, entrant
from tests.browser.harness import call
from tests.client import Client

GAMES = 6
_HEROES = list(HEROES)


def compared(site: Site) -> Iterator[Figure]:
    # Away from the board, whose own bots would join in.
    page = site.open("about")
    # Release 2 has no hunt, and no bot above the hard one.
    strongest = "dragon" if "hunt" in call(page, "maze.play.resume")["view"]["choices"] else "hard"
    for number in range(GAMES):
        yield Figure("A preview", _preview(page, number), times=1.5)
        yield Figure("A normal bot's turn", _turn(page, "normal", number), times=1.5)
        yield Figure("The strongest bot's turn", _turn(page, strongest, number), times=3)
    for puzzle in list(course())[:60:6]:
        yield Figure("From its link to a drawn puzzle", timed_route(page, f"maze/puzzles/{puzzle}"))
        page.wait_for_timeout(500)


def own(site: Site) -> Iterator[Figure]:
    """A hunt between two people and two bots, with the longest names."""
    bots = (None, None, "easy", "easy")
    names = [entrant(hero, bot, "Ż" * 20) for hero, bot in zip(_HEROES, bots, strict=False)]
    one, other = (
        Player(Client(name="one")).start(*names, chests=3, hunt=True, remote=[1]),
        Player(Client(name="other")),
    )
    turns = []
    while one.finish().game["link"]["unsent"]:
        turns.append(one.game["link"]["turn"])
        one.take("by_link.mark_sent")
        one, other = other.take("by_link.receive", turn=turns[-1]), one
    longest = max(len(f"{site.host.url}#/maze?turn={turn}") for turn in turns)
    yield Figure("The longest turn link of a match", longest, "characters", at_most=2000)


def _preview(page: Page, number: int) -> float:
    entrants = [entrant(_HEROES[number]), entrant("mage")]
    view = call(page, "maze.play.start", entrants=entrants, seed=str(number), warned=True)["view"]
    moves = view["game"]["options"]["shifts"]
    return sum(
        timed_call(page, "maze.advice.preview", stamp=view["stamp"], move=move)[1] for move in moves
    ) / len(moves)


def _turn(page: Page, level: str, number: int) -> float:
    """On average over one game: all of a turn's moves, each from the page's call to its answer."""
    entrants = [entrant(_HEROES[(number + seat) % len(_HEROES)], level) for seat in range(2)]
    view = call(page, "maze.play.start", entrants=entrants, seed=str(number), warned=True)["view"]
    turns, total = set(), 0.0
    while view["game"]["botToMove"]:
        turns.add((view["game"]["round"], view["game"]["seat"]))
        reply, taken = timed_call(page, "maze.play.bot", stamp=view["stamp"])
        view, total = reply["view"], total + taken
    return total / len(turns)
