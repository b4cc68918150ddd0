"""Hints, winnable deals and reviews, from the page's call to its answer."""

from statistics import median

from karczma.dice.chance import Chance
from tests.bench.measuring import Figure, percentile, timed_call, watch_long_tasks
from tests.browser.harness import Visitor, call

GAMES = 16
DEALS = 40


def play(page, number, hints):
    """Follows the hints, and in most games strays from them at times, so that some are lost late."""
    chance = Chance(number, "bench")
    stamp = call(page, "scoundrel.play.resume")["view"]
    view = call(page, "scoundrel.play.start", seed=f"bench-{number}", stamp=stamp["stamp"] if stamp else "")[
        "view"
    ]
    while view["table"]["outcome"] == "playing":
        hint, elapsed = timed_call(page, "scoundrel.coach.hint", stamp=view["stamp"])
        hints.append(elapsed)
        strays = chance.fraction() < number % 4 * 0.07
        option = chance.pick(hint["options"]) if strays else hint["options"][0]
        view = call(page, "scoundrel.play.act", stamp=view["stamp"], move=option["move"])["view"]
    return view["stamp"]


def measure(browser, host):
    visitor = Visitor(browser, host.url)
    page = visitor.open("scoundrel")
    long_tasks = watch_long_tasks(page)
    for level in ("normal", "hard"):
        deals = [
            timed_call(page, "scoundrel.coach.winnable_seed", difficulty=level, seed=f"bench-{number}")[1]
            for number in range(DEALS)
        ]
        yield Figure(f"Winnable {level} deal, median", median(deals), "ms", 300)
    hints, reviews = [], []
    for number in range(GAMES):
        stamp = play(page, number, hints)
        reviews.append(timed_call(page, "scoundrel.coach.review", stamp=stamp)[1])
    yield Figure("First hint, installing numpy", hints.pop(0), "ms")
    yield Figure("Hint, median", median(hints), "ms", 100)
    yield Figure("Hint, 99th percentile", percentile(hints, 99), "ms", 100)
    yield Figure(f"Hint, slowest of {len(hints)}", max(hints), "ms", 100)
    yield Figure("Review, median", median(reviews), "ms", 5000)
    yield Figure(f"Review, slowest of {GAMES}", max(reviews), "ms", 5000)
    yield Figure("Main-thread tasks over 50 ms meanwhile", len(long_tasks()), "", 0)
    visitor.context.close()
