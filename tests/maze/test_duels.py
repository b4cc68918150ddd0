"""The puzzles with a rival, and the dailies that grow harder through the week."""

import zlib
from collections import Counter
from datetime import date
from statistics import mean

import pytest

from karczma.dice.chance import Chance
from karczma.maze.board.tiles import Portal, Spikes
from karczma.maze.moves import BoardAction, EndTurn, UsePower
from karczma.maze.puzzles.published import FIRST_GRADED_DAY, daily, duels, puzzle_file
from karczma.maze.puzzles.replies import every_turn, win_now
from karczma.maze.puzzles.solver import attempted, hint, solve
from karczma.maze.rules.legality import legal_moves
from karczma_tools.maze.puzzle_maker.duels import duel_slots, make_duel
from tests.maze.brute_force import BruteForce

DUELS = list(duels().values())


def of_goal(goal):
    return pytest.mark.parametrize(
        "duel", [each for each in DUELS if each.idea == goal], ids=lambda each: each.id
    )


def played(duel, moves, game=None):
    game = game or duel.game()
    for move in moves:
        game = attempted(duel, game, move)
    return game


def test_a_published_duel_or_week_never_changes():
    assert Counter(duel.idea for duel in DUELS) == {"stop": 16, "force": 16}
    assert [
        zlib.crc32(puzzle_file(name).read_text(encoding="utf-8").encode()) for name in ("duels", "weeks")
    ] == [0xD4ACF468, 0x3E680D9D]
    assert (
        make_duel("stop-1", duel_slots()["stop-1"])
        == puzzle_file("duels").read_text(encoding="utf-8").splitlines()[0]
    )


@of_goal("stop")
def test_waiting_loses_and_the_solution_leaves_the_rival_no_win(duel):
    assert win_now(duel.start) is None
    assert duel.outcome(played(duel, [EndTurn()]).state.position) == "lost"
    solved = played(duel, duel.solution)
    assert (duel.outcome(solved.state.position), solved.state.draws) == ("won", 0)
    rivals_turn = solved.state_after(len(duel.solution)).position
    # Every rotation and every Twist would take brute force too long.
    if rivals_turn.player.hero.name not in ("battle-mage", "fairy"):
        assert not BruteForce().can_win(rivals_turn, 1)


@of_goal("force")
def test_after_the_solution_every_turn_of_the_rivals_leaves_a_win(duel):
    assert win_now(duel.start) is None
    rivals_turn = duel.game().after_all(duel.solution).state
    answers = list(every_turn(rivals_turn.position))
    assert len(answers) > 20 and win_now(rivals_turn.position) is None
    for moves, position in answers:
        won = duel.game().after_all([*duel.solution, *moves, *win_now(position)]).state
        assert (duel.outcome(won.position), won.draws) == ("won", 0)


def test_every_turn_reaches_all_that_random_legal_moves_do():
    duel, chance = duels()["force-10"], Chance("turns")
    ends = [position for _, position in every_turn(duel.start)]
    for _ in range(40):
        game = duel.game()
        while game.state.position.seat == 0:
            game = game.after(chance.pick(list(legal_moves(game.state.position))))
        assert game.state.position in ends


@pytest.mark.parametrize("name", ["stop-5", "stop-14", "force-2", "force-7"])
def test_the_rival_punishes_a_wrong_turn_and_hints_lead_back_to_the_goal(name):
    duel = duels()[name]
    game = played(duel, [next(legal_moves(duel.start)), EndTurn()])
    assert duel.outcome(game.state.position) == "lost" or win_now(game.state.position) is None
    assert hint(duel, game).moves_back == 2
    game = duel.game()
    while duel.outcome(game.state.position) == "playing":
        game = played(duel, hint(duel, game).moves[:1], game)
    assert duel.outcome(game.state.position) == "won"


def test_new_dailies_grow_harder_from_monday_to_sunday():
    assert date.fromordinal(FIRST_GRADED_DAY) == date(2027, 1, 4)
    days = [daily(FIRST_GRADED_DAY + number) for number in range(364)]
    assert len({puzzle.rows for puzzle in days}) == 364
    grades = [
        (
            mean(puzzle.par for puzzle in days[weekday::7]),
            mean(
                sum(isinstance(move, BoardAction | UsePower) for move in each.solution)
                for each in days[weekday::7]
            ),
        )
        for weekday in range(7)
    ]
    assert grades == sorted(set(grades)) and [par for par, _ in grades] == [1, 2, 2, 3, 3, 3, 4]


@pytest.mark.parametrize("weekday", range(7))
def test_each_new_daily_is_won_at_par_in_every_mirror_and_no_sooner(weekday):
    for number in range(weekday, 364, 7):
        puzzle = daily(FIRST_GRADED_DAY + number)
        position = puzzle.game().after_all(puzzle.solution).state.position
        assert (puzzle.outcome(position), puzzle.turn_number(position)) == ("won", puzzle.par)
        kinds = Counter(type(tile) for tile in puzzle.position().tiles)
        assert not kinds[Portal] and kinds[Spikes] < 2
        assert number >= 91 or solve(puzzle.position(), puzzle.par - 1) is None
