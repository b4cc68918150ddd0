"""The party: the room that a year of play takes, and its page after ten years."""

from collections.abc import Iterator
from statistics import median

from karczma_tools.bench.measuring import Figure, Site, timed_press
from tests.app.party.campaign import campaign, size

YEARS = 10
VISITS = 3


def _ten_years(year: dict[str, str], members: list[str]) -> dict[str, str]:
    """With copies of all that piles up: evenings, encounters and their foes. A person's own record is bounded."""
    records = dict(year)
    for key, text in year.items():
        kind, _, item_id = key.partition("/")
        for earlier in range(1, YEARS):
            if kind == "party.evening":
                records[key.replace(".2026-", f".{2026 - earlier}-")] = text
            elif kind in ("party.encounter", "npc.person") and item_id not in members:
                records[f"{key}{earlier}"] = text
    return records


def _opening(site: Site, records: dict[str, str]) -> float:
    """From a reload until the page is ready."""
    page = site.open("party", records)
    times = []
    for _ in range(VISITS):
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")
        times.append(page.evaluate("performance.getEntriesByName('ready')[0].startTime"))
    page.context.close()
    return float(median(times))


def own(site: Site) -> Iterator[Figure]:
    table = campaign(52)
    yield Figure("A year of weekly play by six", size(table.storage) / 1000, "KB", at_most=500)
    one, ten = (_opening(site, records) for records in (table.storage, _ten_years(table.storage, table.ids)))
    yield Figure("Opening the party's page after a year", one)
    yield Figure("The same after ten years, against one", ten / one, "times", at_most=2)
    page = site.open("party", table.storage)
    yield Figure("Opening the market", timed_press(page, ".pt-actions > button:last-child"))
    page.context.close()
