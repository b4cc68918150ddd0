"""Everything that can be done in a fight. Fighters are named by their ids."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from karczma.characters.effects import Effect
from karczma.fight.distance import USUAL_GAIT, Gait
from karczma.fight.fighters import Fighter, Order
from karczma.fight.odds import ORDINARY, Circumstances

# Results of real dice, by the names of the rolls. The rest are rolled for the user.
Typed: TypeAlias = Mapping[str, int]
UNTYPED: Typed = MappingProxyType({})

# The delays of common actions, in segments (KG 82).
ACTION_DELAYS = {"shout": 1, "draw": 1, "sentence": 2, "belt": 2, "bag": 3, "backpack": 10}


class Entrant(NamedTuple):
    """A person as the fight sees them."""

    fighter: Fighter
    wounds: int = 0
    magic: int = 0
    missiles: int = 0
    effects: tuple[Effect, ...] = ()
    person: str = ""


class Join(NamedTuple):
    """Whoever has been in this fight before comes back to their own place in it."""

    side: int
    entrants: tuple[Entrant, ...]
    players: bool = False


class Leave(NamedTuple):
    """The `dismissed` are taken out as if they had never come, and earn nobody any PD."""

    who: tuple[int, ...]
    dismissed: bool = False


class ChangeSide(NamedTuple):
    who: tuple[int, ...]
    side: int


class Revise(NamedTuple):
    """New figures for a fighter, who keeps their wounds and their place."""

    who: int
    fighter: Fighter


class Arrange(NamedTuple):
    """What is left as None stays as it is. The distance is set before the fight begins."""

    distance: int | None = None
    name: str | None = None
    side_names: tuple[str, ...] | None = None


class SetPlayer(NamedTuple):
    who: tuple[int, ...]
    player: bool


class SetCarrying(NamedTuple):
    who: tuple[int, ...]
    carries: bool | None


class NextRound(NamedTuple):
    """Begins the fight, or gives up what is left of a round."""


class Strike(NamedTuple):
    """By whoever has the turn. With no `type`, the best one. With `wounds`, it hits for so much."""

    target: int
    type: str | None = None
    how: Circumstances = ORDINARY
    rolls: Typed = UNTYPED
    wounds: int | None = None


class Run(NamedTuple):
    """Whoever has the turn, and no foe in reach, spends the round closing in."""

    gait: Gait = USUAL_GAIT


class Pass(NamedTuple):
    """Whoever has the turn lets it go by."""


class Act(NamedTuple):
    """Something that takes time and needs no roll. `name` is one of ACTION_DELAYS, or the user's own."""

    who: tuple[int, ...]
    name: str
    delay: int


class Step(NamedTuple):
    """A few metres towards the nearest foe while fighting, or below 0 away from them."""

    who: tuple[int, ...]
    metres: int


class Hold(NamedTuple):
    """Take up another attack. Once the fight has begun, drawing a weapon takes its time."""

    who: int
    attack: int


class Declare(NamedTuple):
    who: int
    manoeuvre: str


class BeginSpell(NamedTuple):
    """Before the fight has begun it is cast at once, with these dice."""

    who: int
    order: Order
    rolls: Typed = UNTYPED
    amount: int | None = None


class CastSpell(NamedTuple):
    """By whoever has the turn, at the targets that they declared unless others are named."""

    targets: tuple[int, ...] | None = None
    rolls: Typed = UNTYPED
    # The total of real dice of wounds or healing.
    amount: int | None = None


class UsePower(NamedTuple):
    """A breath, a gaze or a howl, by its name."""

    who: int
    power: str
    targets: tuple[int, ...]
    rolls: Typed = UNTYPED


class ChangeLife(NamedTuple):
    """`text` is the expression that gave the amount."""

    who: tuple[int, ...]
    cause: Literal["wound", "heal", "correction"]
    wounds: int
    text: str = ""
    corrects: int | None = None


class TestFigure(NamedTuple):
    who: tuple[int, ...]
    figure: str
    modifier: int = 0
    rolls: Typed = UNTYPED
    divisor: int = 1


class Surprise(NamedTuple):
    who: tuple[int, ...]
    ambush: bool = False
    rolls: Typed = UNTYPED


class Affect(NamedTuple):
    """Gives one named effect."""

    who: tuple[int, ...]
    effects: tuple[Effect, ...]


class Lift(NamedTuple):
    who: int
    # The effect's source and label.
    name: tuple[str, str]


class End(NamedTuple):
    # Each share of the experience: who, and how many PD.
    awards: tuple[tuple[int, int], ...] = ()


# Made for each of several fighters.
ForEach: TypeAlias = (
    Leave | ChangeSide | SetPlayer | SetCarrying | Act | Step | ChangeLife | TestFigure | Surprise | Affect
)
Move: TypeAlias = (
    ForEach
    | Join
    | Revise
    | Arrange
    | NextRound
    | Strike
    | Run
    | Pass
    | Hold
    | Declare
    | UsePower
    | BeginSpell
    | CastSpell
    | Lift
    | End
)
