"""What a creature does besides striking: poison, breath, fear and draining, worked out for its level."""

from typing import Literal, NamedTuple, TypeAlias

PowerKind: TypeAlias = Literal["poison", "breath", "fear", "drain", "other"]
# `wound`: when its attack wounds. `sight`: as the first round with it begins. `hurt`: as the round after its
# first wound begins. `round`: as each round begins. `action`: in place of a blow. Empty: the game master's to play.
When: TypeAlias = Literal["wound", "sight", "hurt", "round", "action", ""]


class Amount(NamedTuple):
    """`flat` plus `times` the sum of the dice."""

    flat: int = 0
    dice: int = 0
    sides: int = 0
    times: int = 1

    @property
    def least(self) -> int:
        return self.flat + self.dice * self.times

    @property
    def most(self) -> int:
        return self.flat + self.dice * self.sides * self.times


class Consequence(NamedTuple):
    """What befalls a victim whose k100 is at most the resistance over `divisor`, less the power's penalty."""

    # 0 for the last, which befalls whoever passed none of the others.
    divisor: int = 0
    wounds: Amount = Amount()
    # A condition. With no rounds it stays, unless `until_saved`: then the save is tried again each round.
    state: str = ""
    rounds: Amount = Amount()
    until_saved: bool = False
    # Death comes when the rounds are over, or at once.
    fatal: bool = False
    # ŻYW lost in each round from now on.
    bleed: int = 0


class Power(NamedTuple):
    name: str
    # In KMG.
    page: int
    kind: PowerKind = "other"
    when: When = ""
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
    # Of an action: its segments, its first round in a fight, the rounds until the next, and how many it has.
    delay: int = 0
    first_round: int = 1
    every: int = 1
    uses: int = 0
    # How many foes it catches when nobody picks them. 0 is all.
    targets: int = 0
    # Points of life energy that a wound takes.
    drains: int = 0
    # The creature heals by the wounds that it gives.
    feeds: bool = False

    def reaches(self, life: int) -> bool:
        return life >= self.life_from and not 0 < self.life_below <= life
