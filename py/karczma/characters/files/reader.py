"""Reads a race or profession file. Position decides what a line is; a known label must agree."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from karczma.characters.cells import MAX_CONSTANT, Cell, parse_cell
from karczma.characters.files.documents import CONTROL
from karczma.characters.files.headings import is_heading, is_remark, is_rule
from karczma.characters.files.lines import RESISTANCE_LABELS, Entry, header, split_entry
from karczma.characters.files.spreadsheets import plain_rows
from karczma.characters.folding import fold
from karczma.characters.templates import (
    ADVANCEMENT,
    ATTRIBUTES,
    MAX_NAME_LENGTH,
    RESISTANCES,
    UNKNOWN_NAME,
    WEAPONS,
    Profession,
    Race,
    Template,
    WeaponLine,
)
from karczma.errors import Refusal

MAX_LINE_LENGTH = 200
MAX_TITLE_LINES = 6
# Far more than any file has: past it, nothing is passed over.
MAX_SIFTED_LINES = 200

_COMMON = (*ATTRIBUTES, *RESISTANCE_LABELS)
_PROFESSION_ONLY = ("bg_min", "premia", *ADVANCEMENT)
LINE_END = re.compile("\r\r\n|\r\n|[\r\n\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# What Polish letters turn into in the wrong encoding: a sign within a word, or a letter that is hardly meant.
_SIGN = r"[\x80-\x9f¡-©¬-¶¸-º¼-¿×÷ˇ˘-˝‚†‡‰‹›€™─-▟]"
_GARBLED = re.compile(
    rf"\ufffd|[ÃĂĹĺĽľťŤ]|[^\W\d]{_SIGN}|{_SIGN}[^\W\d]|[A-Z][ӣӯӌӏ]|[ÄÅ][^\0-\x7f]|[^\0-\x7fŻżŹź]YW"
)
_VALUE_IN_COMMENT = re.compile(r"(?i)= ?(?:[kd]?\d|\+)")
_BULLET = re.compile(r"^[-–*•] (?=[^\W_].*[\w+]$)")
# A comment that names the bundled race whose names, sizes and skin this one has, and whose figures these are.
LIKE = re.compile(r"(?i)% ?wzorzec ?:? ?(\w{1,20})(?:, ?([mk])\b)?")
_YEAR = re.compile(r"(?:19|20)\d\d")


class Notice(NamedTuple):
    """Something that was read as the format says, but hardly as its author meant."""

    code: str
    line: int
    found: str


class Reading(NamedTuple):
    sheet: Template
    notices: tuple[Notice, ...]


class _Line(NamedTuple):
    number: int
    text: str
    comment: str

    @property
    def found(self) -> str:
        return _shorten(self.text)

    def entry(self) -> Entry:
        if len(self.text) > MAX_LINE_LENGTH:
            raise Refusal("npc.line_too_long", line=self.number, found=self.found, limit=MAX_LINE_LENGTH)
        if _GARBLED.search(self.text):
            raise Refusal("npc.bad_letter", line=self.number, found=self.found)
        return split_entry(self.text)


def read_text(text: str) -> Reading:
    lines = _content_lines(text)
    start, keyword, name = _find_header(lines)
    reading = _Reader(lines[start], lines[start + 1 :]).read(keyword, name)
    if isinstance(reading.sheet, Race) and (like := LIKE.search(text)):
        return reading._replace(sheet=reading.sheet._replace(like=fold(like[1]), sex=fold(like[2] or "")))
    return reading


def _shorten(text: str) -> str:
    return text if len(text) <= 40 else text[:39] + "…"


def _content_lines(text: str) -> list[_Line]:
    lines = []
    rows = LINE_END.split(text.rstrip("\x1a\x00 \t\r\n"))
    for number, raw in enumerate(rows, 1):
        if control := CONTROL.search(raw):
            raise Refusal("npc.not_text", line=number, found=f"0x{ord(control[0]):02X}")
    for number, raw in enumerate(plain_rows(rows), 1):
        # Cut before it is composed, which takes quadratic time for a pile of accents.
        whole = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", raw).split())[: 4 * MAX_LINE_LENGTH])
        content = whole.partition("%")[0].partition("=")[0]
        # A spreadsheet ends its rows with empty columns.
        if (stripped := content.strip("; ")) and not is_rule(stripped):
            lines.append(_Line(number, _BULLET.sub("", stripped), whole[len(content) :]))
    return lines


def _find_header(lines: Sequence[_Line]) -> tuple[int, str, str]:
    """A title may start with `Rasa` too, so the last such line above the figures counts."""
    if not lines:
        raise Refusal("npc.empty_file")
    found: tuple[int, str, str] | None = None
    for index, line in enumerate(lines):
        if words := header(line.text):
            found = (index, *words)
        elif found and (index - found[0] > MAX_TITLE_LINES or line.entry().meaning in ATTRIBUTES):
            break
    if found is None:
        raise Refusal("npc.no_header", line=lines[0].number, found=lines[0].found)
    return found


def _expected(label: str) -> dict[str, str]:
    return {"expected": label, "kind": "resistance" if label in RESISTANCE_LABELS else "label"}


class _Reader:
    def __init__(self, heading: _Line, body: Sequence[_Line]) -> None:
        self.heading = heading
        self.notices: list[Notice] = []
        self.uses_colons = 2 * sum(":" in line.text for line in body) > len(body)
        self.body = self._data_lines(body)
        # A file typed all in one case says nothing of how its names are spelt.
        letters = "".join(line.text for line in (heading, *self.body))
        self.one_case = letters.isupper() or letters.islower()

    def read(self, keyword: str, name: str) -> Reading:
        self.heading.entry()
        if not name and self.heading.comment.startswith("=") and self.heading.comment.strip("= "):
            self.notice("npc.name_after_equals", self.heading)
        name = self._name(self.heading, name.title() if self.one_case else name) or UNKNOWN_NAME
        cells = self._cells(_COMMON, 0)
        attributes, resistances = cells[: len(ATTRIBUTES)], cells[len(ATTRIBUTES) :]
        sheet: Template
        if keyword == "profesja" or self._goes_on_as_profession():
            minimum, bonus, *advancement = self._cells(_PROFESSION_ONLY, len(_COMMON))
            for extra in self.body[len(_COMMON) + len(_PROFESSION_ONLY) :]:
                if not _is_only_words(extra) or len(self.notices) > MAX_SIFTED_LINES:
                    raise Refusal("npc.extra_line", line=extra.number, found=extra.found)
                self.notice("npc.passed_over", extra)
            sheet = Profession(name, attributes, resistances, minimum, bonus, tuple(advancement))
        else:
            self._check_last_resistance()
            sheet = Race(name, attributes, resistances, self._weapons())
        return Reading(sheet, tuple(sorted(self.notices, key=lambda notice: notice.line)))

    def _data_lines(self, body: Sequence[_Line]) -> list[_Line]:
        """Without headings, and without remarks, which are warned of."""
        labels = (*_COMMON, *_PROFESSION_ONLY)
        kept: list[_Line] = []
        for index, line in enumerate(body[:MAX_SIFTED_LINES]):
            expected = labels[len(kept)] if len(kept) < len(labels) else None
            if expected and line.entry().meaning == expected:
                kept.append(line)
            elif is_heading(line.text) and not header(line.text):
                continue
            elif is_remark(line.text):
                self.notice("npc.passed_over", line)
            elif _is_only_words(line) and line.text.endswith(":") and not self.uses_colons:
                continue
            elif _is_only_words(line) and _next_meaning(body[index + 1 : index + 5]) == (expected or ""):
                self.notice("npc.passed_over", line)
            else:
                kept.append(line)
        return [*kept, *body[MAX_SIFTED_LINES:]]

    def _goes_on_as_profession(self) -> bool:
        rest = self.body[len(_COMMON) :]
        opening = [line.entry() for line in rest[:2]]
        if any(entry.exact and entry.meaning in ("bg_min", "premia") for entry in opening):
            return True
        return len(rest) >= len(ADVANCEMENT) and not any(header(line.text) for line in rest)

    def _cells(self, labels: Sequence[str], start: int) -> tuple[Cell, ...]:
        cells = []
        for place, label in enumerate(labels, start):
            if place >= len(self.body):
                last = self.body[-1] if self.body else self.heading
                raise Refusal("npc.cut_short", line=last.number, found=last.found, **_expected(label))
            line = self.body[place]
            entry = line.entry()
            if entry.meaning not in (label, None) or not entry.label or header(line.text):
                raise _misplaced(line, label)
            if entry.meaning and not entry.exact and not entry.cell:
                raise Refusal("npc.bad_cell", line=line.number, found=_shorten(entry.label.split()[-1]))
            cells.append(self._cell(line, entry))
        return tuple(cells)

    def _check_last_resistance(self) -> None:
        """If it is missing, the first weapon stands in its place, and no later label would show that."""
        *others, last = self.body[len(ATTRIBUTES) : len(_COMMON)]
        known = sum(line.entry().meaning is not None for line in others)
        if last.entry().meaning is None and known >= len(RESISTANCES) - WEAPONS:
            raise _misplaced(self.body[len(ATTRIBUTES) + known], RESISTANCE_LABELS[known])

    def _weapons(self) -> tuple[WeaponLine, ...]:
        weapons: list[WeaponLine] = []
        # Where even the zeros are written out, a line with no value is hardly a weapon.
        values_written = all(line.entry().cell for line in self.body[: len(_COMMON)])
        for line in self.body[len(_COMMON) :]:
            entry = line.entry()
            if (entry.meaning and entry.exact) or not entry.label or header(line.text):
                raise Refusal("npc.not_weapon", line=line.number, found=line.found)
            is_doubtful = (values_written and not entry.cell) or re.search(r"[:;] ?\w", entry.label)
            if is_doubtful and (len(weapons) == WEAPONS or len(entry.label) > MAX_NAME_LENGTH):
                self.notice("npc.passed_over", line)
                continue
            if len(weapons) == WEAPONS:
                raise Refusal("npc.too_many_weapons", line=line.number, found=line.found, limit=WEAPONS)
            name = self._name(line, entry.label.capitalize() if self.one_case else entry.label)
            if any(weapon.name == name for weapon in weapons):
                self.notice("npc.weapon_twice", line)
            elif (is_doubtful and not line.comment.startswith("=")) or _YEAR.fullmatch(entry.cell):
                self.notice("npc.doubtful_weapon", line)
            weapons.append(WeaponLine(name, self._cell(line, entry)))
        return tuple(weapons)

    def _cell(self, line: _Line, entry: Entry) -> Cell:
        if not entry.cell and _VALUE_IN_COMMENT.match(line.comment):
            self.notice("npc.value_after_equals", line)
        try:
            return parse_cell(entry.cell)
        except Refusal as refusal:
            found = _shorten(entry.cell)
            if "limit" in refusal.values:
                raise Refusal("npc.large_cell", line=line.number, found=found, limit=MAX_CONSTANT) from None
            raise Refusal("npc.bad_cell", line=line.number, found=found) from None

    def _name(self, line: _Line, name: str) -> str:
        if len(name) > MAX_NAME_LENGTH:
            raise Refusal("npc.long_name", line=line.number, found=_shorten(name), limit=MAX_NAME_LENGTH)
        return name

    def notice(self, code: str, line: _Line) -> None:
        self.notices.append(Notice(code, line.number, _shorten(f"{line.text} {line.comment}".strip())))


def _is_only_words(line: _Line) -> bool:
    """Neither a known label nor a value."""
    entry = line.entry()
    return not (entry.meaning or entry.cell or header(line.text))


def _next_meaning(lines: Sequence[_Line]) -> str | None:
    """The known label, if it has one, of the first line that holds more than words."""
    return next((line.entry().meaning for line in lines if not _is_only_words(line)), None)


def _misplaced(line: _Line, label: str) -> Refusal:
    return Refusal("npc.misplaced", line=line.number, found=line.found, **_expected(label))
