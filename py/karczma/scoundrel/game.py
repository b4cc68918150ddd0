"""A game of Scoundrel: rooms, avoiding, the end and the score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from karczma.errors import Refusal
from karczma.scoundrel.cards import Card, Face, Hero, Monster, Move, Potion, card_order
from karczma.scoundrel.settings import NORMAL, ROOM_SIZE, Settings

Outcome = Literal["playing", "won", "lost"]
AvoidBar = Literal["started", "twice", "thrice", "last", "guarded"]


@dataclass(frozen=True)
class Knowledge:
    """All that the player knows. The dungeon is `unseen` in some order, then `buried` in this order."""

    settings: Settings
    hero: Hero
    room: tuple[Card, ...]
    # Cards to face before the next room is dealt, or the game is won.
    to_face: int
    can_avoid: bool
    unseen: tuple[Card, ...]
    buried: tuple[Card, ...]


@dataclass(frozen=True)
class Game:
    """An immutable position, with the deal and the moves that led to it.

    >>> from karczma.scoundrel.cards import shuffled_deck
    >>> game = Game.deal(shuffled_deck(NORMAL, "karczma"))
    >>> game.play("avoid").can_avoid
    False
    """

    settings: Settings
    deck: tuple[Card, ...]
    # As they came in, and as they are now.
    entrant: Hero
    hero: Hero
    dungeon: tuple[Card, ...]
    # In room order: the carried card first, then as dealt.
    room: tuple[Card, ...] = ()
    # The same cards where they lie on the table, so that the carried one keeps its place.
    places: tuple[Card | None, ...] = (None,) * ROOM_SIZE
    discard: tuple[Card, ...] = ()
    history: tuple[Move, ...] = ()
    room_number: int = 0
    # How many cards this room was dealt with.
    room_size: int = 0
    # How many cards at the top of the dungeon have never been turned up.
    unseen_count: int = 0

    @classmethod
    def deal(cls, deck: Iterable[Card], settings: Settings = NORMAL, hero: Hero | None = None) -> "Game":
        cards, hero = tuple(deck), hero or Hero(settings.health)
        return cls(settings, cards, hero, hero, cards, unseen_count=len(cards))._next_room()

    @property
    def outcome(self) -> Outcome:
        if self.hero.health <= 0:
            return "lost"
        return "playing" if self.room else "won"

    @property
    def to_face(self) -> int:
        return len(self.room) - 1 if self.room_size == ROOM_SIZE else len(self.room)

    @property
    def avoid_bar(self) -> AvoidBar | None:
        """Why this room cannot be avoided."""
        if not self.dungeon:
            return "last"
        if len(self.room) < self.room_size:
            return "started"
        in_a_row = 1 + self.hero.bend.flights
        if self.history[-in_a_row:] == ("avoid",) * in_a_row:
            return "twice" if in_a_row == 1 else "thrice"
        return "guarded" if any(card.guards for card in self.room) else None

    @property
    def can_avoid(self) -> bool:
        return self.outcome == "playing" and self.avoid_bar is None

    @property
    def monsters_left(self) -> int:
        """The summed strength of the monsters in the dungeon and the room."""
        return sum(card.value for card in self.dungeon + self.room if isinstance(card, Monster))

    @property
    def bonus(self) -> int:
        if self.settings.potion_bonus and self.outcome == "won" and self.hero.health == self.settings.health:
            for move in self.history[-1:]:
                if isinstance(move, Face) and isinstance(move.card, Potion):
                    return move.card.value
        return 0

    @property
    def score(self) -> int | None:
        """None until the game has ended."""
        if self.outcome == "playing":
            return None
        return self.hero.health - self.monsters_left + self.bonus

    def legal_moves(self) -> list[Move]:
        """Every way to face a card, and avoiding. Taking the weapon off or putting it on is not listed."""
        if self.outcome != "playing":
            return []
        moves: list[Move] = [move for card in self.room for move in card.moves(self.hero, self.settings)]
        if self.can_avoid:
            moves.append("avoid")
        return moves

    def play(self, move: Move) -> "Game":
        if move in ("off", "on"):
            if self.hero.weapon is None:
                raise Refusal("scoundrel.no_weapon")
            return replace(self, hero=self.hero._replace(weapon_on=move == "on"))
        if self.outcome != "playing":
            raise Refusal("scoundrel.game_over")
        return self._face(move) if isinstance(move, Face) else self._avoid()

    def play_all(self, moves: Iterable[Move]) -> "Game":
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def positions(self) -> Iterator["Game"]:
        """The game as dealt, then after each move of its history."""
        game = Game.deal(self.deck, self.settings, self.entrant)
        yield game
        for move in self.history:
            game = game.play(move)
            yield game

    def knowledge(self) -> Knowledge:
        unseen = tuple(sorted(self.dungeon[: self.unseen_count], key=card_order))
        buried = self.dungeon[self.unseen_count :]
        return Knowledge(self.settings, self.hero, self.room, self.to_face, self.can_avoid, unseen, buried)

    def _face(self, move: Face) -> "Game":
        if move.card not in self.room:
            raise Refusal("scoundrel.not_in_room", card=str(move.card))
        hero = self.hero.after(move, self.settings)
        kept = hero.held
        game = replace(
            self,
            hero=hero,
            room=tuple(card for card in self.room if card != move.card),
            places=tuple(None if card == move.card else card for card in self.places),
            discard=(*self.discard, *(card for card in (*self.hero.held, move.card) if card not in kept)),
            history=(*self.history, move),
        )
        return game._next_room() if game.outcome == "playing" and game.to_face == 0 else game

    def _avoid(self) -> "Game":
        if bar := self.avoid_bar:
            raise Refusal(f"scoundrel.avoid_{bar}")
        return replace(
            self,
            hero=self.hero.after("avoid", self.settings),
            dungeon=self.dungeon + self.room,
            room=(),
            places=(None,) * ROOM_SIZE,
            history=(*self.history, "avoid"),
        )._next_room()

    def _next_room(self) -> "Game":
        dealt = self.dungeon[: ROOM_SIZE - len(self.room)]
        waiting = iter(dealt)
        return replace(
            self,
            hero=self.hero._replace(healed=False, fought=False),
            dungeon=self.dungeon[len(dealt) :],
            room=self.room + dealt,
            places=tuple(card or next(waiting, None) for card in self.places),
            room_number=self.room_number + 1,
            room_size=len(self.room) + len(dealt),
            unseen_count=max(0, self.unseen_count - len(dealt)),
        )
