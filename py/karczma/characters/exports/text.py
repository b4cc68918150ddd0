"""Stat blocks to read: plain text, Markdown, and HTML for the clipboard."""

import re
from collections.abc import Iterable, Iterator

from karczma.characters.character import Character
from karczma.characters.exports.stat_block import stat_block
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording

_MARKDOWN_SIGN = re.compile(r"[!-/:-@\[-`{-~]")
_HTML_SIGNS = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "<br>"})
# A word processor keeps only the styles that stand on the elements themselves.
# Not inline styles: a browser checks what is copied against the page's Content-Security-Policy.
_TABLE = '<table border="1" cellspacing="0" cellpadding="4">'
_CELL = 'align="center"'


def text_block(character: Character, words: Wording) -> str:
    heading, facts, attributes, lines, note = stat_block(character, words)
    rows = [
        heading + (f" ({facts})" if facts else ""),
        "  ".join(f"{name} {value}" for name, value in zip(ATTRIBUTES, attributes, strict=True)),
        *(f"{title}: {text}" for title, text in lines),
    ]
    if note:
        rows.append(f"{words.say('npc.note')}: " + "\n  ".join(note.splitlines()))
    return "\n".join(rows) + "\n"


def as_text(characters: Iterable[Character], words: Wording, title: str = "") -> Iterator[str]:
    gap = f"{title}\n\n" if title else ""
    for character in characters:
        yield gap + text_block(character, words)
        gap = "\n"


def _escape(text: str) -> str:
    """Every sign but those that mean nothing within a line, so that the source stays readable."""
    escaped = _MARKDOWN_SIGN.sub(lambda sign: sign[0] if sign[0] in ",;:/'\"?.-" else f"\\{sign[0]}", text)
    return " ".join(re.sub(r"(?i)(?<=www)\.|:(?=//)", r"\\\g<0>", escaped).split())


def as_markdown(characters: Iterable[Character], words: Wording, title: str = "") -> Iterator[str]:
    gap = f"# {_escape(title)}\n\n" if title else ""
    for character in characters:
        heading, facts, attributes, lines, note = stat_block(character, words)
        rows = [f"## {_escape(heading)}", "", *([f"*{facts}*", ""] if facts else [])]
        for cells in (ATTRIBUTES, ["--:"] * len(ATTRIBUTES), attributes):
            rows.append(f"| {' | '.join(map(str, cells))} |")
        lines += [(words.say("npc.note"), note)] if note else []
        rows += ["", *(f"- **{label}:** {_escape(text)}" for label, text in lines)]
        yield gap + "\n".join(rows) + "\n"
        gap = "\n"


def as_html(characters: Iterable[Character], words: Wording, title: str = "") -> Iterator[str]:
    """A fragment, to paste into a document."""

    def safe(text: str) -> str:
        return text.translate(_HTML_SIGNS)

    gap = '<meta charset="utf-8">\n' + (f"<h2>{safe(title)}</h2>\n" if title else "")
    names = "".join(f"<th {_CELL}>{name}</th>" for name in ATTRIBUTES)
    for character in characters:
        heading, facts, attributes, lines, note = stat_block(character, words)
        values = "".join(f"<td {_CELL}>{value}</td>" for value in attributes)
        lines += [(words.say("npc.note"), note)] if note else []
        rows = [
            f"<h3>{safe(heading)}</h3>",
            *([f"<p><i>{safe(facts)}</i></p>"] if facts else []),
            f"{_TABLE}<tr>{names}</tr><tr>{values}</tr></table>",
            "<p>" + "<br>\n".join(f"<b>{safe(label)}:</b> {safe(text)}" for label, text in lines) + "</p>",
        ]
        yield gap + "\n".join(rows) + "\n"
        gap = ""
