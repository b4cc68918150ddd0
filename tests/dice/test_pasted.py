"""Rolls as they come from a chat or a book, and amounts as they are typed."""

import pytest

from karczma.dice.chance import Chance
from karczma.dice.formula import Roll
from karczma.dice.notation import parse_formula, roll_amount
from karczma.dice.workings import workings_text
from karczma.errors import Refusal


@pytest.mark.parametrize(
    ("pasted", "tidy"),
    [
        ("/r 2d6+1", "2k6+1"),
        ("!roll d20 + 5 to hit", "k20+5 # to hit"),
        ("Cios zadaje [[2d6+1]] ran.", "2k6+1 # Cios zadaje ran."),
        ("2k10 + 5 obrażeń", "2k10+5 # obrażeń"),
        ("k8 [miecz] + 3", "k8+3 # miecz"),
        ("Atak: k100<=45 # Borys", "k100<=45 # Atak Borys"),
        ("2k6 dla Oli", "2k6 # dla Oli"),
        ("2k6 xp", "2k6 # xp"),
        ("4d6 - L", "4k6kh3"),
        ("2k20 kh", "2k20kh1"),
        ("k10 premiowane", "k10!"),
        ("2 + 1..10 premiowane", "k10!+2"),
        ("premiowany rzut k10 do INT", "k10! # do INT"),
        ("k10 (premiowana) + 3", "k10!+3"),
        ("k20+3 >= d20", "k20+3>=k20"),
    ],
)
def test_words_around_a_roll_are_its_label(pasted, tidy):
    assert str(parse_formula(pasted)) == tidy == str(parse_formula(tidy))


@pytest.mark.parametrize(
    "text", ["k6 plus 3", "k6 i k8", "k6 + miecz", "k10+2 premiowane", "k6 razy 2", "5>=k6"]
)
def test_nothing_that_could_count_is_taken_for_a_label(text):
    with pytest.raises(Refusal):
        parse_formula(text)


def test_both_sides_of_a_test_may_roll(client):
    formula = parse_formula("k20+3>=k20")
    tie, loss = Roll(formula, (9, 12)), Roll(formula, (9, 13))
    assert (tie.total, tie.passed, loss.passed, workings_text(loss)) == (12, True, False, "9 + 3 ≥ 13")
    passing = sum(own + 3 >= other for own in range(1, 21) for other in range(1, 21))
    odds = client.call("dice.odds.of_expression", expression="k20+3>=k20")
    assert odds["check"]["chance"] == pytest.approx(passing / 400)
    assert len(client.call("dice.rolls.roll", expression="k20+3>=k20")["dice"]) == 2


def test_what_could_mean_six_rolls_says_how_it_was_read(client):
    notes = [client.call("dice.rolls.outline", expression=text)["note"] for text in ("6x4k6kh3", "k10x10")]
    assert notes == ["product", None]


@pytest.mark.parametrize(
    ("text", "total"), [("1 200", 1200), ("+5", 5), ("15 ran", 15), ("40-155", 0), ("k6-9", 0)]
)
def test_an_amount_is_read_like_any_number(text, total):
    assert roll_amount(text, Chance("any")).total == total


@pytest.mark.parametrize(
    ("text", "code"), [("-15", "dice.negative"), ("−2k6", "dice.negative"), ("10 5", "dice.unreadable")]
)
def test_an_amount_is_never_turned_into_another(text, code):
    with pytest.raises(Refusal) as caught:
        roll_amount(text, Chance("any"))
    assert caught.value.code == code
