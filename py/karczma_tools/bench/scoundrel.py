"""Whole games of Scoundrel, played with every animation on."""

from karczma_tools.bench.measuring import Figure, percentile, watch_long_tasks
from tests.browser.harness import DESKTOP, Visitor
from tests.browser.scoundrel_table import play, records_for, target
from tests.scoundrel.tables import GAMES

# From the click to the table holding the answer: both trips to the worker, the rules, saving, and the new DOM.
STOPWATCH = """() => {
    const answers = (window.answers = []);
    let clicked = 0;
    addEventListener("click", () => { clicked = performance.now(); }, true);
    new MutationObserver(() => answers.push(performance.now() - clicked))
        .observe(document.querySelector(".sc-table"), { attributeFilter: ["data-turn"] });
}"""


def aim(page, move):
    """A quick player: the pointer arrives a moment before the click, and the last move's cards may still be flying."""
    page.wait_for_timeout(200)
    box = target(page, move).and_(page.locator(":not([aria-disabled=true])")).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(300)


def by_script(page, move):
    aim(page, move)
    page.evaluate(
        "move => { setTimeout(() => document.querySelector(`[data-move='${move}']`).click(), 30) }", move
    )
    page.wait_for_timeout(100)


def by_mouse(page, move):
    aim(page, move)
    page.mouse.down()
    page.mouse.up()
    page.wait_for_timeout(70)


def played(browser, host, hand, cases):
    answers, long_tasks = [], []
    for case in cases:
        visitor = Visitor(browser, host.url, DESKTOP, records=records_for(case))
        page = visitor.open("scoundrel")
        page.evaluate(STOPWATCH)
        page.wait_for_timeout(1000)
        tasks = watch_long_tasks(page)
        play(page, case["moves"], hand)
        page.wait_for_selector(".sc-standing:not(:empty)")
        answers += page.evaluate("answers")
        long_tasks += tasks()
        visitor.context.close()
    return answers, long_tasks


def measure(browser, host):
    won = [case for case in GAMES if case["expect"]["outcome"] == "won"]
    answers, long_tasks = played(browser, host, by_script, won[:2])
    yield Figure("A move answered, median", percentile(answers, 50), "ms")
    yield Figure("A move answered, 95th percentile", percentile(answers, 95), "ms", 16)
    # After real input, Chromium holds the worker's messages back until it has drawn the next frame.
    answers, more_tasks = played(browser, host, by_mouse, won[2:3])
    yield Figure("The same by mouse, with Chromium's wait for a frame", percentile(answers, 95), "ms")
    yield Figure("Main-thread tasks over 50 ms in those three games", len(long_tasks + more_tasks), "", 0)
