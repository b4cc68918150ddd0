"""Return visits start from a memory snapshot, and nothing depends on its working."""

import json

from playwright.sync_api import expect

from tests.browser.errands import play_card
from tests.browser.harness import call, go, reload, stored_records, wait_ready
from tests.regular import regular

SPOIL_SNAPSHOT = """async () => {
    const cache = await caches.open((await caches.keys()).find(name => name.startsWith("karczma ")));
    const request = (await cache.keys()).find(({ url }) => url.includes("/snapshot?"));
    const memory = new Uint8Array(await (await cache.match(request)).arrayBuffer());
    await cache.put(request, new Response(memory.fill(7, 4096)));
}"""


def wait_for_snapshot(page):
    expect(page.locator("html")).to_have_attribute("data-snapshot", "made", timeout=120_000)


def start_of(page):
    return page.locator("html").get_attribute("data-start")


def first_chances(page):
    """What a start makes of chance, from empty storage: a roll, a deal, a character, and their ids."""
    page.evaluate("localStorage.clear()")
    reload(page)
    assert start_of(page) == "snapshot"
    call(page, "dice.rolls.roll", expression="20k100")
    call(page, "scoundrel.play.start")
    person = call(page, "npc.generate.roll", action="roll")["view"]["shown"]["members"][0]
    records = {key: json.loads(text)["data"] for key, text in stored_records(page).items()}
    ((roll_id, roll),) = ((key, data) for key, data in records.items() if key.startswith("dice.roll/"))
    game = records["scoundrel.game"]
    return roll_id, roll["results"], game["id"], game["start"], person["attributes"]


def test_a_return_visit_starts_from_a_snapshot_that_shares_no_chance_and_may_fail(visitor):
    user = visitor(language="en", records=regular()[0].storage, service_workers="allow", preload=True)
    page = user.open("about")
    assert start_of(page) == "ordinary"
    wait_for_snapshot(page)

    reload(page)
    assert start_of(page) == "snapshot"
    play_card(page)
    page.wait_for_selector("html[data-numpy]", state="attached")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("Chance to win")

    go(page, "about")
    first, second = first_chances(page), first_chances(page)
    assert [one == other for one, other in zip(first, second, strict=True)] == [False] * 5

    page.evaluate(SPOIL_SNAPSHOT)
    kept = stored_records(page)
    reload(page)
    assert (start_of(page), stored_records(page)) == ("ordinary", kept)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert call(page, "shell.hall.summaries").keys() >= {"npc", "scoundrel"}
    user.problems.clear()  # Pyodide logs why the spoilt one failed.


def test_a_page_and_its_words_are_asked_for_without_waiting_for_the_shell(visitor):
    user = visitor(language="en", records={"shell.settings": '{"v":1,"data":{"language":"pl"}}'})
    held = []
    user.context.route("**/main.js", lambda route: held.append(route))
    page = user.context.new_page()
    with page.expect_request("**/messages.pl.json"), page.expect_request("**/dice.css"):
        page.goto(f"{user.url}#/dice", wait_until="commit")
    user.context.unroute("**/main.js")
    wait_ready(page)


def test_odds_asked_for_while_numpy_is_being_installed_wait_for_it(visitor):
    page = visitor(language="en", cold=True).open("about")
    answers = page.evaluate(
        """async () => {
            const { call } = await import(document.getElementById("main-script").src);
            const asked = [];
            while (!document.documentElement.hasAttribute("data-numpy") && asked.length < 3000) {
                asked.push(call("dice.odds.of_expression", { expression: "k6" }).then(({ mean }) => mean, String));
                await call("shell.settings.check");
            }
            return Promise.all(asked);
        }"""
    )
    assert len(answers) > 1 and set(answers) == {3.5}


def test_an_iphone_or_ipad_starts_without_webassembly_gc(visitor):
    """The probe lies under the site's own guard, and counts what reaches the browser."""
    probe = """{
        const { compile, Module } = WebAssembly;
        self.usingGc = 0;
        const seen = bytes => (usingGc += /trampoline|Jsv_/.test(new TextDecoder().decode(bytes)), bytes);
        WebAssembly.compile = bytes => compile(seen(bytes));
        WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(seen(bytes)) });
    }"""
    counts = []
    for touch_points in (0, 5):
        user = visitor(
            user_agent="Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"
        )
        user.context.add_init_script(
            f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
        )
        user.prefix_worker(probe)
        page = user.open("dice")
        assert call(page, "dice.rolls.roll", expression="k1")["history"][0]["total"] == 1
        counts.append(page.workers[0].evaluate("usingGc"))
    assert counts == [2, 0]
