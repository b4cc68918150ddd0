"""Over every page and dialog: the second of two taps, and a held Enter, never do anything final."""

import time

import pytest
from playwright.sync_api import expect

from karczma.app.tools import TOOLS
from tests.browser.harness import PHONE, Visitor, assert_accessible, go
from tests.regular import regular

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
# Pressing these again is the point, and each can be undone or harms nothing.
MEANT_TO_REPEAT = (
    "dice.rolls.roll",
    "fight.play.undo",
    "npc.generate.",
    "npc.members.wound",
    "party.members.change_life",
    "npc.members.reroll",
    "shell.settings.",
)
# They leave the browser's page, or answer by themselves.
NOT_PRESSED = "Print|Load from a file|Open files|Erase everything|Skip to"

WATCH = """
Object.assign(window, { changes: [], clicks: [], busy: 0, lastAnswer: 0 });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, transfer) {
    if (message.request) {
        const { op } = JSON.parse(message.request.split(String.fromCharCode(0))[0]);
        const note = ({ data }) => {
            if (!data.reply) return;
            this.removeEventListener("message", note);
            busy -= 1;
            lastAnswer = performance.now();
            if (Object.keys(JSON.parse(data.reply).writes ?? {}).length && op !== "job.step") changes.push(op);
        };
        busy += 1;
        this.addEventListener("message", note);
    }
    post.call(this, message, transfer);
};
const nameOf = element => (element.getAttribute("aria-label") ?? element.textContent).trim();
document.addEventListener("click", ({ target, isTrusted }) => {
    const control = target.closest("button, a");
    if (control && isTrusted) clicks.push(nameOf(control).replace(/\\d+/g, "N"));
}, true);
window.buttons = selector => {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#page");
    const found = [...scope.querySelectorAll(selector)].filter(each => each.checkVisibility() && !each.disabled);
    // One of each kind: cards, rows and dice differ only in their words.
    const wording = each => (each.matches(".button, .icon-button") ? nameOf(each).split(/[:\\d]/)[0] : "");
    const kinds = found.map(each => [each.className + wording(each), each]);
    return new Map([...new Map(kinds.reverse()).values()].reverse().map(each => [nameOf(each), each]));
};
window.settle = async () => {
    lastAnswer = performance.now();
    while (busy || performance.now() - lastAnswer < 90) await new Promise(done => setTimeout(done, 15));
    return { changes: changes.splice(0), clicks: clicks.splice(0) };
};"""

RESTORE = """records => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.dispatchEvent(new Event("close"));
    localStorage.clear();
    for (const [key, text] of Object.entries(records)) localStorage.setItem(`karczma:${key}`, text);
    dispatchEvent(new StorageEvent("storage"));
}"""


class Presser:
    """The second press is sent once the first has had its whole effect, and stamped 150 ms after it."""

    def __init__(self, user: Visitor, route, records):
        self.page, self.route, self.records = user.open(route), route, records
        self.session = user.context.new_cdp_session(self.page)
        self.last_stamp, self.faults = 0, []

    def start_again(self):
        self.page.evaluate(RESTORE, self.records)
        go(self.page, "about")
        go(self.page, self.route)
        self.page.evaluate("settle()")

    def names(self, selector):
        found = self.page.evaluate("selector => [...buttons(selector).keys()]", selector)
        return [name for name in found if not any(part in name for part in NOT_PRESSED.split("|"))]

    def dialog(self):
        return self.page.evaluate("[...document.querySelectorAll('dialog[open] h2')].at(-1)?.textContent")

    def twice(self, name, how):
        """Whether the first press changed any record."""
        point = self.page.evaluate(
            """([name, focus]) => {
                const button = buttons("button").get(name) ?? buttons("button.primary").get(name);
                button.scrollIntoView({ block: "center" });
                if (focus) button.focus();
                const box = button.getBoundingClientRect();
                return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
            }""",
            [name, how == "key"],
        )
        time.sleep(max(0, self.last_stamp + 0.45 - time.time()))
        stamp = time.time()
        press = self._tap if how == "tap" else self._hold_enter
        press(point, stamp, again=False)
        first = self.page.evaluate("settle()")
        self.last_stamp = stamp + 0.15
        press(point, self.last_stamp, again=True)
        second = self.page.evaluate("settle()")
        final = [op for op in second["changes"] if not op.startswith(MEANT_TO_REPEAT)]
        if second["clicks"] and (final or second["clicks"] != first["clicks"]):
            self.faults.append((self.route, name, how, second))
        return bool(first["changes"])

    def _tap(self, point, stamp, again):
        for kind, points, delay in (("touchStart", [point], 0), ("touchEnd", [], 0.03)):
            self.session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": stamp + delay}
            )

    def _hold_enter(self, point, stamp, again):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": stamp}
        down = key | {"type": "keyDown", "text": "\r"}
        events = (
            [down | {"autoRepeat": True}, key | {"type": "keyUp"}, down, key | {"type": "keyUp"}]
            if again
            else [down]
        )
        for event in events:
            self.session.send("Input.dispatchKeyEvent", event)


def press_everything(presser, checked):
    """Each kind of button on the page, then the primary one of each dialog that it opens, by tap and by key."""
    page, primary, pressed = presser.page, presser.names("button.primary"), 0
    for name in presser.names("button"):
        for how in ("tap", "key"):
            if name not in presser.names("button"):
                break
            before = page.locator("#page").inner_html()
            changed = presser.twice(name, how)
            pressed += 1
            title, confirming = presser.dialog(), []
            if title and title not in checked:
                checked.add(title)
                assert_accessible(page)
            if title and (confirming := presser.names("button.primary")):
                changed |= presser.twice(confirming[0], how)
            if presser.dialog():
                page.keyboard.press("Escape")
            if changed or presser.dialog() or page.locator("#page").inner_html() != before:
                presser.start_again()
            if not confirming and name not in primary:
                break
    return pressed


@pytest.mark.thorough
@pytest.mark.parametrize("route", [tool for tool in TOOLS if tool != "shell"])
def test_a_second_press_does_nothing_final(visitor, route):
    user = visitor(SMALL_PHONE, "en", permissions=["clipboard-write"])
    user.context.add_init_script(WATCH)
    storage = regular()[0].storage
    if route == "sheet":
        route += "/" + next(key for key in storage if key.startswith("npc.person/")).partition("/")[2]
    presser, checked = Presser(user, route, {}), set()
    for presser.records in [storage] if "/" in route else [{}, storage]:
        presser.start_again()
        assert press_everything(presser, checked) >= 2
    assert presser.faults == []
    assert checked


def test_enter_after_pasted_text_is_no_second_press(visitor):
    page = visitor().open("dice")
    session, stamp = page.context.new_cdp_session(page), time.time()

    def enter(delay):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": stamp + delay}
        session.send("Input.dispatchKeyEvent", key | {"type": "keyDown", "text": "\r"})
        session.send("Input.dispatchKeyEvent", key | {"type": "keyUp"})

    enter(0)
    page.fill(".dice-expression input", "2k6")
    enter(0.1)
    expect(page.locator(".dice-history")).to_contain_text("2k6")
