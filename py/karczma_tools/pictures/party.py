from playwright.sync_api import Browser

from karczma_tools.pictures.readme import FOLDER
from karczma_tools.pictures.saving import save
from tests.app.party.table import AN_INN_NIGHT, Table
from tests.browser.harness import DESKTOP, Host, Visitor, go


def take(browser: Browser, host: Host) -> None:
    for language in ("pl", "en"):
        table = Table(language=language)
        table.ask("example.create")
        table.party, table.ids = table.view["id"], [one["id"] for one in table.view["members"]]
        table.for_all("days.rest", stay=AN_INN_NIGHT)
        table.for_all("together.award", split="each", experience="15", money="2")
        page = Visitor(browser, host.url, DESKTOP, language, table.storage, reduced_motion="reduce").open(
            "party"
        )
        save(page, ".page-party", f"party.{language}")
    save(page, "body", "party", 1100, FOLDER, 110_000)
    go(page, f"sheet/{table.ids[-1]}")
    save(page, "body", "sheet", 1100, FOLDER, 110_000)
