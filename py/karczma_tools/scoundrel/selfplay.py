"""Hundreds of games played side by side in numpy, a whole room at a time, for training."""

from typing import NamedTuple

import numpy as np

from karczma.scoundrel.coach.endgame import MOST_UNSEEN, Endgame
from karczma.scoundrel.coach.network import (
    Floats,
    Network,
    Whole,
    chance_of,
    describe_dungeons,
    describe_heroes,
)
from karczma.scoundrel.coach.rooms import Outcomes, room_outcomes
from karczma.scoundrel.model import POTION, WEAPON, Model, promise
from karczma.scoundrel.settings import NORMAL, Settings

# These games have other health and other suits, so that the advice holds at other difficulties.
VARIED_SHARE = 0.35
# These rooms are played at random, so that the chances after a poor move are learned too.
EXPLORING_SHARE = 0.04
ENDGAME_BUDGET = 300

_VALUES = np.arange(2, 15, dtype=np.int32)
_SUITS = np.array([0, 0, WEAPON, POTION], dtype=np.int32)[:, None] + _VALUES
_NORMAL_TOPS = np.array([NORMAL.clubs, NORMAL.spades, NORMAL.diamonds, NORMAL.hearts], dtype=np.int32)
# Varied games lean to the hard side, where there is more to learn: the four suits, then health.
_LEANINGS = (0.5, 0.5, -0.7, -0.7, -0.5)
_WIDTH = _SUITS.size + 4
_CERTAIN = np.float32(30)


class Lesson(NamedTuple):
    """Positions between rooms, and what each proved to be worth once its next room was dealt."""

    dungeons: Floats
    heroes: Floats
    chances: Floats


