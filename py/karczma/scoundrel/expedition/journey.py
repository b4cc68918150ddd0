"""An expedition: its floors, the stairs between them, its end and its score."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, TypeAlias

from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.scoundrel.cards import Hero, Move, Weapon
from karczma.scoundrel.expedition.catalogue import HEROES, RANKS
from karczma.scoundrel.expedition.floors import FLOORS, Route, floor_deck, route_of
from karczma.scoundrel.expedition.traits import Trait, bend_of
from karczma.scoundrel.game import Game, Outcome
from karczma.scoundrel.settings import Settings
from karczma.shapes import Between, Limit, OneOf

FLOOR_POINTS = 20
# The suit of a weapon from the floor above, which tells it from the same diamond in this floor's deck.
BROUGHT = "d"

# On the stairs, the move is the boon that is taken.
Choice: TypeAlias = Move | Trait


class Charter(NamedTuple):
    """All that is settled before the first card."""

    seed: Annotated[str, Limit(MAX_SEED_LENGTH)]
    hero: Annotated[str, OneOf(HEROES)]
    rank: Annotated[int, Between(1, len(RANKS))]


@dataclass(frozen=True)
class Expedition:
    """An immutable position.

    >>> Expedition.begin(Charter("karczma", "knight", 1)).play("avoid").outcome
    'playing'
    """

    charter: Charter
    # Each as it ended, and last the one on the table.
    floors: tuple[Game, ...] = ()
    boons: tuple[Trait, ...] = ()

    @classmethod
    def begin(cls, charter: Charter) -> "Expedition":
        return cls(charter)._descend()

    @property
    def game(self) -> Game:
        return self.floors[-1]

    @property
    def route(self) -> Route:
        return route_of(self.charter.seed)

    @property
    def outcome(self) -> Outcome:
        return "playing" if self.offer else self.game.outcome

    @property
    def offer(self) -> tuple[Trait, ...]:
        """The boons to choose from, on the stairs below a floor that has been cleared."""
        is_on_stairs = self.game.outcome == "won" and len(self.floors) < len(FLOORS)
        return self.route.offers[len(self.floors) - 1] if is_on_stairs else ()

    @property
    def points(self) -> list[int]:
        """For each floor that has been cleared."""
        return [FLOOR_POINTS + game.hero.health for game in self.floors if game.outcome == "won"]

    @property
    def score(self) -> int:
        return sum(self.points)

    @property
    def traits(self) -> tuple[Trait, ...]:
        """Those that hold on every floor from here."""
        return (HEROES[self.charter.hero], *RANKS[: self.charter.rank], *self.boons)

    def choices(self) -> list[Choice]:
        """Taking the weapon off or putting it on is not listed."""
        return [*self.offer, *self.game.legal_moves()]

    def read(self, text: str) -> Choice:
        """A move in its text form, or a boon by its name."""
        if self.outcome != "playing":
            raise Refusal("scoundrel.game_over")
        switches: list[Choice] = [] if self.offer else ["avoid", "off", "on"]
        for choice in self.choices() + switches:
            if text == (choice.name if isinstance(choice, Trait) else str(choice)):
                return choice
        raise Refusal("expedition.bad_move")

    def play(self, choice: Choice) -> "Expedition":
        if not isinstance(choice, Trait):
            return Expedition(self.charter, (*self.floors[:-1], self.game.play(choice)), self.boons)
        if choice not in self.offer:
            raise Refusal("expedition.bad_move")
        return replace(self, boons=(*self.boons, choice))._descend()

    def _descend(self) -> "Expedition":
        """The hero rests, and keeps the weapon without its wear. More full health comes filled."""
        depth = len(self.floors)
        traits = (*self.traits, self.route.twists[depth])
        full = sum(trait.health for trait in traits)
        hero = Hero(full, bend=bend_of(traits))
        if depth:
            left, grown = self.game.hero, max(0, full - self.game.settings.health)
            health = min(full, left.health + grown + sum(trait.rest for trait in traits))
            weapon = Weapon(left.weapon.value, BROUGHT) if left.weapon else None
            hero = hero._replace(health=health, weapon=weapon, honed=left.honed)
        deck = floor_deck(self.charter.seed, depth, traits)
        return replace(self, floors=(*self.floors, Game.deal(deck, Settings(health=full), hero)))
