"""The three ways to fill an order: Losuj, Aktualizuj and Ustawione."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from karczma.characters.cells import PREMIUM, SIDES
from karczma.characters.character import Character, Person, roll_dice
from karczma.characters.figures.plan import ONCE, RACE, Build, Throw
from karczma.characters.generation.orders import PICKS, Order, Picks
from karczma.characters.generation.outfitting import MAX_WEIGHT, STYLE_CHOICES, Outfitter, with_wanted_gear
from karczma.characters.generation.people import describe_person, invent_name, name_openings
from karczma.characters.generation.traits import TRAIT_KINDS, TraitKind, suitable_traits
from karczma.characters.generation.variety import Variety
from karczma.dice.chance import Chance

NAME_ATTEMPTS = 4

_NAME_PICKS = ("name0", "name1", "name2")
_PERSON_PICKS = (*PICKS, *_NAME_PICKS, "stature", "girth")
ALL_PICKS = (*_PERSON_PICKS, *TRAIT_KINDS, "outfit", "uniform")


class KeptRolls(NamedTuple):
    """The starting rolls that Aktualizuj rests on, as `<holder>/<key>`, and the picks that went with them."""

    rolls: Mapping[str, int] = MappingProxyType({})
    picks: Picks = MappingProxyType({})

    def without(self, holder: int) -> "KeptRolls":
        """Loading a file into a slot rolls that slot's dice anew."""
        rolls = {key: roll for key, roll in self.rolls.items() if not key.startswith(f"{holder}/")}
        return self._replace(rolls=rolls)


class Roller(ABC):
    """Makes an order's characters. `kept` is what Aktualizuj should use afterwards."""

    weight: int | None = None

    def __init__(self, order: Order, seed: str, kept: KeptRolls) -> None:
        self.order = order
        self.size = order.size()
        self.kept = kept
        # Three streams, so that a seed's dice do not depend on how names are made, nor either on the gear.
        self.dice = Chance(seed, "npc", "dice")
        self.chooser = Chance(seed, "npc", "picks")
        self.outfits = Chance(seed, "npc", "outfits")
        self._uniform_pick = self.outfits.fraction()
        self._uniform: list[float] = []

    def __iter__(self) -> Iterator[Character]:
        for choices in self.order.level_choices():
            yield self._character(choices)

    def _character(self, choices: Sequence[Sequence[int]]) -> Character:
        picks = self._picks()
        build, sex = self.order.settle(choices, picks)
        race_id = build.kin
        person = self._person(race_id, sex, picks) if sex else Person()
        if not build.rules.book.outfits_characters:
            return Character(build, self._rolls(build), person, weight=self.weight)
        look = manner = 0
        if self.weight is None and (build.race or build.careers):
            look, manner = (
                self._trait("look", race_id, sex, picks),
                self._trait("manner", race_id, sex, picks),
            )
        character = Character(build, self._rolls(build), person, weight=self.weight, look=look, manner=manner)
        if build.careers:
            if not self._uniform:
                shared = _stream(picks["uniform"])
                self._uniform = [shared.fraction() for _ in range(STYLE_CHOICES)]
            character = Outfitter(character, _stream(picks["outfit"]), self._uniform, self.weight).outfit()
        return with_wanted_gear(character, self.order.gear) if self.order.gear else character

    @abstractmethod
    def _rolls(self, build: Build) -> tuple[int, ...]: ...

    def _picks(self) -> dict[str, float]:
        draw, draw_outfit = self.chooser.fraction, self.outfits.fraction
        picks = {name: draw() for name in _PERSON_PICKS}
        picks.update(
            look=draw_outfit(), manner=draw_outfit(), outfit=draw_outfit(), uniform=self._uniform_pick
        )
        return picks

    def _person(self, race_id: str, sex: str, picks: dict[str, float]) -> Person:
        book = self.order.rules.book
        name = invent_name(race_id, sex, [picks[key] for key in _NAME_PICKS], book)
        return describe_person(race_id, sex, name, picks["stature"], picks["girth"], book)

    def _trait(self, kind: TraitKind, race_id: str, sex: str, picks: dict[str, float]) -> int:
        options = suitable_traits(kind, race_id, sex, self.order.rules.book)
        return options[int(picks[kind] * len(options))]

    def _key(self, throw: Throw) -> str:
        holder = self.order.requests[throw.holder].slot if throw.holder < RACE else throw.holder
        return f"{holder}/{throw.key}"


