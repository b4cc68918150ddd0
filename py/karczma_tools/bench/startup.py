"""The start, side by side with a page that only calls stock `loadPyodide()`, and with release 1."""

import shutil
import statistics
from collections import defaultdict
from operator import truediv

from karczma.app.tools import TOOLS
from karczma.sitebuild.downloads import npm_packages
from karczma_tools.bench.measuring import Figure, timed_call
from karczma_tools.bench.slow_line import compressed, file_at, slow_host
from karczma_tools.releases import RELEASE_1, build_release
from tests.browser.harness import SUB_PATH, Visitor, call, go, wait_ready
from tests.regular import after_a_year, regular

FIRST_VISITS = 15
RETURNS = 7
SLOW_VISITS = 5
# Single rounds of processor time differ by a fifth either way.
DATA_ROUNDS = 15
ROUTES = ("", *(tool for tool in TOOLS if tool != "shell"), "guide", "about")
OLD = "release-1"
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("ready");
document.documentElement.dataset.ready = "";
</script>"""

# "painted": the frame with the page's content is laid out and painted.
NOTE_PAINT = """
new PerformanceObserver(list => list.getEntriesByName("drawn").length &&
    requestAnimationFrame(() => setTimeout(() => performance.mark("painted")))).observe({ type: "mark" });"""

REPLACE_STORAGE = """entries => {
    localStorage.clear();
    for (const { name, value } of entries) localStorage.setItem(name, value);
}"""

MARKS = "Object.fromEntries(performance.getEntriesByType('mark').map(mark => [mark.name, mark.startTime]))"


def visit(user, url):
    page = user.context.new_page()
    page.wait_for_timeout(500)  # The browser is still busy with the new tab.
    page.goto(url)
    page.wait_for_timeout(500)  # Playwright's first question runs a large script of its own in the page.
    wait_ready(page)
    return page


def timed_visit(user, url):
    with visit(user, url) as page:
        return page.evaluate(MARKS)


def newcomer(browser, url, **options):
    user = Visitor(browser, url, service_workers="allow", preload=True, **options)
    user.context.add_init_script(NOTE_PAINT)
    return user


def first_visit(browser, url, path):
    user = newcomer(browser, url)
    with user.context:
        return timed_visit(user, url + path)


def returning(browser, host, records):
    user = newcomer(browser, host.url, records=records)
    with visit(user, host.url) as page:
        page.wait_for_selector("html[data-snapshot=made]", state="attached")
        for route in ROUTES:
            go(page, route)
    return user


def median(visits, mark):
    return statistics.median(marks[mark] for marks in visits)


def share(ours, theirs):
    """Round by round, since the machine's speed drifts."""
    return statistics.median(one["ready"] / other["ready"] for one, other in zip(ours, theirs, strict=True))


def measure_first_visit(browser, host):
    paths = ("stock/", "#/npc", f"{OLD}/{SUB_PATH}/#/npc")
    rounds = [[first_visit(browser, host.url, path) for path in paths] for _ in range(FIRST_VISITS)]
    stock, ours, old = zip(*rounds, strict=True)
    yield Figure("First visit: stock `loadPyodide()`", median(stock, "ready"), "ms")
    yield Figure("First visit: `#/npc` ready", median(ours, "ready"), "ms")
    yield Figure("First visit: that, divided by stock's time", share(ours, stock), "", 0.6)
    yield Figure("First visit: `#/npc` drawn", median(ours, "painted"), "ms", 300)
    yield Figure("First visit: release 1's `#/npc` drawn", median(old, "painted"), "ms")


