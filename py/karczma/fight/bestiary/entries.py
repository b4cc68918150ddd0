"""What the bestiary says of a creature or a template. A row of the tables and a user's own are read alike."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.cells import MAX_CONSTANT
from karczma.characters.editing import MAX_FIGURE
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.characters.gear.items import DAMAGE_TYPES, Weapon
from karczma.characters.nature import HARMED_BY, MAX_ATTACKS, NaturalAttack
from karczma.characters.templates import ATTRIBUTES
from karczma.errors import Refusal
from karczma.fight.fighters import RESISTANCES
from karczma.shapes import Limit
from karczma.typed_numbers import whole_number

MAX_NAME = 40
MAX_COLUMNS = 60
MAX_NUMBER = 200
MAX_MULTIPLIER = 20
LOWEST_DEFENCE = -999
# ŻYW to PR: the bestiary gives no WI or ZW.
BODY = ATTRIBUTES[: ATTRIBUTES.index("PR") + 1]
# FIXED rolls no dice, and gains the same at each level. PRINTED is a finished stat block.
DRAGON, FIXED, PRINTED = "Smok", "Stały", "Gotowy"
GROWTHS = ("Drapieżnik", "Wszystkożerca", "Roślinożerca", DRAGON, FIXED, PRINTED)
UNDEAD, LYCANTHROPE = "nieumarły", "likantrop"
KINDS = ("zwierzę", "humanoid", "olbrzym", "potwór", "gad", "smok", "demon", "golem")
EVERYWHERE = "wszędzie"
HABITATS = (
    *("las", "step", "góry", "pustynia", "lód", "bagna", "morze"),
    *("podziemia", "osady", "inne plany", EVERYWHERE),
)

_Text: TypeAlias = Annotated[str, Limit(MAX_NAME)]
# A row's texts, by the columns of the tables.
Fields: TypeAlias = Annotated[Mapping[_Text, _Text], Limit(MAX_COLUMNS)]


class WeaponBonus(NamedTuple):
    group: str
    bonus: int
    # The one weapon of the group that has it, if not all do.
    only: str
    # The one that its people carry above all, if there is one.
    favourite: str


class Creature(NamedTuple):
    """A race, not yet a finished creature."""

    name: str
    # The bundled entry whose picture it has: itself, or the one that it was copied from.
    like: str
    kind: str
    # One of GROWTHS, or empty if it takes a profession.
    growth: str
    profession: str
    magical: bool
    attributes: tuple[int, ...]
    resistances: tuple[int, ...]
    skin_defence: int
    absorb: tuple[int, ...]
    absorb_per_level: int
    antimagic: int
    weapons_bonus: int
    habitat: str
    # Of a usual encounter, where the book gives them.
    number: range | None
    levels: range | None
    attacks: tuple[NaturalAttack, ...]
    weapons: tuple[WeaponBonus, ...] = ()
    # Of FIXED, what a level adds: to an attribute, `BG`, or `Odp`: each resistance that it has.
    gains: Mapping[str, int] = MappingProxyType({})
    speed_divisor: int = 1
    # The PD that the book prints, each with its level.
    worth: tuple[tuple[int, int], ...] = ()
    # Of PRINTED, whose `skin_defence` is its far defence, and whose attacks have their TR as `bonus`.
    near_defence: int = 0


class Template(NamedTuple):
    """Laid over a finished living creature."""

    name: str
    like: str
    kind: str
    # 1 to 10 for the undead.
    rank: int
    multipliers: tuple[Fraction, ...]
    # Of BG with weapons. None if it has only its natural attacks.
    skill: Fraction | None
    skin: Fraction
    resistances: tuple[int, ...]
    # The percentage of piercing and of cutting wounds that it takes.
    takes: tuple[int, int]
    harmed_by: str
    antimagic: int
    attacks: tuple[NaturalAttack, ...]


Entry: TypeAlias = Creature | Template


class Source(NamedTuple):
    """An entry as it is written down."""

    like: _Text
    fields: Fields
    attacks: Annotated[Sequence[Fields], Limit(MAX_ATTACKS)]


def read_entry(source: Source, weapons: Sequence[WeaponBonus] = ()) -> Entry:
    """A refusal's `field` is the column, and for an attack `<its place>.<column>`."""
    row = _Row(source.fields)
    name, kind = row.name("name"), row.choice("category", (*KINDS, UNDEAD, LYCANTHROPE))
    resistances = tuple(row.number(column) for column in RESISTANCES)
    growth = row.choice("growth", ("", *GROWTHS))
    attacks = _attacks(source.attacks, "TR" if growth == PRINTED else "BG_bonus")
    antimagic = row.number("antimagic", high=100)
    if not attacks and (growth or kind not in KINDS):
        raise Refusal("bestiary.no_attack")
    if kind not in KINDS:
        return Template(
            *(name, source.like, kind, row.number("type", high=10)),
            multipliers=tuple(row.multiplier(f"x_{attribute}") for attribute in BODY),
            skill=row.multiplier("x_BG") if row.text("x_BG") else None,
            skin=row.multiplier("x_skin"),
            resistances=resistances,
            takes=(int(100 * row.multiplier("takes_kl", 2)), int(100 * row.multiplier("takes_tn", 2))),
            harmed_by=row.choice("harmed_by", HARMED_BY),
            antimagic=antimagic,
            attacks=attacks,
        )
    needed = {FIXED: () if row.text("aw_ŻYW") else ("ŻYW",), PRINTED: ("ŻYW", "SZ")}.get(growth, ("ŻYW",))
    near = row.number("near", LOWEST_DEFENCE)
    far = row.number("far", LOWEST_DEFENCE) if row.text("far") else near
    level = row.number("level", high=MAX_LEVEL)
    return Creature(
        *(name, source.like, kind, growth, row.text("profession"), row.flag("magical")),
        attributes=tuple(row.number(attribute, int(attribute in needed), MAX_FIGURE) for attribute in BODY),
        resistances=resistances,
        skin_defence=far if growth == PRINTED else row.number("skin_defence"),
        absorb=tuple(row.number(column) for column in DAMAGE_TYPES),
        absorb_per_level=row.number("absorb_per_level"),
        antimagic=antimagic,
        weapons_bonus=row.number("all_weapons_bonus"),
        habitat=row.choice("habitat", ("", *HABITATS)),
        number=row.span("number", 1, MAX_NUMBER),
        levels=range(level, level + 1) if growth == PRINTED else row.span("level", 0, MAX_LEVEL),
        attacks=attacks,
        weapons=tuple(weapons),
        gains={name: row.number(f"aw_{name}") for name in (*BODY, "BG", "Odp")},
        speed_divisor=max(1, row.number("SZ_div", high=10)),
        worth=row.worth("PD"),
        near_defence=near if row.text("near") else far,
    )


