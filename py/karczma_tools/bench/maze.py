"""The maze: previews, the bots' turns, reviews, turn links, and the main thread meanwhile."""

import time
from collections import defaultdict

from karczma.maze.heroes.classes import HEROES
from karczma_tools.bench.measuring import Figure, percentile, timed_call, watch_long_tasks
from tests.app.maze.player import Player, entrant
from tests.browser.harness import DESKTOP, Visitor, call, go
from tests.client import Client

GAMES = 6
_HEROES = list(HEROES)


def measure(browser, host):
    visitor = Visitor(browser, host.url, DESKTOP, "en")
    # Away from the board, whose own bots would join in.
    page = visitor.open("about")
    yield Figure("A preview, 95th percentile", percentile(_previews(page), 95), "ms", at_most=16)
    for level, limit in (("normal", 200), ("hard", 1000)):
        turns = [each for number in range(GAMES) for each in _turns(page, level, number)]
        yield Figure(f"A {level} bot's turn, 95th percentile", percentile(turns, 95), "ms", at_most=limit)
    visitor.context.close()
    yield from _watched_game(browser, host)
    yield from _reviews(browser, host)
    yield from _links(browser, host)


def _previews(page):
    times = []
    for number in range(GAMES):
        entrants = [entrant(_HEROES[number]), entrant("mage")]
        view = call(page, "maze.play.start", entrants=entrants, seed=str(number), warned=True)["view"]
        while any(view["game"]["options"]["disabledReason"][tool] for tool in ("swap", "rotate")):
            view = call(page, "maze.play.act", stamp=view["stamp"], move="end")["view"]
        for move in (*view["game"]["options"]["shifts"], "swap b2 j6", "rotate b2 j6 cw", "rotate e3 f4 ccw"):
            times.append(timed_call(page, "maze.advice.preview", stamp=view["stamp"], move=move)[1])
    return times


def _turns(page, level, number):
    """The time of each turn of one game: all its moves, each from the page's call to its answer."""
    entrants = [entrant(_HEROES[(number + seat) % len(_HEROES)], level) for seat in range(2)]
    view = call(page, "maze.play.start", entrants=entrants, seed=str(number), warned=True)["view"]
    turns = defaultdict(float)
    while view["game"]["botToMove"]:
        reply, taken = timed_call(page, "maze.play.bot", stamp=view["stamp"])
        turns[view["game"]["round"], view["game"]["seat"]] += taken
        view = reply["view"]
    return turns.values()


def _watched_game(browser, host):
    """A whole game against three bots, with its previews, animations and end screen."""
    entrants = [
        entrant("warrior"),
        entrant("battle-mage", "hard"),
        entrant("fairy", "hard"),
        entrant("ninja", "normal"),
    ]
    records = Player(Client()).start(*entrants).send("prefer", fast_bots=True).client.storage
    visitor = Visitor(browser, host.url, DESKTOP, "en", records=records)
    page = visitor.open("maze")
    page.wait_for_timeout(500)
    long_tasks = watch_long_tasks(page)
    while page.wait_for_selector('dialog, .mz-board[aria-busy="false"] .mz-arrow.open').get_attribute(
        "data-move"
    ):
        page.locator(".mz-arrow.open").first.click()
        page.click(".mz-confirm")
        page.click(".mz-end")
        page.wait_for_selector(".mz-prompt.bot")
    yield Figure("Main-thread tasks over 50 ms in a game", len(long_tasks()), "", at_most=0)
    visitor.context.close()


def _reviews(browser, host):
    """From opening each game to its chart. Easy bots make the longest games and the most mistakes."""
    player = Player(Client())
    line_ups = [
        [entrant(_HEROES[(number + seat) % len(_HEROES)], "easy") for seat in range(2 + number % 3)]
        for number in range(GAMES)
    ]
    keys = [
        player.start(*line_up, seed=str(number)).finish().game["review"]
        for number, line_up in enumerate(line_ups)
    ]
    visitor = Visitor(browser, host.url, DESKTOP, "en", records=player.client.storage)
    page = visitor.open("maze")
    page.wait_for_timeout(500)
    long_tasks, times = watch_long_tasks(page), []
    for key in keys:
        start = time.perf_counter()
        go(page, f"maze/review/{key}")
        page.wait_for_selector(".mz-chart > svg")
        times.append(time.perf_counter() - start)
        for _ in range(5):
            page.keyboard.press("ArrowRight")
    yield Figure("A review, the slowest of 6", max(times), "s", at_most=5)
    yield Figure("Main-thread tasks over 50 ms in reviews", len(long_tasks()), "", at_most=0)
    visitor.context.close()


def _links(browser, host):
    """A match to three chests between two people and two bots, with the longest names."""
    names = [
        entrant(hero, bot, "Ż" * 20) for hero, bot in zip(_HEROES, (None, None, "easy", "easy"), strict=False)
    ]
    one, other = Player(Client(name="one")).start(*names, chests=3, remote=[1]), Player(Client(name="other"))
    turns = []
    while one.finish().game["link"]["unsent"]:
        turns.append(one.game["link"]["turn"])
        one.take("by_link.mark_sent")
        before = dict(other.client.storage)
        one, other = other.take("by_link.receive", turn=turns[-1]), one
    longest = max(len(f"{host.url}#/maze?turn={turn}") for turn in turns)
    yield Figure("The longest turn link of a match", longest, "characters", at_most=2000)
    visitor = Visitor(browser, host.url, DESKTOP, "en", records=before)
    taking = timed_call(visitor.open("about"), "maze.by_link.receive", turn=turns[-1])[1]
    yield Figure("Taking its last turn from a link", taking, "ms", at_most=1000)
    visitor.context.close()
