"""Makes the coach's weights by TD(0) self-play: `python -m karczma_tools.scoundrel.training FILE`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from karczma.scoundrel.coach.network import Floats, Network, chance_of, describe_dungeons, describe_heroes
from karczma_tools.scoundrel.selfplay import Lesson, SelfPlay

SEED = 2011
GAMES = 1_200_000
# Counting endgames is slow, so only this last share of the games does it.
EXACT_SHARE = 0.3
SIDE_BY_SIDE = 512
FIRST_LAYER, SECOND_LAYER = 192, 64
PEAK_RATE = 0.002
REPORTS = 20


def untrained(random: np.random.Generator) -> Network:
    def weights(*shape: int) -> Floats:
        return random.standard_normal(shape, dtype=np.float32) * np.float32(0.7 / shape[0] ** 0.5)

    def zeros(count: int) -> Floats:
        return np.zeros(count, dtype=np.float32)

    one = np.ones(1, dtype=np.int32)
    return Network(
        dungeon=weights(describe_dungeons(one[None], one, one).shape[1], FIRST_LAYER),
        hero=weights(describe_heroes(one, one, one, one, one).shape[1], FIRST_LAYER),
        first_bias=zeros(FIRST_LAYER),
        second=weights(FIRST_LAYER, SECOND_LAYER),
        second_bias=zeros(SECOND_LAYER),
        output=weights(SECOND_LAYER),
        output_bias=zeros(1),
    )


def gradient(network: Network, lesson: Lesson) -> Network:
    """Of the mean cross-entropy between the network's chances and the lesson's."""
    count = len(lesson.chances)
    first, second, logits = network.layers(lesson.dungeons, lesson.heroes, np.arange(count, dtype=np.int32))
    at_output = (chance_of(logits) - lesson.chances) / count
    at_second = at_output[:, None] * network.output * (second > 0)
    at_first = at_second @ network.second.T * (first > 0)
    return Network(
        dungeon=lesson.dungeons.T @ at_first,
        hero=lesson.heroes.T @ at_first,
        first_bias=at_first.sum(axis=0),
        second=first.T @ at_second,
        second_bias=at_second.sum(axis=0),
        output=at_output @ second,
        output_bias=at_output.sum(keepdims=True),
    )


class Adam:
    def __init__(self, network: Network) -> None:
        self._weights: list[Floats] = list(vars(network).values())
        self._means = [np.zeros_like(part) for part in self._weights]
        self._squares = [np.zeros_like(part) for part in self._weights]
        self._steps = 0

    def step(self, slopes: Network, rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for part, slope, mean, square in zip(
            self._weights, vars(slopes).values(), self._means, self._squares, strict=True
        ):
            # The tiny term keeps an idle unit's averages from sinking to denormal numbers, which are slow.
            slope += 1e-15
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)


def train(network: Network, games: int, random: np.random.Generator) -> Iterator[tuple[int, float]]:
    """Improve the network in place. Reports the games played and the recent share of Normal ones won."""
    play, adam, reported = SelfPlay(SIDE_BY_SIDE, random), Adam(network), 0
    while play.finished < games:
        to_go = 1 - play.finished / games
        if lesson := play.play_room(network, exact_endgames=to_go < EXACT_SHARE):
            adam.step(gradient(network, lesson), PEAK_RATE * to_go)
        if play.finished * REPORTS // games > reported and play.normal_finished:
            reported = play.finished * REPORTS // games
            yield play.finished, play.normal_won / play.normal_finished
            play.normal_won = play.normal_finished = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=GAMES)
    options = parser.parse_args()
    # Once it has freed one large block, glibc reuses memory in place of mapping it afresh: a third faster.
    np.empty(30_000_000, dtype=np.uint8)
    random = np.random.default_rng(SEED)
    network = untrained(random)
    for games, won in train(network, options.games, random):
        print(f"{games:>9} games, {won:.1%} won while exploring", flush=True)
    network.save(options.file)


if __name__ == "__main__":
    main()
