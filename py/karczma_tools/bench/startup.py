"""The start, also beside a page that only calls stock `loadPyodide()`."""

import gzip
import shutil
from collections.abc import Iterator

from karczma.sitebuild.downloads import npm_packages
from karczma_tools.bench.measuring import Figure, Site, evening
from tests.browser.harness import SUB_PATH, Visitor, go, wait_ready
from tests.regular import after_a_year

VISITS = 7
ROUTES = ("", "npc", "fight", "scoundrel", "maze")
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("ready");
document.documentElement.dataset.ready = "";
</script>"""


def compared(site: Site) -> Iterator[Figure]:
    for _ in range(VISITS):
        yield Figure("First visit: `#/npc` ready", _first_visit(site, "#/npc"), times=1.1)
    user = _returning(site, evening("regular"))
    for _ in range(VISITS):
        for route in ROUTES:
            yield Figure(f"Return: `#/{route}` ready", _visit(user, f"#/{route}"), times=1.1)
    site.host.requests.clear()
    site.visitor().open("npc")
    files = (site.host.root / address.lstrip("/") for address in site.host.requests)
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files if path.is_file())
    yield Figure("Fetched before ready, gzipped", size / 1e6, "MB", at_most=8)


def own(site: Site) -> Iterator[Figure]:
    stock = site.host.root / SUB_PATH / "stock"
    shutil.copytree(npm_packages() / "pyodide", stock)
    (stock / "index.html").write_text(STOCK_PAGE)
    plain, user, veteran = (
        site.visitor(),
        _returning(site, evening("regular")),
        _returning(site, after_a_year()),
    )
    _visit(plain, "stock/")
    for _ in range(VISITS):
        first = _first_visit(site, "#/npc") / _first_visit(site, "stock/")
        yield Figure("First visit to `#/npc`, over stock Pyodide's", first, "times", at_most=0.6)
        back = _visit(user, "#/npc")
        yield Figure(
            "Return to `#/npc`, over stock Pyodide's", back / _visit(plain, "stock/"), "times", at_most=0.4
        )
        yield Figure(
            "Return with a year's data, over a first evening's", _visit(veteran, "#/npc") / back, "times"
        )


def _visit(user: Visitor, path: str) -> float:
    with user.context.new_page() as page:
        page.wait_for_timeout(300)  # The browser is still busy with the new tab.
        page.goto(user.url + path)
        wait_ready(page)
        return float(page.evaluate("performance.getEntriesByName('ready')[0].startTime"))


def _first_visit(site: Site, path: str) -> float:
    user = site.visitor(service_workers="allow")
    with user.context:
        return _visit(user, path)


def _returning(site: Site, records: dict[str, str]) -> Visitor:
    user = site.visitor(records, service_workers="allow")
    with user.open() as page:
        page.wait_for_selector("html[data-snapshot=made]", state="attached")
        for route in ROUTES:
            go(page, route)
    return user
