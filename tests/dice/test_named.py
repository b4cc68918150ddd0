import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.dice.named import bind, evaluate
from karczma.errors import Refusal

FIGURES = {"POZ": 5, "ZR": 75, "aZR": 37, "ŻYW": 140, "Odp1": 20, "Odp10": 60, "MD": 44}


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("ZR/2 + MD/10", "41"),
        ("aZR − poz", "32"),
        ("żyw/10 + Odp10 - Odp1", "54"),
        ("k100+POZ*5", "k100+25"),
        ("(1+POZ/2)k10", "3k10"),
        ("POZk10!+2k6", "5k10!+2k6"),
        ("10*2^(ZR/25)+(2^0)k6", "k6+80"),
        ("POZ*k10", "5*k10"),
        ("(POZ/10)k10+3", "3"),
        ("min(POZ,3)k6 + max(1; POZ/10)", "3k6+1"),
    ],
)
def test_names_become_their_numbers(text, bound):
    assert str(bind(text, FIGURES)) == bound


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("SIŁA/2", "formula.unknown"),
        ("ZR ZR", "formula.unknown"),
        ("ZR/(POZ-5)", "dice.divisor"),
        ("min(k6,3)", "formula.dice"),
        ("k6+1", "formula.dice"),
        ("min(1,2", "dice.brackets"),
        ("(ŻYW*9)k6", "dice.too_many"),
        ("9^ŻYW", "dice.too_large"),
        ("ZR+", "dice.unfinished"),
        (" ", "dice.amount"),
    ],
)
def test_an_impossible_formula_is_refused_with_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        evaluate(text, FIGURES)
    assert refused.value.code == code


@given(
    st.lists(st.sampled_from([*FIGURES, *"+-*/^(),k0 ", "10", "k6", "min(", "x"]), max_size=12).map("".join)
)
def test_any_text_has_bounds_or_is_refused(text):
    try:
        formula = bind(text, FIGURES)
    except Refusal:
        return
    assert formula.lowest is None or formula.highest is None or formula.lowest <= formula.highest
