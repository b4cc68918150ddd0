"""Parts a roll that was pasted from a chat or a book into its dice and the words around them."""

import re
from itertools import takewhile

from karczma.typed_numbers import tidy_typed

_COMMAND = re.compile(r"^[/!.](?:r|roll|gr|gmroll|rzut)\b:? ?", re.I)
_INLINE = re.compile(r"\[\[(.*?)\]\]")
_REMARK = re.compile(r"\[([^][]*)\]")
_DICE = r"[0-9]*[kd] ?[0-9]+"
_PREMIUM = r"(?:premiowan\w+|premium|exploding)"
# The manual's ways to write a die: `1..10`, `k10 premiowane`, `premiowany rzut k10`.
_MANUALS_WORDS = (
    (re.compile(r"\b1(?:\.\.|…)([0-9]+)"), r"k\1"),
    (re.compile(rf"({_DICE})!? (?:\({_PREMIUM}\)|{_PREMIUM}\b)", re.I), r"\1!"),
    (re.compile(rf"\b{_PREMIUM} (?:rzut\w* |kość |kostk\w+ )?({_DICE})!?", re.I), r"\1!"),
)
_WORD = re.compile(r"""[("„“']?[^\W\d_]+(?:['’-][^\W\d_]+)*(?:[)"”']|[:,.?]|(?<=\w\w)!)*""")
_GRAMMAR = re.compile(r"[kdxlh]|[kdp][hl]", re.I)


def dice_and_words(text: str) -> tuple[str, str]:
    """
    >>> dice_and_words("/r Atak: k8 [miecz] + 3 obrażeń # Borys")
    ('k8 + 3', 'Atak miecz obrażeń Borys')
    """
    written, _, label = text.partition("#")
    written = _INLINE.sub(r" \1 ", _COMMAND.sub("", tidy_typed(written)))
    remarks = _REMARK.findall(written)
    written = _REMARK.sub(" ", written)
    for pattern, spelling in _MANUALS_WORDS:
        written = pattern.sub(spelling, written)
    parts = written.split()
    before = list(takewhile(_is_word, parts))
    after = list(takewhile(_is_word, reversed(parts[len(before) :])))[::-1]
    dice = parts[len(before) : len(parts) - len(after)]
    if not dice:
        return " ".join(parts), label
    words = [" ".join(before).rstrip(":"), *remarks, *after, label]
    return " ".join(dice), " ".join(word.strip() for word in words if word.strip())


def _is_word(part: str) -> bool:
    """A premium that was not joined to its die is no label: it would be left out of the roll unnoticed."""
    return (
        bool(_WORD.fullmatch(part)) and not _GRAMMAR.fullmatch(part) and not re.search(_PREMIUM, part, re.I)
    )
