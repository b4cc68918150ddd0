"""Plays the maze on the page as a person would: by mouse, by touch or by keyboard."""

import time

from playwright.sync_api import expect

from karczma.app.links import bytes_to_link
from karczma.app.maze.records import SESSIONS
from karczma.maze.board.grid import COLUMNS, EAST, NORTH, ROWS, SOUTH
from karczma.maze.bots import decide
from karczma.maze.moves import SHIFTS, EndTurn, NextBoard, Rotate, Shift, Swap, UsePower, Walk
from karczma.maze.rules.legality import legal_powers, refusal
from karczma.maze.rules.state import new_state, play
from karczma.maze.saves.packing import pack_state
from karczma.untrusted import parse_json
from tests.app.maze.player import Player, entrant
from tests.browser.harness import TIMEOUT_MS, pause_between_presses, tap
from tests.client import Client

SHOWPIECES = (Swap(14, 62), Rotate(13, 26, False), Rotate(50, 63, True), SHIFTS[4])


def feature(game, move):
    return game.position.player.hero.power.name if isinstance(move, UsePower) else type(move).__name__.lower()


def script(seats, wanted):
    """A seed and its whole game, in which the people use all that is `wanted`. It outlives any tuning."""
    for seed in range(100):
        game, moves, unused = new_state(str(seed), seats), [], set(wanted)
        while not game.position.over:
            view = game.view()
            if view.player.bot:
                move = decide(game, view.player.bot)
            else:
                legal = [move for move in SHOWPIECES if refusal(view, move) is None] + legal_powers(view)[-1:]
                move = next((move for move in legal if feature(game, move) in unused), None)
                move = move or decide(game, "normal")
                unused.discard(feature(game, move))
            moves.append((game, move))
            game = play(game, move).state
        if not unused:
            return str(seed), moves, game
    raise AssertionError(f"no game uses all of {wanted}")


