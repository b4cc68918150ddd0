"""The generator: from a click on Losuj to the frame that shows its characters."""

import statistics

from karczma_tools.bench.measuring import Figure, percentile, timed_call, watch_python_memory
from tests.browser.harness import Visitor

# Resolves after the frame with the new cards, and scrolls up and down in each frame until then.
CLICK = """scrolling => new Promise(resolve => {
    const gaps = [];
    let [last, done] = [performance.now(), false];
    const start = last;
    const frame = () => {
        if (done) return;
        gaps.push(performance.now() - last);
        last = performance.now();
        scrollTo(0, (gaps.length * 20) % 1000);
        requestAnimationFrame(frame);
    };
    if (scrolling) requestAnimationFrame(frame);
    new MutationObserver((_, observer) => {
        observer.disconnect();
        done = true;
        requestAnimationFrame(() => setTimeout(() => resolve([performance.now() - start, gaps])));
    }).observe(document.querySelector(".npc-listing"), { childList: true });
    document.querySelector(".npc-form [type=submit]").click();
})"""

WOUND = """() => new Promise(resolve => {
    const [life, start] = [document.querySelector(".npc-life"), performance.now()];
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(life, { subtree: true, characterData: true });
    life.querySelector(".npc-wound").click();
})"""

CANCEL = """() => new Promise(resolve => {
    const [bar, start] = [document.querySelector(".npc-busy"), performance.now()];
    new MutationObserver(() => bar.hidden && resolve(performance.now() - start)).observe(bar, { attributes: true });
    bar.querySelector("button").click();
})"""


def measure(browser, host):
    visitor = Visitor(browser, host.url)
    python_memory = watch_python_memory(visitor)
    page = visitor.open("npc")
    page.fill("[name=level0]", "10")

    def clicks(copies, times, scrolling=False):
        page.fill("[name=copies]", str(copies))
        timed_call(page, "npc.generate.show")
        results = []
        for _ in range(times):
            page.wait_for_timeout(300)
            results.append(page.evaluate(CLICK, scrolling))
        return [duration for duration, _ in results], results[-1][1]

    single, _ = clicks(1, 21)
    yield Figure("Click to one drawn sheet, the first time", single[0], "ms")
    yield Figure("Click to one drawn sheet, median of 20 more", statistics.median(single[1:]), "ms", 50)
    member = page.locator("[data-member]").last.get_attribute("data-member")
    catalogue = timed_call(page, "npc.gear.offers", member=member, slot="weapon")[1]
    yield Figure("The catalogue of weapons, with what each would change", catalogue, "ms")
    clicks(24, 1)
    wounds = [page.evaluate(WOUND) for _ in range(11)]
    yield Figure("A wound among 24 cards, to its frame, median of 11", statistics.median(wounds), "ms", 50)
    thousand = statistics.median(clicks(1000, 3)[0])
    yield Figure("1,000 equipped level-10 characters, median of 3", thousand, "ms", 1000)
    most = statistics.median(clicks(10_000, 3)[0])
    yield Figure("10,000 equipped level-10 characters, median of 3", most, "ms")
    yield Figure("10,000 against 1,000", most / thousand, "times", 12)
    _, gaps = clicks(10_000, 1, scrolling=True)
    yield Figure("Frame while scrolling during 10,000, 95th percentile", percentile(gaps, 95), "ms", 50)
    yield Figure("Text of 10,000 characters", timed_call(page, "npc.sharing.export", format="text")[1], "ms")
    page_memory = page.evaluate("performance.memory.totalJSHeapSize") / 1e6
    yield Figure(
        "Python's memory and the page's heap after all that", python_memory(page) + page_memory, "MB", 300
    )
    page.click(".npc-form [type=submit]")
    page.wait_for_selector(".npc-busy")
    yield Figure("Cancel", page.evaluate(CANCEL), "ms", 100)
