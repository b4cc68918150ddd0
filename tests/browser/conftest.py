from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.harness import Host, Visitor
from tests.browser.warm_python import WarmPython

# A test is over before the optimising compilers' work would pay. Without the checks of bounds, the headless shell
# dies of a bad access to memory, where a browser throws an error.
NO_OPTIMISING = "--no-maglev --no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering"
QUICK_START = f"--js-flags={NO_OPTIMISING} --wasm-enforce-bounds-checks"
# Pages are laid out, painted and hit-tested as ever, but their tiles get no memory and so are not filled with pixels.
# No test looks at the screen, and without a graphics card filling it takes a fifth of their processor time.
NO_PIXELS = "--force-gpu-mem-available-mb=1"
# The slices of long work are too many to delay.
DELAY_REQUESTS = """delay => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        const send = () => post.call(this, message, ...rest);
        if (message.request?.startsWith('{"op":"job.') === false) setTimeout(send, delay);
        else send();
    };
}"""


@pytest.fixture(scope="session")
def launch(pytestconfig):
    with sync_playwright() as playwright:
        yield partial(
            chromium.launch, playwright, "--disable-gpu", shell_will_do=not pytestconfig.getoption("all")
        )


@pytest.fixture(scope="session")
def browser(launch):
    with launch(QUICK_START, NO_PIXELS) as launched:
        yield launched


@pytest.fixture(scope="session")
def warm_python(launch, site_root):
    server = Host(site_root)
    python = WarmPython(launch(), server.url)
    yield python
    python.stop()
    server.stop()


@pytest.fixture
def host(site_root, warm_python):
    server = Host(site_root, warm_python)
    yield server
    server.stop()


@pytest.fixture
def visitor(browser, host, pytestconfig):
    """`visitor(PHONE, "en", records=client.storage).open("maze")`. Any of its `problems` fails the test.

    Every click would wait for a movement to end, so things move only for a visitor with `motion=True`.
    """
    visitors = []

    def arrive(*args, url=host.url, motion=False, **options):
        options["reduced_motion"] = "no-preference" if motion else "reduce"
        visitors.append(Visitor(browser, url, *args, **options))
        if delay := pytestconfig.getoption("late_answers"):
            visitors[-1].context.add_init_script(f"({DELAY_REQUESTS})({delay})")
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.context.close()
    assert [problem for each in visitors for problem in each.problems] == []
