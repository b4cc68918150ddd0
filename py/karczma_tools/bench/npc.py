"""The generator: from a press to its drawn characters."""

from collections.abc import Iterator

from playwright.sync_api import Page

from karczma_tools.bench.measuring import Figure, Site, timed_press
from tests.browser.harness import call


def compared(site: Site) -> Iterator[Figure]:
    page = site.open("npc")
    for _ in range(15):
        yield Figure("One level-10 character, drawn", _roll(page, 1))
    _roll(page, 24)
    for _ in range(15):
        yield Figure("A wound among 24 cards, drawn", timed_press(page, ".npc-wound"))
    for _ in range(5):
        yield Figure("1,000 equipped level-10 characters", _roll(page, 1000))


def own(site: Site) -> Iterator[Figure]:
    page = site.open("npc")
    _roll(page, 1000)
    yield Figure(
        "10,000 characters, over 1,000", _roll(page, 10_000) / _roll(page, 1000), "times", at_most=12
    )


def _roll(page: Page, copies: int) -> float:
    page.fill("[name=level0]", "10")
    page.fill("[name=copies]", str(copies))
    call(page, "npc.generate.show")
    page.wait_for_timeout(450)
    return timed_press(page, ".npc-form [type=submit]")
