"""Characters as plain text, Markdown, HTML, CSV and JSON. Users' text stays text in each."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from karczma.characters.character import Character
from karczma.characters.exports.objects import as_json, as_object
from karczma.characters.exports.spreadsheet import as_csv
from karczma.characters.exports.text import as_html, as_markdown, as_text, text_block
from karczma.characters.wording import Wording

__all__ = ["EXPORTERS", "as_json", "as_object", "text_block"]

# Given a title, yields a piece for each character, so that a long export can be sliced.
Exporter: TypeAlias = Callable[[Iterable[Character], Wording, str], Iterator[str]]

EXPORTERS: dict[str, Exporter] = {
    "text": as_text,
    "json": as_json,
    "csv": as_csv,
    "md": as_markdown,
    "html": as_html,
}
