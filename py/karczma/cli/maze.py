"""`karczma maze`: games between bots, the puzzles, and attempts at them, one JSON line each."""

import argparse
import secrets

from karczma.app.games.dailies import DAILY_PREFIX, day_of_seed
from karczma.app.maze.puzzles.lookup import MAX_ID_LENGTH, find_puzzle
from karczma.cli.console import whole_number
from karczma.cli.json_lines import answer_lines
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.maze.bots import play_out
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import MAX_MOVE_LENGTH, parse_move
from karczma.maze.puzzles.published import course, duels
from karczma.maze.puzzles.solver import attempted
from karczma.maze.rivals import LADDER
from karczma.maze.rules.legality import legal_moves
from karczma.maze.rules.state import Seat, new_state
from karczma.maze.settings import DEFAULT_SETTINGS, HUNT_SETTINGS, MAX_CHESTS
from karczma.untrusted import Json, Untrusted, dump_json

MAX_GAMES = 1_000_000
MAX_MOVES = 1000
MODES = {"race": (1, DEFAULT_SETTINGS), "hunt": (MAX_CHESTS, HUNT_SETTINGS)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = 'play games between bots, printing {"winner": seat from 0 or null, "rounds"} for each'
    commands = parser.add_subparsers(dest="action", required=True)
    simulate = commands.add_parser("simulate", help=summary, description=summary)
    simulate.add_argument(
        "--players",
        required=True,
        metavar="CLASS[:LEVEL],...",
        help=f"two to four, the first starting. Classes: {', '.join(HEROES)}. "
        f"Levels, from the weakest: {', '.join(LADDER)} (normal if left out)",
    )
    simulate.add_argument(
        "--mode", choices=MODES, default="race", help="for one chest, or for three on one board"
    )
    simulate.add_argument("--games", type=whole_number(1, MAX_GAMES), default=1, metavar="N")
    simulate.add_argument("--seed", metavar="S", help="any text; the same seed plays the same games")
    summary = 'print {"id", "hero", "par", "solution"} for each puzzle of the course'
    puzzles = commands.add_parser("puzzles", help=summary, description=summary)
    instead = puzzles.add_mutually_exclusive_group()
    instead.add_argument("--daily", metavar="YYYY-MM-DD", help="that day's puzzle instead")
    instead.add_argument("--rivals", action="store_true", help="the puzzles with a rival instead")
    summary = '{"puzzle", "moves"} to {"outcome", "turn", "legal"}'
    commands.add_parser(
        "replay", help=summary, description=f"Reads standard input, a line an attempt: {summary}."
    )


def run(options: argparse.Namespace) -> int:
    if options.action == "replay":
        return answer_lines(_replay)
    return _list_puzzles(options.daily, options.rivals) if options.action == "puzzles" else _simulate(options)


def _list_puzzles(day: str | None, rivals: bool) -> int:
    if day is not None and day_of_seed(DAILY_PREFIX + day) is None:
        raise Refusal("maze.not_a_day", text=day[:40])
    for puzzle in map(find_puzzle, [DAILY_PREFIX + day] if day else duels() if rivals else course()):
        solution = [str(move) for move in puzzle.solution]
        print(dump_json({"id": puzzle.id, "hero": puzzle.hero, "par": puzzle.par, "solution": solution}))
    return 0


def _replay(request: Untrusted) -> Json:
    puzzle = find_puzzle(request["puzzle"].text(MAX_ID_LENGTH))
    texts = [move.text(MAX_MOVE_LENGTH) for move in request["moves"].default([]).items(MAX_MOVES)]
    game = puzzle.game()
    for text in texts:
        game = attempted(puzzle, game, parse_move(text))
    position = game.state.position
    outcome = puzzle.outcome(position)
    legal = [str(move) for move in legal_moves(position)] if outcome == "playing" else []
    return {"outcome": outcome, "turn": puzzle.turn_number(position), "legal": legal}


def _simulate(options: argparse.Namespace) -> int:
    seats = [_seat(entry) for entry in options.players.split(",")]
    seed = secrets.token_hex(8) if options.seed is None else options.seed
    if len(seed) > MAX_SEED_LENGTH:
        raise Refusal("input.too_long", field="--seed", limit=MAX_SEED_LENGTH)
    for number in range(options.games):
        *_, last = play_out(new_state(f"{seed}/{number}", seats, *MODES[options.mode]))
        position = last.state.position
        print(dump_json({"winner": position.winner, "rounds": position.board_round}), flush=True)
    return 0


def _seat(entry: str) -> Seat:
    hero, colon, level = entry.lower().partition(":")
    return Seat(hero.strip(), level.strip() if colon else "normal")
