from playwright.sync_api import Browser

from karczma.messages import LANGUAGES
from karczma_tools.pictures.saving import save
from tests.app.npc.table import roll
from tests.browser.harness import Host, Visitor
from tests.client import Client


def take(browser: Browser, host: Host) -> None:
    client = Client()
    roll(client, race="czlowiek", profession0="gwardzista", level0="3", copies="3", seed="karczma")
    client.call("npc.members.wound", group="", member=0, amount="37", heal=False)
    for language in LANGUAGES:
        visitor = Visitor(
            browser, host.url, language=language, records=client.storage, reduced_motion="reduce"
        )
        page = visitor.open("npc")
        save(page, ".npc-card", f"card.{language}", 460)
        page.locator("[data-slot=armour]").first.click()
        page.set_viewport_size({"width": 1366, "height": 580})
        page.wait_for_selector(".npc-offer")
        save(page, "dialog", f"gear.{language}", 700)
        visitor.context.close()
