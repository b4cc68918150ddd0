"""The races and professions in `data/`, with what their files cannot hold: limits, sizes, allowances."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from karczma.characters.book.trades import trades
from karczma.characters.editions import EDITION, read_file, read_json
from karczma.characters.figures.plan import MAX_LEVEL, UNAVAILABLE
from karczma.characters.names import english, spelling
from karczma.characters.templates import TRADE, Profession, Race

SEXES = ("m", "k")


@cache
def _entries(edition: int) -> dict[str, Any]:
    return cast("dict[str, Any]", read_json("npc.json", edition))


@cache
def race_names(edition: int = EDITION) -> Mapping[str, str]:
    """By id, in the order of the game's tables."""
    return {key: entry["name"] for key, entry in _entries(edition)["races"].items()}


@cache
def profession_names(edition: int = EDITION) -> Mapping[str, str]:
    return {key: entry["name"] for key, entry in _entries(edition)["professions"].items()}


@cache
def trade_names(edition: int = EDITION) -> Mapping[str, str]:
    return {key: trade.name for key, trade in trades(edition).items()}


def has_profession(profession_id: str, edition: int = EDITION) -> bool:
    """A trade counts as one."""
    return profession_id in (trades if profession_id.startswith(TRADE) else profession_names)(edition)


def find(names: Mapping[str, str], wanted: str) -> str | None:
    """The id for a name in Polish or English, in any case, with or without diacritics."""
    letters = spelling(wanted)
    return next((key for key, name in names.items() if letters in map(spelling, (name, english(name)))), None)


@cache
def race(race_id: str, sex: str, edition: int = EDITION) -> Race:
    sheet = _read_sheet(f"races/{race_id}-{sex}.txt", edition)
    return cast(Race, sheet)._replace(origin=race_id)


@cache
def profession(profession_id: str, edition: int = EDITION) -> Profession:
    if profession_id.startswith(TRADE):
        return trades(edition)[profession_id]
    sheet = _read_sheet(f"professions/{profession_id}.txt", edition)
    allowance = _entries(edition)["professions"][profession_id]["allowance"]
    return cast(Profession, sheet)._replace(origin=profession_id, allowance=allowance)


def caste(profession_id: str) -> str:
    return str(_entries(EDITION)["professions"][profession_id]["caste"])


def level_limit(race_id: str, profession_id: str, edition: int = EDITION) -> int:
    """The highest level allowed, or UNAVAILABLE. A trade, and a loaded race or profession, has no limit."""
    entry = _entries(edition)["professions"].get(profession_id)
    if entry is None:
        return MAX_LEVEL
    return UNAVAILABLE if race_id in entry["closed_to"] else int(entry["limits"].get(race_id, MAX_LEVEL))


def size_range(race_id: str, sex: str, measure: str, edition: int = EDITION) -> list[int]:
    """The least, the usual range's ends and the most, for `height` or `mass`."""
    return cast("list[int]", _entries(edition)["races"][race_id][sex][measure])


def _read_sheet(name: str, edition: int) -> Race | Profession:
    from karczma.characters.files.reader import read_sheet  # The form is drawn from the names alone.

    return read_sheet(read_file(name, edition)).sheet
