"""Rolling dice, and the exact odds with numpy loaded. No question is asked twice, so no answer is remembered."""

import base64
from itertools import combinations
from statistics import median

from karczma.characters.cells import SIDES, Cell
from karczma.characters.files.writer import write_sheet
from karczma.characters.templates import Profession
from karczma_tools.bench.measuring import Figure, percentile, timed_call, watch_long_tasks
from tests.browser.harness import Visitor, call

CLICK_TO_FRAME = """async () => {
    const total = document.querySelector(".dice-total");
    const shown = new Promise(done => new MutationObserver(done).observe(total, { childList: true }));
    const start = performance.now();
    document.querySelector(".dice-felt").click();
    await shown;
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""

# The most work that the limits allow: the widest dice, the longest tails, and nothing to share.
EXPRESSIONS = {
    "100k999!": "100k999!",
    "50k999!−50k991!": "50k999!-50k991!",
    "100 different premium dice": "+".join(f"k{sides}!" for sides in range(900, 1000)),
    "one k999! and 99k2!": "k999!+99k2!",
    "70k991! and 30 small premium dice": "70k991!+" + "+".join(f"k{sides}!" for sides in range(2, 32)),
    "100k10kh99": "100k10kh99",
    "8k999kh4": "8k999kh4",
    "100k999kl1": "100k999kl1",
    "k999*k999": "k999*k999",
    "3k999kh2+3k999kl2": "3k999kh2+3k999kl2",
    "(40k999)/k100": "(40k999)/k100",
}
PAIRS = [
    ("lowca", "mag"),
    ("zlodziej", "druid"),
    ("paladyn", "kupiec"),
    ("zabojca", "astrolog"),
    ("polbog", "rycerz"),
]


def measure(browser, host):
    page = Visitor(browser, host.url).open("dice")
    for expression in ("3k10+5", "100k20"):
        page.fill(".dice-expression input", expression)
        page.press(".dice-expression input", "Enter")
        page.wait_for_timeout(1000)
        long_tasks = watch_long_tasks(page)
        clicks = [page.evaluate(CLICK_TO_FRAME) for _ in range(40)]
        yield Figure(f"Click to {expression} on the felt, 95th percentile", percentile(clicks, 95), "ms")
        yield Figure("Main-thread tasks over 50 ms meanwhile", len(long_tasks()), "")
    page.wait_for_timeout(1000)

    yield Figure("First odds, with installing numpy", _odds_ms(page, "k6"), "ms")
    for name, expression in EXPRESSIONS.items():
        yield Figure(f"Odds of {name}", _odds_ms(page, expression), "ms", 1000)

    levels = {"race": "elf", "level0": "100", "level1": "100"}
    times = [_form_ms(page, **levels, profession0=first, profession1=second) for first, second in PAIRS]
    yield Figure("11 distributions, two professions at level 100, slowest of 5 pairs", max(times), "ms", 200)
    call(page, "shell.files.open_files", files=_professions_of_dice(), target=None)
    times = [_form_ms(page, race=race) for race in ("elf", "gnom", "hobbit")]
    yield Figure("The same with two dice in every cell, median of 3", median(times), "ms", 200)
    anyone = {
        "race": "any",
        "sex": "any",
        "profession0": "any",
        "level0": "2",
        "upto0": "5",
        "active1": False,
    }
    yield Figure("Any race, sex and profession at levels 2–5", _form_ms(page, **anyone), "ms")


def _odds_ms(page, expression):
    return timed_call(page, "dice.odds.of_expression", expression=expression)[1]


def _form_ms(page, **changes):
    call(page, "npc.generate.show", changes=changes)
    return timed_call(page, "npc.odds.of_form")[1]


def _professions_of_dice():
    """Two files that give the attributes every pair of different dice, at the start and at each level."""
    pairs = [*combinations(SIDES, 2), ("k100", "k50"), ("k100", "k50")]
    files = []
    for side in (0, 1):
        cells = tuple(Cell(0, pair[side]) for pair in pairs)
        data = write_sheet(Profession(f"Kostera {'AB'[side]}", cells[:11], advancement=cells))
        files.append({"name": f"{side}.txt", "data": base64.b64encode(data).decode()})
    return files
