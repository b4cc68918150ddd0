"""Spells by name, cost, time and range, and which of them a character may know."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, NamedTuple

from karczma.characters.book.experience import highest_circle
from karczma.characters.book.professions import profession_rules
from karczma.characters.figures.plan import Build
from karczma.characters.magic.forms import MAX_COST, MAX_NAME, Form
from karczma.characters.rulebook import LATEST, Rulebook
from karczma.shapes import Between, Limit

OWN_LIST = "własne"
MAX_CIRCLE, MAX_SEGMENTS, MAX_OWN_SPELLS = 11, 999, 50
WITCHER = "Wiedźmin"
WITCHER_KINDS = ("energia", "ogień", "zaklęcie")
WITCHER_MAX_SEGMENTS, WITCHER_MAX_COST = 3, 50


class Spell(NamedTuple):
    name: str
    spell_list: str
    circle: int
    kind: str
    # The number of the resistance that saves against it.
    resistance: int
    # In PM. Where it varies, the least.
    cost: int
    cost_varies: bool
    # A number or dice, of the unit: `segment`, `round`, `hour` or `day`.
    time: str
    unit: str
    time_varies: bool
    # `self`, `dotyk`, `bliski`, `średni`, `normalny`, `daleki`, `wzrok` or `specjalny`.
    range: str
    # In KG. A user's own has none, and carries its forms itself.
    page: int = 0
    forms: tuple[Form, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.spell_list} {self.circle} {self.name}"


class OwnSpell(NamedTuple):
    """One that a user wrote."""

    name: Annotated[str, Limit(MAX_NAME, at_least=1)]
    circle: Annotated[int, Between(1, MAX_CIRCLE)]
    segments: Annotated[int, Between(0, MAX_SEGMENTS)]
    cost: Annotated[int, Between(0, MAX_COST)]
    form: Form

    @property
    def spell(self) -> Spell:
        form = self.form._replace(cost=str(self.cost))
        number = next((at for at in range(10, 0, -1) if f"odp{at}" in form.save.lower()), 0)
        facts = (self.cost, bool(form.cost_step), str(self.segments), "segment", False, "specjalny")
        return Spell(self.name, OWN_LIST, self.circle, "", number, *facts, forms=(form,))


class Caster(NamedTuple):
    """One profession's magic."""

    profession: str
    level: int
    # What can be learned in each circle that it has reached, from the first.
    circles: Sequence[Sequence[Spell]]

    @property
    def circle(self) -> int:
        return len(self.circles)


@cache
def all_spells(book: Rulebook = LATEST) -> tuple[Spell, ...]:
    return tuple(
        Spell(
            row["name"],
            row["list"],
            int(row["circle"]),
            row["kind"],
            int(row["resistance"] or 0),
            int(row["PM"]),
            row["PM_varies"] == "1",
            row["cast_time"],
            row["cast_unit"],
            row["cast_varies"] == "1",
            row["range"],
            int(row["page"]),
        )
        for row in book.table("spells")
    )


def casters(build: Build, faith: int) -> list[Caster]:
    """`faith` is WI, without enough of which a ranger or a knight casts nothing."""
    book, found = build.rules.book, []
    for career in build.careers:
        name = career.profession.name
        rules = profession_rules(book).get(name) if career.profession.origin else None
        if not rules or not rules.spell_list or career.level < rules.spells_from_level:
            continue
        if rules.spells_need_faith_over is None or faith > rules.spells_need_faith_over:
            level = career.level - rules.caster_level_offset
            found.append(Caster(name, level, circles_of(name, book)[: highest_circle(level, book)]))
    return found


@cache
def circles_of(profession: str, book: Rulebook) -> list[list[Spell]]:
    spell_list = profession_rules(book)[profession].spell_list
    listed = [spell for spell in all_spells(book) if spell.spell_list == spell_list]
    open_to = [spell for spell in listed if profession != WITCHER or _suits_a_witcher(spell)]
    return [[one for one in open_to if one.circle == at + 1] for at in range(listed[-1].circle)]


def _suits_a_witcher(spell: Spell) -> bool:
    is_quick = spell.unit == "segment" and spell.time.isdigit() and int(spell.time) <= WITCHER_MAX_SEGMENTS
    return is_quick and spell.kind in WITCHER_KINDS and spell.cost <= WITCHER_MAX_COST
