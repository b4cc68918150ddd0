"""A monster's powers and wards: the tables' formulas, worked out for its level and figures."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.characters.nature import Nature
from karczma.dice.named import bind, evaluate
from karczma.dice.notation import MAX_TOTAL
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import Fields
from karczma.fight.powers import Consequence, Power, PowerKind, When
from karczma.fight.wards import HarmedBy, Wards

# KMG 169: illusion, suggestion, shock and poison.
UNDEAD_IMMUNITIES = frozenset((1, 2, 4, 6))
# Of a creature for which the book gives no figures.
VENOM = Power("Jad", 0)
_NUMBERS = (
    "range",
    "life_from",
    "life_below",
    "penalty",
    "threshold",
    "first_round",
    "every",
    "store",
    "cost",
    "targets",
    "drains",
)


class Stature(NamedTuple):
    """All of an individual that the formulas ask about."""

    level: int
    life: int
    presence: int


def powers_of(nature: Nature, stature: Stature) -> tuple[Power, ...]:
    """What rises from the grave, or shifts its shape, has the template's in place of its own."""
    powers = _powers(nature.template or nature.creature, stature)
    is_venomous = any(attack.poison for attack in nature.attacks)
    return (*powers, VENOM) if is_venomous and all(one.kind != "poison" for one in powers) else powers


def wards_of(nature: Nature, stature: Stature) -> Wards:
    name = nature.template or nature.creature
    row: Fields = next(iter(tables.by_monster("monster-wards").get(name, ())), {})
    figures = _figures(name, stature)

    def number(column: str) -> int:
        return evaluate(row.get(column) or "0", figures)

    takes = dict(zip(DAMAGE_TYPES, nature.takes, strict=False))
    takes |= {kind: int(row[f"takes_{kind}"]) for kind in DAMAGE_TYPES if row.get(f"takes_{kind}")}
    return Wards(
        {kind: percent for kind, percent in takes.items() if percent != 100},
        cast("HarmedBy", row.get("harmed_by") or nature.harmed_by),
        number("hardness"),
        UNDEAD_IMMUNITIES if nature.unliving else frozenset(map(int, row.get("immune", "").split())),
        min(100, max(nature.antimagic, number("antimagic"))),
        number("barrier"),
        regeneration=number("regeneration"),
        rises=bool(number("rises")),
        brave=bool(number("brave")),
    )


def has_no_agony(nature: Nature) -> bool:
    rows = tables.by_monster("monster-wards").get(nature.template or nature.creature, ())
    return nature.unliving or any(row["no_agony"] for row in rows)


def is_magical(nature: Nature) -> bool:
    """Or at least no ordinary living thing."""
    source = tables.sources().get(nature.creature)
    return bool(nature.template or has_no_agony(nature) or (source and source.fields.get("magical") == "1"))


def powers_worth(nature: Nature) -> int:
    """The PD that the book gives for each of an undead's powers (KMG 168-174)."""
    return sum(int(row["PD"] or 0) for row in tables.by_monster("monster-powers").get(nature.template, ()))


def _figures(name: str, stature: Stature) -> dict[str, int]:
    rank = tables.sources()[name].fields.get("type") if name in tables.sources() else None
    return {
        "POZ": stature.level,
        "ŻYW": min(stature.life, MAX_TOTAL),
        "PR": stature.presence,
        "TYP": int(rank or 0),
    }


@lru_cache(maxsize=256)
def _powers(name: str, stature: Stature) -> tuple[Power, ...]:
    figures, defined = _figures(name, stature), tables.by_monster("powers")
    found: list[Power] = []
    for listed in tables.by_monster("monster-powers").get(name, ()):
        named = Power(listed["power"], int(listed["page"]))
        own, general = (
            [row for row in defined.get(key, ()) if row["power"] == named.name] for key in (name, "")
        )
        found += [_power(named, rows, figures) for rows in _by_power(own or general)] or [named]
    return tuple(found)


def _by_power(rows: Sequence[Fields]) -> Iterator[Sequence[Fields]]:
    """A row with no `when` is a further consequence of the one above it."""
    starts = [place for place, row in enumerate(rows) if row["when"]]
    return (rows[start:end] for start, end in zip(starts, (*starts[1:], len(rows)), strict=False))


def _power(named: Power, rows: Sequence[Fields], figures: Mapping[str, int]) -> Power:
    first = rows[0]
    numbers = {field: evaluate(first[field], figures) for field in _NUMBERS if first[field]}
    spared = [Consequence(int(first["spared"]))] if first["spared"] else []
    return named._replace(
        kind=cast("PowerKind", first["kind"]),
        when=cast("When", first["when"]),
        attack=first["attack"],
        resistance=int(first["Odp"] or 0),
        consequences=(*spared, *(_consequence(row, figures) for row in rows)),
        free=bool(first["free"]),
        saps=first["saps"],
        **numbers,  # type: ignore[arg-type]
    )


def _consequence(row: Fields, figures: Mapping[str, int]) -> Consequence:
    return Consequence(
        int(row["divisor"] or 0),
        bind(row["wounds"], figures) if row["wounds"] else None,
        row["state"],
        bind(row["rounds"], figures) if row["rounds"] else None,
        until_saved=bool(row["until_saved"]),
        fatal=bool(row["fatal"]),
        bleed=int(row["bleed"] or 0),
    )