def _attacks(rows: Sequence[Fields], bonus: str) -> tuple[NaturalAttack, ...]:
    if len(rows) > MAX_ATTACKS:
        raise Refusal("bestiary.too_many_attacks", limit=MAX_ATTACKS)
    attacks: dict[str, NaturalAttack] = {}
    for place, fields in enumerate(rows):
        row = _Row(fields, f"{place}.")
        name = row.name("attack")
        damage = tuple((kind, row.number(kind)) for kind in DAMAGE_TYPES if row.text(kind))
        if name in attacks:
            raise Refusal("bestiary.attack_twice", field=f"{place}.attack")
        if not damage:
            raise Refusal("bestiary.no_damage", field=f"{place}.kl")
        defence, delay = row.number("defence"), row.number("delay", 1, 100)
        weapon = Weapon(name, name, damage, defence, delay, row.number("attacks", 1, 10))
        marks = row.flag("same_round"), row.flag("poison")
        attacks[name] = NaturalAttack(weapon, row.number(bonus), row.number("limbs", 1, 10), *marks)
    return tuple(attacks.values())


class _Row:
    def __init__(self, fields: Fields, prefix: str = "") -> None:
        self._fields, self._prefix = fields, prefix

    def text(self, column: str) -> str:
        return " ".join(self._fields.get(column, "").split())

    def name(self, column: str) -> str:
        if not 0 < len(self.text(column)) <= MAX_NAME:
            raise Refusal("bestiary.name", field=self._prefix + column, limit=MAX_NAME)
        return self.text(column)

    def flag(self, column: str) -> bool:
        return self.text(column) == "1"

    def choice(self, column: str, options: Sequence[str]) -> str:
        if self.text(column) not in options:
            raise Refusal("input.invalid", field=self._prefix + column)
        return self.text(column)

    def number(self, column: str, low: int = 0, high: int = MAX_CONSTANT) -> int:
        """A blank is 0."""
        if (number := whole_number(self.text(column) or "0", low, high)) is None:
            raise Refusal("bestiary.number", field=self._prefix + column, low=low, high=high)
        return number

    def multiplier(self, column: str, high: int = MAX_MULTIPLIER) -> Fraction:
        """A blank is 1."""
        text = self.text(column).replace(",", ".") or "1"
        if not (re.fullmatch(r"[0-9]{1,3}|[0-9]{0,3}\.[0-9]{1,3}", text) and Fraction(text) <= high):
            raise Refusal("bestiary.multiplier", field=self._prefix + column, high=high)
        return Fraction(text)

    def worth(self, column: str) -> tuple[tuple[int, int], ...]:
        """One number, or several with their levels, as `1:35 5:48`."""
        if not re.fullmatch(r"([0-9]{1,3}:[0-9]{1,6} ?)+", self.text(column)):
            return ((0, self.number(column, high=MAX_FIGURE)),) if self.text(column) else ()
        pairs = (pair.split(":") for pair in re.findall("[0-9]+:[0-9]+", self.text(column)))
        return tuple(sorted({int(level): int(points) for level, points in pairs}.items()))

    def span(self, stem: str, low: int, high: int) -> range | None:
        """One end alone stands for both."""
        given = [column for column in (f"{stem}_min", f"{stem}_max") if self.text(column)]
        if not given:
            return None
        least = self.number(given[0], low, high)
        return range(least, self.number(given[-1], least, high) + 1)
