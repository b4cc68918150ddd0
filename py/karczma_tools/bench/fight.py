"""Blows in a fight of thirty."""

from collections.abc import Iterator

from karczma_tools.bench.measuring import Figure, Site, evening, timed_press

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
