"""The game's names are Polish. This gives their English, and matches them however they are typed."""

import json
from functools import cache

from karczma.characters.folding import fold
from karczma.resources import data_dir


@cache
def _english() -> dict[str, str]:
    files = sorted(data_dir().glob("english*.json"), key=lambda path: len(path.name), reverse=True)
    sections = (section for path in files for section in json.loads(path.read_bytes()).values())
    # Where two files have a name, english.json's word is the one kept.
    return {name: word for section in sections for name, word in section.items()}


def english(name: str) -> str:
    """For any bundled name. Another is left as it is."""
    return _english().get(name, name)


def spelling(text: str) -> str:
    """Without case, diacritics, spaces and signs."""
    return "".join(filter(str.isalnum, fold(text)))
