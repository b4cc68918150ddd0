"""When the site cannot start, or stops, it says why and offers a way on."""

from playwright.sync_api import expect

from tests.browser.faults import cut_short, missing, served_as
from tests.browser.harness import SUB_PATH, assert_accessible, call, wait_ready


def test_each_fault_of_the_runtime_is_named_and_a_retry_recovers(visitor, host):
    faults = [
        ("worker.js", missing, "could not be fetched"),
        (".wasm", missing, "pyodide.asm.wasm could not be fetched"),
        (".wasm", served_as("text/plain", b"\0asm"), "with the wrong type"),
        (".wasm", served_as("application/wasm", b"<html>"), "a file is damaged"),
        ("python_stdlib.bin", missing, "python_stdlib.bin could not be fetched"),
        ("python_stdlib.bin", served_as("text/html", b"<html>"), "a file is damaged"),
        ("any.whl.bin", missing, "any.whl.bin could not be fetched"),
        (".wasm", cut_short, "download of pyodide.asm.wasm broke off"),
        ("python_stdlib.bin", cut_short, "download of python_stdlib.bin broke off"),
    ]
    user, page = visitor(language="en", cold=True), None
    for end, fault, words in faults:
        host.faults = {end: fault}
        if page:
            page.get_by_role("button", name="Try again").click()
        else:
            page = user.open(ready=False)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.locator(".loading")).to_be_hidden()
    assert_accessible(page)
    host.faults = {}
    page.get_by_role("button", name="Try again").click()
    wait_ready(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    user.problems.clear()  # The browser logs each failed request.


def test_a_missing_script_is_reported(visitor, host):
    host.faults = {"main.js": missing}
    user = visitor(language="en", cold=True)
    page = user.open(ready=False)
    expect(page.get_by_role("alert")).to_contain_text("files could not be loaded")
    host.faults = {}
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("link", name="Roll characters")).to_be_visible()
    user.problems.clear()


def test_opened_from_the_disk(visitor, site_root):
    user = visitor(cold=True)
    page = user.context.new_page()
    page.goto((site_root / SUB_PATH / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("karczma serve")
    user.problems.clear()


def test_a_browser_without_webassembly(visitor):
    user = visitor(language="en", cold=True)
    user.context.add_init_script("delete window.WebAssembly")
    expect(user.open(ready=False).get_by_role("alert")).to_contain_text("too old")


def test_a_crashed_worker_is_replaced_and_has_the_records(visitor):
    user = visitor(language="en", cold=True)
    page = user.open()
    page.get_by_role("button", name="Sound").click()
    assert call(page, "shell.settings.check")
    page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory') })")
    expect(page.get_by_role("alert")).to_contain_text("engine has stopped")
    page.get_by_role("button", name="Try again").click()
    wait_ready(page)
    assert '"sound":false' in call(page, "shell.backup.export")["text"]
    # As when the system takes its memory back: there is no error, and no request is waiting.
    page.workers[-1].evaluate("setTimeout(() => close())")
    expect(page.get_by_role("alert")).to_contain_text("engine has stopped")
    user.problems[:] = [problem for problem in user.problems if "out of memory" not in problem]


def test_the_policy_binds_the_page_and_its_worker(visitor):
    user = visitor(cold=True)
    page = user.open("about")
    # From a timer, since the debugger's own calls are exempt.
    attempt = "new Promise(done => setTimeout(() => { try { done(eval('1')) } catch (error) { done(error.name) } }))"
    assert [page.evaluate(attempt), page.workers[0].evaluate(attempt)] == ["EvalError", "EvalError"]
    user.problems.clear()
