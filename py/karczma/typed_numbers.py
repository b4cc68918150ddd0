"""The one reader of a whole number as people type it."""

import re
import unicodedata

# What word processors and chat programs make of a minus, and what they slip in unseen.
_PASTED = str.maketrans("‐‑‒–—−", "------", "\u00ad\u200b\u200e\u200f\u2060\ufeff")
# A space may only part thousands: `10 5` is two numbers, not 105.
_WHOLE = re.compile(r"[-+]? ?([0-9]{1,12}|[1-9][0-9]{0,2}( [0-9]{3}){1,3})")


def tidy_typed(text: str) -> str:
    """With plain signs and single plain spaces."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_PASTED).split())


def whole_number(text: str, low: int = -(10**12), high: int = 10**12) -> int | None:
    """None if it is no whole number within these bounds. The caller refuses it in its own field's words."""
    typed = tidy_typed(text)
    if not _WHOLE.fullmatch(typed):
        return None
    number = int(typed.replace(" ", ""))
    return number if low <= number <= high else None
