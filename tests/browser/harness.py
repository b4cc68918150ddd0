"""The real build in real Chromium, for tests, the benchmark and screenshots."""

import math
import shutil
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from weakref import WeakKeyDictionary

from playwright.sync_api import expect, sync_playwright

from karczma.resources import site_dir
from karczma.sitebuild.assemble import build_site
from tests.browser import chromium
from tests.browser.warm_python import RELAY_PATH, RELAY_WORKER

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

SUB_PATH = "games/karczma"
TIMEOUT_MS = 40_000
AXE = site_dir() / "node_modules/axe-core/axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=TIMEOUT_MS / 2)
PAUSE_MS = 450
_last_taps, _parts_seen = WeakKeyDictionary(), WeakKeyDictionary()
PARTS_SHOWN = """() => [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).querySelectorAll("*")]
    .filter(part => !part.closest("svg") && part.checkVisibility())
    .map(part => `${innerWidth} ${part.tagName} ${part.classList[0]} ${part.parentNode.classList[0]}`)"""


class Host(ThreadingHTTPServer):
    """Python's plain static server, with the site in a sub-path. `faults` maps a path's end to a misbehaviour."""

    request_queue_size = 128

    def __init__(self, root, warm_python=None):
        self.warm_python = warm_python
        self.root, self.requests, self.faults = Path(root), [], {}
        self.stopped = False
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(root)))
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}/"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def handle_error(self, request, client_address):
        """A closed tab drops its connections."""

    def stop(self):
        self.stopped = True
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self):
        self.protocol_version, self.close_connection = "HTTP/1.0", True
        # A browser opens connections ahead of need, and they outlive the listening socket.
        if self.server.stopped:
            return None
        self.server.requests.append(self.path)
        is_warm = self.server.warm_python and self.headers["Cookie"] == f"{RELAY_PATH}=1"
        if is_warm and not self.server.faults and self.path.endswith("/worker.js"):
            return self._send(RELAY_WORKER, "text/javascript")
        fault = next((fault for end, fault in self.server.faults.items() if self.path.endswith(end)), None)
        return (fault or _Handler.host_file)(self)

    def do_POST(self):
        # A page's requests to the warm Python share a connection.
        self.protocol_version, self.close_connection = "HTTP/1.1", False
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self._send(self.server.warm_python.answer(request).encode(), "application/json")

    def _send(self, body, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def host_file(self):
        super().do_GET()

    def log_message(self, *args):
        pass


class Visitor:
    """One browser profile. `problems` collects script errors, missing messages and requests to other origins.

    Its pages share the host's warm Python, unless it is `cold`, preloads numpy or has a service worker.
    """

    def __init__(
        self, browser, url, device=DESKTOP, language="pl", records=None, preload=False, cold=False, **options
    ):
        self.url, self.problems = url, []
        if records:
            entries = [{"name": f"karczma:{key}", "value": text} for key, text in records.items()]
            options["storage_state"] = {
                "origins": [{"origin": url.split(f"/{SUB_PATH}")[0], "localStorage": entries}]
            }
        locale = {"pl": "pl-PL", "en": "en-GB"}[language]
        self.context = browser.new_context(
            **{"locale": locale, "service_workers": "block", **device, **options}
        )
        if not (cold or preload or options.get("service_workers") == "allow") and url.startswith("http"):
            self.context.add_cookies([{"name": RELAY_PATH, "value": "1", "url": url}])
        if not preload:
            # The page then fetches numpy only when it is needed, which saves most tests a second.
            self.context.add_init_script(
                "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
            )
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        self.context.on("request", self._check_origin)

    def _check_origin(self, request):
        if not request.url.startswith((self.url, "blob:", "data:", "file:")):
            self.problems.append(f"request outside the site: {request.url}")

    def prefix_worker(self, script):
        """Has each of Python's workers run this first."""

        def prefixed(route):
            response = route.fetch()
            route.fulfill(response=response, body=script + response.text())

        self.context.clear_cookies()
        self.context.route("**/worker.js", prefixed)

    def open(self, route="", ready=True):
        """A new tab at `#/<route>`."""
        page = self.context.new_page()
        page.goto(f"{self.url}#/{route}")
        if ready:
            wait_ready(page)
        return page


def wait_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")


def reload(page):
    page.reload()
    wait_ready(page)


def pause_between_presses(page):
    """The page takes a second tap or Enter within 400 ms, on something that has just appeared, for a slip."""
    page.wait_for_timeout(PAUSE_MS)


def tap(locator):
    """A finger that lands where the last one did waits, or it would count as half of a double tap."""
    locator.scroll_into_view_if_needed()
    page, box = locator.page, locator.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    last_place, last_time = _last_taps.get(page, ((math.inf, math.inf), 0))
    if math.dist(place, last_place) < 50:
        page.wait_for_timeout(max(0, PAUSE_MS - 1000 * (time.monotonic() - last_time)))
    locator.tap()
    _last_taps[page] = place, time.monotonic()


def go(page, route):
    """Moves within the site, without starting Python again."""
    page.evaluate(
        """route => { if (location.hash === `#/${route}`) return;
            document.documentElement.removeAttribute("data-ready"); location.hash = `#/${route}`; }""",
        route,
    )
    wait_ready(page)


def call(page, op, /, *, agreeing=False, **args):
    """Runs an operation in the page's own Pyodide. If `agreeing`, any question that it asks gets a yes."""
    return page.evaluate(
        """async ([op, args, agreeing]) => {
            const { call } = await import(document.getElementById("main-script").src);
            const agree = agreeing && setInterval(() => document.querySelector("dialog .primary")?.click(), 20);
            return call(op, args).finally(() => clearInterval(agree));
        }""",
        [op, args, agreeing],
    )


@contextmanager
def answers_held(page):
    """What the page asks of Python meanwhile is answered only afterwards."""
    release = page.evaluate_handle(
        """() => {
            const [post, held] = [Worker.prototype.postMessage, []];
            Worker.prototype.postMessage = function (message, ...rest) {
                const send = () => post.call(this, message, ...rest);
                if (message.request) held.push(send);
                else send();
            };
            return () => {
                Worker.prototype.postMessage = post;
                for (const send of held) send();
            };
        }"""
    )
    yield
    release.evaluate("release => release()")


def stored_records(page):
    entries = page.evaluate("({...localStorage})")
    return {key.removeprefix("karczma:"): text for key, text in entries.items() if key.startswith("karczma:")}


def drop_files(page, files, selector="#top-bar"):
    """Drags `{name: bytes}` from the disk onto an element, through the browser's own input."""
    folder = Path(tempfile.mkdtemp(prefix="karczma-drop-"))
    page.once("close", lambda _: shutil.rmtree(folder, ignore_errors=True))
    for name, content in files.items():
        (folder / name).write_bytes(content)
    target = page.locator(selector).first
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + min(box["height"] / 2, 20)}
    data = {"items": [], "files": [str(folder / name) for name in files], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "data": data, **point})
    session.detach()


