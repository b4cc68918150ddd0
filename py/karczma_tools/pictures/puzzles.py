from playwright.sync_api import Browser

from karczma_tools.pictures.saving import save
from tests.app.maze.puzzler import Puzzler
from tests.browser.harness import DESKTOP, Host, Visitor
from tests.client import Client


def take(browser: Browser, host: Host) -> None:
    client = Client()
    for puzzle in [*(f"warrior-{number}" for number in range(1, 11)), "thief-1", "thief-2"]:
        Puzzler(client, puzzle).solve()
    for language in ("pl", "en"):
        visitor = Visitor(browser, host.url, DESKTOP, language, records=client.storage)
        page = visitor.open("maze/puzzles")
        save(page, ".pz-scroller", f"puzzles-map.{language}", 860)
