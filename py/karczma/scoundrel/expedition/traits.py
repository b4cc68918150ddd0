"""What a hero, a boon, a twist and a rank all are: a name, and a few figures that bend the rules."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from karczma.scoundrel.cards import Bend, BlowTest, Hero, Move, Sequel

# Given the hero before a move, after it, and the move.
MoveTest: TypeAlias = Callable[[Hero, Hero, Move], bool]


class Trait(NamedTuple):
    name: str
    # Added to full health, and to what a rest on the stairs heals.
    health: int = 0
    rest: int = 0
    # As in `Bend`.
    edge: int = 0
    reach: int = 0
    cure: int = 0
    flights: int = 0
    # Added to the damage of a blow, `when` it passes the test.
    harm: int = 0
    when: BlowTest | None = None
    # Health gained or lost `upon` a move. It neither kills nor brings back the dead.
    gain: int = 0
    upon: MoveTest | None = None
    sequel: Sequel | None = None
    # Cards added to each floor, and strength to its boss. Boons have none, so a seed deals all the same floors.
    monsters: int = 0
    vermin: int = 0
    weapons: int = 0
    potions: int = 0
    boss: int = 0

    @property
    def figures(self) -> dict[str, int]:
        """For its words, which say themselves whether a figure is added or taken away."""
        return {
            name: abs(value) for name, value in self._asdict().items() if value and isinstance(value, int)
        }


def by_name(*traits: Trait) -> dict[str, Trait]:
    return {trait.name: trait for trait in traits}


def bend_of(traits: Iterable[Trait]) -> Bend:
    held = tuple(traits)
    # Whatever decides between life and death comes before anything that heals the living.
    sequels = [trait.sequel for trait in held if trait.sequel]
    sequels += [_gaining(trait.gain, trait.upon) for trait in held if trait.upon]
    return Bend(
        edge=sum(trait.edge for trait in held),
        reach=sum(trait.reach for trait in held),
        cure=sum(trait.cure for trait in held),
        flights=sum(trait.flights for trait in held),
        harms=tuple((trait.when, trait.harm) for trait in held if trait.when),
        sequels=tuple(sequels),
    )


def _gaining(gain: int, upon: MoveTest) -> Sequel:
    def sequel(before: Hero, after: Hero, move: Move) -> Hero:
        if after.health > 0 and upon(before, after, move):
            return after._replace(health=max(1, after.health + gain))
        return after

    return sequel
