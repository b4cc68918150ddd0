from collections import Counter
from itertools import permutations

from karczma.dice.chance import Chance


def chi_square(counts, expected):
    return sum((counts[outcome] - times) ** 2 / times for outcome, times in expected.items())


def test_a_seed_gives_the_same_draws_in_every_release():
    chance = Chance("karczma")
    assert [chance.die(100) for _ in range(6)] == [24, 31, 64, 46, 14, 22]
    assert Chance("żółć", "deck", 3).shuffled(range(8)) == [4, 6, 3, 5, 1, 0, 2, 7]


def test_a_number_seeds_like_its_text_and_labels_name_other_streams():
    assert Chance(7).fraction() == Chance("7").fraction()
    assert len({Chance(*seed).fraction() for seed in [("ab",), ("a", "b"), ("a", "c"), ("a",)]}) == 4


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance("shuffle")
    counts = Counter(tuple(chance.shuffled(range(4))) for _ in range(24_000))
    # 49.7 is the 99.9th percentile for 23 degrees of freedom.
    assert chi_square(counts, dict.fromkeys(permutations(range(4)), 1000)) < 49.7


def test_a_premium_die_adds_on_each_ten():
    chance = Chance("premium")
    rolls = [chance.premium() for _ in range(50_000)]
    assert all(roll % 10 for roll in rolls)
    tens = Counter(min(roll // 10, 3) for roll in rolls)
    assert chi_square(tens, {0: 45_000, 1: 4500, 2: 450, 3: 50}) < 16.3
