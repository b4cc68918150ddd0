"""A data file that a spreadsheet has saved: its columns become a label and a cell again."""

import csv
import re
from collections.abc import Sequence

_DELIMITERS = ";,\t|"
_MAX_ROW_LENGTH = 5000
# A column formatted with decimals writes 30 as `30,00`.
_ZERO_DECIMALS = re.compile(r"(?<=^\d)[.,]00?$|(?<=^\d\d)[.,]00?$|(?<=^\d{3})[.,]00?$")


def plain_rows(rows: Sequence[str]) -> list[str]:
    """The rows without their quotes, and with a space between their columns."""
    content = [text for row in rows if (text := re.split("[%=]", row, maxsplit=1)[0].strip(" "))]
    counts = {delimiter: sum(delimiter in row for row in content) for delimiter in _DELIMITERS}
    delimiter = max(counts, key=counts.__getitem__)
    if 2 * counts[delimiter] <= len(content):
        return [_unquoted(row) for row in rows]
    return [_joined(row, delimiter) for row in rows]


def _unquoted(row: str) -> str:
    """A row of a spreadsheet with one column."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', row.strip()) if len(row) <= _MAX_ROW_LENGTH else None
    return quoted[1].replace('""', '"') if quoted else row


def _joined(row: str, delimiter: str) -> str:
    if len(row) > _MAX_ROW_LENGTH:
        return row
    try:
        columns = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True, strict=True), [])
    except csv.Error:
        columns = row.split(delimiter)
    filled = [_ZERO_DECIMALS.sub("", text) for column in columns if (text := column.strip())]
    return " ".join(filled)
