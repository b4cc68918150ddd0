"""A spell's formulas, worked out for one caster (KG 160)."""

import re
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from karczma.characters.book.professions import profession_rules
from karczma.characters.book.spells import Spell
from karczma.characters.character import Character
from karczma.characters.figures.named import LEVEL
from karczma.characters.magic.forms import ENDINGS, RESISTANCES, ROUNDS, Form
from karczma.characters.magic.table import forms_of
from karczma.characters.templates import ATTRIBUTES
from karczma.dice.formula import Formula
from karczma.dice.named import bind, evaluate
from karczma.errors import Refusal

SPENT, DEALT = "PM", "RANY"
# The target's: defence from armour, shield, weapon and ZR; its weapon's own damage; what its armour takes off a cut.
TARGET_NAMES = ("ZBROJA", "TARCZA", "BROŃ", "UNIK", "OSTRZE", "WYP", "aZR")
SAVES_BY = (*RESISTANCES, *ATTRIBUTES)
LEVELS_A_CIRCLE = 2
ALL = "all"
# A middling caster: what a user's formula is tried on, and what a spell's use is judged by.
SAMPLE = dict.fromkeys(ATTRIBUTES, 100)
_NEAR = {"self": 0, "touch": 0, "special": None}

Purpose: TypeAlias = Literal["wounds", "heals", "changes", "tells"]


class FaultyFormula(Refusal):
    """The refusal of one of a form's formulas, and the field that holds it."""

    def __init__(self, cause: Refusal, field: str) -> None:
        super().__init__(cause.code, **cause.values)
        self.field = field


class Reading(NamedTuple):
    spell: Spell
    form: Form
    # What its formulas can name.
    names: Mapping[str, int]

    @property
    def cost(self) -> int:
        return self.names[SPENT]

    @property
    def least_cost(self) -> int:
        return evaluate(self.form.cost, self.names)

    @property
    def most_cost(self) -> int:
        most = evaluate(self.form.cost_most or "0", self.names)
        return max(most, self.least_cost)

    def spending(self, points: int) -> "Reading":
        least, step = self.least_cost, self.form.cost_step or 1
        if not least <= points <= self.most_cost or (points - least) % step:
            raise Refusal("magic.cost", least=least, most=self.most_cost, step=step)
        return self._replace(names={**self.names, SPENT: points})

    @property
    def range(self) -> int | None:
        """In metres. None where only its page can tell."""
        written = self.form.range
        return _NEAR[written] if written in _NEAR else evaluate(written, self.names)

    @property
    def lasts(self) -> Formula | None:
        """In its `lasts_unit`."""
        return self.dice(self.form.lasts)

    @property
    def most_rounds(self) -> int | None:
        if self.form.lasts_unit == "instant":
            return 0
        return span(self.lasts)[1] * ROUNDS[self.form.lasts_unit] if self.lasts else None

    @property
    def area(self) -> Formula | None:
        """In its `area_unit`."""
        return self.dice(self.form.area)

    @property
    def most_targets(self) -> int | None:
        """None where they are whoever stands in the area."""
        if self.form.area_unit == "caster":
            return 1
        return span(self.area)[1] if self.area and self.form.area_unit in ("creatures", "darts") else None

    @property
    def damage(self) -> Formula | None:
        return self.dice(self.form.damage)

    @property
    def healing(self) -> Formula | None:
        """None too if it heals everything."""
        return None if self.form.healing == ALL else self.dice(self.form.healing)

    def check(self) -> None:
        """Refuses a user's formula that cannot be worked out for this caster, naming its field."""
        form = self.form
        saves = {**dict.fromkeys(SAVES_BY, 100), LEVEL: self.names[LEVEL]}
        changes = (*form.effect, *form.saved_effect, *form.caster_effect)
        tried: list[tuple[str, str, Mapping[str, int], Callable[[str, Mapping[str, int]], object]]] = [
            ("cost_most", form.cost_most, self.names, evaluate),
            ("range", "" if form.range in _NEAR else form.range, self.names, _amount),
            ("lasts", form.lasts, self.names, _amounts),
            ("area", form.area, self.names, _amounts),
            ("damage", form.damage, self.names, _amounts),
            ("healing", "" if form.healing == ALL else form.healing, self.names, _amounts),
            ("backlash", form.backlash, self.names, _amounts),
            ("save", form.save, saves, evaluate),
            ("effect_save", form.effect_save, saves, evaluate),
            ("ends", "" if form.ends in ENDINGS else form.ends, saves, evaluate),
            *(("effect", text, self.names, bind) for change in changes for text in change[2:]),
        ]
        for field, formula, names, work_out in tried:
            try:
                if formula:
                    work_out(formula, names)
            except Refusal as refusal:
                raise FaultyFormula(refusal, field) from None

    def dice(self, formula: str, **others: int) -> Formula | None:
        return bind(formula, {**self.names, **others}) if formula else None


def _amounts(formula: str, names: Mapping[str, int]) -> None:
    if span(bind(formula, names))[0] < 0:
        raise Refusal("magic.below_zero")


def _amount(formula: str, names: Mapping[str, int]) -> None:
    _amounts(str(evaluate(formula, names)), names)


def saving_figure(formula: str) -> str:
    """The first that a save's formula names, as it is properly spelled. Blank if none."""
    found = re.search("|".join(reversed(SAVES_BY)), formula, re.I)
    return next((name for name in SAVES_BY if found and name.lower() == found[0].lower()), "")


def span(dice: Formula) -> tuple[int, int]:
    """The least and the most, with a premium die taken to be rolled once."""
    least, most = dice.root.bounds(1)
    return int(least), int(most)


def caster_level(character: Character, spell: Spell) -> int:
    """In the profession whose spell it is, else in any that casts. A knight counts from the tenth (KG 64)."""
    rules = profession_rules(character.build.rules.book)
    levels = [
        (own.spell_list == spell.spell_list, max(0, career.level - own.caster_level_offset))
        for career in character.build.careers
        if (own := rules.get(career.profession.name)) and own.spell_list
    ]
    return max(levels)[1] if levels else character.build.level


class Known(NamedTuple):
    """A spell, with the level at which someone casts it."""

    spell: Spell
    level: int

    @property
    def forms(self) -> tuple[Form, ...]:
        return forms_of(self.spell)

    def readings(self, figures: Mapping[str, int]) -> list[Reading]:
        """One for each form, at its basic cost. No spell is weaker than at the level which opens its circle."""
        level = max(self.level, (self.spell.circle - 1) * LEVELS_A_CIRCLE)
        names = {name: figures.get(name, 0) for name in ATTRIBUTES}
        names |= {LEVEL: level, **dict.fromkeys((DEALT, *TARGET_NAMES), 0)}
        return [
            Reading(self.spell, form, {**names, SPENT: evaluate(form.cost, names)}) for form in self.forms
        ]


def known_to(character: Character, spell: Spell) -> Known:
    return Known(spell, caster_level(character, spell))


def attributes_of(character: Character) -> dict[str, int]:
    calculator = character.calculator()
    return {name: calculator.attribute(at) for at, name in enumerate(ATTRIBUTES)}


def readings(character: Character, spell: Spell, figures: Mapping[str, int] | None = None) -> list[Reading]:
    return known_to(character, spell).readings(figures or attributes_of(character))


def purpose(spell: Spell) -> Purpose:
    """What the first of its forms that does anything does."""
    for form in forms_of(spell):
        if form.touches or form.caster_effect:
            return "wounds" if form.damage else "heals" if form.healing else "changes"
    return "tells"
