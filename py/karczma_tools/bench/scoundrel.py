"""Scoundrel's moves, hints and reviews, in games that follow the first hint."""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Page

from karczma_tools.bench.measuring import Figure, Site, timed_call, timed_press
from tests.browser.harness import call, go

GAMES = 4


def compared(site: Site) -> Iterator[Figure]:
    page = site.open("about")
    for number in range(GAMES):
        # On Hard the coach does the most work.
        view, hints = _deal(page, f"bench-{number}", "hard" if number % 2 else "normal"), []
        while view["table"]["outcome"] == "playing":
            hint, taken = timed_call(page, "scoundrel.coach.hint", stamp=view["stamp"])
            hints.append(taken)
            move = hint["options"][0]["move"]
            view = call(page, "scoundrel.play.act", stamp=view["stamp"], move=move)["view"]
        # The very first waits for numpy.
        yield Figure("A hint, on average over a game", sum(hints[1:]) / len(hints[1:]), times=2)
        yield Figure(
            "A game's review", timed_call(page, "scoundrel.coach.review", stamp=view["stamp"])[1], times=2
        )
    for number in range(GAMES):
        go(page, "about")
        _deal(page, f"moves-{number}", "easy")
        go(page, "scoundrel")
        for _ in range(4):
            page.wait_for_timeout(900)
            yield Figure("A move, drawn", timed_press(page, ".sc-place [data-move]:visible"))
            if page.get_by_role("dialog").count():
                break


def _deal(page: Page, seed: str, difficulty: str) -> Any:
    running = call(page, "scoundrel.play.resume")["view"]
    setup = {"seed": seed, "difficulty": difficulty}
    return call(page, "scoundrel.play.start", setup=setup, stamp=running["stamp"])["view"]
