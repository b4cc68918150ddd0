"""The rules as sums: which constants and dice make up each figure of a character.

Rolling, explaining and the odds all read the same plan, so they cannot disagree. A roll is stored under its
throw's name, and one that a record lacks counts 0. A rule set's formulas never change: new ones take a new name.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from karczma.characters.cells import PREMIUM, Cell, Die
from karczma.characters.figures.growth import GROWING
from karczma.characters.rulebook import LATEST, Rulebook
from karczma.characters.templates import ADVANCEMENT, ATTRIBUTES, STANDARD_DICE, Profession, Race

MAX_LEVEL = 100
UNAVAILABLE = -1

RuleSet: TypeAlias = Literal["book", "simple"]
RULE_SETS: tuple[RuleSet, ...] = ("book", "simple")
BASES = ("mental", "physical")
# KG 380: a commoner gains 1 in these at every second level.
COMMONERS_SLOW_GAINS = ("ZR", "SZ", "INT")

# How often a term counts, as an index into `Build.repeats`: once, for each level that both professions have,
# for each level of the higher one alone, for every level, every odd one, every even one, or for one level.
ONCE, SHARED_LEVELS, OWN_LEVELS, ALL_LEVELS, ODD_LEVELS, EVEN_LEVELS, ONE_LEVEL = range(7)

# Whose die a roll is: a profession's (its place in the build), the race's or the character's.
RACE, CHARACTER = 2, 3

Source: TypeAlias = Literal["race", "standard", "house", "profession", "base", "bonus", "level"]


class Rules(NamedTuple):
    """All that decides a character's figures but its templates and dice."""

    premium_everywhere: bool = False
    round_up: bool = False
    rule_set: RuleSet = "book"
    book: Rulebook = LATEST

    @property
    def by_the_book(self) -> bool:
        return self.rule_set == "book"


class Career(NamedTuple):
    profession: Profession
    level: int = 0
    # The highest level that the race may reach in it, or UNAVAILABLE.
    limit: int = MAX_LEVEL
    # How many of its levels were gained one at a time. What they gave is among the character's modifiers.
    gained: int = 0


class Throw(NamedTuple):
    """A die to roll. One that is rolled for each level is recorded as the total."""

    die: Die
    span: int
    holder: int
    # Names a starting roll among its holder's, so that Aktualizuj finds it in another plan.
    key: str
    # What it is stored under: a letter for whose die it is, then the figure. `pa1` is the profession's for SF.
    name: str


class Term(NamedTuple):
    """A constant, or else the throw at an index."""

    source: Source
    owner: str
    span: int
    constant: int
    throw: int | None


Terms: TypeAlias = tuple[Term, ...]
# What one level adds, and the span of the levels that do.
Step: TypeAlias = tuple[int, Terms]


class Plan(NamedTuple):
    throws: tuple[Throw, ...]
    # For each attribute: at level 0, and what levels add.
    starts: tuple[Terms, ...]
    gains: tuple[Terms, ...]
    # The gains in the order of the levels, for each attribute whose gains multiply as it grows.
    steps: tuple[tuple[Step, ...], ...]
    # Mental and physical, without the shares of the attributes.
    bases: tuple[Terms, ...]
    resistances: tuple[Terms, ...]
    # For each of the race's six lines: its k100, unless the character learns groups instead, and its bonus.
    line_dice: Terms
    line_bonuses: tuple[Terms, ...]
    minimum: Terms
    # What every proficiency gains: `premia` and levels.
    training: Terms