class SelfPlay:
    """A finished game is replaced by a new one at once, so all stages of a game are always in play."""

    def __init__(self, count: int, random: np.random.Generator) -> None:
        self.finished = self.normal_finished = self.normal_won = 0
        self._random = random
        self._games = np.arange(count, dtype=np.int32)
        # The room, then the dungeon; `_unseen` counts the top cards of the dungeon.
        self._cards = np.zeros((count, _WIDTH), dtype=np.int32)
        self._unseen, self._health, self._full_health, self._weapon, self._reach = np.zeros(
            (5, count), dtype=np.int32
        )
        self._may_avoid, self._normal, self._entering = np.zeros((3, count), dtype=np.bool_)
        self._waiting: tuple[Whole, Floats, Floats] | None = None
        self._deal(self._games)

    def _deal(self, games: Whole) -> None:
        random, count = self._random, len(games)
        normal = random.random(count) >= VARIED_SHARE
        strays = random.laplace(_LEANINGS, 1, (count, 5)) * ~normal[:, None]
        tops = np.clip(_NORMAL_TOPS + strays[:, :4].round(), 3, 14)
        decks = (_SUITS * (tops[:, :, None] >= _VALUES)).reshape(count, _SUITS.size)
        order = np.argsort(random.random(decks.shape) + (decks == 0), axis=1)
        self._cards[games, :-4] = np.take_along_axis(decks, order, axis=1)
        self._unseen[games] = (decks > 0).sum(axis=1, dtype=np.int32) - 4
        health = np.clip(NORMAL.health + (4 * strays[:, 4]).round(), 4, 45)
        self._health[games] = self._full_health[games] = health
        self._weapon[games] = self._reach[games] = 0
        self._may_avoid[games], self._normal[games], self._entering[games] = True, normal, False

    def play_room(self, network: Network, *, exact_endgames: bool) -> Lesson | None:
        """With `exact_endgames`, the room where the coach starts counting is worth that count."""
        count, rooms, dungeons = len(self._games), self._cards[:, :4], self._cards[:, 4:]
        size = (dungeons > 0).sum(axis=1, dtype=np.int32)
        faced = room_outcomes(rooms, self._health, self._full_health, self._weapon, self._reach)
        fleeing = self._games[self._may_avoid & (size > 0)]
        fled = Outcomes(
            fleeing, self._health[fleeing], self._weapon[fleeing], self._reach[fleeing], fleeing * 0
        )
        options = Outcomes(*(np.concatenate(pair) for pair in zip(faced, fled, strict=True)))
        longer = dungeons[fleeing]
        np.put_along_axis(longer, size[fleeing, None] + np.arange(4, dtype=np.int32), rooms[fleeing], axis=1)
        piles, owners = np.vstack([dungeons, longer]), np.concatenate([self._games, fleeing])
        pile_of = np.concatenate([faced.game, count + np.arange(len(fleeing), dtype=np.int32)])

        seen = describe_dungeons(piles, self._unseen[owners], self._full_health[owners])
        heroes = describe_heroes(
            options.health, self._full_health[options.game], options.weapon, options.reach, options.carried
        )
        logits = network.layers(seen, heroes, pile_of)[2]
        cleared = rooms[:, 3] == 0
        logits[cleared[options.game]] = _CERTAIN
        best = np.full(count, -np.inf, dtype=np.float32)
        np.maximum.at(best, options.game, logits)
        chances = chance_of(best)
        for game in self._games[self._entering & exact_endgames].tolist():
            chances[game] = self._count_endgame(game, float(chances[game]))
        lesson = self._waiting and Lesson(*self._waiting[1:], chances[self._waiting[0]])

        chosen = self._choose(options.game, logits)
        going = self._games[(chosen >= 0) & ~cleared]
        picks = chosen[going]
        self._waiting = (going, seen[pile_of[picks]], heroes[picks])
        self._advance(Outcomes(*(part[picks] for part in options)), piles[pile_of[picks]])
        ended = self._games[(chosen < 0) | cleared]
        self.finished += len(ended)
        self.normal_finished += int(self._normal[ended].sum())
        self.normal_won += int((self._normal & (chosen >= 0))[ended].sum())
        self._deal(ended)
        return lesson

    def _count_endgame(self, game: int, estimate: float) -> float:
        """The chance of the best way through the room; at least the estimate if the budget ends first."""
        cards, top = self._cards[game].astype(np.uint8).tobytes().rstrip(b"\0"), 4 + int(self._unseen[game])
        room, unseen, buried = cards[:4], cards[4:top], cards[top:]
        health, weapon, reach = int(self._health[game]), int(self._weapon[game]), int(self._reach[game])
        model = Model(Settings(health=int(self._full_health[game])))
        outcomes = [
            (outcome, buried)
            for outcome in sorted(model.face(room, health, weapon, reach), key=promise, reverse=True)
        ]
        if self._may_avoid[game] and len(cards) > 4:
            outcomes.insert(1, (((b"", weapon, reach), health, b""), buried + room))
        endgame, best = Endgame(model), 0.0
        for (state, left, _), under in outcomes:
            chance = endgame.chance(state, left, unseen, under, ENDGAME_BUDGET - endgame.expanded)
            if chance is None:
                return max(best, estimate)
            if (best := max(best, chance)) == 1:
                break
        return best

    def _choose(self, game: Whole, logits: Floats) -> Whole:
        """The option that each game takes, or -1 where there is none."""
        count = len(self._games)
        exploring = self._random.random(count) < EXPLORING_SHARE
        appeal = logits + exploring[game] * self._random.random(len(game), dtype=np.float32) * 4
        most = np.full(count, -np.inf, dtype=np.float32)
        np.maximum.at(most, game, appeal)
        chosen = np.full(count, -1, dtype=np.int32)
        winners = np.flatnonzero(appeal == most[game])
        chosen[game[winners]] = winners
        return chosen

    def _advance(self, taken: Outcomes, dungeons: Whole) -> None:
        games, carries = taken.game, taken.carried > 0
        cards = np.zeros((len(games), _WIDTH), dtype=np.int32)
        cards[:, 0], cards[:, 1:-3] = taken.carried, dungeons
        cards[~carries, :-1] = cards[~carries, 1:]
        self._cards[games], self._may_avoid[games] = cards, carries
        unseen = self._unseen[games]
        self._unseen[games] = np.maximum(unseen - 4 + carries, 0)
        self._entering[games] = (unseen > MOST_UNSEEN) & (self._unseen[games] <= MOST_UNSEEN)
        self._health[games], self._weapon[games], self._reach[games] = taken.health, taken.weapon, taken.reach