def measure_return(browser, host):
    user, plain = returning(browser, host, regular()[0].storage), newcomer(browser, host.url)
    timed_visit(plain, f"{host.url}stock/")
    stock, ours = [], defaultdict(list)
    for _ in range(RETURNS):
        stock.append(timed_visit(plain, f"{host.url}stock/"))
        for route in ROUTES:
            ours[route].append(timed_visit(user, f"{host.url}#/{route}"))
    yield Figure("Return: stock `loadPyodide()`", median(stock, "ready"), "ms")
    yield Figure("Return: `#/npc` ready", median(ours["npc"], "ready"), "ms")
    yield Figure("Return: `#/npc` drawn", median(ours["npc"], "painted"), "ms", 300)
    for route in ROUTES:
        yield Figure(
            f"Return: `#/{route}` ready, divided by stock's time", share(ours[route], stock), "", 0.4
        )

    def with_numpy(route):
        page = visit(user, f"{host.url}#/{route}")
        page.wait_for_selector("html[data-numpy]", state="attached")
        page.wait_for_timeout(1000)
        return page

    with with_numpy("scoundrel") as page:
        stamp = call(page, "scoundrel.play.resume")["view"]["stamp"]
        _, hint = timed_call(page, "scoundrel.coach.hint", stamp=stamp)
    with with_numpy("dice") as page:
        _, chart = timed_call(page, "dice.odds.of_expression", expression="3k10")
    yield Figure("The first hint, after numpy has come in the background", hint, "ms", 200)
    yield Figure("The first chart, likewise", chart, "ms", 200)


def processor_time(browser, user, url):
    """Of all the browser's processes, from asking for the page until it is ready."""
    session = browser.new_browser_cdp_session()

    def so_far():
        return {
            each["id"]: each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        }

    with user.context.new_page() as page:
        page.wait_for_timeout(700)
        before = so_far()
        page.goto(url)
        wait_ready(page)
        after = so_far()
    session.detach()
    return sum(seconds - before.get(process, 0) for process, seconds in after.items())


def measure_with_data(browser, host):
    year = after_a_year()
    yield Figure("A year's data: records", len(year), "")
    yield Figure("A year's data: characters", sum(len(key + text) for key, text in year.items()), "")
    users = [returning(browser, host, records) for records in (year, regular()[0].storage)]
    storages = [each.context.storage_state()["origins"][0]["localStorage"] for each in users]

    # Two profiles with the same data can differ by a quarter, so one profile is given each storage in turn.
    def time_with(storage, route):
        with users[0].context.new_page() as page:
            page.goto(f"{host.url}manifest.webmanifest")
            page.evaluate(REPLACE_STORAGE, storage)
        return processor_time(browser, users[0], f"{host.url}#/{route}")

    for route in ("npc", ""):
        rounds = [[time_with(storage, route) for storage in storages] for _ in range(DATA_ROUNDS)]
        ratio = statistics.median(truediv(*pair) for pair in rounds)
        yield Figure(f"Processor time of `#/{route}` with it, divided by a first evening's", ratio, "", 1.15)


def measure_slow_line(browser, host):
    with slow_host(host.root / SUB_PATH / OLD) as theirs, slow_host(host.root) as ours:
        rounds = [
            [first_visit(browser, each.url, "#/npc") for each in (theirs, ours)] for _ in range(SLOW_VISITS)
        ]
    before, now = zip(*rounds, strict=True)
    yield Figure("First visit at 20 Mbit/s: release 1", median(before, "ready"), "ms")
    yield Figure("First visit at 20 Mbit/s: this build", median(now, "ready"), "ms")
    yield Figure("First visit at 20 Mbit/s: the second divided by the first", share(now, before), "", 1)


def measure_download(browser, host):
    host.requests.clear()
    Visitor(browser, host.url).open("npc")
    size = sum(len(compressed(file_at(host.root, address))) for address in host.requests)
    yield Figure("Fetched before ready, gzip", size / 1e6, "MB", 8)


def measure(browser, host):
    stock = host.root / SUB_PATH / "stock"
    shutil.copytree(npm_packages() / "pyodide", stock)
    (stock / "index.html").write_text(STOCK_PAGE)
    build_release(RELEASE_1, host.root / SUB_PATH / OLD / SUB_PATH)
    for part in (measure_first_visit, measure_return, measure_with_data, measure_slow_line, measure_download):
        yield from part(browser, host)
        for context in browser.contexts:
            context.close()
