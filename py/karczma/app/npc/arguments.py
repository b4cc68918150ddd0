"""Arguments that many of the generator's operations take."""

import re
import unicodedata
from typing import Annotated, TypeAlias

from karczma.characters.templates import ATTRIBUTES, MAX_NAME_LENGTH
from karczma.shapes import Between, Limit

# A group's id, or blank for the output.
GroupId: TypeAlias = Annotated[str, Limit(100)]
AttributeIndex: TypeAlias = Annotated[int, Between(0, len(ATTRIBUTES) - 1)]
FigureName: TypeAlias = Annotated[str, Limit(40)]
TypedName: TypeAlias = Annotated[str, Limit(MAX_NAME_LENGTH)]


def printable(text: str) -> str:
    return re.sub("[\x00-\x09\x0b-\x1f\x7f]", " ", unicodedata.normalize("NFC", text))


def one_line(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    return " ".join(printable(text).split())[:limit]
