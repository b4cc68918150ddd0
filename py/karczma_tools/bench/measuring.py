"""What the benchmark's areas share."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None

    @property
    def missed(self):
        return self.at_most is not None and self.value > self.at_most


def percentile(values, rank):
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def timed_call(page, op, /, **args):
    """An operation's result, and the milliseconds from the page's call to its answer."""
    return page.evaluate(
        """async ([op, args]) => {
            const { call } = await import(document.getElementById("main-script").src);
            const start = performance.now();
            // An operation that asks a question would wait for ever.
            const unanswered = new Promise((_, fail) => setTimeout(fail, 60_000, new Error(`${op} gave no answer`)));
            const result = await Promise.race([call(op, args), unanswered]);
            return [result, performance.now() - start];
        }""",
        [op, args],
    )


def watch_long_tasks(page):
    """Returns a function that gives the durations of the main thread's tasks over 50 ms since this call."""
    page.evaluate(
        """() => {
            const durations = (window.longTasks = []);
            new PerformanceObserver(list => durations.push(...list.getEntries().map(task => task.duration)))
                .observe({ type: "longtask" });
        }"""
    )
    return lambda: page.evaluate("longTasks")


def watch_python_memory(visitor):
    """Call it before `open`. Returns a function that gives the size of a page's WebAssembly memory, in MB.

    The memory grows by a fifth at a time. With `reached`, the function gives how far into it the heap reaches.
    """
    probe = """
        const plainInstantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = async (...args) => {
            const made = await plainInstantiate(...args);
            self.wasmMemory ??= [made.exports?.memory, args[1]?.env?.memory].find(Boolean);
            self.heapEnd ??= (made.exports ?? made.instance?.exports)?.sbrk;
            return made;
        };
    """

    def with_probe(route):
        response = route.fetch()
        route.fulfill(response=response, body=probe + response.text())

    visitor.context.route("**/worker.js", with_probe)

    def size(page, reached=False):
        return page.workers[0].evaluate("heapEnd(0)" if reached else "wasmMemory.buffer.byteLength") / 1e6

    return size
