"""After one visit the site needs no server, and an update never mixes two builds."""

import pytest
from playwright.sync_api import expect

from karczma.sitebuild.assemble import app_files, publish, site_files
from tests.browser.errands import end_maze_turn, games, play_card, roll_die
from tests.browser.faults import cut_short, missing, served_as
from tests.browser.harness import SUB_PATH, Host, drop_files, go, reload, wait_ready
from tests.regular import regular

# As some versions of Firefox do without a network, before the service worker is asked.
REFUSE_WORKERS_FETCHES = """
window.Blob = class extends Blob {
    constructor(parts, options) {
        const refusal = "self.fetch = () => Promise.reject(new TypeError('NetworkError'));";
        super(options?.type === "text/javascript" ? [refusal, ...parts] : parts, options);
    }
}"""


def wait_offline_ready(page):
    page.wait_for_selector("html[data-offline=ready]", state="attached")


@pytest.mark.parametrize(
    "browser_fault",
    ["", pytest.param(REFUSE_WORKERS_FETCHES, marks=pytest.mark.thorough)],
    ids=["plain", "fetches refused"],
)
def test_after_one_visit_to_the_hall_every_page_works_without_the_server(visitor, host, browser_fault):
    client, files = regular()
    user = visitor(language="en", records=client.storage, service_workers="allow")
    hall = user.open()
    expect(hall.get_by_text("Ready to work offline")).to_be_visible(timeout=60_000)
    user.context.new_cdp_session(hall).send("Network.clearBrowserCache")
    hall.close()
    host.stop()
    user.context.add_init_script(browser_fault or "0")

    page = user.open("npc")
    drop_files(page, {"race.txt": files["elf.txt"].replace(b"<img src x id bad>", b"Drow")})
    expect(page.locator(".toast")).to_contain_text("Drow")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator(".npc-card").first).to_contain_text("Drow")
    page.locator(".npc-open-odds").click()
    expect(page.locator(".odds-facts dd").first).to_contain_text("and up")
    roll_die(page)
    end_maze_turn(page)
    play_card(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".coach-hint")).to_contain_text("Chance to win")
    go(page, "about")
    page.locator(".language").click()
    expect(page.get_by_role("heading", name="O Karczmie")).to_be_visible()


@pytest.mark.thorough  # Only the whole Chromium can tell, and not its headless shell.
def test_the_site_can_be_installed(visitor):
    user = visitor(service_workers="allow")
    hall = user.open()
    wait_offline_ready(hall)
    errors = user.context.new_cdp_session(hall).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors] == ["in-incognito"]


@pytest.fixture
def own_host(tmp_path):
    server = Host(tmp_path)
    yield server
    server.stop()


@pytest.mark.thorough
def test_an_update_is_offered_keeps_the_games_and_if_cut_off_leaves_the_old_build(
    visitor, own_host, tmp_path
):
    def edition(page):
        return page.evaluate("getComputedStyle(document.body).getPropertyValue('--edition')")

    def look_for_update(page):
        """The state that the new service worker ends in."""
        return page.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.getRegistration();
                await registration.update();
                const incoming = registration.installing;
                if (!incoming) return registration.waiting?.state ?? "redundant";
                await new Promise(done => incoming.addEventListener("statechange", done));
                return incoming.state;
            }"""
        )

    app = app_files()
    publish(tmp_path / SUB_PATH, site_files(app))
    user = visitor(language="en", records=regular()[0].storage, url=own_host.url, service_workers="allow")
    page = user.open("scoundrel")
    wait_offline_ready(page)
    play_card(page)

    publish(
        tmp_path / SUB_PATH, site_files(app | {"shell.css": app["shell.css"] + b"body{--edition:second}"})
    )
    own_host.requests.clear()

    def cut_off(handler):
        handler.send_response(200)
        handler.end_headers()
        handler.wfile.write(app["main.js"][:-10])

    own_host.faults = {"main.js": cut_off}
    assert look_for_update(page) == "redundant"
    assert any(path.endswith("main.js") for path in own_host.requests)
    reload(page)
    assert edition(page) == ""
    end_maze_turn(page)
    expect(page.get_by_role("button", name="Update")).to_have_count(0)

    own_host.faults = {}
    if look_for_update(page) != "installed":  # It may have joined the attempt that the reload began.
        assert look_for_update(page) == "installed"
    expect(page.get_by_role("button", name="Update")).to_be_visible()
    play_card(page)
    before = games(page)
    assert edition(page) == ""
    second_tab = user.open("")
    wait_offline_ready(second_tab)
    with second_tab.expect_navigation(), page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    wait_ready(second_tab)
    assert edition(second_tab) == "second"
    wait_ready(page)
    assert (edition(page), games(page)) == ("second", before)
    play_card(page)
    assert not any("/runtime-" in path for path in own_host.requests)


@pytest.mark.thorough
def test_offline_use_outlasts_an_editing_host_a_broken_download_and_emptied_caches(visitor, host):
    def with_comment(handler):
        served_as("text/html", (host.root / SUB_PATH / "index.html").read_bytes() + b"<!-- hosted -->")(
            handler
        )

    def cached_files(page):
        return page.evaluate(
            """async () => {
                const name = (await caches.keys()).find(name => name.startsWith("karczma "));
                const requests = await (await caches.open(name)).keys();
                return requests.filter(({ url }) => !url.includes("/snapshot?")).length;
            }"""
        )

    edited = {"/": with_comment, "index.html": with_comment}
    host.faults = edited | {"wasm32.whl": cut_short}
    user = visitor(language="en", service_workers="allow")
    page = user.open()
    status = page.get_by_role("status")
    expect(status).to_contain_text("the download broke off", timeout=60_000)
    host.faults = edited
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(status).to_contain_text("Ready to work offline", timeout=60_000)
    whole = cached_files(page)
    assert not any(path.endswith(".mjs") for path in host.requests), "stock nginx has no type for these"

    host.faults = edited | {"wasm32.whl": missing}
    page.evaluate("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
    user.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload(page)
    expect(status).to_contain_text("the download broke off", timeout=60_000)
    host.faults = edited
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(status).to_contain_text("Ready to work offline", timeout=60_000)
    assert cached_files(page) == whole
    host.stop()
    reload(page)
    user.problems.clear()  # The browser logs each failed request.
