"""Rolling dice, and the exact odds with numpy loaded."""

from collections.abc import Iterator

from karczma_tools.bench.measuring import Figure, Site, timed_call, timed_press
from tests.browser.harness import call

# The most work that the limits allow: the widest dice, the longest tails, and nothing to share.
HARDEST = (
    *("100k999!", "50k999!-50k991!", "+".join(f"k{sides}!" for sides in range(900, 1000)), "100k10kh99"),
    *("8k999kh4", "100k999kl1", "k999*k999", "3k999kh2+3k999kl2", "(40k999)/k100"),
)
PAIRS = (
    ("lowca", "mag"),
    ("zlodziej", "druid"),
    ("paladyn", "kupiec"),
    ("zabojca", "astrolog"),
    ("polbog", "rycerz"),
)


def compared(site: Site) -> Iterator[Figure]:
    page = site.open("dice")
    page.fill(".dice-expression input", "3k10+5")
    page.press(".dice-expression input", "Enter")
    for _ in range(21):
        page.wait_for_timeout(300)
        yield Figure("A roll, drawn", timed_press(page, ".dice-felt"))
    call(page, "dice.odds.of_expression", expression="k6")
    odds = sum(timed_call(page, "dice.odds.of_expression", expression=each)[1] for each in HARDEST)
    yield Figure(f"The odds of the {len(HARDEST)} hardest expressions, together", odds)
    for first, second in PAIRS:
        form = {"race": "elf", "level0": "100", "level1": "100", "profession0": first, "profession1": second}
        call(page, "npc.generate.show", changes=form)
        yield Figure(
            "11 distributions, two professions at level 100", timed_call(page, "npc.odds.of_form")[1]
        )
