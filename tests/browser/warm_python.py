"""One Pyodide, started once from the real build, that answers the pages of many tests.

Starting Python costs more than most tests do. So the host gives such a page a worker that only passes each request on, to
an `App` of the page's own. Tests of the start, of the worker's life and of offline use start Python for themselves.
"""

import threading
from queue import Queue

from websockets.sync.server import serve

RELAY_PATH = "warm-python"

RELAY_WORKER = b"""
const tab = crypto.randomUUID();
let root;
self.onmessage = async ({ data }) => {
    root ??= data.layout.root;
    if (data.layout) return postMessage({ ready: true });
    if (data.install) return postMessage({ library: data.install, installed: true });
    const response = await fetch(root + "warm-python", { method: "POST", body: `${tab} ${data.request}` });
    postMessage({ reply: await response.text() });
};"""

_ONE_APP = "App().handle"
# Longer slices, since each costs a trip through the host.
_AN_APP_A_TAB = (
    "import functools, karczma.app.protocol as protocol; protocol.SLICE_SECONDS = 0.04; "
    "app = functools.lru_cache(12)(lambda tab: App()); lambda text: app(text[:36]).handle(text[37:])"
)

_KEEP = """async ([site, port]) => {
    const html = new DOMParser().parseFromString(await (await fetch(site)).text(), "text/html");
    const build = JSON.parse(html.documentElement.dataset.build);
    const worker = new Worker(`${site}${build.app}worker.js`, { type: "module" });
    const ask = message => new Promise((answered, failed) => {
        worker.onmessage = ({ data }) => {
            if (data.failure || data.installed === false) failed(new Error(JSON.stringify(data)));
            else if (data.ready || data.installed || data.reply) answered(data.reply);
        };
        worker.postMessage(message);
    });
    await ask({ layout: { ...build, root: site } });
    for (const install of ["numpy", "chardet"]) await ask({ install });
    const socket = new WebSocket(`ws://127.0.0.1:${port}`);
    socket.onmessage = async ({ data }) => socket.send(await ask({ request: data }));
}"""


class WarmPython:
    def __init__(self, browser, url):
        sockets = Queue()

        def hold(socket):
            sockets.put(socket)
            self._done.wait()

        def with_an_app_a_tab(route):
            script = route.fetch().text()
            assert _ONE_APP in script
            route.fulfill(body=script.replace(_ONE_APP, _AN_APP_A_TAB), content_type="text/javascript")

        self._done, self._turn = threading.Event(), threading.Lock()
        self._server = serve(hold, "127.0.0.1", 0, max_size=None, compression=None, ping_interval=None)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        self._context = browser.new_context()
        self._context.route("**/worker.js", with_an_app_a_tab)
        page = self._context.new_page()
        page.goto(f"{url}manifest.webmanifest")
        page.evaluate(_KEEP, [url, self._server.socket.getsockname()[1]])
        self._socket = sockets.get(timeout=30)

    def answer(self, request):
        with self._turn:
            self._socket.send(request)
            return self._socket.recv(timeout=120)

    def stop(self):
        self._done.set()
        self._context.close()
        self._server.shutdown()
