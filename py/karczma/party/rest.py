"""Natural healing (KG 32, 327-328), and the time that it takes.

The book's optional deep and serious wounds are not told apart: every wound heals as a surface one.
"""

from bisect import bisect_left
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from karczma.characters.book.races import race_rules
from karczma.characters.character import Character
from karczma.characters.effects import applied, ended_by
from karczma.characters.rulebook import LATEST
from karczma.characters.skills.trials import Prospects
from karczma.dice.chance import Chance
from karczma.party.calendar import DAY, HOUR

# Hard or wet ground halves healing (KG 328). Only a bed gives what a profession adds to it (KG 109).
Comfort: TypeAlias = Literal["rough", "dry", "bed"]

SLEEP = 8 * HOUR
WAKING = 7 * HOUR
MAX_NIGHTS = 3650


class Rest(NamedTuple):
    nights: int = 1
    comfort: Comfort = "bed"
    # They lie in by day too, and every 8 hours count (KG 327).
    all_day: bool = False

    def rounds_from(self, moment: int) -> int:
        """Nights end in the morning, but the first takes 8 hours at the least."""
        if self.all_day:
            return self.nights * DAY
        first = max(SLEEP, (WAKING - moment - 1) % DAY + 1)
        return first + (self.nights - 1) * DAY


class Constitution(NamedTuple):
    """Wounds healed by 8 hours' rest, and by a night in a bed on top of that."""

    natural: int
    nightly: int
    # What spells and balms add in each day, whatever the comfort.
    daily: int = 0

    def healed_by(self, rest: Rest) -> int:
        natural = self.natural * rest.nights * (DAY // SLEEP if rest.all_day else 1)
        each_night = self.daily + (self.nightly if rest.comfort == "bed" else 0)
        return natural // (2 if rest.comfort == "rough" else 1) + each_night * rest.nights


def constitution(character: Character) -> Constitution:
    if character.is_dead or character.is_unliving:
        return Constitution(0, 0)
    profile = character.profile
    natural = race_rules(character.build.kin, LATEST).healing or -(-max(1, character.attribute(0)) // 100)
    if character.nature and character.nature.creature in _reptiles():
        natural *= 2
    gifts = [effect for gift in (profile.gifts if profile else ()) for effect in gift.effects]
    natural = applied(applied(natural, gifts, "healing"), character.effects, "rest")
    return Constitution(
        natural, Prospects(character).amount("nightly"), applied(0, character.effects, "daily")
    )


def healing(character: Character, rest: Rest) -> int:
    """A spell or a balm helps in the first night alone."""
    first, plain = rest._replace(nights=1), constitution(character._replace(effects=()))
    return plain.healed_by(rest) + constitution(character).healed_by(first) - plain.healed_by(first)


def nights_to_heal(character: Character, rest: Rest) -> int | None:
    """None for one whom rest does not heal within MAX_NIGHTS."""
    if not character.wounds:
        return 0
    nights = bisect_left(
        range(MAX_NIGHTS + 1),
        character.wounds,
        1,
        key=lambda count: healing(character, rest._replace(nights=count)),
    )
    return nights if nights <= MAX_NIGHTS else None


def rested(character: Character, rest: Rest, rounds: int, chance: Chance) -> Character:
    """Poison and bleeding run their course first: sleep is too slow to outrun them."""
    later = character.after(rounds, chance)
    healed = 0 if later.is_dead else healing(character, rest)
    return later._replace(effects=ended_by(later.effects, "rested")).wounded(-healed)


@cache
def _reptiles() -> frozenset[str]:
    return frozenset(row["name"] for row in LATEST.table("monsters") if row["category"] in ("gad", "smok"))
