"""The moves that change the number or the level of a side's foes."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypeAlias

from karczma.app.context import Context, operation
from karczma.app.fight.bestiary.recipes import fighter_at, individual_of
from karczma.app.fight.table import Reply, make, running
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.fighters import Fighter
from karczma.fight.state import MAX_FIGHTERS, Fight, Participant

FitBy: TypeAlias = Literal["number", "level"]


def party_side(fight: Fight) -> int:
    """Where most players stand, or else the first side."""
    players = Counter(one.side for one in fight.participants if one.standing and one.fighter.player)
    return max(sorted(fight.standing_sides()), key=players.__getitem__, default=0)


class Foes:
    """Those who stand against the party, players apart. The amount is their number, or their highest level."""

    def __init__(self, context: Context, fight: Fight, by: FitBy) -> None:
        self._context, self._fight, self._by = context, fight, by
        side = party_side(fight)
        everyone = [
            one for one in fight.participants if one.standing and one.side != side and not one.fighter.player
        ]
        self._individuals = {one.id: individual_of(context, one.fighter) for one in everyone}
        self.members = [one for one in everyone if by == "number" or self._individuals[one.id]]
        self._copies: dict[int, Fighter] = {}

    @property
    def amount(self) -> int:
        return len(self.members) if self._by == "number" else max(one.fighter.level for one in self.members)

    @property
    def amounts(self) -> range:
        if not self.members:
            raise Refusal("deadly.no_foes") if self._by == "number" else Refusal("deadly.no_monsters")
        room = MAX_FIGHTERS - sum(1 for _ in self._fight.present())
        return range(1, self.amount + room + 1) if self._by == "number" else range(MAX_LEVEL + 1)

    def moves_to(self, amount: int) -> Iterator[moves.Move]:
        change = amount - self.amount
        if self._by == "level":
            for one in self.members:
                level, individual = max(0, one.fighter.level + change), self._individuals[one.id]
                if individual and level != one.fighter.level:
                    yield moves.Revise(
                        one.id, fighter_at(self._context, individual, level)._replace(name=one.fighter.name)
                    )
        elif change < 0:
            yield moves.Leave(tuple(one.id for one in self.members[change:]))
        else:
            # From the back, so that the rank and file come before a second leader.
            for number in range(change):
                model = self.members[-1 - number % len(self.members)]
                yield moves.Join(model.side, (moves.Entrant(self._copy(model, number)),))

    def _copy(self, model: Participant, number: int) -> Fighter:
        """A creature is rolled anew. Anyone else gets a double, who belongs to no group."""
        if number not in self._copies:
            fighter, individual = model.fighter, self._individuals[model.id]
            if individual:
                fresh = individual._replace(number=len(self._fight.participants) + number + MAX_FIGHTERS)
                fighter = fighter_at(self._context, fresh, fighter.level)
            else:
                fighter = fighter._replace(
                    origin=fighter.origin._replace(group="", member="", fingerprint="")
                )
            self._copies[number] = fighter
        return self._copies[number]


@operation
def change(context: Context, stamp: str, by: FitBy, amount: int) -> Reply:
    session = running(context, stamp)
    foes = Foes(context, session.state, by)
    if amount not in foes.amounts:
        raise Refusal("input.out_of_range", field="amount", low=foes.amounts[0], high=foes.amounts[-1])
    return make(context, session, *foes.moves_to(amount))
