"""A test of a skill, an attribute or a resistance: a k100 up to the chance passes."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from karczma.characters.character import Character
from karczma.characters.effects import Effect, changes
from karczma.characters.figures.named import CURRENT, LEVEL, named_figures
from karczma.characters.figures.parts import share
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.skills.table import Formulas, Known, Skill, known_skills
from karczma.characters.templates import ATTRIBUTES
from karczma.dice.named import bind, evaluate
from karczma.errors import Refusal

SIDES = 100
FIGURES = (*ATTRIBUTES, *CURRENT.values(), *RESISTANCE_FIGURES)
# The skills that grant a second save, by the resistance. The knights' is against fear alone.
SECOND_SAVES = {
    "Odp1": "Odporność na iluzję",
    "Odp2": "Odporność na strach",
    "Odp3": "Odporność na zaklęcia",
    "Odp6": "Odporność na trucizny",
}

Divisor: TypeAlias = Literal[1, 2, 10]


class Trial(NamedTuple):
    # One of FIGURES, or a skill's name.
    subject: str
    # Which of a skill's rolls. Blank is its first.
    use: str = ""
    divisor: Divisor = 1
    modifier: int = 0


class Term(NamedTuple):
    """`basis * times / divisor`, where the basis is a figure or any other part of the formula."""

    text: str
    basis: int
    times: int
    divisor: int
    value: int


class Prospects:
    """One character's chances. Its figures are worked out once, however many are asked for."""

    def __init__(self, character: Character) -> None:
        self.figures = named_figures(character)
        self.skills = known_skills(character.build)
        self._effects = character.effects
        self._round_up = character.build.rules.round_up

    def rolls(self, subject: str) -> Formulas:
        """Empty for a skill that it lacks, or that is not rolled."""
        if subject in CURRENT:
            return ("full", subject), ("current", CURRENT[subject])
        if subject in FIGURES:
            return (("", subject),)
        return self.skills[subject].skill.rolls if subject in self.skills else ()

    def can_try(self, subject: str) -> bool:
        return bool(self.rolls(subject))

    def terms(self, trial: Trial) -> list[Term]:
        """The whole chance as a sum, before the trial's divisor and modifier."""
        rolls, known = self.rolls(trial.subject), self.skills.get(trial.subject)
        if not rolls:
            raise Refusal("skills.not_rolled", name=trial.subject[:60])
        figures = self._figures_for(known) if known else self.figures
        terms = []
        for text, figure, times, divisor in summands(dict(rolls).get(trial.use, rolls[0][1])):
            basis = figures[figure] if figure else evaluate(text, figures)
            value = share(basis * times, divisor, self._round_up)
            terms.append(Term(figure or text, basis, times, divisor, value))
        return terms

    def effects(self, trial: Trial) -> list[tuple[Effect, int]]:
        """What each effect on its skills adds to that sum."""
        if trial.subject not in self.skills or not self._effects:
            return []
        total = sum([term.value for term in self.terms(trial)])
        return list(changes(total, self._effects, "skills", f"skill:{trial.subject}"))

    def whole(self, trial: Trial) -> int:
        return sum([term.value for term in self.terms(trial)] + [change for _, change in self.effects(trial)])

    def divided(self, trial: Trial) -> int:
        return share(self.whole(trial), trial.divisor, self._round_up)

    def chance(self, trial: Trial) -> int:
        """The highest roll that passes. It may be over 100, which leaves room for penalties."""
        return max(0, self.divided(trial) + trial.modifier)

    def value(self, known: Known, formula: str) -> int:
        return evaluate(formula, self._figures_for(known))

    def worked_out(self, known: Known, formula: str) -> str:
        """A number, or dice."""
        return str(bind(formula, self._figures_for(known)))

    def amount(self, name: str) -> int:
        """The most that any of its skills gives under this name, such as `nightly`; or 0."""
        formulas = ((known, dict(known.skill.amounts).get(name)) for known in self.skills.values())
        return max([self.value(known, formula) for known, formula in formulas if formula], default=0)

    def second_save(self, resistance: str) -> Skill | None:
        known = self.skills.get(SECOND_SAVES.get(resistance, ""))
        return known.skill if known else None

    def _figures_for(self, known: Known) -> Mapping[str, int]:
        return self.figures | {LEVEL: known.level}


def passes(roll: int, chance: int) -> bool:
    return roll <= chance


@cache
def summands(formula: str) -> tuple[tuple[str, str, int, int], ...]:
    """Each one's text and, if it is a plain share of a figure, that figure with its multiplier and divisor.

    >>> summands("INT*2/10+UM-100")
    (('INT*2/10', 'INT', 2, 10), ('+UM', 'UM', 1, 1), ('-100', '', 1, 1))
    """
    found = []
    for text in re.findall(r"[+-]?(?:\(.*?\)|[^-+(])+", formula):
        plain = re.fullmatch(r"\+?([^\W\d]\w*)(?:\*(\d+))?(?:/(\d+))?", text)
        figure, times, divisor = plain.groups("1") if plain else ("", "1", "1")
        found.append((text, figure, int(times), int(divisor)))
    return tuple(found)