class Build(NamedTuple):
    """All that a character is but for the dice."""

    race: Race | None = None
    careers: tuple[Career, ...] = ()
    rules: Rules = Rules()

    @property
    def repeats(self) -> tuple[int, ...]:
        return _repeats(*[career.level - career.gained for career in self.careers])

    @property
    def plan(self) -> Plan:
        return _plan_of(self)

    def rolled_at_once(self) -> "Build":
        return self._replace(careers=tuple(career._replace(gained=0) for career in self.careers))

    @property
    def kin(self) -> str:
        """The bundled race that its own is, or takes after. Blank if there is none."""
        return self.race.kin if self.race else ""

    @property
    def level(self) -> int:
        return max([career.level for career in self.careers], default=0)

    @property
    def learns_groups(self) -> bool:
        """Its proficiencies are the book's groups, in place of the manual's six lines."""
        return self.rules.by_the_book and _all_bundled([career.profession for career in self.careers])

    @property
    def is_commoner(self) -> bool:
        return bool(self.careers) and all(career.profession.is_trade for career in self.careers)

    @property
    def allowance(self) -> int:
        """How many of its six lines the character keeps; 0 if no profession says, or it has no such lines."""
        allowances = (career.profession.allowance for career in self.careers)
        return 0 if self.learns_groups else max(allowances, default=0)


_NO_RACE = Race()


def _all_bundled(professions: Sequence[Profession]) -> bool:
    return bool(professions) and all(profession.origin for profession in professions)


@lru_cache(maxsize=1000)
def _repeats(*levels: int) -> tuple[int, ...]:
    highest = max(levels, default=0)
    shared = min(levels) if len(levels) > 1 else 0
    return 1, shared, highest - shared, highest, (highest + 1) // 2, highest // 2, 1


@lru_cache(maxsize=600)
def _plan_of(build: Build) -> Plan:
    race, careers, rules = build
    levels = [career.level - career.gained for career in careers]
    professions = tuple([career.profession for career in careers])
    # A gain that may be multiplied cannot be kept as a total, so a die there makes the levels matter.
    dice = [one.advancement[at].die for one in professions for at in GROWING]
    return _plan(
        race or _NO_RACE,
        professions,
        len(levels) > 1 and levels[1] > levels[0],
        rules.premium_everywhere,
        rules.by_the_book,
        build.repeats if rules.by_the_book and any(dice) else None,
    )


# Builds that differ only in their levels mostly share one.
@lru_cache(maxsize=600)
def _plan(
    race: Race,
    professions: tuple[Profession, ...],
    second_leads: bool,
    house_premium: bool,
    by_the_book: bool,
    stepwise: tuple[int, ...] | None,
) -> Plan:
    return _Planner(race, professions, second_leads, by_the_book, stepwise).plan(house_premium)


@lru_cache(maxsize=1000)
def contributions(*cells: Cell) -> list[tuple[int, Cell]]:
    """What counts of each profession's cell: the larger constant, and each kind of die once, the first one's."""
    best = 1 if len(cells) > 1 and cells[1].constant > cells[0].constant else 0
    own = (
        Cell(constant if place == best else 0, None if place and die == cells[0].die else die)
        for place, (constant, die) in enumerate(cells)
    )
    return [(place, cell) for place, cell in enumerate(own) if any(cell)]


# With "any" race and professions nearly every character has a plan of its own, made of the same few pieces.
_term = lru_cache(maxsize=4096)(Term)


@lru_cache(maxsize=1024)
def _throw(source: Source, die: Die, span: int, holder: int, key: str) -> Throw:
    letter = "h" if source == "house" else ("PQRL" if source == "level" else "pqrs")[holder]
    figure = key[:3] if key.isalpha() else key
    return Throw(die, span, holder, f"{key}:{die}", letter + figure)


