from playwright.sync_api import Browser

from karczma_tools.pictures.saving import save
from tests.app.fight.master import Master, party_and_patrol
from tests.browser.harness import DESKTOP, Host, Visitor
from tests.client import Client


def party_against_orcs(language: str) -> dict[str, str]:
    client = Client(language=language)
    master = Master(party_and_patrol(client)).add_group(0, "Party", players=True)
    orcs = {"entry": "Ork", "living": "", "profession": ""}
    master.send("bestiary.joining.add", side=1, choice=orcs, level=2, count="7")
    return client.storage


def take(browser: Browser, host: Host) -> None:
    for language in ("pl", "en"):
        _take(browser, host, language)


def _take(browser: Browser, host: Host, language: str) -> None:
    records = party_against_orcs(language)
    page = Visitor(browser, host.url, DESKTOP, language, records, reduced_motion="reduce").open(
        "fight/bestiary"
    )
    page.locator(".bk-tile", has_text={"pl": "Smok czerwony", "en": "Red dragon"}[language]).click()
    page.wait_for_selector(".bs-traits")
    save(page, "dialog", f"bestiary.{language}")
    page.keyboard.press("Escape")
    page.locator(".ft-dock .button", has_text={"pl": "groźn", "en": "deadly"}[language]).click()
    page.wait_for_selector(".dl-verdict")
    save(page, "dialog", f"deadliness.{language}", 620)
