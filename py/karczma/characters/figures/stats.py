"""Adds a character's attributes, resistances and proficiencies up."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from karczma.characters.book.races import race_rules
from karczma.characters.book.trades import trade_bonuses
from karczma.characters.book.weapon_lines import groups_of_line
from karczma.characters.effects import ADVANCE, Effect, applied
from karczma.characters.figures.growth import grown
from karczma.characters.figures.parts import share
from karczma.characters.figures.plan import BASES, ONCE, Build, Term, Terms
from karczma.characters.templates import ATTRIBUTES, MENTAL_RESISTANCES, RESISTANCES

RESISTANCE_FIGURES = tuple(f"Odp{at + 1}" for at in range(len(RESISTANCES)))

# The attributes, at level 0, that the mental and the physical base take a share of, and their divisors.
BASE_SHARES = tuple(
    tuple((ATTRIBUTES.index(name), divisor) for name, divisor in shares)
    for shares in ((("ŻYW", 20), ("INT", 10), ("MD", 10)), (("ŻYW", 10), ("SF", 10)))
)
# KG 34: the first three resistances gain a tenth of these, as they now stand.
CURRENT_SHARES = tuple(ATTRIBUTES.index(name) for name in ("INT", "MD", "WI"))
CURRENT_DIVISOR = 10


def line_figure(place: int) -> str:
    return f"BG{place + 1}"


class Proficiency(NamedTuple):
    group: str
    roll: int


class Stats(NamedTuple):
    attributes: list[int]
    resistances: list[int]
    proficiencies: list[int]


class Line(NamedTuple):
    name: str
    # The groups of weapons that it counts for.
    groups: tuple[str, ...]
    value: int
    struck: bool


class Calculator:
    def __init__(
        self,
        build: Build,
        rolls: Sequence[int],
        learned: Sequence[Proficiency],
        modifiers: Sequence[Effect],
        overwritten: Mapping[str, int],
        effects: Sequence[Effect] = (),
    ) -> None:
        self.effects, self._targets = effects, {effect.target for effect in effects}
        self.build, self.plan, self.repeats = build, build.plan, build.repeats
        self.rolls, self.learned, self.modifiers, self.overwritten = rolls, learned, modifiers, overwritten
        self._trades = [one.profession.name for one in build.careers if one.profession.is_trade]

    def total(self, terms: Terms) -> int:
        value, repeats, rolls = 0, self.repeats, self.rolls
        for _, _, span, constant, throw in terms:
            value += constant * repeats[span] if throw is None else rolls[throw]
        return value

    def modifiers_of(self, *targets: str) -> list[Effect]:
        return [modifier for modifier in self.modifiers if modifier.target in targets]

    def _modified(self, *targets: str) -> int:
        return sum([one.amount for one in self.modifiers_of(*targets)]) if self.modifiers else 0

    def stats(self) -> Stats:
        pairs = [self.start_and_value(index) for index in range(len(ATTRIBUTES))]
        attributes, round_up = [value for _, value in pairs], self.build.rules.round_up
        if self.effects:
            attributes = list(map(self._affected, attributes, ATTRIBUTES))
        bases = [
            self.total(terms)
            + self._modified(base)
            + sum([share(pairs[at][0], by, round_up) for at, by in shares])
            for base, terms, shares in zip(BASES, self.plan.bases, BASE_SHARES, strict=True)
        ]
        resistances = [
            bases[at >= MENTAL_RESISTANCES] + self.total(terms)
            for at, terms in enumerate(self.plan.resistances)
        ]
        if self.build.rules.by_the_book:
            for at, attribute in enumerate(CURRENT_SHARES):
                resistances[at] += share(attributes[attribute], CURRENT_DIVISOR, round_up)
        if self.modifiers or self.overwritten:
            named = zip(RESISTANCE_FIGURES, resistances, strict=True)
            resistances = [self.overwritten.get(name, value + self._modified(name)) for name, value in named]
        if self.effects:
            named = zip(RESISTANCE_FIGURES, resistances, strict=True)
            resistances = [self._affected(value, name, "Odp") for name, value in named]
        return Stats(attributes, resistances, self.proficiencies())

    def attribute(self, index: int) -> int:
        value = self.start_and_value(index)[1]
        return self._affected(value, ATTRIBUTES[index]) if self.effects else value

    def _affected(self, value: int, *targets: str) -> int:
        """No effect takes a figure below 0."""
        if self._targets.isdisjoint(targets):
            return value
        return max(min(0, value), applied(value, self.effects, *targets))

    def start_and_value(self, index: int) -> tuple[int, int]:
        """At level 0, and now but for its effects. What is typed over an attribute moves both."""
        start, advanced, name = self.total(self.plan.starts[index]), 0, ATTRIBUTES[index]
        for _, amount, source, *_ in self.modifiers_of(name) if self.modifiers else ():
            start, advanced = (start, advanced + amount) if source == ADVANCE else (start + amount, advanced)
        value = self._with_gains(index, start) + advanced
        if name in self.overwritten:
            return max(0, start + self.overwritten[name] - value), self.overwritten[name]
        return start, value

    def _with_gains(self, index: int, value: int) -> int:
        if index >= len(self.plan.steps):
            return value + self.total(self.plan.gains[index])
        for span, terms in self.plan.steps[index]:
            gain = sum(
                [constant if throw is None else self.rolls[throw] for _, _, _, constant, throw in terms]
            )
            value = grown(value, gain, self.repeats[span])
        return value

    def proficiencies(self) -> list[int]:
        plan = self.plan
        minimum, training = self.total(plan.minimum), self.total(plan.training) + self._modified("BG")
        values = [
            max(self.total((die,)), minimum) + self.total(bonus) + training
            for die, bonus in zip(plan.line_dice, plan.line_bonuses, strict=False)
        ]
        bonuses = self._plain_bonuses()
        for group, roll in self.learned:
            if bonuses is None:
                bonus = self.total(self.group_bonuses(group)) + self._modified(f"BG:{group}")
            else:
                bonus = bonuses.get(group, 0)
            values.append(max(roll, minimum) + bonus + training)
        if self.overwritten:
            values = [self.overwritten.get(line_figure(place), value) for place, value in enumerate(values)]
        return [self._affected(value, "BG") for value in values] if self.effects else values

    def _plain_bonuses(self) -> Mapping[str, int] | None:
        """By group, in the usual case that only a bundled race gives any."""
        race, _, rules = self.build
        is_plain = self.learned and race and race.origin and not (self._trades or self.modifiers)
        return race_rules(race.origin, rules.book).group_bonuses if race and is_plain else None

    def group_bonuses(self, group: str) -> Terms:
        """What the race and a commoner's trade add to a learned group."""
        race, _, rules = self.build
        terms: list[Term] = []
        if race and race.origin:
            if bonus := race_rules(race.origin, rules.book).group_bonuses.get(group):
                terms.append(Term("race", race.name, ONCE, bonus, None))
        elif race:
            lines = zip(race.weapons, self.plan.line_bonuses, strict=False)
            own = [bonus for weapon, bonus in lines if group in groups_of_line(weapon.name, rules.book)]
            terms += max(own, key=self.total, default=())
        for trade in self._trades:
            if bonus := trade_bonuses(rules.book).get(trade, {}).get(group):
                terms.append(Term("bonus", trade, ONCE, bonus, None))
        return tuple(terms)

    def lines(self, names: Sequence[str], tied: Sequence[str], struck: Set[int]) -> list[Line]:
        six, book, lines = len(self.plan.line_dice), self.build.rules.book, []
        for place, (name, value) in enumerate(zip(names, self.proficiencies(), strict=True)):
            groups = (
                (name,) if place >= six else (tied[place],) if tied[place] else groups_of_line(name, book)
            )
            lines.append(Line(name, groups, value, place in struck))
        return lines
