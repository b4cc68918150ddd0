from playwright.sync_api import Browser, Page

from karczma_tools.pictures import scoundrel
from karczma_tools.pictures.fight import fight_under_way
from karczma_tools.pictures.saving import GUIDE, save
from tests.app.maze.player import Player, entrant
from tests.browser.fight_table import Screen
from tests.browser.harness import DESKTOP, Host, Visitor
from tests.client import Client

FOLDER = GUIDE.parents[2] / "docs" / "pictures"


def take(browser: Browser, host: Host) -> None:
    def open_page(route: str, records: dict[str, str] | None = None) -> Page:
        return Visitor(browser, host.url, DESKTOP, "en", records, reduced_motion="reduce").open(route)

    def keep(page: Page, name: str) -> None:
        page.mouse.move(0, 0)
        save(page, "body", name, 1100, FOLDER, 110_000)

    page = open_page("npc")
    page.locator(".npc-preset").first.click()
    page.wait_for_selector(".npc-card")
    keep(page, "generator")

    page = open_page("fight", fight_under_way())
    Screen(page).aim()
    keep(page, "fight")

    page = open_page("scoundrel", scoundrel.regular())
    page.keyboard.press("h")
    page.wait_for_selector(".advised")
    keep(page, "scoundrel")

    heroes = (
        entrant(hero, name=name) for hero, name in (("ninja", "Ala"), ("mage", "Olek"), ("fairy", "Ewa"))
    )
    player = Player(Client()).start(*heroes, seed="karczma")
    keep(open_page("maze", player.client.storage), "maze")
