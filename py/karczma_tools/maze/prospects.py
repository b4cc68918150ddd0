"""Fits the weights of the review's prospects to bots' games, and checks the review on other games.

`python -m karczma_tools.maze.prospects fit` prints new `WEIGHTS`. With `check` it prints how often
the stated prospects come true, and how a better turn fares against the turn played when both are played out.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from karczma.dice.chance import Chance
from karczma.maze import review
from karczma.maze.bots import play_out
from karczma.maze.game import Game
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.legality import refusal
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import GameState, play
from karczma.work import finish
from karczma_tools.maze.self_play import bots_game

FITTED_GAMES = 300
CHECKED_GAMES = 100
REVIEWED_GAMES = 30
PLAYOUTS = 3


def mixed_game(seed: str, levels: Sequence[str]) -> Game:
    return bots_game(seed, Chance(seed).shuffled(HEROES)[: len(levels)], levels)


def positions(series: str, games: int) -> Iterator[tuple[Position, int]]:
    """The start of each turn of normal bots' games, half of them for two, with the seat that won."""
    for number in range(games):
        game = mixed_game(f"{series}-{number}", ["normal"] * (2, 3, 2, 4)[number % 4])
        counts, winner = review.stops(game), game.state.position.finder
        if winner is not None:
            yield from ((game.state_after(counts[turn.start]).view(), winner) for turn in review.turns(game))


def fit() -> None:
    """The most likely weights, by Newton's method, with a slight pull to zero that keeps them finite."""
    cases = [
        (np.array(finish(review.features_of(view)), float), winner)
        for view, winner in positions("fit", FITTED_GAMES)
    ]
    weights = np.zeros(len(review.WEIGHTS))
    for _ in range(15):
        slope, curvature = -0.1 * weights, 0.1 * np.eye(len(weights))
        for features, winner in cases:
            odds = np.exp(features @ weights)
            chances = odds / odds.sum()
            spread = features - chances @ features
            slope += spread[winner]
            curvature += spread.T @ (spread * chances[:, None])
        weights += np.linalg.solve(curvature, slope)
    print(f"WEIGHTS = {tuple(weights.round(2).tolist())}  # from {len(cases)} turns")


def wins(state: GameState, seat: int) -> float:
    """The share of playouts by normal bots, each with other new tiles."""
    position = state.position.copy()
    position.players = [replace(player, bot="normal") for player in position.players]
    starts = [state._replace(position=position, seed=seed) for seed in range(PLAYOUTS)]
    ends = [[start, *(played.state for played in play_out(start))][-1] for start in starts]
    return sum(end.position.finder == seat for end in ends) / PLAYOUTS


def check() -> None:
    stated = np.array(
        [
            (chance, seat == winner)
            for view, winner in positions("check", CHECKED_GAMES)
            for seat, chance in enumerate(finish(review.prospects_of(view)))
        ]
    )
    for fifth in range(5):
        rows = stated[np.minimum(4, stated[:, 0] * 5 // 1) == fifth]
        print(f"stated {rows[:, 0].mean():.0%}, won {rows[:, 1].mean():.0%}, of {len(rows)}")
    pairs = []
    for number in range(REVIEWED_GAMES):
        game = mixed_game(f"review-{number}", ["easy", "normal"][:: 1 if number % 2 else -1])
        counts, turns = review.stops(game), review.turns(game)
        for index, verdict in finish(review.review(game)).verdicts.items():
            seat, start, end = turns[index]
            state = game.state_after(counts[start])
            for move in verdict.better:
                if refusal(state.position, move) is None:
                    state = play(state, move).state
            if verdict.better:
                pairs.append((wins(game.state_after(counts[end]), seat), wins(state, seat)))
    played, better = np.array(pairs).T
    margin = 1.96 * np.std(better - played) / len(pairs) ** 0.5
    print(
        f"{len(pairs)} better turns won {better.mean():.0%}, those played {played.mean():.0%} (±{margin:.0%})"
    )


if __name__ == "__main__":
    {"fit": fit, "check": check}[sys.argv[1]]()
