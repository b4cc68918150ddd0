"""Blows in a fight of thirty, and what a long fight costs beside a short one."""

from collections.abc import Iterator

from karczma_tools.bench.measuring import Figure, Site, evening, timed_call, timed_press
from tests.app.fight.master import Master
from tests.client import Client

BLOWS = 30


def compared(site: Site) -> Iterator[Figure]:
    page = site.open("fight", evening("thirty"))
    targets = page.locator("[data-target]")
    for blow in range(BLOWS):
        targets.nth(blow % targets.count()).click()
        page.wait_for_timeout(450)
        figure = Figure("A blow among 30 fighters, drawn", timed_press(page, ".ft-go"))
        page.wait_for_timeout(700)
        yield figure


def own(site: Site) -> Iterator[Figure]:
    (short_opening, short_hall, short_size), (opening, hall, size) = (
        _after(site, moves) for moves in (200, 2000)
    )
    yield Figure(
        "Opening a fight of 2,000 moves, over one of 200", opening / short_opening, "times", at_most=2
    )
    yield Figure("What one move writes, likewise", size / short_size, "times", at_most=2)
    yield Figure("The hall, likewise", hall / short_hall, "times", at_most=2)


def _after(site: Site, moves: int) -> tuple[float, float, float]:
    """The milliseconds of opening it and of the hall, each in a new worker, and the characters that a blow writes."""
    master = Master(Client()).type_in(0, count="5", life="99999").type_in(1, count="5", life="99999").begin()
    made = 0
    while made < moves:
        made += sum(line["what"] == "blow" for line in master.send("play.play_npcs").events)
        # Criticals would otherwise leave nobody able to strike.
        for one in master.fight["fighters"]:
            for condition in one["conditions"]:
                master.send(
                    "actions.lift", who=one["id"], source=condition["source"], label=condition["label"]
                )
            if one["left"] < one["life"] // 2:
                master.send("actions.change_life", who=[one["id"]], amount="999999", heal=True)
    records, target = dict(master.client.storage), master.fight["turn"]["aims"][0]["target"]
    reply = master.client.send(
        "fight.play.strike", stamp=master.view["stamp"], target=target, rolls={"hit": "10", "damage": "51"}
    )

    def first_call(op: str) -> float:
        page = site.open("about", records)
        taken = timed_call(page, op)[1]
        page.context.close()
        return taken

    times = (first_call(op) for op in ("fight.play.resume", "shell.hall.summaries"))
    return next(times), next(times), sum(len(text or "") for text in reply["writes"].values())
