"""Blows in a fight of thirty from two groups, and the largest fight there can be."""

from karczma.fight.state import MAX_FIGHTERS
from karczma_tools.bench.measuring import Figure, percentile, timed_call, watch_long_tasks
from tests.app.fight.master import Master, keep_group, rolled
from tests.browser.harness import DESKTOP, Visitor
from tests.client import Client

BLOWS = 80

# From the click to the screen holding the answer: both trips to the worker, the rules, saving, and the new DOM.
STRIKE = """() => new Promise(answered => {
    const clicked = performance.now();
    new MutationObserver((_, observer) => { observer.disconnect(); answered(performance.now() - clicked); })
        .observe(document.querySelector(".ft-screen"), { attributeFilter: ["data-stamp"] });
    document.querySelector(".ft-go").click();
})"""


def begun(size):
    client = Client()
    for name, race in (("Dwarves", "krasnolud"), ("Orcs", "polork")):
        keep_group(client, name, rolled(race, "gwardzista", 2, size // 2))
    return Master(client).add_group(0, "Dwarves").add_group(1, "Orcs").begin()


def measure(browser, host):
    page = Visitor(browser, host.url, DESKTOP, records=begun(30).client.storage).open("fight")
    page.wait_for_timeout(1000)
    long_tasks, answers = watch_long_tasks(page), []
    while len(answers) < BLOWS and (targets := page.locator("[data-target]")).count():
        targets.nth(len(answers) % targets.count()).click()
        page.wait_for_timeout(700)
        answers.append(page.evaluate(STRIKE))
        page.wait_for_timeout(700)
    yield Figure(f"A blow answered with 30 fighters, median of {len(answers)}", percentile(answers, 50), "ms")
    yield Figure("The same, 95th percentile", percentile(answers, 95), "ms", 16)
    yield Figure("Main-thread tasks over 50 ms meanwhile", len(long_tasks()), "")
    page.context.close()

    master = begun(MAX_FIGHTERS)
    for _ in range(3):
        master.send("play.play_npcs")
    page = Visitor(browser, host.url, DESKTOP, records=master.client.storage).open("dice")
    reply, opening = timed_call(page, "fight.play.resume")
    yield Figure(f"Opening a fight of {MAX_FIGHTERS} after three rounds", opening, "ms")
    _, round_time = timed_call(page, "fight.play.play_npcs", stamp=reply["view"]["stamp"])
    yield Figure("A round of their blows played", round_time, "ms")
