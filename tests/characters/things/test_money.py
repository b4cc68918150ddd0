"""A gold piece is 100 silver, a platinum one 1,000 and a mithril one 10,000 (KG 105)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.characters.things.money import pooled_shares, read_money, read_signed_money, shares
from karczma.errors import Refusal


@pytest.mark.parametrize(
    ("text", "silver"),
    [
        *(("15 sr", 15), ("2 zł", 200), ("1,5", 150), ("1.05", 105), ("0", 0), ("15SR.", 15), (" 7 ", 700)),
        *(("2 zł. 15 sr.", 215), ("2 gold, 15 silver", 215), ("1 pl", 1000), ("2 mitrylu", 20_000)),
        *(("1\u00a0200 zł", 120_000), ("10 szt. sr.", 10), ("−1,5", -150), ("+3 sr", 3), ("- 2 zł", -200)),
    ],
)
def test_money_is_read_as_typed(text, silver):
    assert read_signed_money(text) == silver


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((text, "money") for text in ("", "dużo", "2 zł 50", "10 5", "1,000", "3 euro", "1e9", "2 zł x")),
        *(("1,5 sr", "money_fraction"), ("99999999", "money_too_much")),
    ],
)
def test_what_is_no_sum_is_refused_with_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        read_money(text)
    assert refused.value.code == f"party.{code}"


@given(st.integers(-999, 999), st.integers(1, 9))
def test_shares_lose_nothing(total, count):
    parts = shares(total, count)
    assert sum(parts) == total
    assert max(parts) - min(parts) <= 1


@given(st.lists(st.integers(-20, 99), min_size=1, max_size=6), st.data())
def test_a_pooled_bill_is_paid_whole_and_within_each_purse(purses, data):
    total = data.draw(st.integers(0, sum(max(0, purse) for purse in purses)))
    paid = pooled_shares(total, purses)
    assert sum(paid) == total
    assert all(0 <= part <= max(0, purse) for part, purse in zip(paid, purses, strict=True))
