"""The worker's memory with every tool used, and its growth over a long session."""

import json

from karczma_tools.bench.measuring import Figure, watch_python_memory
from tests.browser.harness import Visitor, call, go
from tests.regular import regular

MOVES = 10_000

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


def worker_heap(browser, page):
    """The worker's JavaScript heap and its buffers, which hold Pyodide's files, in MB after a collection."""
    session, replies = browser.new_browser_cdp_session(), {}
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
    return (replies["result"]["usedSize"] + replies["result"]["backingStorageSize"]) / 1e6


def measure(browser, host):
    user = Visitor(browser, host.url, records=regular()[0].storage)
    python_memory = watch_python_memory(user)
    page = user.open("npc")
    call(page, "npc.generate.roll", action="roll")
    call(page, "npc.odds.of_form")
    for game, hint in (("scoundrel", "scoundrel.coach.hint"), ("maze", "maze.advice.hint")):
        go(page, game)
        call(page, hint, stamp=call(page, f"{game}.play.resume")["view"]["stamp"])
    go(page, "about")
    page.evaluate(PLAY, 500)
    before = python_memory(page), worker_heap(browser, page)
    reached = python_memory(page, reached=True)
    page.evaluate(PLAY, MOVES)
    after = python_memory(page), worker_heap(browser, page)
    yield Figure("Worker with all three tools and numpy used", sum(before), "MB", 150)
    yield Figure("The WebAssembly memory within that", before[0], "MB")
    yield Figure(f"Growth of the WebAssembly memory over {MOVES:,} more moves", after[0] - before[0], "MB", 0)
    yield Figure("Room that it had to spare before them", before[0] - reached, "MB")
    yield Figure("How much of that they took", python_memory(page, reached=True) - reached, "MB")
    yield Figure("Growth of the JavaScript heap over those moves", after[1] - before[1], "MB", 1)
