"""The start, side by side with a page that only calls stock `loadPyodide()`; and the worker's memory."""

import gzip
import json
import shutil
import statistics
from collections import defaultdict
from operator import truediv

from karczma.sitebuild.downloads import npm_packages
from tests.bench.measuring import Figure, watch_python_memory
from tests.browser.harness import SUB_PATH, Visitor, call, go, wait_ready
from tests.regular import regular

ROUNDS = 25
MOVES = 10_000
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("ready");
document.documentElement.dataset.ready = "";
</script>"""

# "painted": the frame with the page's content is laid out and painted. "shown": it has also been rasterised.
NOTE_PAINT = """
new PerformanceObserver(list => list.getEntriesByName("drawn").length &&
    requestAnimationFrame(() => setTimeout(() => performance.mark("painted")))).observe({ type: "mark" });
new PerformanceObserver((list, observer) => {
    const entry = list.getEntries().find(entry => entry.element?.closest(".page"));
    if (!entry) return;
    performance.mark("shown", { startTime: entry.startTime });
    observer.disconnect();
}).observe({ type: "largest-contentful-paint" });"""

MARKS = "Object.fromEntries(performance.getEntriesByType('mark').map(mark => [mark.name, mark.startTime]))"

PLAY = """async moves => {
    const { call } = await import(document.getElementById("main-script").src);
    const entrants = [{ hero: "thief", bot: "easy" }, { hero: "mage", bot: "easy" }];
    let cards = (await call("scoundrel.play.resume")).view, maze = (await call("maze.play.resume")).view;
    for (let made = 0; made < moves; made += 2) {
        if (cards.table.outcome !== "playing") cards = (await call("scoundrel.play.start", { stamp: cards.stamp })).view;
        const { move } = cards.table.places.find(Boolean).options[0];
        cards = (await call("scoundrel.play.act", { stamp: cards.stamp, move })).view;
        if (!maze.game.botToMove) maze = (await call("maze.play.start", { entrants })).view;
        maze = (await call("maze.play.bot", { stamp: maze.stamp })).view;
    }
}"""


def marks(user, url):
    page = user.context.new_page()
    page.wait_for_timeout(500)  # The browser is still busy with the new tab.
    page.goto(url)
    wait_ready(page)
    return page, page.evaluate(MARKS)


def measure_start(browser, host):
    stock = host.root / SUB_PATH / "stock"
    shutil.copytree(npm_packages() / "pyodide", stock)
    (stock / "index.html").write_text(STOCK_PAGE)
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for name, path in (("stock", "stock/"), ("ours", "#/npc")):
            user = Visitor(browser, host.url, service_workers="allow")
            user.context.add_init_script(NOTE_PAINT)
            for visit in ("first visit", "return"):
                page, seen = marks(user, host.url + path)
                for mark, time in seen.items():
                    times[name, visit, mark].append(time)
                if name == "ours":
                    page.get_by_role("button", name="Losuj", exact=True).click()
                    page.wait_for_selector("html[data-offline=ready] .npc-card")
                page.wait_for_timeout(1000)
                page.close()
            user.context.close()
    median = {key: statistics.median(values) for key, values in times.items()}
    for visit in ("first visit", "return"):
        ours, theirs = median["ours", visit, "ready"], median["stock", visit, "ready"]
        yield Figure(f"Stock `loadPyodide()`, {visit}", theirs, "ms")
        yield Figure(f"`#/npc` ready, {visit}", ours, "ms")
        # Round by round, since the machine's speed drifts.
        shares = map(truediv, times["ours", visit, "ready"], times["stock", visit, "ready"])
        yield Figure(f"Ready, as a share of stock, {visit}", statistics.median(shares), "", 0.6)
        yield Figure(f"`#/npc` drawn, {visit}", median["ours", visit, "painted"], "ms", 300)
        yield Figure(f"`#/npc` rasterised and on the screen, {visit}", median["ours", visit, "shown"], "ms")


def measure_download(browser, host):
    host.requests.clear()
    user = Visitor(browser, host.url)
    user.open("npc")
    user.context.close()
    paths = [host.root / path.lstrip("/") for path in host.requests]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    yield Figure(
        "Fetched before ready, gzip",
        sum(len(gzip.compress(file.read_bytes())) for file in files) / 1e6,
        "MB",
        8,
    )


def worker_heap(browser, page):
    """The worker's JavaScript heap and its buffers, which hold Pyodide's files, in MB after a collection."""
    session, replies = browser.new_browser_cdp_session(), {}
    targets = session.send("Target.getTargets")["targetInfos"]
    (worker,) = (target["targetId"] for target in targets if target["url"] == page.workers[-1].url)
    attached = session.send("Target.attachToTarget", {"targetId": worker})
    session.on("Target.receivedMessageFromTarget", lambda event: replies.update(json.loads(event["message"])))
    for number, method in enumerate(("HeapProfiler.collectGarbage", "Runtime.getHeapUsage"), 1):
        session.send(
            "Target.sendMessageToTarget",
            {**attached, "message": json.dumps({"id": number, "method": method})},
        )
        while replies.get("id") != number:
            page.wait_for_timeout(20)
    session.detach()
    return (replies["result"]["usedSize"] + replies["result"]["backingStorageSize"]) / 1e6


def measure_memory(browser, host):
    user = Visitor(browser, host.url, records=regular()[0].storage)
    python_memory = watch_python_memory(user)
    page = user.open("npc")
    call(page, "npc.desk.roll", action="roll")
    call(page, "npc.odds.of_form")
    for game, hint in (("scoundrel", "scoundrel.coach.hint"), ("maze", "maze.advice.hint")):
        go(page, game)
        call(page, hint, stamp=call(page, f"{game}.play.resume")["view"]["stamp"])
    go(page, "about")
    page.evaluate(PLAY, 500)
    before = python_memory(page), worker_heap(browser, page)
    page.evaluate(PLAY, MOVES)
    after = python_memory(page), worker_heap(browser, page)
    yield Figure("Worker with all three tools and numpy used", sum(before), "MB", 150)
    yield Figure("The WebAssembly memory within that", before[0], "MB")
    yield Figure(f"Growth of the WebAssembly memory over {MOVES:,} more moves", after[0] - before[0], "MB", 0)
    yield Figure("Growth of the JavaScript heap over those moves", after[1] - before[1], "MB", 1)


def measure(browser, host):
    for part in (measure_start, measure_download, measure_memory):
        yield from part(browser, host)
