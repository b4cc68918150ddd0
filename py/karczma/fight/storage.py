"""Fighters and moves as JSON. A field that has its default is left out."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.characters.templates import ATTRIBUTES
from karczma.fight import moves
from karczma.fight.conditions import EFFECTS, Condition
from karczma.fight.fighters import RESISTANCES, Attack, Fighter, Origin, Spell
from karczma.fight.odds import Circumstances
from karczma.fight.state import MAX_FIGHTERS, MAX_SIDES
from karczma.untrusted import Json, Untrusted

MAX_FIGURE = 10**9
MAX_NAME = 100
MAX_ATTACKS = 20
MAX_BLOWS = 50
MAX_DELAY = 1000
MAX_ROUNDS = 999
MAX_SPELLS = 300
_NOT_YET_STORED = (*Fighter._fields[Fighter._fields.index("wards") :], *Attack._fields[-6:])
FIGURES = (*ATTRIBUTES, *RESISTANCES)

# Stored fights hold these names.
MOVES: dict[str, type[moves.Move]] = {
    "join": moves.Join,
    "leave": moves.Leave,
    "side": moves.ChangeSide,
    "revise": moves.Revise,
    "round": moves.NextRound,
    "strike": moves.Strike,
    "pass": moves.Pass,
    "act": moves.Act,
    "hold": moves.Hold,
    "spell": moves.BeginSpell,
    "cast": moves.CastSpell,
    "life": moves.ChangeLife,
    "test": moves.TestFigure,
    "surprise": moves.Surprise,
    "impose": moves.Impose,
    "lift": moves.Lift,
    "end": moves.End,
}
_NAMES = {kind: name for name, kind in MOVES.items()}


def write_move(move: moves.Move) -> dict[str, Json]:
    """
    >>> write_move(moves.Strike(3, rolls={"hit": 17}))
    {'do': 'strike', 'target': 3, 'rolls': {'hit': 17}}
    """
    return {"do": _NAMES[type(move)], **_fields(move)}


def read_move(data: Untrusted) -> moves.Move:
    return _READERS[data["do"].choice(MOVES)](data)


def read_fighter(data: Untrusted) -> Fighter:
    origin = data["origin"].default({})
    return Fighter(
        data["name"].line(MAX_NAME),
        data["life"].integer(1, MAX_FIGURE),
        data["speed"].integer(0, MAX_FIGURE),
        tuple(map(_attack, data["attacks"].items(MAX_ATTACKS, at_least=1))),
        _figure(data["near"]),
        _figure(data["far"]),
        _figures(data["absorb"], DAMAGE_TYPES),
        _figure(data["shield_defence"]),
        _figure(data["armour_defence"]),
        _figures(data["figures"], FIGURES),
        _count(data["level"]),
        _flag(data["player"]),
        _figures(data["takes"], DAMAGE_TYPES, low=0),
        _flag(data["unliving"]),
        _count(data["magic_points"]),
        tuple(map(_spell, data["spells"].default([]).items(MAX_SPELLS))),
        Origin(
            _text(origin["group"], 200),
            _text(origin["member"], 200),
            _text(origin["race"], 200),
            _text(origin["sex"], 10),
            tuple(_text(name, 200) for name in origin["professions"].default([]).items(10)),
            _text(origin["fingerprint"], 20),
        ),
    )


def _fields(record: Any) -> dict[str, Json]:
    defaults = record._field_defaults
    return {
        name: _plain(value)
        for name, value in zip(record._fields, record, strict=True)
        if (name not in defaults or value != defaults[name]) and name not in _NOT_YET_STORED
    }


def _plain(value: Any) -> Json:
    if isinstance(value, tuple):
        return _fields(value) if hasattr(value, "_fields") else [_plain(item) for item in value]
    plain: Json = dict(value) if isinstance(value, Mapping) else value
    return plain


def _figure(data: Untrusted) -> int:
    return data.default(0).integer(-MAX_FIGURE, MAX_FIGURE)


def _count(data: Untrusted, most: int = MAX_FIGURE) -> int:
    return data.default(0).integer(0, most)


def _flag(data: Untrusted) -> bool:
    return data.default(False).flag()


def _text(data: Untrusted, limit: int = MAX_NAME) -> str:
    return data.default("").text(limit)


def _optional(data: Untrusted, low: int, high: int) -> int | None:
    return None if data.missing else data.integer(low, high)


def _figures(data: Untrusted, names: Iterable[str], low: int = -MAX_FIGURE) -> dict[str, int]:
    given = data.default({}).fields(50)
    return {name: given[name].integer(low, MAX_FIGURE) for name in names if name in given}


def _attack(data: Untrusted) -> Attack:
    return Attack(
        _text(data["name"]),
        _figure(data["to_hit"]),
        _figures(data["damage"], DAMAGE_TYPES),
        data["delay"].integer(1, MAX_DELAY),
        data["attacks"].default(1).integer(1, MAX_BLOWS),
        data["per_rounds"].default(1).integer(1, MAX_ROUNDS),
        data["limbs"].default(1).integer(1, MAX_BLOWS),
        _figures(data["own_damage"], DAMAGE_TYPES),
        _figure(data["proficiency"]),
        _flag(data["ranged"]),
        _count(data["ready_delay"], MAX_DELAY),
        _flag(data["halves_shield"]),
        data["critical_times"].default(1).integer(1, 100),
        _flag(data["natural"]),
    )


def _spell(data: Untrusted) -> Spell:
    return Spell(
        _text(data["name"]),
        _count(data["cost"]),
        data["delay"].integer(1, MAX_DELAY),
        _count(data["resistance"], len(RESISTANCES)),
    )


def _condition(data: Untrusted) -> Condition:
    return Condition(
        data["kind"].choice(EFFECTS),
        _optional(data["rounds"], 1, MAX_ROUNDS),
        _count(data["loss"]),
        _text(data["label"]),
        _figure(data["to_hit"]),
        _figure(data["defence"]),
    )


def _who(data: Untrusted, at_least: int = 1) -> tuple[int, ...]:
    return tuple(map(_count, data.default([]).items(MAX_FIGHTERS, at_least=at_least)))


def _side(data: Untrusted) -> int:
    return data["side"].integer(0, MAX_SIDES - 1)


def _rolls(data: Untrusted) -> dict[str, int]:
    rolls = data["rolls"].default({}).fields(2 * MAX_FIGHTERS)
    return {Untrusted(name, "rolls").text(40): _figure(roll) for name, roll in rolls.items()}


def _join(data: Untrusted) -> moves.Join:
    # The rules refuse too many in their own words.
    entrants = data["entrants"].items(100 * MAX_FIGHTERS, at_least=1)
    return moves.Join(
        _side(data),
        tuple(moves.Entrant(read_fighter(one["fighter"]), _count(one["wounds"])) for one in entrants),
    )


def _strike(data: Untrusted) -> moves.Strike:
    how = data["how"].default({})
    return moves.Strike(
        _count(data["target"]),
        None if data["type"].missing else data["type"].choice(DAMAGE_TYPES),
        Circumstances(
            _flag(how["behind"]), _figure(how["modifier"]), _optional(how["attackers"], 1, MAX_FIGHTERS)
        ),
        _rolls(data),
        _optional(data["wounds"], 0, MAX_FIGURE),
    )


def _end(data: Untrusted) -> moves.End:
    awards = (award.items(2, at_least=2) for award in data["awards"].default([]).items(MAX_FIGHTERS))
    return moves.End(tuple((_count(who), _count(points)) for who, points in awards))


_READERS: dict[str, Callable[[Untrusted], moves.Move]] = {
    "join": _join,
    "leave": lambda data: moves.Leave(_who(data["who"])),
    "side": lambda data: moves.ChangeSide(_who(data["who"]), _side(data)),
    "revise": lambda data: moves.Revise(_count(data["who"]), read_fighter(data["fighter"])),
    "round": lambda data: moves.NextRound(),
    "strike": _strike,
    "pass": lambda data: moves.Pass(),
    "act": lambda data: moves.Act(_who(data["who"]), _text(data["name"]), _count(data["delay"], MAX_DELAY)),
    "hold": lambda data: moves.Hold(
        _count(data["who"]), _count(data["attack"]), _count(data["delay"], MAX_DELAY)
    ),
    "spell": lambda data: moves.BeginSpell(_count(data["who"]), _spell(data["spell"])),
    "cast": lambda data: moves.CastSpell(_who(data["targets"], at_least=0), _rolls(data)),
    "life": lambda data: moves.ChangeLife(
        _who(data["who"]),
        data["cause"].choice(moves.LIFE_CAUSES),
        _figure(data["wounds"]),
        _text(data["text"], 200),
    ),
    "test": lambda data: moves.TestFigure(
        _who(data["who"]), data["figure"].choice(FIGURES), _figure(data["modifier"]), _rolls(data)
    ),
    "surprise": lambda data: moves.Surprise(_who(data["who"]), _flag(data["ambush"]), _rolls(data)),
    "impose": lambda data: moves.Impose(_who(data["who"]), _condition(data["condition"])),
    "lift": lambda data: moves.Lift(_count(data["who"]), _count(data["condition"])),
    "end": _end,
}
