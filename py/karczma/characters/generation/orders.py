"""What one click asks for: who, at which levels, how many."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, Protocol, TypeVar

from karczma.characters import bundled
from karczma.characters.book.professions import pair_access
from karczma.characters.book.trades import common_trades
from karczma.characters.figures.plan import MAX_LEVEL, Build, Career, Rules
from karczma.characters.gear.items import Item, Slot
from karczma.characters.templates import Profession, Race
from karczma.errors import Refusal

Option = TypeVar("Option")

MAX_CHARACTERS = 10_000
ANY = "any"
# In place of a profession: any trade.
COMMONER = "commoner"

# The fractions that settle what an order leaves open, by name.
Picks = Mapping[str, float]
PICKS = ("race", "sex", "profession0", "profession1", "level0", "level1")


class Chooser(Protocol):
    def __call__(self, name: str, options: Sequence[Option]) -> Option: ...


def series(start: int, step: int, stop: int) -> range:
    """Start, Skok, Stop.

    >>> list(series(0, 3, 8)), list(series(2, 0, 0))
    ([0, 3, 6], [2])
    """
    if not step:
        return range(start, start + 1)
    if stop < start:
        raise Refusal("npc.stop_below_start", start=start, stop=stop)
    return range(start, stop + 1, step)


class ProfessionRequest(NamedTuple):
    """One active profession of the form."""

    # A template, ANY or COMMONER.
    profession: Profession | str
    levels: range = range(1)
    # Its place on the form, which keeps its own dice.
    slot: int = 0


class Order(NamedTuple):
    # A loaded sheet, a bundled race's id, ANY, or none.
    race: Race | str | None = None
    # `m`, `k` or ANY.
    sex: str = "m"
    requests: tuple[ProfessionRequest, ...] = ()
    # A series takes every level of each request; otherwise each character gets one of them at random.
    is_series: bool = False
    copies: int = 1
    rules: Rules = Rules()
    # What everyone gets, in place of what would suit them.
    gear: tuple[tuple[Slot, Item | None], ...] = ()

    def size(self) -> int:
        """How many characters it makes. Refuses what is past a limit."""
        if any(request.levels[-1] > MAX_LEVEL for request in self.requests):
            raise Refusal("npc.level_too_high", limit=MAX_LEVEL)
        size = self.copies * (prod(len(request.levels) for request in self.requests) if self.is_series else 1)
        if size > MAX_CHARACTERS:
            raise Refusal("npc.too_many", found=size, limit=MAX_CHARACTERS)
        return size

    def level_choices(self) -> Iterator[Sequence[Sequence[int]]]:
        """For each character, the levels that each profession may take. The first varies slowest."""
        ranges = [request.levels for request in self.requests]
        for _ in range(self.copies):
            if self.is_series:
                yield from ([(level,) for level in levels] for levels in product(*ranges))
            else:
                yield ranges

    def settle(self, choices: Sequence[Sequence[int]], picks: Picks) -> tuple[Build, str]:
        """One character's build and sex."""
        return self.settle_by(choices, lambda name, options: options[int(picks[name] * len(options))])

    def settle_by(self, choices: Sequence[Sequence[int]], choose: Chooser) -> tuple[Build, str]:
        """What ANY is offered to choose from is allowed by the level limits and, by the book, the pairs."""
        pairs, book = zip(self.requests, choices, strict=True), self.rules.book
        wanted = [(request, choose(f"level{request.slot}", levels)) for request, levels in pairs]
        race, sex = self._race(wanted, choose)
        race_id = race.origin if race else ""
        taken = [one.profession.origin for one in self.requests if isinstance(one.profession, Profession)]
        careers = []
        for at, ((profession, _, slot), level) in enumerate(wanted):
            if not isinstance(profession, Profession):
                later = [its_level for request, its_level in wanted[at + 1 :] if request.profession == ANY]
                options = (
                    common_trades(book)
                    if profession == COMMONER
                    else _open_professions(self.rules, race_id, level, tuple(taken), *later)
                )
                if not options:
                    raise Refusal("npc.no_second_profession")
                profession = bundled.profession(choose(f"profession{slot}", options), book)
                taken.append(profession.origin)
            careers.append(Career(profession, level, bundled.level_limit(race_id, profession.origin, book)))
        return Build(race, tuple(careers), self.rules), sex

    def _race(
        self, wanted: Sequence[tuple[ProfessionRequest, int]], choose: Chooser
    ) -> tuple[Race | None, str]:
        race, book = self.race, self.rules.book
        if race == ANY:
            given = [
                (one.profession.origin, level)
                for one, level in wanted
                if isinstance(one.profession, Profession)
            ]
            open_levels = [level for one, level in wanted if one.profession == ANY]
            race = choose("race", _open_races(self.rules, tuple(given), *open_levels))
        if not isinstance(race, str) and not (race and race.like in bundled.race_names(book)):
            return race, ""
        sex = choose("sex", bundled.SEXES) if self.sex == ANY else self.sex
        return bundled.race(race, sex, book) if isinstance(race, str) else bundled.for_sex(
            race, sex, book
        ), sex


@lru_cache(maxsize=1000)
def _open_races(rules: Rules, given: tuple[tuple[str, int], ...], *open_levels: int) -> list[str]:
    races = [
        race_id
        for race_id in bundled.race_names(rules.book)
        if all(level <= bundled.level_limit(race_id, profession, rules.book) for profession, level in given)
    ]
    if not open_levels:
        return races
    taken = tuple(profession for profession, _ in given)
    return [
        one for one in races if _open_professions(rules, one, open_levels[0], taken, *open_levels[1:])
    ] or races


@lru_cache(maxsize=2000)
def _open_professions(
    rules: Rules, race_id: str, level: int, taken: tuple[str, ...], *later: int
) -> list[str]:
    """`later` is the level of a second profession still to be picked, which the first must leave a choice."""
    names = bundled.profession_names(rules.book)

    def goes_with(one: str, other: str) -> bool:
        if rules.by_the_book and other in names:
            return pair_access(names[one], names[other], rules.book) != "no"
        # The two kinds of Kapłan are one profession.
        return one.partition("-")[0] != other.partition("-")[0]

    return [
        one
        for one in names
        if level <= bundled.level_limit(race_id, one, rules.book)
        and all(goes_with(one, other) for other in taken)
        and all(_open_professions(rules, race_id, second, (one,)) for second in later)
    ]
