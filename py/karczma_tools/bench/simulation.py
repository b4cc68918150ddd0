"""The fight's forecast, with numpy loaded."""

from collections.abc import Iterator

from playwright.sync_api import Page

from karczma_tools.bench.measuring import Figure, Site, evening, timed_call
from tests.app.fight.master import Master, keep_group, rolled
from tests.browser.harness import call
from tests.client import Client

HEROES = [("krasnolud", "wojownik"), ("czlowiek", "rycerz"), ("elf", "lowca"), ("pololbrzym", "barbarzynca")]
FORECAST = "fight.simulation.forecast.forecast"


def compared(site: Site) -> Iterator[Figure]:
    page = site.open("about", evening("four-against-nine"))
    for _ in range(5):
        yield Figure("2,000 fights of 4 against 9", _forecast(page), times=2)


def own(site: Site) -> Iterator[Figure]:
    small, large = (_forecast(site.open("about", _encounter(times))) for times in (1, 10))
    yield Figure("40 against 90, over 4 against 9", large / small, "times", at_most=15)


def _forecast(page: Page) -> float:
    stamp = call(page, "fight.play.resume")["view"]["stamp"]
    call(page, FORECAST, stamp=stamp, games=1)
    return timed_call(page, FORECAST, stamp=stamp)[1]


def _encounter(times: int) -> dict[str, str]:
    """Ninth-level players against guards in mail."""
    client = Client()
    keep_group(
        client, "Party", [one for race, trade in HEROES for one in rolled(race, trade, 9, times, race)]
    )
    keep_group(client, "Patrol", rolled("polork", "gwardzista", 0, 9 * times))
    Master(client).add_group(0, "Party", players=True).add_group(1, "Patrol")
    return dict(client.storage)
