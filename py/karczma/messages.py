"""The page's message files, for what Python words itself: exports and the command line."""

import json
import re
from collections.abc import Mapping
from functools import cache

from karczma.errors import Refusal
from karczma.resources import site_dir

LANGUAGES = ("pl", "en")

Message = str | dict[str, str]


@cache
def catalogue(language: str) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for path in sorted((site_dir() / "messages").glob(f"*.{language}.json")):
        messages |= json.loads(path.read_text(encoding="utf-8"))
    return messages


def plural_form(language: str, count: int) -> str:
    if count == 1:
        return "one"
    if language != "pl":
        return "other"
    return "few" if count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14) else "many"


def translate(language: str, key: str, values: Mapping[str, str | int] | None = None) -> str:
    """Fill in a message. `{name}` is a value; `{prefix.*name}` is the message `prefix.<value>`."""
    given = values or {}
    message = catalogue(language)[key]
    if not isinstance(message, str):
        message = message[plural_form(language, int(given["count"]))]

    def fill(match: re.Match[str]) -> str:
        prefix, value = match[1], str(given[match[2]])
        return translate(language, prefix + value, given) if prefix else value

    return re.sub(r"\{(?:([\w.]+)\*)?(\w+)\}", fill, message)


def explain(language: str, refusal: Refusal) -> str:
    return translate(language, f"error.{refusal.code}", refusal.values)
