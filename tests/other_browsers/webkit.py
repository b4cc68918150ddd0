"""WebKitGTK by WebDriver, on a virtual screen, set as near to an iPhone's Safari as it goes."""

import json
import os
import signal
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress

from tests.other_browsers.driver import PATIENCE_SECONDS, Driver, find_program, wait_for

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.0 Mobile/15E148 Safari/604.1"
)
# A worker's stack is this small on iOS.
STACK_BYTES = "480000"
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class WebKit(Driver):
    def __init__(self, address):
        self.address = address
        options = {"args": ["--automation", f"--user-agent={IPHONE}"]}
        capabilities = {"webkitgtk:browserOptions": options, "timeouts": {"script": PATIENCE_SECONDS * 1000}}
        self.address += "/" + self.send("", capabilities={"alwaysMatch": capabilities})["sessionId"]
        self.send("/window/rect", width=1366, height=860)

    def send(self, path, **body):
        request = urllib.request.Request(self.address + path, json.dumps(body).encode())
        try:
            return json.load(_direct.open(request, timeout=PATIENCE_SECONDS))["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])

    def navigate(self, url):
        self.send("/url", url=url)

    def perform(self, source):
        self.send("/actions", actions=[source])

    def choose_file(self, path, selector, text=""):
        """The driver closes every picker at once, so that is kept from the page, and its input is then given the file."""
        self.evaluate(
            "addEventListener('cancel', event => event.stopPropagation(), { capture: true, once: true })"
        )
        self.click(selector, text)
        (picker,) = wait_for(
            "the file picker", lambda: self.evaluate("document.querySelector('#file-picker')")
        ).values()
        self.send(f"/element/{picker}/value", text=str(path))


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with _running(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24"], stdout=subprocess.PIPE
    ) as screen:
        environment = {
            name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")
        } | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "HOME": str(folder),
            "JSC_maxPerThreadStackUsage": STACK_BYTES,
        }
        with _running([find_program("webkit"), f"--port={port}"], env=environment, stdout=subprocess.DEVNULL):
            wait_for("WebKit's driver to start", lambda: _is_listening(port))
            yield WebKit(f"http://127.0.0.1:{port}/session")
