"""The fight's simulation with numpy loaded, and leafing through the bestiary."""

from karczma_tools.bench.measuring import Figure, percentile, timed_call
from tests.app.fight.master import Master, keep_group, rolled
from tests.browser.harness import Visitor, call
from tests.client import Client

HEROES = [("krasnolud", "wojownik"), ("czlowiek", "rycerz"), ("elf", "lowca"), ("pololbrzym", "barbarzynca")]
FORECAST = "fight.simulation.forecast.forecast"


def measure(browser, host):
    page, stamp = _fight(browser, host, 1)
    small = timed_call(page, FORECAST, stamp=stamp)[1]
    yield Figure("2,000 fights of 4 against 9", small, "ms", 2000)
    fitting = timed_call(
        page, "fight.simulation.forecast.propose", stamp=stamp, difficulty="deadly", by="number"
    )
    yield Figure("Fitting their number", fitting[1], "ms")
    contents, opening = timed_call(page, "fight.bestiary.pages.contents")
    yield Figure("The bestiary's contents, the first time", opening, "ms")
    choices = ({"entry": line["key"], "living": "", "profession": ""} for line in contents["lines"])
    times = [timed_call(page, "fight.bestiary.pages.page", choice=choice, level=5)[1] for choice in choices]
    yield Figure("A creature's page, 95th percentile", percentile(times, 95), "ms")
    page.context.close()

    page, stamp = _fight(browser, host, 10)
    large = timed_call(page, FORECAST, stamp=stamp)[1]
    yield Figure("2,000 fights of 40 against 90", large, "ms")
    yield Figure("The same, over 4 against 9", large / small, "times", 15)


def _fight(browser, host, times):
    """Ninth-level players against guards in mail. One game has been played, to load numpy."""
    client = Client()
    keep_group(
        client, "Party", [one for race, trade in HEROES for one in rolled(race, trade, 9, times, race)]
    )
    keep_group(client, "Patrol", rolled("polork", "gwardzista", 0, 9 * times))
    stamp = Master(client).add_group(0, "Party", players=True).add_group(1, "Patrol").view["stamp"]
    page = Visitor(browser, host.url, records=client.storage).open("fight")
    call(page, FORECAST, stamp=stamp, games=1)
    return page, stamp
