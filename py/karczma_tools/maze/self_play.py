"""Games between bots, and what the measurements need to know of each."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.maze.bots import decide
from karczma.maze.game import Game
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.state import Seat, new_state
from karczma.maze.settings import DEFAULT_SETTINGS, MAX_CHESTS, Settings


class Record(NamedTuple):
    heroes: Sequence[str]
    winner: int | None
    rounds: int
    opening: str
    # The chest was moved, and its next move took it back.
    pushed_back: bool
    # For each seat, the kinds of event that it caused and of trap that it met.
    deeds: list[set[str]]


def bots_game(
    seed: str, heroes: Sequence[str], levels: Sequence[str], settings: Settings = DEFAULT_SETTINGS
) -> Game:
    seats = [Seat(*seat) for seat in zip(heroes, levels, strict=True)]
    game = Game(new_state(seed, seats, MAX_CHESTS if settings.hunt else 1, settings))
    while not (position := game.state.position).over:
        game = game.after(decide(game.state, levels[position.seat]))
    return game


def record_of(game: Game) -> Record:
    position = game.state.position
    deeds: list[set[str]] = [set() for _ in position.players]
    trail, pushed_back = [game.start.position.chest], False
    for event in (event for played in game.played for event in played.events):
        match event["type"]:
            case "appear":
                trail = [event["cell"]]
            case "anchor":
                pushed_back |= trail[-2:-1] == [event["cell"]]
                trail.append(event["cell"])
            case "trap":
                deeds[event["seat"]] |= {"trap", event["kind"]}
            case "shift" | "swap" | "rotate" | "power" | "disarm" | "bonus":
                deeds[event["seat"]].add(event["type"])
    heroes = [player.hero.name for player in position.players]
    return Record(heroes, position.winner, position.board_round, str(game.moves[0]), pushed_back, deeds)


def line_ups(seed: str, players: int, games: int) -> list[tuple[str, Sequence[str]]]:
    """Each game's seed and classes: every ordering of different classes, equally often."""
    orders = Chance(seed, players).shuffled(permutations(HEROES, players))
    return [(f"{seed}/{players}/{number}", orders[number % len(orders)]) for number in range(games)]
