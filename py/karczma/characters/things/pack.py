"""What someone has besides what they hold or wear. Equal things stack, and have no identity."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Annotated, Any, TypeAlias

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Armour, Item, Weapon
from karczma.characters.rulebook import rulebook
from karczma.characters.things.goods import Goods, all_goods
from karczma.shapes import Between, Checked, Coded, Limit, Tagged, read, write
from karczma.untrusted import Json, Untrusted

MAX_COUNT = 1_000_000
MAX_STACKS = 2000
# A thing of this edition's tables is stored as its name, so this can change only with a migration.
_NAMED_EDITION = rulebook(3)

_Whole: TypeAlias = Annotated[Goods | Weapon | Armour, Tagged("is")]


@cache
def _named() -> Mapping[str, _Whole]:
    goods = {name: one.piece for name, one in all_goods(_NAMED_EDITION).items() if one.piece}
    tables = (catalogue.weapons, catalogue.armours, catalogue.shields)
    return {**goods, **{name: item for table in tables for name, item in table(_NAMED_EDITION).items()}}


def _write_thing(thing: _Whole) -> Json:
    """A name; or a name and the fields that differ from the tables; or all of it."""
    usual = _named().get(thing.name)
    if thing == usual:
        return thing.name
    whole: dict[str, Json] = write(_Whole, thing)
    if type(usual) is not type(thing):
        return whole
    plain = write(_Whole, usual)
    changed = {
        name: whole.get(name) for name in sorted({*plain, *whole}) if whole.get(name) != plain.get(name)
    }
    return {"like": thing.name, **changed}


def _read_thing(data: Untrusted) -> Any:
    if isinstance(data.raw, str):
        return _named().get(data.raw) or read(_Whole, data)
    if not data["like"].missing:
        usual = write(_Whole, _named()[data["like"].choice(_named())])
        data = Untrusted(usual | {name: one.raw for name, one in data.fields(50).items()}, data.path)
    return read(_Whole, data)


Thing: TypeAlias = Annotated[Goods | Weapon | Armour, Coded(_read_thing, _write_thing)]
Stack: TypeAlias = tuple[Thing, Annotated[int, Between(-MAX_COUNT, MAX_COUNT)]]


def added(*packs: Iterable[Stack]) -> tuple[Stack, ...]:
    """Their sum, the same in any order. A count is below 0 in a change, or when two copies sold one thing."""
    counts: dict[Thing, int] = {}
    for pack in packs:
        for thing, count in pack:
            counts[thing] = counts.get(thing, 0) + count
    return tuple(sorted((stack for stack in counts.items() if stack[1]), key=lambda stack: _order(stack[0])))


@lru_cache(maxsize=4096)
def _order(thing: Thing) -> tuple[str, str]:
    # 2 and 2.0 are equal, and must sort alike.
    return thing.name, repr([float(value) if isinstance(value, int) else value for value in thing])


Pack: TypeAlias = Annotated[tuple[Stack, ...], Limit(MAX_STACKS), Checked(added)]


def negated(pack: Pack) -> Pack:
    return tuple((thing, -count) for thing, count in pack)


def count_of(pack: Pack, thing: Thing) -> int:
    return next((count for one, count in pack if one == thing), 0)


def held(gear: Iterable[Item | None]) -> Pack:
    """What is in the slots, counted as a pack is."""
    return added((item, 1) for item in gear if item)
