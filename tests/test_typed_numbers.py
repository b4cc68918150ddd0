import pytest

from karczma.typed_numbers import whole_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("15", 15),
        (" +5 ", 5),
        ("−15", -15),
        ("- 7", -7),
        ("1 200", 1200),
        ("1\u00a0200\u200b", 1200),
        ("007", 7),
    ],
)
def test_a_number_is_read_as_it_is_typed(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize(
    "text", ["", "10 5", "1 20", "0 200", "1,200", "1.5", "²", "٣", "1_000", "--1", "9" * 5000]
)
def test_what_could_be_two_numbers_or_none_is_not_read(text):
    assert whole_number(text) is None


def test_the_bounds_are_inclusive():
    assert [whole_number(text, 1, 100) for text in ("0", "1", "100", "101")] == [None, 1, 100, None]
