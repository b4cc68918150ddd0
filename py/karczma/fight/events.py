"""What happens in a fight, with all the figures that the log shows. Fighters are named by their ids.

Events are stored, and never worked out again: a later rule cannot change what a fight has shown.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple, TypeAlias

from karczma.characters.effects import Effect
from karczma.characters.health import Health
from karczma.fight.odds import Odds
from karczma.fight.state import Fight, Id, Sum
from karczma.shapes import Limit, Tagged


class Row(NamedTuple):
    """A row of a table of criticals or fumbles, by the names of its messages."""

    result: str
    place: str = ""
    note: str = ""


class Harm(NamedTuple):
    """The sum of one hit's wounds."""

    victim: Id
    type: str
    damage: Sum
    # None where a flat amount took the roll's place.
    damage_roll: int | None
    spread: int
    absorb: Sum
    multiplier: int = 1
    absorb_percent: int = 100
    takes_percent: int = 100
    criticals: tuple[Row, ...] = ()
    # What a critical that kills outright adds, or the game master's word adds or takes away.
    killing: Sum = 0
    overruled: Sum = 0
    # What spells on the victim take away or add.
    warded: Sum = 0

    @property
    def absorbed(self) -> int:
        return self.absorb * self.absorb_percent // 100

    @property
    def wounds(self) -> int:
        through = max(0, (self.damage + self.spread) * self.multiplier - self.absorbed)
        return through * self.takes_percent // 100 + self.warded + self.killing + self.overruled


class Blow(NamedTuple):
    round: int
    moment: int
    who: Id
    target: Id
    weapon: str
    type: str | None
    odds: Odds
    roll: int
    hit: bool = False
    special: Literal["critical", "fumble"] | None = None
    # Of the target after a hit; of whomever it struck instead after a fumble.
    harms: tuple[Harm, ...] = ()
    fumbles: tuple[Row, ...] = ()
    # Every roll by its name, with the sides of its die.
    rolls: Mapping[str, tuple[int, int]] = MappingProxyType({})
    manoeuvre: str = ""
    # How the target escaped a blow that would have hit.
    foiled: Literal["", "parried", "dodged"] = ""


class Test(NamedTuple):
    """`figure` is an attribute, a resistance, `aZR`, `aSZ`, `BG` or `surprise`; `divisor` took a share of it."""

    who: Id
    figure: str
    needed: Sum
    roll: int
    passed: bool
    divisor: int = 1
    # The power that it is a save against.
    against: str = ""
    # The name of its roll.
    die: str = ""


class Luck(NamedTuple):
    """A row of the tables of great and unlucky castings."""

    result: str
    amount: int = 0


class Cast(NamedTuple):
    who: Id
    moment: int
    spell: str
    cost: int
    needed: Sum
    roll: int
    worked: bool
    form: str = ""
    luck: tuple[Luck, ...] = ()


LifeCause: TypeAlias = Literal[
    "wound", "heal", "bleeding", "agony", "correction", "effect", "body", "spell", "backlash"
]


class LifeChange(NamedTuple):
    """`wounds` is below 0 for healing. `text` is the expression that was typed."""

    who: Id
    cause: LifeCause
    wounds: Sum
    text: str = ""
    # The number of the step whose blow it corrects.
    corrects: Sum | None = None
    # The source and label of the effect that did it.
    effect: tuple[str, str] | None = None


class HealthChange(NamedTuple):
    who: Id
    health: Health


class EffectChange(NamedTuple):
    """Of one named effect."""

    who: Id
    effects: Annotated[tuple[Effect, ...], Limit(at_least=1)]
    begins: bool = False


class Note(NamedTuple):
    """Anything else. `number` is a round, a moment, a side, metres, PM or PD."""

    what: Literal[
        "round", "join", "leave", "side", "pass", "action", "hold", "casting", "lost_spell", "earned", "end",
        "run", "manoeuvre", "no_manoeuvre", "immune", "sees", "stuck", "barred", "unleashed", "rolled", "power",
    ]  # fmt: skip
    who: Id | None = None
    number: Sum = 0
    text: str = ""


Event: TypeAlias = Annotated[
    Blow | Test | Cast | LifeChange | HealthChange | EffectChange | Note, Tagged("is")
]


class Outcome(NamedTuple):
    fight: Fight
    events: tuple[Event, ...] = ()
