"""Whole games of Scoundrel, played by mouse with every animation on."""

from tests.bench.measuring import Figure, percentile, watch_long_tasks
from tests.browser.harness import DESKTOP, Visitor
from tests.browser.scoundrel_table import by_mouse, play, records_for
from tests.scoundrel.tables import GAMES

GAMES_PLAYED = 3

# From the click to the table holding the answer: both trips to the worker, the rules, saving, and the new DOM.
STOPWATCH = """() => {
    const answers = (window.answers = []);
    let clicked = 0;
    addEventListener("click", () => { clicked = performance.now(); }, true);
    new MutationObserver(() => answers.push(performance.now() - clicked))
        .observe(document.querySelector(".sc-table"), { attributeFilter: ["data-turn"] });
}"""


def measure(browser, host):
    answers, long_tasks = [], []
    for case in [case for case in GAMES if case["expect"]["outcome"] == "won"][:GAMES_PLAYED]:
        visitor = Visitor(browser, host.url, DESKTOP, records=records_for(case))
        page = visitor.open("scoundrel")
        page.evaluate(STOPWATCH)
        tasks = watch_long_tasks(page)
        play(page, case["moves"], by_mouse)
        page.wait_for_selector(".sc-standing:not(:empty)")
        answers += page.evaluate("answers")
        long_tasks += tasks()
        visitor.context.close()
    yield Figure("Scoundrel: a move answered, median", percentile(answers, 50), "ms")
    yield Figure("Scoundrel: a move answered, 95th percentile", percentile(answers, 95), "ms", 16)
    yield Figure("Scoundrel: main-thread tasks over 50 ms in three games", len(long_tasks), "tasks", 0)
