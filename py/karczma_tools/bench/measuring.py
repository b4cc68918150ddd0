"""What the benchmark's areas share.

An area may have two functions, each of which takes a `Site` and yields `Figure`s. `compared` runs on this build and on
the one that it is measured against, which take turns at each figure, so it uses only what both have. `own` runs on this
build alone. Figures of one name are samples, and their median is reported.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from tests.browser.harness import Host, Visitor

# Counts the requests that Python has yet to answer.
_COUNT_REQUESTS = """{
    const [post, watched] = [Worker.prototype.postMessage, new WeakSet()];
    window.unanswered = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
        if (!watched.has(this)) this.addEventListener("message", ({ data }) => { unanswered -= Boolean(data.reply); });
        watched.add(this);
        unanswered += Boolean(message.request);
        return post.call(this, message, ...rest);
    };
}"""
_TIME_DRAWING = """async (target, hash) => {
    const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    let changed = true;
    const observer = new MutationObserver(() => { changed = true; });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    await painted();
    const start = performance.now();
    let end = start;
    if (hash) location.hash = hash;
    else target.click();
    for (let still = 0; still < 3; still += 1) {
        const wasBusy = unanswered > 0 || !document.documentElement.hasAttribute("data-ready");
        await painted();
        if (changed) end = performance.now();
        if (changed || wasBusy || unanswered > 0) still = -1;
        changed = false;
    }
    observer.disconnect();
    return end - start;
}"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = "ms"
    # For a ratio or a size. Milliseconds have no limit of their own.
    at_most: float | None = None
    # In `compared`: how many times the other build's figure it may be.
    times: float | None = 1.25


class Site(NamedTuple):
    browser: Browser
    host: Host

    def visitor(self, records: dict[str, str] | None = None, **options: Any) -> Visitor:
        user = Visitor(self.browser, self.host.url, language="en", records=records, **options)
        user.context.add_init_script(_COUNT_REQUESTS)
        return user

    def open(self, route: str, records: dict[str, str] | None = None) -> Page:
        """Ready, and past whatever a page does right after its start."""
        page: Page = self.visitor(records).open(route)
        page.wait_for_timeout(1000)
        return page


def evening(name: str) -> dict[str, str]:
    """Records as release 2 stored them, which every build since opens."""
    records = json.loads((Path(__file__).parent / "evenings" / f"{name}.json").read_bytes())
    return {key: json.dumps(record, separators=(",", ":")) for key, record in records.items()}


def timed_call(page: Page, op: str, /, **args: object) -> tuple[Any, float]:
    """An operation's result, and the milliseconds from the page's call to its answer."""
    result, taken = page.evaluate(
        """async ([op, args]) => {
            const { call } = await import(document.getElementById("main-script").src);
            const start = performance.now();
            // An operation that asks a question would wait for ever.
            const unanswered = new Promise((_, fail) => setTimeout(fail, 60_000, new Error(`${op} gave no answer`)));
            const result = await Promise.race([call(op, args), unanswered]);
            return [result, performance.now() - start];
        }""",
        [op, args],
    )
    return result, taken


def timed_press(page: Page, selector: str) -> float:
    """Milliseconds from a click to the end of the last frame in which it changed the page's elements or text."""
    return float(page.locator(selector).first.evaluate(_TIME_DRAWING))


def timed_route(page: Page, route: str) -> float:
    """The same for going to another page."""
    return float(page.locator("body").evaluate(_TIME_DRAWING, f"#/{route}"))