class _Planner:
    """The order of the throws is the order in which a seed's dice fall."""

    def __init__(
        self,
        race: Race,
        professions: Sequence[Profession],
        second_leads: bool,
        by_the_book: bool,
        stepwise: Sequence[int] | None,
    ) -> None:
        self.race = race
        self.professions = professions
        self.second_leads = second_leads
        self.by_the_book = by_the_book
        self.stepwise = stepwise
        self.throws: list[Throw] = []

    def plan(self, house_premium: bool) -> Plan:
        starts = tuple([self._start(index, house_premium) for index in range(len(ATTRIBUTES))])
        steps = [self._steps(index) for index in range(len(ADVANCEMENT))]
        gains = tuple([tuple([term for _, terms in own for term in terms]) for own in steps])
        spans = (ODD_LEVELS, EVEN_LEVELS) if self.by_the_book else (ALL_LEVELS, ALL_LEVELS)
        bases = tuple(
            (
                self._die("base", "", PREMIUM, CHARACTER, key),
                self._die("level", "", "k10", CHARACTER, key, span),
            )
            for key, span in zip(BASES, spans, strict=True)
        )
        resistances = tuple(
            self._racial(cell, f"r{index}")
            + self._combined("profession", [one.resistances[index] for one in self.professions], f"r{index}")
            for index, cell in enumerate(self.race.resistances)
        )
        line_dice, line_bonuses = self._lines()
        minimum = self._combined("profession", [one.minimum for one in self.professions], "minimum")
        bonus = self._combined("bonus", [one.bonus for one in self.professions], "bonus")
        growing = tuple([steps[index] for index in GROWING]) if self.by_the_book else ()
        return Plan(
            *(tuple(self.throws), starts, gains[:-1], growing, bases, resistances),
            *(line_dice, line_bonuses, minimum, bonus + gains[-1]),
        )

    def _start(self, index: int, house_premium: bool) -> Terms:
        key = f"a{index}"
        terms = self._racial(self.race.attributes[index], key)
        if standard := STANDARD_DICE[index]:
            terms += (self._die("standard", "", standard, CHARACTER, key),)
        if house_premium and ATTRIBUTES[index] != "ZW":
            terms += (self._die("house", "", PREMIUM, CHARACTER, key),)
        return terms + self._combined("profession", [one.attributes[index] for one in self.professions], key)

    def _steps(self, index: int) -> tuple[Step, ...]:
        cells, key = [profession.advancement[index] for profession in self.professions], f"a{index}"
        if not cells:
            return ()
        leader = self.professions[self.second_leads]

        def step(shared: bool, key: str, span: int) -> Step:
            if shared:
                return span, self._combined("level", cells, key, span)
            return span, self._cell("level", leader.name, cells[self.second_leads], CHARACTER, key, span)

        if self.stepwise and index in GROWING:
            shared_levels, levels = self.stepwise[SHARED_LEVELS], range(1, self.stepwise[ALL_LEVELS] + 1)
            return tuple([step(level <= shared_levels, f"{key}.{level}", ONE_LEVEL) for level in levels])
        steps = [step(True, key, SHARED_LEVELS)] if len(cells) > 1 else []
        steps.append(step(False, key, OWN_LEVELS))
        if ADVANCEMENT[index] in COMMONERS_SLOW_GAINS and all(one.is_trade for one in self.professions):
            steps.append((EVEN_LEVELS, (_term("level", leader.name, EVEN_LEVELS, 1, None),)))
        return tuple(steps)

    def _lines(self) -> tuple[Terms, tuple[Terms, ...]]:
        learns_groups = self.by_the_book and _all_bundled(self.professions)
        if learns_groups and self.race.origin:
            return (), ()  # The book has the bonuses of its own races.
        dice, bonuses = [], []
        for index, (_, bonus) in enumerate(self.race.six_weapons()):
            if not learns_groups:
                dice.append(self._die("standard", "", "k100", CHARACTER, f"w{index}"))
            bonuses.append(self._racial(bonus, f"w{index}"))
        return tuple(dice), tuple(bonuses)

    def _racial(self, cell: Cell, key: str) -> Terms:
        return self._cell("race", self.race.name, cell, RACE, key)

    def _combined(self, source: Source, cells: Sequence[Cell], key: str, span: int = ONCE) -> Terms:
        terms: Terms = ()
        for place, cell in contributions(*cells):
            terms += self._cell(source, self.professions[place].name, cell, place, key, span)
        return terms

    def _cell(self, source: Source, owner: str, cell: Cell, holder: int, key: str, span: int = ONCE) -> Terms:
        terms: Terms = (_term(source, owner, span, cell.constant, None),) if cell.constant else ()
        return (*terms, self._die(source, owner, cell.die, holder, key, span)) if cell.die else terms

    def _die(self, source: Source, owner: str, die: Die, holder: int, key: str, span: int = ONCE) -> Term:
        self.throws.append(_throw(source, die, span, holder, key))
        return _term(source, owner, span, 0, len(self.throws) - 1)
