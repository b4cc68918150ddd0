"""The worker's memory with every tool used, and its growth over a long session."""

import json
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, Page

from karczma_tools.bench.measuring import Figure, Site, evening
from tests.browser.harness import call, go

MOVES = 4000

FIND_MEMORY = """
    const plainInstantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
        const made = await plainInstantiate(...args);
        self.wasmMemory ??= [made.exports?.memory, args[1]?.env?.memory].find(Boolean);
        return made;
    };
"""

PLAY = """async moves => {
    const { call } = await import(document.getElementById("main-script").src);
    const entrants = [{ hero: "thief", bot: "easy" }, { hero: "mage", bot: "easy" }];
    let cards = (await call("scoundrel.play.resume")).view, maze = (await call("maze.play.resume")).view;
    for (let made = 0; made < moves; made += 2) {
        if (cards.table.outcome !== "playing") cards = (await call("scoundrel.play.start", { stamp: cards.stamp })).view;
        const { move } = cards.table.places.find(Boolean).options[0];
        cards = (await call("scoundrel.play.act", { stamp: cards.stamp, move })).view;
        if (!maze.game.botToMove) maze = (await call("maze.play.start", { entrants, warned: true })).view;
        maze = (await call("maze.play.bot", { stamp: maze.stamp })).view;
    }
}"""


def worker_heap(browser: Browser, page: Page) -> float:
    """The worker's JavaScript heap and its buffers, which hold Pyodide's files, in MB after a collection."""
    session = browser.new_browser_cdp_session()
    replies: dict[str, Any] = {}
    targets = session.send("Target.getTargets")["targetInfos"]
    (worker,) = (target["targetId"] for target in targets if target["url"] == page.workers[0].url)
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
    return float(replies["result"]["usedSize"] + replies["result"]["backingStorageSize"]) / 1e6


def own(site: Site) -> Iterator[Figure]:
    user = site.visitor(evening("regular"))
    user.prefix_worker(FIND_MEMORY)
    page = user.open("npc")
    call(page, "npc.generate.roll", action="roll")
    call(page, "npc.odds.of_form")
    for game, hint in (("scoundrel", "scoundrel.coach.hint"), ("maze", "maze.advice.hint")):
        go(page, game)
        call(page, hint, stamp=call(page, f"{game}.play.resume")["view"]["stamp"])
    for route in ("fight", "party", "book", "about"):
        go(page, route)
    call(page, "shell.files.open_files", files=[{"name": "any.txt", "data": "UmFzYQ=="}])
    page.evaluate(PLAY, 500)

    def size() -> float:
        return float(page.workers[0].evaluate("wasmMemory.buffer.byteLength")) / 1e6 + worker_heap(
            site.browser, page
        )

    before = size()
    yield Figure("The worker, with every tool and both libraries used", before, "MB", at_most=150)
    page.evaluate(PLAY, MOVES)
    yield Figure(f"Its growth over {MOVES:,} more moves", size() - before, "MB", at_most=1)
