import pytest

from karczma.maze import review
from karczma.maze.game import Game
from karczma.maze.moves import EndTurn, parse_move
from karczma.maze.rules.state import Seat, new_state, preview
from karczma.work import finish
from karczma_tools.maze.prospects import mixed_game


@pytest.fixture(scope="module")
def reviewed():
    games = [mixed_game(f"test-{count}", ["easy", "normal", "easy", "easy"][:count]) for count in (2, 3, 4)]
    return [(game, finish(review.review(game))) for game in games]


def test_the_end_of_a_turn_goes_with_the_move_before_it_unless_it_is_the_whole_turn():
    moves = map(parse_move, ("shift 3 east", "end", "end", "shift 2 east", "power", "end"))
    game = Game(new_state("stops", [Seat("thief"), Seat("mage")])).after_all(moves)
    assert review.stops(game) == [0, 2, 3, 4, 6]
    assert review.turns(game) == [(0, 0, 1), (1, 1, 2), (0, 2, 4)]


def test_prospects_add_up_and_end_with_the_finder(reviewed):
    for game, (prospects, _, turning_point) in reviewed:
        assert len(prospects) == len(review.stops(game))
        assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in prospects)
        finder = game.state.position.finder
        gains = [prospects[end][finder] - prospects[start][finder] for _, start, end in review.turns(game)]
        assert prospects[-1][finder] == 1 and gains[turning_point] == max(gains)


def test_a_better_turn_is_legal_whole_and_notably_better(reviewed):
    checked = 0
    for game, (prospects, verdicts, _) in reviewed:
        for number, (_, better, chance) in verdicts.items():
            seat, start, end = review.turns(game)[number]
            view = game.state_after(review.stops(game)[start]).view()
            for move in better:
                view = preview(view, move).position
            if better:
                assert view.finder == seat or (
                    better[-1] == EndTurn() and chance >= prospects[end][seat] + review.NOTABLE
                )
                checked += 1
    assert checked
