"""What a creature does besides striking: poison, breath, fear and draining, worked out for its level."""

from typing import Literal, NamedTuple, TypeAlias

from karczma.dice.formula import Formula

PowerKind: TypeAlias = Literal["poison", "breath", "fear", "drain", "other"]
# `wound`: when its attack wounds. `sight`: as the first round with it begins. `hurt`: as the round after its
# first wound begins. `round`: as each round begins. `action`: in its turn, whenever it is ready. `order`: in its
# turn, if the game master says so. Empty: it is only named, and the game master's to play.
When: TypeAlias = Literal["wound", "sight", "hurt", "round", "action", "order", ""]


class Consequence(NamedTuple):
    """What befalls a victim who passes the save at this divisor, and at none of those before it."""

    # 0 for the last, which befalls whoever passed at none.
    divisor: int = 0
    wounds: Formula | None = None
    # A condition. With no rounds it stays, unless `until_saved`: then the save is tried again each round.
    state: str = ""
    rounds: Formula | None = None
    until_saved: bool = False
    # Death comes when the rounds are over, or at once.
    fatal: bool = False
    # ŻYW lost in each round from now on.
    bleed: int = 0

    @property
    def is_harmless(self) -> bool:
        return self == Consequence(self.divisor)


class Power(NamedTuple):
    name: str
    # In KMG.
    page: int
    kind: PowerKind = "other"
    when: When = ""
    # In metres. 0 is as far as it can be seen or heard.
    range: int = 0
    # The natural attack that carries it. Empty for any blow in melee.
    attack: str = ""
    # It works only on a victim of such full ŻYW. 0 is no upper bound.
    life_from: int = 0
    life_below: int = 0
    # The number of the resistance that saves, or 0.
    resistance: int = 0
    penalty: int = 0
    # No die is rolled: a resistance of at least this passes.
    threshold: int = 0
    # From the mildest to the worst.
    consequences: tuple[Consequence, ...] = ()
    # One that is used in a turn takes the rest of the round, unless it is free.
    free: bool = False
    # The first round in which it is ready, and the rounds from one use to the next.
    first_round: int = 1
    every: int = 1
    # The powers of a kind draw on one store, such as a dragon's gas. None is a store without end.
    store: int | None = None
    cost: int = 1
    # How many foes it catches when nobody picks them. 0 is all.
    targets: int = 0
    # Points of life energy that a wound takes.
    drains: int = 0
    # The attribute that its blows take from, in place of wounding. What it takes of ŻYW heals it.
    saps: str = ""

    def carries(self, metres: int) -> bool:
        return not 0 < self.range < metres

    def reaches(self, life: int) -> bool:
        return life >= self.life_from and not 0 < self.life_below <= life
