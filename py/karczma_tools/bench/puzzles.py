"""The maze's puzzles: opening one, and a hint after a wrong start."""

from karczma.maze.board.grid import cell_name
from karczma.maze.puzzles.published import course
from karczma_tools.bench.measuring import Figure, timed_call, watch_long_tasks
from tests.browser.harness import DESKTOP, Visitor, call

IDS = [*course(), *(f"daily-2027-01-{day:02}" for day in range(1, 25))]


def measure(browser, host):
    visitor = Visitor(browser, host.url, DESKTOP, "en")
    page = visitor.open("maze/puzzles")
    page.wait_for_timeout(500)
    long_tasks = watch_long_tasks(page)
    openings = [_opening(page, each) for each in IDS[::4]]
    yield Figure(
        f"From its link to a drawn puzzle, slowest of {len(openings)}", max(openings), "ms", at_most=200
    )
    hints = [time for each in IDS for time in _hints(page, each)]
    yield Figure(
        f"A hint after a first move off the solution, slowest of {len(hints)}", max(hints), "ms", at_most=1000
    )
    yield Figure("Main-thread tasks over 50 ms meanwhile", len(long_tasks()), "", at_most=0)
    visitor.context.close()


def _opening(page, puzzle):
    return page.evaluate(
        """async puzzle => {
            const start = performance.now(), root = document.documentElement;
            root.removeAttribute("data-ready");
            location.hash = `#/maze/puzzles/${puzzle}`;
            while (!root.hasAttribute("data-ready") || !document.querySelector(".pz-table .mz-grid"))
                await new Promise(requestAnimationFrame);
            await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
            return performance.now() - start;
        }""",
        puzzle,
    )


def _hints(page, puzzle):
    """The hardest are those with the most turns still to search: after a shift, or a power that leaves the action free."""
    view = call(page, "maze.puzzles.play.show", puzzle=puzzle)["view"]
    options = view["board"]["options"]
    moves = [options["shifts"][0], options["shifts"][len(options["shifts"]) // 2]]
    if not options["disabledReason"]["power"]:
        moves += [f"power {cell_name(cell)}" for cell in options["targets"][:1]] or ["power"]
    for move in moves:
        stamp = call(page, "maze.puzzles.play.act", puzzle=puzzle, stamp=view["stamp"], move=move)["view"][
            "stamp"
        ]
        yield timed_call(page, "maze.puzzles.play.hint", puzzle=puzzle, stamp=stamp)[1]
        call(page, "maze.puzzles.play.undo", puzzle=puzzle, stamp=stamp)