def _stream(pick: float) -> Chance:
    """All of an outfit follows from one pick, which Aktualizuj can keep."""
    return Chance(int(pick * 2**53))


class Fresh(Roller):
    """Losuj: every character is rolled anew, and the last one's starting rolls are kept.

    `others` are those whom the new ones will join, and should not be mistaken for.
    """

    def __init__(self, order: Order, seed: str, kept: KeptRolls, others: Iterable[Character] = ()) -> None:
        super().__init__(order, seed, kept)
        self.variety = Variety(others)

    def __iter__(self) -> Iterator[Character]:
        for character in super().__iter__():
            self.variety.add(character)
            yield character
        pairs = zip(character.build.plan.throws, character.rolls, strict=True)
        rolls = {self._key(throw): roll for throw, roll in pairs if throw.span == ONCE}
        self.kept = KeptRolls(rolls, self._last_picks)

    def _rolls(self, build: Build) -> tuple[int, ...]:
        # As `roll_dice` would, written out: this is a fifth of a large roll's time.
        repeats, draw, rolls = build.repeats, self.dice.fraction, []
        for die, span, _, _, _ in build.plan.throws:
            total, sides, left = 0, SIDES[die], repeats[span]
            while left:
                face = int(draw() * sides) + 1
                total += face
                if face < sides or die != PREMIUM:
                    left -= 1
            rolls.append(total)
        return tuple(rolls)

    def _picks(self) -> dict[str, float]:
        self._last_picks = super()._picks()
        return self._last_picks

    def _person(self, race_id: str, sex: str, picks: dict[str, float]) -> Person:
        rules = self.order.rules
        if rules.by_the_book or rules.book.varies_all_names:
            picks["name0"] = self.variety.opening(name_openings(race_id, rules.book), picks["name0"])
        person = super()._person(race_id, sex, picks)
        for _ in range(NAME_ATTEMPTS):
            if person.name not in self.variety.names:
                break
            picks.update({key: self.chooser.fraction() for key in _NAME_PICKS})
            person = person._replace(
                name=invent_name(race_id, sex, [picks[key] for key in _NAME_PICKS], rules.book)
            )
        return person

    def _trait(self, kind: TraitKind, race_id: str, sex: str, picks: dict[str, float]) -> int:
        options = suitable_traits(kind, race_id, sex, self.order.rules.book)
        picks[kind] = self.variety.trait(kind, options, picks[kind])
        return options[int(picks[kind] * len(options))]


class Updated(Roller):
    """Aktualizuj: one career. A starting roll is drawn only if none is kept; levels are rolled again."""

    def _rolls(self, build: Build) -> tuple[int, ...]:
        repeats, kept = build.repeats, dict(self.kept.rolls)
        rolls = []
        for throw in build.plan.throws:
            roll = roll_dice(self.dice, throw.die, repeats[throw.span])
            rolls.append(kept.setdefault(self._key(throw), roll) if throw.span == ONCE else roll)
        self.kept = self.kept._replace(rolls=kept)
        return tuple(rolls)

    def _picks(self) -> dict[str, float]:
        picks = {**super()._picks(), **self.kept.picks}
        self.kept = self.kept._replace(picks=picks)
        return picks


def weighted_rolls(build: Build, weight: int) -> tuple[int, ...]:
    repeats = build.repeats
    return tuple([SIDES[one.die] * weight // MAX_WEIGHT * repeats[one.span] for one in build.plan.throws])


class Weighted(Roller):
    """Ustawione: each die counts its sides times Waga over 100. Nobody in particular, so no name."""

    weight: int

    def __init__(self, order: Order, seed: str, kept: KeptRolls, weight: int) -> None:
        super().__init__(order, seed, kept)
        self.weight = weight

    def _rolls(self, build: Build) -> tuple[int, ...]:
        return weighted_rolls(build, self.weight)

    def _picks(self) -> dict[str, float]:
        return super()._picks() | {"outfit": 0.0, "uniform": 0.0}

    def _person(self, race_id: str, sex: str, picks: dict[str, float]) -> Person:
        size = self.weight / MAX_WEIGHT
        return describe_person(race_id, sex, "", size, size, self.order.rules.book)
