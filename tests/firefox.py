"""A walk through the site in Firefox, online and then offline: `python3 build.py firefox`.

Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the system's.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from karczma.sitebuild.assemble import build_site
from tests.app.npc.table import ELF
from tests.browser.chromium import apt_install
from tests.browser.harness import SUB_PATH, Host

PATIENCE_SECONDS = 90
EARLIER_NOTES = "Straż miejska\r\n".encode("cp1250")


def wait_for(what, look):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers, self.events = socket, count(1), []
        self.send(
            "session.new", capabilities={"alwaysMatch": {"unhandledPromptBehavior": {"file": "dismiss"}}}
        )
        self.send("session.subscribe", events=["log.entryAdded", "input.fileDialogOpened"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport={"width": 1366, "height": 768})

    def send(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE_SECONDS))).get("id") != number:
            self.events.append(message)
        assert message["type"] == "success", message
        return message["result"]

    def evaluate(self, expression):
        reply = self.send(
            "script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]

    def find(self, selector, text=""):
        """Waits for an element that holds this text."""
        elements = f"[...document.querySelectorAll({json.dumps(selector)})]"
        search = f"{elements}.find(each => each.checkVisibility() && each.textContent.includes({json.dumps(text)}))"
        return {"sharedId": wait_for(f"{selector} {text}", lambda: self.evaluate(search).get("sharedId"))}

    def click(self, selector, text=""):
        time.sleep(0.7)  # Or the driver counts this click and the last as a double click.
        element = self.find(selector, text)
        reveal = "element => element.scrollIntoView({block: 'nearest'})"
        target = {"context": self.tab}
        self.send(
            "script.callFunction",
            functionDeclaration=reveal,
            arguments=[element],
            target=target,
            awaitPromise=False,
        )
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.send(
            "input.performActions",
            context=self.tab,
            actions=[{"type": "pointer", "id": "mouse", "actions": steps}],
        )

    def choose_file(self, path, selector, text=""):
        """Clicks what opens the file picker, and answers it."""
        earlier = len(self.events)
        self.click(selector, text)

        def picker():
            self.evaluate("0")
            opened = (event for event in self.events[earlier:] if event["method"] == "input.fileDialogOpened")
            return next(opened, None)

        element = wait_for("the file picker", picker)["params"]["element"]
        self.send("input.setFiles", context=self.tab, element=element, files=[str(path)])

    def open(self, url):
        for address in ("about:blank", url):
            self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")
        self.find("html[data-ready]")

    def go(self, route):
        self.click(f'nav a[href="#/{route}"]')
        self.find(f"html[data-ready][data-page={route}]")

    def errors(self):
        entries = (event["params"] for event in self.events if event["method"] == "log.entryAdded")
        return [entry["text"] for entry in entries if entry["level"] == "error"]


def find_firefox():
    return os.environ.get("KARCZMA_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def firefox(folder):
    if not find_firefox():
        apt_install("firefox-esr")
    program = find_firefox() or sys.exit("Install Firefox, or name its program in KARCZMA_FIREFOX.")
    settings = {
        "intl.accept_languages": "pl",
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder / "downloads"),
        "browser.download.alwaysOpenPanel": False,
        "browser.cache.disk.enable": False,
        "browser.cache.memory.enable": False,
    }
    (folder / "profile").mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
    (folder / "profile/user.js").write_text("".join(lines))
    log = folder / "firefox.log"
    command = [
        program,
        "--headless",
        "--no-remote",
        "--profile",
        folder / "profile",
        "--remote-debugging-port",
        "0",
    ]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            address = wait_for(
                "Firefox to start", lambda: re.search(r"ws://127\.0\.0\.1:\d+", log.read_text())
            )[0]
            with connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def walk(browser, folder, race, card_move):
    browser.go("npc")
    (folder / "race.txt").write_bytes(ELF.replace(b"Elf", race.encode("cp1250")))
    browser.choose_file(folder / "race.txt", '[aria-label="Wczytaj z pliku: Rasa"]')
    browser.find(".toast", race)
    browser.click("button", "Losuj")
    browser.find(".npc-card", race)

    notes = folder / f"{race}.txt"
    notes.write_bytes(EARLIER_NOTES)
    browser.click("input[value=append]")
    browser.choose_file(notes, ".npc-board button", "Zapisz")
    saved = folder / "downloads" / notes.name
    content = wait_for("the extended file", lambda: saved.exists() and saved.read_bytes())
    assert content.startswith(EARLIER_NOTES) and race.encode("cp1250") in content

    browser.go("scoundrel")
    if not browser.evaluate("'karczma:scoundrel.game' in localStorage")["value"]:
        browser.click(".page-scoundrel .button.primary")
    browser.find(card_move)
    turn = int(browser.evaluate("document.querySelector('.sc-table').dataset.turn")["value"])
    browser.click(card_move)
    browser.find(f'.sc-table[data-turn="{turn + 1}"]')
    browser.click(".game-tools button", "Podpowiedź")
    browser.find(".advised")

    browser.go("maze")
    if not browser.evaluate("'karczma:maze.game' in localStorage")["value"]:
        browser.click(".page-maze .button.primary")
    browser.find('[data-focus="end"]:enabled')
    game = "localStorage['karczma:maze.game']"
    before = browser.evaluate(game)
    browser.click('[data-focus="end"]:enabled')
    wait_for("the maze's move", lambda: browser.evaluate(game) != before)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        build_site(folder / SUB_PATH)
        host = Host(folder)
        with firefox(folder) as browser:
            browser.open(host.url)
            walk(browser, folder, "Leśny elf", "[data-move=avoid]:enabled")
            browser.find("html[data-offline=ready]")
            print("online: rolled from a file, saved with Dodaj, moved in both games", flush=True)
            host.stop()
            browser.open(host.url)
            walk(browser, folder, "Mroczny elf", ".sc-place [data-move]")
            print("offline: the same")
            assert browser.errors() == []


if __name__ == "__main__":
    main()