def downloaded(page, locator):
    """Clicks, and returns the bytes of the file that it downloads."""
    with page.expect_download() as download:
        locator.click()
    return Path(download.value.path()).read_bytes()


def assert_accessible(page):
    """No WCAG 2.2 AA violation by axe-core, and no sideways scroll, in whatever state the page is in.

    axe looks once at a screen: not again while the test shows only what it has already seen at that width.
    All behind a dialog is inert, so there it looks at the dialog alone.
    """
    overflow = page.evaluate("document.documentElement.scrollWidth") - page.viewport_size["width"]
    assert overflow <= 0, f"the page scrolls sideways by {overflow} px"
    parts, seen = set(page.evaluate(PARTS_SHOWN)), _parts_seen.setdefault(page.context, set())
    if parts <= seen:
        return
    seen |= parts
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(
        """async tags => {
            for (const animation of document.getAnimations())
                if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
            const shown = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
            const check = async runOnly => (await axe.run(shown, { runOnly, resultTypes: ["violations"], preload: false }))
                .violations.flatMap(rule => rule.nodes.map(node => ({ rule: rule.id, ...node })));
            const found = [];
            for (const one of await check(tags)) {
                // axe measures a target that is half scrolled out of a dialog, so it is asked again with that in view.
                const target = document.querySelector(one.target);
                const body = target?.closest("dialog")?.querySelector(".dialog-body");
                if (one.rule === "target-size" && body) {
                    const { scrollTop } = body;
                    if (body.contains(target)) target.scrollIntoView({ block: "center" });
                    else body.scrollTop = 0;
                    const again = await check(["target-size"]);
                    body.scrollTop = scrollTop;
                    if (!again.some(other => document.querySelector(other.target) === target)) continue;
                }
                found.push(`${one.rule} ${one.target} ${one.failureSummary}`);
            }
            return found;
        }""",
        WCAG_AA,
    )
    assert not violations, "\n".join(violations)


@contextmanager
def running_site(*flags):
    """Outside pytest: `with running_site() as (browser, host): Visitor(browser, host.url, PHONE).open("maze")`."""
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        build_site(Path(root) / SUB_PATH)
        host, browser = Host(root), chromium.launch(playwright, *flags)
        try:
            yield browser, host
        finally:
            browser.close()
            host.stop()