class Mouse:
    def __init__(self, page):
        self.page = page
        self.prompt = page.locator(".mz-prompt")

    def press(self, selector):
        self.page.click(selector)

    def control(self, name):
        self.press(f".mz-table .mz-{name}")

    def cell(self, cell):
        self.press(f'[data-cell="{cell}"]')

    def arrow(self, shift):
        self.press(f'[data-move="{shift}"]')

    def centre(self, cell):
        box = self.page.locator(f'[data-cell="{cell}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def rectangle(self, corner, opposite):
        self.page.mouse.move(*self.centre(corner))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(opposite), steps=3)
        self.page.mouse.up()

    def previewed(self):
        expect(self.page.locator(".mz-confirm")).to_be_visible()

    def confirm(self):
        self.control("confirm")

    def stage(self, move):
        match move:
            case Shift():
                self.arrow(move)
            case Swap(one, other):
                self.control("swap")
                self.cell(one)
                self.cell(other)
            case Rotate(corner, opposite):
                self.rectangle(corner, opposite)
            case UsePower(target):
                self.control("power")
                if target is not None:
                    self.cell(target)
        self.previewed()
        if not getattr(move, "clockwise", True) and self.page.locator(".mz-reverse").count():
            first = self.prompt.inner_text()
            self.control("reverse")
            expect(self.prompt).not_to_have_text(first, use_inner_text=True)

    def make(self, game, move):
        """Checks that nothing has changed before a previewed move is confirmed."""
        match move:
            case EndTurn():
                self.control("end")
            case NextBoard():
                self.press("dialog .primary")
            case Walk(path):
                # Step by step, since the page may know another way there. A ninja's slip is one choice.
                for cell in path:
                    if game.position.seat_at(cell) is None:
                        self.cell(cell)
            case _:
                self.stage(move)
                assert self.state() == bytes_to_link(pack_state(game))
                self.confirm()

    def state(self):
        text = self.page.evaluate("localStorage['karczma:maze.game']")
        return text and bytes_to_link(pack_state(SESSIONS.kind.unwrap(parse_json(text)).state))

    def reach(self, game):
        """Waits until the page's own game is this one, to the last bit."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while self.state() != bytes_to_link(pack_state(game)):
            assert time.monotonic() < deadline, (
                f"the page's game differs; it says: {self.prompt.inner_text()}"
            )
            self.page.wait_for_timeout(15)

    def play_out(self, moves, last):
        for game, move in moves:
            if not game.position.player.bot:
                self.reach(game)
                self.make(game, move)
        self.reach(last)


class Finger(Mouse):
    def press(self, selector):
        tap(self.page.locator(selector).first)

    def rectangle(self, corner, opposite):
        session = self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = self.centre(corner), self.centre(opposite)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            point = {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()


class Keyboard(Mouse):
    """For the board as it lies on a wide screen."""

    def control(self, name):
        expect(self.page.locator(f".mz-table .mz-{name}")).to_be_enabled()
        self.page.keyboard.press({"swap": "2", "rotate": "3", "power": "4", "reverse": "r", "end": "e"}[name])

    def _go(self, column, row):
        here = self.page.evaluate(
            """() => { const cell = document.activeElement.closest("[role=gridcell]");
                return [cell, cell.parentNode].map(part => [...part.parentNode.children].indexOf(part) - 1); }"""
        )
        across = ["ArrowRight" if column > here[0] else "ArrowLeft"] * abs(column - here[0])
        down = ["ArrowDown" if row > here[1] else "ArrowUp"] * abs(row - here[1])
        if not across + down:
            pause_between_presses(self.page)
        for key in (*(down + across if 0 <= row < ROWS else across + down), "Enter"):
            self.page.keyboard.press(key)

    def cell(self, cell):
        self._go(cell % COLUMNS, cell // COLUMNS)

    def arrow(self, shift):
        line, way = shift.line, shift.direction
        self._go(*{NORTH: (line, ROWS), SOUTH: (line, -1), EAST: (-1, line)}.get(way, (COLUMNS, line)))

    def rectangle(self, corner, opposite):
        self.control("rotate")
        self.cell(corner)
        self.cell(opposite)

    def confirm(self):
        pause_between_presses(self.page)
        self.page.keyboard.press("Enter")


def started(seats, seed, **more):
    """The records of a game just begun."""
    entrants = [entrant(*seat) for seat in seats]
    return Player(Client()).start(*entrants, seed=seed, **more).send("prefer", fast_bots=True).client.storage


def laid(game):
    return Player(Client()).load(game).client.storage


def open_from_menu(page, label):
    page.locator(".game-tools button").last.click()
    page.get_by_role("button", name=label).click()


def picture(page):
    """The canvas, once it has been left alone for a while, or at some moment if it never does."""
    page.wait_for_selector(".mz-frame")
    return page.evaluate(
        """async () => {
            const shown = () => document.querySelector(".mz-frame canvas").toDataURL();
            let last;
            for (let look = 0; look < 6 && last !== (last = shown()); look += 1)
                await new Promise(resolve => setTimeout(resolve, 500));
            return last;
        }"""
    )


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    _let_board_settle(page)


def _let_board_settle(page):
    """It notices its room in one frame and takes it in the next."""
    for _ in range(3):
        page.evaluate("new Promise(requestAnimationFrame)")
    page.locator(".mz-frame canvas").evaluate(
        """async canvas => {
            const isSharp = () => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) <= 0.5;
            for (let frame = 0; frame < 300 && !isSharp(); frame += 1) await new Promise(requestAnimationFrame);
        }"""
    )


def assert_fits(page):
    """Nothing scrolls, the canvas has a pixel for each of the screen's, and no words spill from their box."""
    _let_board_settle(page)
    faults = page.evaluate(
        """boxes => {
            const canvas = document.querySelector(".mz-frame canvas"), box = canvas.getBoundingClientRect();
            const parts = [document.documentElement, ...document.querySelectorAll(boxes)];
            const spilled = parts.filter(part =>
                part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
            return [...spilled.map(part => `${part.className} at ${innerWidth}`),
                Math.abs(canvas.width - box.width * devicePixelRatio) > 0.5 && "blurred",
                (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) && "cut off",
            ].filter(Boolean);
        }""",
        ".mz-prompt, .mz-turn .button, .mz-stepper .button",
    )
    assert faults == [], faults
