"""A treasure as the book writes it: `50A1, 6C2, 8E3 (mag.2)` (KMG 91-93)."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from karczma.characters.folding import fold
from karczma.errors import Refusal

KINDS = "ABCDEF"
# The number before the letter counts fives of per cent.
SURE = 20
# Chests times their multipliers. A chest holds at most five things for each.
MAX_SIZE = 200
# What the book lets a bracket say. A number after one means every so many things.
NOTES = ("mag", "zdob", "uszk", "zn", "przekl", "elf", "krasn", "mon", "kam", "pelm", "npelm")

_PART = re.compile(r"([0-9]{1,3}) ?([a-fx]) ?([0-9]{1,3})? ?(?:\(([^()]*)\))?")
_FOR_ALL = re.compile(r"(?:skarb)? ?(?:\(([^()]*)\))? ?:")
# `– F –` says that there is none of a kind, and stars say where it is kept.
_FILLER = re.compile(r"(?:[-–—] ?[a-f] ?[-–—]|[,;*.\s\[\]])*")
_NOTE = re.compile(r"([a-z]+)([1-9][0-9]?)?")


class Hoard(NamedTuple):
    """One letter of a code."""

    kind: str
    fives: int
    times: int
    # Each note, and to every how manieth thing it applies.
    notes: Mapping[str, int]


def read_code(code: str) -> list[Hoard]:
    """
    >>> read_code("50A1, 8E3 (mag.2), – F –")
    [Hoard(kind='A', fives=50, times=1, notes={}), Hoard(kind='E', fives=8, times=3, notes={'mag': 2})]
    """
    rest, hoards = _past_filler(" ".join(fold(code).split())), list[Hoard]()
    for_all = _FOR_ALL.match(rest)
    shared = _notes(for_all[1]) if for_all else {}
    rest = _past_filler(rest[for_all.end() :]) if for_all else rest
    while rest or not hoards:
        if not (part := _PART.match(rest)):
            raise Refusal("party.treasure_code", part=rest[:20]) if rest else Refusal("party.treasure_blank")
        kinds = KINDS if part[2] == "x" else part[2].upper()
        hoards += [Hoard(kind, int(part[1]), int(part[3] or 1), shared | _notes(part[4])) for kind in kinds]
        rest = _past_filler(rest[part.end() :])
    if sum(-(-hoard.fives // SURE) * hoard.times for hoard in hoards) > MAX_SIZE:
        raise Refusal("party.treasure_too_large", limit=MAX_SIZE)
    return hoards


def _past_filler(text: str) -> str:
    return _FILLER.sub("", text, count=1)


def _notes(bracket: str | None) -> dict[str, int]:
    notes = {}
    for text in bracket.split(",") if bracket else ():
        note = _NOTE.fullmatch(re.sub("[. ]", "", text))
        if not note or note[1] not in NOTES:
            raise Refusal("party.treasure_note", note=text.strip()[:20])
        notes[note[1]] = int(note[2] or 1)
    return notes
