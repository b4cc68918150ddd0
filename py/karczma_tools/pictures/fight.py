from playwright.sync_api import Browser

from karczma_tools.pictures.saving import save
from tests.app.fight.master import Master
from tests.browser.fight_table import Screen
from tests.browser.harness import Host, Visitor
from tests.client import Client

WINDOW = {"viewport": {"width": 960, "height": 740}}


def fight_under_way() -> dict[str, str]:
    master = Master(Client(name="guide")).send("sides.add_example").begin()
    while not (master.fighter(master.fight["turn"]["card"]["id"])["player"] and master.fight["round"] > 1):
        master.strike()
    return master.client.storage


def take(browser: Browser, host: Host) -> None:
    records = fight_under_way()
    for language in ("pl", "en"):
        visitor = Visitor(browser, host.url, WINDOW, language, records, reduced_motion="reduce")
        page = visitor.open("fight")
        Screen(page).aim()
        save(page, ".ft-screen", f"fight-field.{language}", 760)
