"""One line of a data file: its label, what that label is known to mean, and its cell."""

import re
from functools import lru_cache
from typing import NamedTuple

from karczma.characters.folding import fold
from karczma.characters.templates import ADVANCEMENT, RESISTANCES

RESISTANCE_LABELS = tuple(str(number + 1) for number in range(len(RESISTANCES)))

# Patterns of folded words, by the label that they mean.
_ATTRIBUTE_WORDS = (
    *("zyw|zywotnosc", "sf|sila|fizyczna", "zr|zrecznosc", "sz|szybkosc", "int|inteligencja"),
    *("md|madrosc", "um|umiejetnosci|magiczne", "ch|charyzma", "pr|prezencja", "wi|wiara"),
    *("zw|zauwazenie|zauwazanie", "bg|bieglosci?"),
)
_RESISTANCE_WORDS = (
    *(r"iluzj\w*", r"sugesti\w*", r"zakle\w*", "szoki?", r"energi\w*", r"trucizn\w*", "gazy?"),
    *(r"temperatur\w*", r"elektryczn\w*", r"polimorf\w*|przemian\w*"),
)
_WORDS = {
    "bg_min": "bgmin",
    "premia": "premia",
    **dict(zip(ADVANCEMENT, _ATTRIBUTE_WORDS, strict=True)),
    **dict(zip(RESISTANCE_LABELS, _RESISTANCE_WORDS, strict=True)),
}
_MEANINGS = tuple(_WORDS)
_KNOWN_WORD = re.compile("|".join(f"({words})" for words in _WORDS.values()))
_FILLERS = frozenset(("aw", "awans", "odp", "odpornosc", "odpornosci", "na", "poz", "poziom"))
_MINIMUM = re.compile(r"(?:bg|bieglosci?)[\W_]*min[a-z]*|min[a-z]*[\W_]*(?:bg|bieglosci?)")

_DASH = "[-‐-―−]"
_SEPARATOR = rf"(?: ?[:;] ?| {_DASH}(?: |$))"
_NUMBERED = re.compile(
    r"(?i)(?:(?:odp[^\W\d]*|res[a-z]*|nr|no|[or#])[._ ]{0,2}){0,2}0?(10|[1-9])"
    r"(?:[.)]?(?=$|[ :;+])|[.)](?=[^\W\d]))"
)
_PLACEHOLDER = re.compile(r"(?i)bro[ńn] ?([1-6])(?=$|[ :;])")
_LABEL_AND_CELL = re.compile(
    rf"(?i)(?P<label>.*?)(?:{_SEPARATOR}| |^|(?<=[^\W\d])(?=\+))(?P<cell>\+ ?\d+|\d+ ?\+|\+|(?:1?[kd])?\d+|)"
)
_HEADER = re.compile(rf"(?i)(rasa|profesja)(?:{_SEPARATOR}| |$)(.*)")
_STRAY_END = re.compile(r"(?i)(?!\(\d+\)$)[\W\d_]+|[kd]|[kd]?\d+\S*\d|[kd]\d+|.*[+:;]|\d+[a-z]")


class Entry(NamedTuple):
    label: str
    cell: str
    # The standard label that this one stands for, if it is a known one.
    meaning: str | None
    # False if the label holds more than known words, as `Gazy bojowe` does.
    exact: bool


def header(text: str) -> tuple[str, str] | None:
    """The keyword, in lower case, and the name of a `Rasa` or `Profesja` line."""
    match = _HEADER.fullmatch(text)
    return (match[1].lower(), match[2].strip()) if match else None


# The reader looks at a line several times, and most lines are the same in every file.
@lru_cache(maxsize=2000)
def split_entry(text: str) -> Entry:
    """What stands where the cell should is returned as the cell, even if it is none."""
    if numbered := _NUMBERED.match(text):
        words, cell = _split(text[numbered.end() :])
        named, exact = _meaning(words)
        if not cell and not exact:
            return Entry(numbered[0], words, numbered[1], exact=False)
        meaning = named if exact and named else numbered[1]
        return Entry(f"{numbered[0]} {words}".strip(), cell, meaning, exact)
    if placeholder := _PLACEHOLDER.match(text):
        words, cell = _split(text[placeholder.end() :])
        return Entry(f"Broń {placeholder[1]} {words}".strip(), cell, None, exact=False)
    label, cell = _split(text)
    return Entry(label, cell, *_meaning(label))


def _split(text: str) -> tuple[str, str]:
    match = _LABEL_AND_CELL.fullmatch(text)
    label, cell = (match["label"], match["cell"]) if match else (text, "")
    words = label.split()
    # A label never ends in a part of a value: `SF 30 40`, `SF k 10`, `SF -5`, `Miecze 1O`.
    end = len(words)
    if words and not cell:
        # Nor is a value lost within it: `Miecze 5 pkt`.
        end -= any(letter.isnumeric() for letter in words[-1])
        end = next((at for at in range(1, end) if words[at].strip("+").isdigit()), end)
    while end and _STRAY_END.fullmatch(words[end - 1]):
        end -= 1
    if end == len(words):
        return label.strip(), cell
    label = " ".join(words[:end])
    return label, text.strip()[len(label) :].strip()


def _meaning(label: str) -> tuple[str | None, bool]:
    folded = _MINIMUM.sub("bgmin", fold(label))
    words = [word for word in re.findall(r"[^\W_]+", folded) if word not in _FILLERS]
    meanings = [
        _MEANINGS[match.lastindex - 1] if (match := _KNOWN_WORD.fullmatch(word)) and match.lastindex else None
        for word in words
    ]
    if not meanings:
        return None, True
    outside_brackets = len(re.findall(r"[^\W_]+", folded.partition("(")[0]))
    return meanings[0], meanings[0] is not None and len(set(meanings[: outside_brackets or None])) == 1
