from playwright.sync_api import Browser

from karczma.messages import LANGUAGES
from karczma_tools.pictures.saving import save
from tests.app.npc.players import enter
from tests.browser.harness import Host, Visitor
from tests.client import Client


def take(browser: Browser, host: Host) -> None:
    client = Client()
    enter(client, race__race="krasnolud", race__sex="m", profession__profession="wojownik")
    for step in ("faith", "body", "attributes"):
        client.call("npc.players.creator.roll", step=step)
    enter(client, step="attributes")
    for language in LANGUAGES:
        visitor = Visitor(
            browser, host.url, language=language, records=client.storage, reduced_motion="reduce"
        )
        page = visitor.open("npc")
        page.locator("[data-do=new-player]").first.click()
        page.locator(".player-way").first.click()
        page.wait_for_selector(".creator-row")
        save(page, "dialog", f"players-attributes.{language}")
        visitor.context.close()
