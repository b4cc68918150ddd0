"""Hints, winnable deals and reviews, from the page's call to its answer."""

from statistics import median

from karczma.dice.chance import Chance
from karczma_tools.bench.measuring import Figure, percentile, timed_call, watch_long_tasks
from tests.browser.harness import Visitor, call

GAMES = 16
DEALS = 40


def deal(page, number):
    stamp = call(page, "scoundrel.play.resume")["view"]["stamp"]
    # On Hard the coach does the most work.
    setup = {"seed": f"bench-{number}", "difficulty": "hard" if number % 8 >= 4 else "normal"}
    return call(page, "scoundrel.play.start", setup=setup, stamp=stamp)["view"]


def play(page, number, hints):
    """Follows the hints, and in most games strays from them at times, so that some are lost late."""
    chance = Chance(number, "bench")
    view = deal(page, number)
    while view["table"]["outcome"] == "playing":
        hint, elapsed = timed_call(page, "scoundrel.coach.hint", stamp=view["stamp"])
        hints.append(elapsed)
        strays = chance.fraction() < number % 4 * 0.07
        option = chance.pick(hint["options"]) if strays else hint["options"][0]
        view = call(page, "scoundrel.play.act", stamp=view["stamp"], move=option["move"])["view"]
    return [move["move"] for move in view["table"]["ending"]["moves"]]


def measure(browser, host):
    visitor = Visitor(browser, host.url)
    page = visitor.open("scoundrel")
    long_tasks = watch_long_tasks(page)
    for level in ("normal", "hard"):
        setups = [{"difficulty": level, "seed": f"bench-{number}"} for number in range(DEALS)]
        deals = [timed_call(page, "scoundrel.coach.winnable_seed", setup=setup)[1] for setup in setups]
        yield Figure(f"Winnable {level} deal, median", median(deals), "ms", 300)
    hints = []
    games = [play(page, number, hints) for number in range(GAMES)]
    # Each is played again without hints, which would have left the coach with its answers at hand.
    reviews, rivals, drills = [], [], []
    for number, moves in enumerate(games):
        view = deal(page, number)
        for move in moves:
            view = call(page, "scoundrel.play.act", stamp=view["stamp"], move=move)["view"]
        reviews.append(timed_call(page, "scoundrel.coach.review", stamp=view["stamp"])[1])
        call(page, "scoundrel.progress.assess", stamp=view["stamp"])
        if number % 4 == 0:
            rivals.append(timed_call(page, "scoundrel.daily.rivals", stamp=view["stamp"])[1])
    while (confirming := timed_call(page, "scoundrel.drills.confirm_next"))[0]:
        drills.append(confirming[1])
    yield Figure("First hint, installing numpy", hints.pop(0), "ms")
    yield Figure("Hint, median", median(hints), "ms", 100)
    yield Figure("Hint, 99th percentile", percentile(hints, 99), "ms", 100)
    yield Figure(f"Hint, slowest of {len(hints)}", max(hints), "ms", 100)
    yield Figure("Review, median", median(reviews), "ms", 5000)
    yield Figure(f"Review, slowest of {GAMES}", max(reviews), "ms", 5000)
    yield Figure(f"The coach's and the solver's scores, slowest of {len(rivals)}", max(rivals), "ms")
    yield Figure(f"Confirming a drill, slowest of {len(drills)}", max(drills), "ms")
    yield Figure("Main-thread tasks over 50 ms meanwhile", len(long_tasks()), "", 0)
    visitor.context.close()
