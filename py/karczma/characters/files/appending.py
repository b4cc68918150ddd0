"""Zapisz with Dodaj: adds to a text file that the user already has."""

import re

from karczma.characters.files.documents import CONTROL, document_kind
from karczma.errors import Refusal
from karczma.plain_text import encoding_of


def append_text(existing: bytes, text: str) -> tuple[bytes, int]:
    """The file with the text after a blank line, in its own encoding and line ends.

    Also counts the letters that its encoding lacks, which are written as `?`.
    """
    encoding = encoding_of(existing)
    before = existing.decode(encoding, "replace").rstrip("\x1a")
    is_bundle = before.startswith('{"format":"karczma')
    if CONTROL.search(before) or "\ufffd" in before or document_kind(existing) or is_bundle:
        raise Refusal("npc.append_not_text")
    line_end = found[0] if (found := re.search("\r\n|\r|\n", before)) else "\r\n"
    gap = "" if not before or before.endswith(2 * line_end) else "\n" if before.endswith(line_end) else "\n\n"
    lost = sum(
        text.count(letter) for letter in set(text) if letter.encode(encoding, "ignore") == "".encode(encoding)
    )
    return (before + (gap + text).replace("\n", line_end)).encode(encoding, "replace"), lost
