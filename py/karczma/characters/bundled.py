"""The races and professions in `data/`, with what their files cannot hold: limits, sizes, allowances."""

from collections.abc import Mapping
from functools import cache
from typing import cast

from karczma.characters.book.trades import trades
from karczma.characters.cells import Cell
from karczma.characters.figures.plan import MAX_LEVEL, UNAVAILABLE
from karczma.characters.names import english, spelling
from karczma.characters.rulebook import LATEST, Rulebook
from karczma.characters.templates import TRADE, Profession, Race

SEXES = ("m", "k")


@cache
def race_names(book: Rulebook = LATEST) -> Mapping[str, str]:
    """By id, in the order of the game's tables."""
    return {key: entry["name"] for key, entry in book.json("npc.json")["races"].items()}


@cache
def profession_names(book: Rulebook = LATEST) -> Mapping[str, str]:
    return {key: entry["name"] for key, entry in book.json("npc.json")["professions"].items()}


@cache
def trade_names(book: Rulebook = LATEST) -> Mapping[str, str]:
    return {key: trade.name for key, trade in trades(book).items()}


def has_profession(profession_id: str, book: Rulebook = LATEST) -> bool:
    """A trade counts as one."""
    return profession_id in (trades if profession_id.startswith(TRADE) else profession_names)(book)


def find(names: Mapping[str, str], wanted: str) -> str | None:
    """The id for a name in Polish or English, in any case, with or without diacritics."""
    letters = spelling(wanted)
    return next((key for key, name in names.items() if letters in map(spelling, (name, english(name)))), None)


@cache
def race(race_id: str, sex: str, book: Rulebook = LATEST) -> Race:
    sheet = _read_sheet(f"races/{race_id}-{sex}.txt", book)
    return cast(Race, sheet)._replace(origin=race_id)


def for_sex(own: Race, sex: str, book: Rulebook = LATEST) -> Race:
    """A user's race that holds one sex's figures, as the other sex has it."""
    if own.sex in ("", sex) or own.like not in race_names(book):
        return own
    given, wanted = (race(own.like, one, book) for one in (own.sex, sex))

    def shifted(*columns: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(
            Cell(
                max(0, cell.constant + new.constant - old.constant),
                new.die if cell.die == old.die else cell.die,
            )
            for cell, old, new in zip(*columns, strict=True)
        )

    return own._replace(
        attributes=shifted(own.attributes, given.attributes, wanted.attributes),
        resistances=shifted(own.resistances, given.resistances, wanted.resistances),
        sex=sex,
    )


@cache
def profession(profession_id: str, book: Rulebook = LATEST) -> Profession:
    if profession_id.startswith(TRADE):
        return trades(book)[profession_id]
    sheet = _read_sheet(f"professions/{profession_id}.txt", book)
    allowance = book.json("npc.json")["professions"][profession_id]["allowance"]
    return cast(Profession, sheet)._replace(origin=profession_id, allowance=allowance)


def caste(profession_id: str) -> str:
    return str(LATEST.json("npc.json")["professions"][profession_id]["caste"])


def level_limit(race_id: str, profession_id: str, book: Rulebook = LATEST) -> int:
    """The highest level allowed, or UNAVAILABLE. A trade, and a loaded race or profession, has no limit."""
    entry = book.json("npc.json")["professions"].get(profession_id)
    if entry is None:
        return MAX_LEVEL
    return UNAVAILABLE if race_id in entry["closed_to"] else int(entry["limits"].get(race_id, MAX_LEVEL))


def size_range(race_id: str, sex: str, measure: str, book: Rulebook = LATEST) -> list[int]:
    """The least, the usual range's ends and the most, for `height` or `mass`."""
    return cast("list[int]", book.json("npc.json")["races"][race_id][sex][measure])


def _read_sheet(name: str, book: Rulebook) -> Race | Profession:
    from karczma.characters.files.reader import read_text  # The form is drawn from the names alone.

    return read_text(book.file(name).decode("cp1250")).sheet
