"""Gives the plain rules and the forecast identical dice: each is a hash of whose turn it is and what it is for."""

from contextlib import contextmanager
from unittest.mock import patch
from zlib import crc32

import numpy as np

from karczma.dice.chance import Chance
from karczma.fight import moves, rounds, tactics
from karczma.fight.order import current_turn
from karczma.fight.play import play
from karczma.fight.rolls import Rolls
from karczma.fight.simulation import running
from karczma.fight.simulation.draws import Draws
from karczma.fight.simulation.games import Games
from karczma.fight.simulation.guises import Guises
from karczma.fight.simulation.plans import Planner

ROUNDS = 12


def _die(game, round_number, actor, name, sides):
    # A checksum alone keeps too much of the likeness of its inputs.
    text = f"{game} {round_number} {actor} {name.partition('.')[0]}"
    return (crc32(text.encode()) * 2654435761 % 2**32 * sides >> 32) + 1


class _SameDraws(Draws):
    def __init__(self, game):
        self.game, self.games = game, None

    def die(self, name, sides, count):
        return np.full(
            count, _die(self.game, self.games.round, self.games.actor, name, sides), dtype=np.int64
        )


class _SameChance(Chance):
    def __init__(self, turn, name):
        self.turn, self.name = turn, name

    def below(self, bound):
        return _die(*self.turn, self.name, bound) - 1

    def die(self, sides):
        return self.below(sides) + 1

    def premium(self, sides=10):
        return self.die(sides)


@contextmanager
def _plain_dice(turn):
    """`turn` is the game, the round and the actor, kept up to date."""
    next_round, spread = rounds.next_round, rounds.afflictions.spread_auras

    def ending(changes):
        turn[1:] = changes.fight.round, None
        next_round(changes)

    def beginning(changes):
        turn[1:] = changes.fight.round, None
        spread(changes)

    with (
        patch.object(Rolls, "stream", lambda _, name: _SameChance(turn, name)),
        patch.object(tactics, "Chance", lambda *labels: _SameChance(turn, labels[-1])),
        patch.object(rounds, "next_round", ending),
        patch.object(rounds.afflictions, "spread_auras", beginning),
    ):
        yield


def _ending(life, wounds):
    return [min(own, 2 * full) for own, full in zip(wounds, life, strict=False)]


def plain_wounds(fight, game):
    turn = [game, fight.round, None]
    with _plain_dice(turn):
        while not fight.decided and fight.round <= ROUNDS:
            due = current_turn(fight)
            turn[1:] = fight.round, due and due.who
            move = (
                moves.NextRound()
                if due is None
                else tactics.choose_move(fight, due, counted_only=True) or moves.Pass()
            )
            fight = play(fight, move).fight
    return _ending(
        [one.fighter.life for one in fight.participants], [one.wounds for one in fight.participants]
    )


def fast_wounds(fight, games):
    """For each of the games, played one at a time."""
    has_begun, fight = fight.round > 0, running.as_played(fight)
    guises, planner = Guises(), Planner(fight)
    with patch.object(running, "MAX_ROUNDS", ROUNDS):
        for game in games:
            draws = _SameDraws(game)
            draws.games = played = Games(fight, 1, draws, guises)
            for _ in running.play_out(played, planner, has_begun):
                pass
            yield _ending(played.life[:-1].tolist(), played.wounds.tolist())
