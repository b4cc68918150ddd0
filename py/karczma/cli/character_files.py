"""Reads a file of characters, as `karczma npc --format json` prints it or the page exports it."""

from collections.abc import Iterator
from pathlib import Path

from karczma.characters.character import Character
from karczma.characters.exports.reading import from_object, listed_objects
from karczma.cli.console import language
from karczma.errors import Refusal
from karczma.messages import explain
from karczma.plain_text import decode_text
from karczma.untrusted import Untrusted, parse_json

MAX_FILE_MEGABYTES = 16


def read_characters(path: str) -> Iterator[Character]:
    """At least one, and each only when it is asked for."""
    try:
        yield from map(from_object, _objects(path))
    except Refusal as refusal:
        raise Refusal("fight.in_file", file=path, detail=explain(language(), refusal)) from None
    except OSError as error:
        raise Refusal("fight.in_file", file=path, detail=error.strerror or str(error)) from None


def _objects(path: str) -> list[Untrusted]:
    most = MAX_FILE_MEGABYTES * 1024 * 1024
    with Path(path).open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise Refusal("file.too_large", limit=MAX_FILE_MEGABYTES)
    if listed := listed_objects(parse_json(decode_text(data)), most):
        return listed
    raise Refusal("fight.not_a_side")
