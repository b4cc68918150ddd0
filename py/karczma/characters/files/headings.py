"""Lines that people add to a data file for other people: rules, headings and signatures."""

import re

from karczma.characters.folding import fold

_RULE = re.compile(r"[\W_]{3,}|[-–—_*]{1,2}")
_HEADING_WORDS = re.compile(
    r"parametr[a-z]*|podstawow[a-z]+|cech[ay]?|wspolczynniki|atrybuty|odpornosci|psychiczne|fizyczne"
    r"|bron|broni|bronie|broniach|bieglosci|premie|bonusy?|awans[a-z]*|przyrosty?|poziom[a-z]*|ras[a-z]+"
    r"|dodatkowe|nazwa|wartosc|koniec|[iwz]|do|na|co"
    r"|attributes?|stats|resistances|weapons?|proficiencies|advancement|bonuses|name|value|end"
)
_DECORATED = re.compile(r"\[.+\]|#+ ?[^\W\d].*|[-–—*_~#]{2,}.*|[-–—*] .+ [-–—*]")
_SIGNATURE = re.compile(
    r"(?:autor[a-z]*|author|by|copyright|spisal[a-z]*|opracowa[a-z]+|przygotowa[a-z]+|wersja|version|ver"
    r"|data|date|zrodlo|source|uwag[ai]|notatk[ai]|notes?|opis|ps|pozdrawiam)\b"
    r"|\(c\)|©|//|#(?! ?\d)|v\d|.*(?:\w@\w|https?:|www\.|\d{1,4}[-./]\d\d?[-./]\d{2,4})"
)


def is_rule(text: str) -> bool:
    return _RULE.fullmatch(text) is not None


def is_heading(text: str) -> bool:
    """A section's name, or any words set off as a heading is: `[Inne]`, `--- Inne ---`."""
    words = re.findall(r"[^\W_]+", fold(text))
    if any(letter.isdigit() for letter in text) or text.endswith("+"):
        return False
    is_section = all(map(_HEADING_WORDS.fullmatch, words)) and any(len(word) > 2 for word in words)
    return is_section or _DECORATED.fullmatch(text) is not None


def is_remark(text: str) -> bool:
    """A signature, a date, an address, or a comment in another format's way."""
    return _SIGNATURE.match(fold(text)) is not None
