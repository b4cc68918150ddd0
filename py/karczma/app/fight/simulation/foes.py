"""Changing the number or the level of a side's foes."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypeAlias

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.fight.bestiary.recipes import individual_of, monster_at
from karczma.app.fight.game import running
from karczma.app.fight.table import Press, Reply, joining
from karczma.characters.character import Character
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.characters.generation.people import invent_name
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.entrants import entrant_of, finished_fighter
from karczma.fight.state import MAX_FIGHTERS, Fight, Participant

FitBy: TypeAlias = Literal["number", "level"]


def party_side(fight: Fight) -> int:
    """Where most players stand, or else the first side."""
    players = Counter(one.side for one in fight.participants if one.standing and one.player)
    return max(sorted(fight.standing_sides()), key=players.__getitem__, default=0)


class Foes:
    """Those who stand against the party, players apart. The amount is their number, or their highest level."""

    def __init__(self, context: Context, fight: Fight, by: FitBy) -> None:
        self._context, self._fight, self._by = context, fight, by
        side = party_side(fight)
        everyone = [one for one in fight.participants if one.standing and one.side != side and not one.player]
        self._people = {one.id: people.load(context, one.person) for one in everyone}
        self._individuals = {who: individual_of(context, person) for who, person in self._people.items()}
        self.members = [one for one in everyone if by == "number" or self._individuals[one.id]]
        self._copies: dict[int, Character] = {}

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
        """For a trial, in which nobody is kept."""
        yield from (moves.Revise(who, finished_fighter(person)) for who, person in self.regrown(amount))
        yield moves.Leave(self.dismissed(amount), dismissed=True)
        yield from (moves.Join(side, (entrant_of(person),)) for side, person in self.added(amount))

    def regrown(self, amount: int) -> Iterator[tuple[int, Character]]:
        """Whatever was written on them stays."""
        for one in self.members if self._by == "level" else ():
            level, individual = max(0, one.fighter.level + amount - self.amount), self._individuals[one.id]
            if individual and level != one.fighter.level:
                new = monster_at(self._context, individual, level)
                old, person = monster_at(self._context, individual, one.fighter.level), self._people[one.id]
                yield one.id, _grown(person, old, new)

    def dismissed(self, amount: int) -> tuple[int, ...]:
        return tuple(one.id for one in self.members[amount:]) if self._by == "number" else ()

    def added(self, amount: int) -> Iterator[tuple[int, Character]]:
        """From the back, so that the rank and file come before a second leader."""
        for number in range(amount - self.amount if self._by == "number" else 0):
            model = self.members[-1 - number % len(self.members)]
            yield model.side, self._copy(model, number)

    def _copy(self, model: Participant, number: int) -> Character:
        """A creature is rolled anew. Anyone else gets a double, under a name of its own."""
        if number not in self._copies:
            person = self._people[model.id].as_stranger()._replace(wounds=0, effects=())
            if individual := self._individuals[model.id]:
                fresh = individual._replace(number=len(self._fight.participants) + number + MAX_FIGHTERS)
                person = monster_at(self._context, fresh, model.fighter.level)
            elif person.person.name and person.person.sex and person.build.race:
                person = person._replace(person=person.person._replace(name=self._new_name(person)))
            self._copies[number] = person
        return self._copies[number]

    def _new_name(self, person: Character) -> str:
        assert person.build.race
        taken = {one.fighter.name for one in self._fight.participants}
        taken |= {one.person.name for one in self._copies.values()}
        chance = Chance(self._fight.seed, "doubles", len(taken))
        names = (
            invent_name(person.build.race.kin, person.person.sex, [chance.fraction() for _ in range(3)])
            for _ in range(MAX_FIGHTERS)
        )
        return next((name for name in names if name not in taken), person.person.name)


def _grown(person: Character, old: Character, new: Character) -> Character:
    """`old` and `new` are it as rolled, at its level and at the next. What the game master changed in it stays."""
    follows = [
        name
        for name in ("gear", "skin", "spells", "magic_points")
        if getattr(person, name) == getattr(old, name)
    ]
    grown = {
        name: getattr(new, name) for name in ("build", "rolls", "learned", "training", "nature", *follows)
    }
    typed = dict(pair for pair in person.overwritten if pair not in old.overwritten)
    return person._replace(
        **grown,
        modifiers=(*new.modifiers, *(one for one in person.modifiers if one not in old.modifiers)),
        overwritten=tuple(sorted((dict(new.overwritten) | typed).items())),
    )


@operation
def change(context: Context, stamp: str, by: FitBy, amount: int) -> Reply:
    session = running(context, stamp)
    foes, press = Foes(context, session.state, by), Press(context, session)
    if amount not in foes.amounts:
        raise Refusal("input.out_of_range", field="amount", low=foes.amounts[0], high=foes.amounts[-1])
    press.edit(person for _, person in foes.regrown(amount))
    joins = [joining(context, side, [person]) for side, person in foes.added(amount)]
    press.make(moves.Leave(foes.dismissed(amount), dismissed=True), *joins)
    return press.finish()
