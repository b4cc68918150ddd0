from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from karczma.dice.chance import Chance
from karczma.dice.expression import Die, Expression, Group, parse_expression, parse_sides
from karczma.errors import Refusal
from karczma.messages import LANGUAGES, explain


def test_an_expression_is_dice_and_a_constant():
    groups = (Group(Die(10), 3), Group(Die(6, premium=True, sign=-1), 1))
    assert parse_expression("3k10+7-k6!-2") == Expression(groups, 5)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d6-1", "2k6-1"),
        ("1K20", "k20"),
        (" 3 k 10\t+\u00a05\n", "3k10+5"),
        ("2D6 − 1", "2k6-1"),
        ("2k6–1", "2k6-1"),
        ("\ufeffk6\u200b+k8", "k6+k8"),
        ("+k10 !", "k10!"),
        ("d%", "k100"),
        ("10-k6", "-k6+10"),
        ("03k010+0", "3k10"),
        ("100k999!+9999", "100k999!+9999"),
        ("k1", "k1"),
    ],
)
def test_spellings(typed, meant):
    assert str(parse_expression(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "code", "values"),
    [
        ("", "no_dice", {}),
        ("20", "no_dice", {}),
        ("k1!", "endless", {}),
        ("k0", "sides", {"limit": 999}),
        ("k1000", "sides", {"limit": 999}),
        ("0k6", "zero_dice", {"limit": 100}),
        ("101k6", "too_many", {"limit": 100}),
        ("60k6-41k8", "too_many", {"limit": 100}),
        ("9" * 990 + "k6", "too_many", {"limit": 100}),
        ("k6+10000", "constant", {"limit": 9999}),
        ("k6-9999-1", "constant", {"limit": 9999}),
        ("k6" + "+1" * 500, "too_long", {"limit": 1000}),
        ("k10+", "unfinished", {"sign": "+"}),
        ("3k", "unreadable", {"found": "k"}),
        ("k6*2", "unreadable", {"found": "*2"}),
        ("k6+2,5", "unreadable", {"found": ",5"}),
        ("k6++2", "unreadable", {"found": "++2"}),
        ("k10!!", "unreadable", {"found": "!"}),
        # None of these may be run together into another roll.
        ("k6 3", "unreadable", {"found": "3"}),
        ("k6k8", "unreadable", {"found": "k8"}),
        ("k6²", "unreadable", {"found": "²"}),
        ("k٦", "unreadable", {"found": "k٦"}),
        ("k6\x1b\ud800", "unreadable", {"found": "??"}),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_name_the_cause(typed, code, values):
    with pytest.raises(Refusal) as caught:
        parse_expression(typed)
    assert (caught.value.code, caught.value.values) == (f"dice.{code}", values)


def test_the_field_k_takes_sides_from_1_to_999():
    assert [str(parse_sides(typed)) for typed in ("1", " 999 ", "k37")] == ["k1", "k999", "k37"]
    for typed in ("", "0", "1000", "-3", "2.5", "6+1", "²"):
        with pytest.raises(Refusal, match=r"dice\.sides"):
            parse_sides(typed)


@pytest.mark.parametrize(
    ("typed", "lowest", "highest", "mean"),
    [
        ("3k10+5", 8, 35, Fraction(43, 2)),
        ("k6-k8", -7, 5, -1),
        ("k10!", 1, None, Fraction(55, 9)),
        ("k6-k2!", None, 5, Fraction(1, 2)),
        ("k2!-k2!", None, None, 0),
    ],
)
def test_range_and_mean(typed, lowest, highest, mean):
    expression = parse_expression(typed)
    assert (expression.lowest, expression.highest, expression.mean) == (lowest, highest, mean)


PIECES = [*"kKdD+-−!% 012369", "k10", "+k6!", "-2d", "100", "999", "9999"]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text())
@example("+".join(["k%!"] * 100))
def test_any_text_is_refused_in_words_or_rolls_and_reads_back(text):
    try:
        expression = parse_expression(text)
    except Refusal as refusal:
        assert all(explain(language, refusal).encode() for language in LANGUAGES)
        return
    assert parse_expression(str(expression)) == expression
    roll = expression.roll(Chance(text))
    assert all(die.can_roll(result) and sum(die.faces(result)) == result for die, result in roll.by_die())
    assert expression.lowest is None or expression.lowest <= roll.total
    assert expression.highest is None or roll.total <= expression.highest
