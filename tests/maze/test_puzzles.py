"""The published puzzles: each is sound, worth solving, and stays as it was published."""

import json
import zlib
from collections import Counter
from itertools import product

import pytest

from karczma.dice.chance import Chance
from karczma.maze.board.tiles import Portal, Spikes
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import EndTurn, Shift, Walk
from karczma.maze.puzzles.mirrors import MIRRORS
from karczma.maze.puzzles.published import course, daily, puzzle_file, read_puzzle
from karczma.maze.puzzles.puzzle import PUZZLE_SETTINGS, SPARE_TURNS
from karczma.maze.puzzles.solver import hint, solve
from karczma.maze.rules.legality import legal_moves
from karczma.messages import translate
from karczma_tools.maze.puzzle_maker.making import bot_keeps_par, deal, judge, make, walking_wins
from karczma_tools.maze.puzzle_maker.slots import DAILY_COUNT, course_slots, daily_slots
from tests.maze.brute_force import BruteForce

LINES = {name: puzzle_file(name).read_text(encoding="utf-8").splitlines() for name in ("course", "daily")}
COURSE = list(course().values())
POOL = [read_puzzle(line) for line in LINES["daily"]]


def test_the_course_has_ten_a_class_and_starts_with_a_single_shift():
    assert Counter(puzzle.hero for puzzle in COURSE) == dict.fromkeys(HEROES, 10)
    assert [type(move) for move in COURSE[0].solution] == [Shift, Walk]
    assert COURSE[-1].par == max(puzzle.par for puzzle in COURSE) == 4
    for puzzle, language in product([*COURSE, POOL[0]], ("pl", "en")):
        assert translate(language, f"maze.idea.{puzzle.idea}")
        assert translate(language, f"maze.idea.{puzzle.idea}.text", {"goal": "."})


def test_a_published_puzzle_never_changes():
    """The course may grow at its end. Nothing else here is ever to be edited."""
    assert len(POOL) == DAILY_COUNT == 96
    published = "\n".join([*LINES["course"][:60], *LINES["daily"]])
    assert zlib.crc32(published.encode()) == 0x8EEDF76
    assert PUZZLE_SETTINGS[:15] == (2, 1, 1, 4, 4, 2, 2, 1, 1, 2, 1, 63, 63, 0, 4)
    assert [stats[:5] for stats in PUZZLE_SETTINGS.heroes.values()][:6] == [
        (3, 3, 3, 3, 0),
        (2, 2, 3, 8, 2),
        (2, 3, 3, 3, 2),
        (2, 3, 3, 4, 0),
        (2, 3, 0, 2, 6),
        (2, 3, 3, 1, 3),
    ]
    assert [(each.id, each.start) for each in map(daily, (739_591, 739_687, 739_783, 739_879))] == [
        ("pool-7", "j5"),
        ("pool-7", "b3"),
        ("pool-7", "b5"),
        ("pool-7", "j3"),
    ]


def test_every_solution_wins_on_its_last_turn_in_every_mirror_and_none_is_shorter():
    for puzzle in [*COURSE, *(mirror.of(puzzle) for puzzle in POOL for mirror in MIRRORS)]:
        game = puzzle.game().after_all(puzzle.solution)
        position = game.state.position
        assert (puzzle.outcome(position), puzzle.turn_number(position), game.state.draws) == (
            "won",
            puzzle.par,
            0,
        ), puzzle.id
        assert game.start.view() == game.start.position
    for number, puzzle in enumerate([*COURSE, *POOL]):
        seen = puzzle if puzzle in COURSE else MIRRORS[number % 4].of(puzzle)
        assert solve(seen.position(), puzzle.par - 1) is None, puzzle.id


def test_brute_force_finds_no_shorter_win_either():
    short = [each for each in COURSE if each.par == 2 and each.energy == 0 and each.hero != "battle-mage"]
    assert len(short) > 15
    assert not any(BruteForce().can_win(puzzle.position(), 1) for puzzle in short)
    assert all(BruteForce().can_win(puzzle.position(), puzzle.par) for puzzle in COURSE[:4])


def test_nothing_can_send_a_daily_hero_home_where_a_mirror_would_differ():
    for puzzle in POOL:
        kinds = Counter(type(tile) for tile in puzzle.position().tiles)
        assert not kinds[Portal] and kinds[Spikes] < puzzle.position().player.health


def test_no_earlier_day_repeats_another_within_a_year():
    days = [daily(number) for number in range(739_984, 739_984 - 4 * DAILY_COUNT, -1)]
    assert len({puzzle.rows for puzzle in days}) == len(days) > 366
    assert len({puzzle.hero for puzzle in days[:6]}) == 6


def test_walking_solves_none_and_the_normal_bot_spoils_most_at_once():
    assert not any(walking_wins(puzzle) for puzzle in [*COURSE, *POOL])
    assert sum(map(bot_keeps_par, COURSE)) < len(COURSE) / 2
    assert max(json.loads(line)["solutions"] for lines in LINES.values() for line in lines) <= 4


def test_the_seeded_script_deals_each_board_and_picks_the_same():
    slots = course_slots() | daily_slots()
    for line in [*LINES["course"], *LINES["daily"]]:
        puzzle = read_puzzle(line)
        assert deal(puzzle.id, *slots[puzzle.id], json.loads(line)["attempt"]) == puzzle._replace(solution=())
    assert [make(puzzle.id, *slots[puzzle.id]) for puzzle in COURSE[:4]] == LINES["course"][:4]
    assert judge(COURSE[1]._replace(par=3), slots["warrior-2"][1]) in ("shorter", "walking")


def test_an_attempt_is_lost_when_its_turns_have_ended():
    puzzle = course()["warrior-2"]
    for spare in (0, SPARE_TURNS):
        game = puzzle.game(spare).after_all([EndTurn()] * (puzzle.par + spare - 1))
        assert puzzle.outcome(game.state.position) == "playing"
        position = game.after(EndTurn()).state.position
        assert (puzzle.outcome(position), puzzle.turn_number(position), list(legal_moves(position))) == (
            "lost",
            puzzle.par + spare,
            [],
        )


@pytest.mark.parametrize(
    "puzzle", [COURSE[number] for number in (1, 7, 15, 24, 33, 42, 52)], ids=lambda each: each.id
)
def test_hints_lead_to_par_from_wherever_the_player_has_wandered(puzzle):
    chance, turned_back = Chance(puzzle.id), 0
    for length in (0, 1, 2, 3, 5):
        game = puzzle.game(SPARE_TURNS)
        while len(game.moves) < length and not game.state.position.over:
            game = game.after(chance.pick(list(legal_moves(game.state.position))))
        moves_back, moves = hint(puzzle, game)
        kept = len(game.moves) - moves_back
        finished = game.first_moves(kept).after_all(moves).state.position
        assert (puzzle.outcome(finished), finished.round) == ("won", puzzle.par)
        assert not moves_back or solve(game.state_after(kept + 1).position, puzzle.par) is None
        turned_back += moves_back > 0
    assert turned_back
