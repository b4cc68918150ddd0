"""Lists of whole numbers as short ASCII text that JSON need not escape: one character for each number under 80."""

import re
from collections.abc import Iterable
from functools import lru_cache

from karczma.untrusted import Untrusted

_ALPHABET = "".join(chr(code) for code in range(33, 127) if chr(code) not in '"\\')
# A number is any leading digits, in base 12, and then a last one, in base 80.
_LEADING, _LAST = _ALPHABET[:12], _ALPHABET[12:]
_NUMBER = re.compile(f"[{re.escape(_LEADING)}]{{0,4}}[{re.escape(_LAST)}]")

MAX_TEXT = 4000
_CEILING = len(_LEADING) ** 4 * len(_LAST)


def write_numbers(numbers: Iterable[int]) -> str:
    """
    >>> write_numbers([0, 5, 79, 80, 1000])
    '.3~#.#!V'
    """
    return "".join(map(_write, numbers))


def read_numbers(data: Untrusted) -> list[int]:
    text = data.text(MAX_TEXT)
    words = _NUMBER.findall(text)
    if "".join(words) != text:
        raise data.invalid()
    return list(map(_read, words))


@lru_cache(maxsize=4096)
def _write(number: int) -> str:
    if not 0 <= number < _CEILING:
        raise ValueError(f"{number} would not read back")
    rest, last = divmod(number, len(_LAST))
    text = _LAST[last]
    while rest > 0:
        rest, digit = divmod(rest, len(_LEADING))
        text = _LEADING[digit] + text
    return text


@lru_cache(maxsize=4096)
def _read(word: str) -> int:
    number = 0
    for letter in word[:-1]:
        number = number * len(_LEADING) + _LEADING.index(letter)
    return number * len(_LAST) + _LAST.index(word[-1])
