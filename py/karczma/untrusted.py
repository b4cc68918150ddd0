"""Reads what comes from outside (requests, stored records, files, links) within fixed limits."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias, TypeVar

from karczma.errors import Refusal

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
Word = TypeVar("Word", bound=str)

MAX_DEPTH = 24

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_NOT_BRACKET = re.compile(r"[^\[\]{}]+")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def dump_json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def parse_json(text: str) -> "Untrusted":
    """Nesting is measured first: in the browser, a deep parse would overflow the real stack."""
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    depth = 0
    for bracket in _NOT_BRACKET.sub("", outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Refusal("input.too_deep", limit=MAX_DEPTH)
        if depth < 0:
            raise Refusal("input.not_json")
    try:
        return Untrusted(json.loads(text))
    except ValueError:
        raise Refusal("input.not_json") from None


class Untrusted:
    """A JSON value that gives up its contents only through checks, each naming the field it refuses.

    >>> parse_json('{"levels": [0, 2]}')["levels"].items(10)[1].integer(0, 100)
    2
    """

    __slots__ = ("path", "raw")

    def __init__(self, raw: object, path: str = "") -> None:
        self.raw = raw
        self.path = path

    def __getitem__(self, name: str) -> "Untrusted":
        """A field of an object. One that is absent reads as null."""
        if not isinstance(self.raw, dict):
            raise self.invalid()
        return Untrusted(self.raw.get(name), f"{self.path}.{name}" if self.path else name)

    @property
    def missing(self) -> bool:
        return self.raw is None

    def default(self, fallback: Json) -> "Untrusted":
        return Untrusted(fallback, self.path) if self.raw is None else self

    def invalid(self) -> Refusal:
        return Refusal("input.invalid", field=self.path or "/")

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self.invalid()
        return self.raw

    def integer(self, low: int, high: int) -> int:
        if not isinstance(self.raw, int) or isinstance(self.raw, bool):
            raise self.invalid()
        if not low <= self.raw <= high:
            raise Refusal("input.out_of_range", field=self.path, low=low, high=high)
        return self.raw

    def text(self, limit: int) -> str:
        if not isinstance(self.raw, str) or _LONE_SURROGATE.search(self.raw):
            raise self.invalid()
        if len(self.raw) > limit:
            raise Refusal("input.too_long", field=self.path, limit=limit)
        return self.raw

    def line(self, limit: int) -> str:
        """Text on one line, with single spaces."""
        return " ".join(self.text(limit).split())

    def choice(self, options: Iterable[Word]) -> Word:
        for option in options:
            if option == self.raw:
                return option
        raise self.invalid()

    def items(self, limit: int, *, at_least: int = 0) -> list["Untrusted"]:
        if not isinstance(self.raw, list | tuple) or len(self.raw) < at_least:
            raise self.invalid()
        if len(self.raw) > limit:
            raise Refusal("input.too_many", field=self.path, limit=limit)
        return [Untrusted(item, f"{self.path}[{index}]") for index, item in enumerate(self.raw)]

    def fields(self, limit: int) -> dict[str, "Untrusted"]:
        if not isinstance(self.raw, dict) or any(_LONE_SURROGATE.search(name) for name in self.raw):
            raise self.invalid()
        if len(self.raw) > limit:
            raise Refusal("input.too_many", field=self.path, limit=limit)
        return {name: self[name] for name in self.raw}
