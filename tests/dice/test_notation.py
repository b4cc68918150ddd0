from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from karczma.dice.chance import Chance
from karczma.dice.expression import Die, Expression, Group
from karczma.dice.formula import Roll
from karczma.dice.notation import parse_formula, parse_sides, roll_amount
from karczma.dice.workings import workings_text
from karczma.errors import Refusal
from karczma.messages import LANGUAGES, explain


def test_an_expression_is_dice_and_a_constant():
    groups = (Group(Die(10), 3), Group(Die(6, premium=True, sign=-1), 1))
    assert parse_formula("3k10+7-k6!-2").root.split() == (Expression(groups, 5), [])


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
        *(
            (typed, "4k6kh3")
            for typed in (
                "4d6kh3",
                "4D6 KH3",
                "4d6k3",
                "4k6k3",
                "4d6b3",
                "4d6dl1",
                "4d6dl",
                "4d6d1",
                "4d6pl1",
                "4d6-L",
                "4k6 − l",
            )
        ),
        *((typed, "2k20kl1") for typed in ("2d20kl1", "2d20kl", "2d20dh1", "2d20-H", "2d20w1")),
        ("5d6-2L+1", "5k6kh3+1"),
        ("5d6-L2", "5k6kh3"),
        ("3d20-L-H", "3k20dl1dh1"),
        ("5d6kh3kl1", "5k6dl2dh2"),
        ("2d6kh2", "2k6"),
        ("4d6kh3!", "4k6!kh3"),
        ("2*3d6+4", "2*3k6+4"),
        *((typed, "k10*10") for typed in ("k10x10", "k10 X 10", "k10×10", "k10*(4+6)")),
        ("( k6 + 1 ) : 2", "(k6+1)/2"),
        ("((k6))-(k4+1)", "k6-(k4+1)"),
        ("2+", "k10!+2"),
        ("+", "k10!"),
        ("(10 +) x 2", "(k10!+10)*2"),
        ("k100 ≤ 90/2", "k100<=45"),
        ("2+ => 8", "k10!+2>=8"),
        ("k6==-1", "k6=-1"),
        ("k20+5#Miecz – cios  #2\n", "k20+5 # Miecz – cios #2"),
        ("k20 #", "k20"),
    ],
)
def test_spellings(typed, meant):
    assert str(parse_formula(typed)) == meant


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
        ("k6^2", "unreadable", {"found": "^2"}),
        ("k6*", "unreadable", {"found": "*"}),
        ("k6+2+", "unfinished", {"sign": "+"}),
        ("# Miecz", "no_dice", {}),
        ("4d6kh5", "keep", {"limit": 4}),
        ("4d6kh0", "keep", {"limit": 4}),
        ("k6-L", "keep", {"limit": 1}),
        ("k6/0", "divisor", {}),
        ("k6/(k4-1)", "divisor", {}),
        ("(k6+1", "brackets", {}),
        ("k6+1)", "brackets", {}),
        ("(" * 400 + "k6" + ")" * 400, "too_deep", {"limit": 10}),
        ("k999*k999*k999", "too_large", {"limit": 9_999_999}),
        ("k100<=", "check", {}),
        ("45>=k100", "check", {}),
        ("k6#" + "x" * 61, "label", {"limit": 60}),
        ("+".join(["k%*1*1*1"] * 100), "too_long", {"limit": 1000}),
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
        parse_formula(typed)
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
        ("2*3d6+4", 10, 40, 25),
        ("4d6kh3", 3, 18, None),
        ("(k6-4)/2", -2, 1, None),
        ("k6/k10!", 0, 6, None),
        ("k10!/(-2)", None, -1, None),
        ("(k2-1)*k10!", 0, None, Fraction(55, 18)),
    ],
)
def test_range_and_mean(typed, lowest, highest, mean):
    expression = parse_formula(typed)
    assert (expression.lowest, expression.highest, expression.mean) == (lowest, highest, mean)


@pytest.mark.parametrize(
    ("typed", "results", "total", "spelled"),
    [
        ("4d6kh3", (5, 1, 6, 1), 12, "5 + 6 + 1 [1]"),
        ("10-2d20kl1", (17, 4), 6, "− 4 [17] + 10"),
        ("2*3d6+4", (1, 2, 3), 16, "2 × (1 + 2 + 3) + 4"),
        ("(k6+1)/2", (4,), 2, "(4 + 1) / 2"),
        ("(k6-4)/2", (1,), -2, "(1 − 4) / 2"),
        ("k6/2*2", (5,), 4, "5 / 2 × 2"),
        ("k10!x10", (13,), 130, "(10 + 3) × 10"),
        ("k100<=45", (45,), 45, ""),
    ],
)
def test_totals_and_their_workings(typed, results, total, spelled):
    roll = Roll(parse_formula(typed), results)
    assert (roll.total, workings_text(roll)) == (total, spelled)


def test_a_test_compares_the_total():
    verdicts = {
        sign: [Roll(parse_formula(f"k6+1{sign}4"), (face,)).passed for face in (2, 3, 4)]
        for sign in ("<", "<=", "=", ">=", ">")
    }
    assert verdicts == {"<": [1, 0, 0], "<=": [1, 1, 0], "=": [0, 1, 0], ">=": [0, 1, 1], ">": [0, 0, 1]}
    assert Roll(parse_formula("k6"), (1,)).passed is None


def test_an_amount_needs_no_dice():
    amounts = [roll_amount(text, Chance("any")) for text in ("40", "12000", "155 − 40", "7/2", "2k1+3", "k1")]
    assert amounts == [
        (40, ""),
        (12000, ""),
        (115, "155-40"),
        (3, "7/2"),
        (5, "2k1+3: 1 + 1 + 3"),
        (1, "k1"),
    ]
    for text in (" ", "k100<=45"):
        with pytest.raises(Refusal, match=r"dice\.amount"):
            roll_amount(text, Chance("any"))


PIECES = [
    *"kKdD+-−!% 012369()*/xLH#<=",
    "4d6",
    "kh",
    "dl",
    "(k4-2)",
    "*k6",
    "k10",
    "+k6!",
    "-2d",
    "100",
    "999",
    "9999",
]


@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text())
@example("+".join(["k%!"] * 100))
def test_any_text_is_refused_in_words_or_rolls_and_reads_back(text):
    try:
        expression = parse_formula(text)
    except Refusal as refusal:
        assert all(explain(language, refusal).encode() for language in LANGUAGES)
        return
    assert parse_formula(str(expression)) == expression
    roll = expression.roll(Chance(text))
    assert all(die.can_roll(result) and sum(die.faces(result)) == result for die, result in roll.by_die())
    assert workings_text(roll).count("(") == workings_text(roll).count(")") or "…" in workings_text(roll)
    assert expression.lowest is None or expression.lowest <= roll.total
    assert expression.highest is None or roll.total <= expression.highest
