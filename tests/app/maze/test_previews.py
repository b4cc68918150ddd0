import pytest

from karczma.app.maze.previews import hint_view
from karczma.maze.board.tiles import Boots, Crystal, Pit
from karczma.maze.bots import plan
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import EndTurn, Rotate, Shift, Swap, UsePower, Walk, parse_move
from karczma.maze.rules.legality import action_cells
from karczma.maze.rules.state import Seat, new_state, play
from karczma.work import finish
from tests.app.maze.player import open_game


def words_for(move, view):
    """What the words must name, worked out from the move alone."""
    match move:
        case Walk(path):
            return "walk", path[-1], 0
        case Shift():
            return "shift", action_cells(move)[0], action_cells(move)[-1]
        case Swap(one, other):
            return "swap", one, other
        case Rotate(corner, opposite, clockwise):
            return "rotate" if clockwise else "rotate-back", corner, opposite
        case UsePower(target, clockwise):
            return view.player.hero.power.name + "-back" * (not clockwise), target or 0, 0
    return "end", 0, 0


def test_the_words_the_picture_and_the_move_of_a_hint_agree_over_many_games():
    heroes, past_a_bonus = list(HEROES), 0
    for seed in range(36):
        state = new_state(str(seed), [Seat(heroes[seed % 6]), Seat(heroes[seed // 6 % 6])])
        while state.position.round < 4 and not state.position.over:
            # The normal bot's plans are of the same kinds as the hard one's, and far quicker to come by.
            view, moves = state.view(), finish(plan(state, "normal"))
            hint = hint_view(view, moves)
            named = [move for move in moves if move != EndTurn()] or moves
            assert [(what, first, second) for what, _, first, second in hint["plan"]] == [
                words_for(move, view) for move in named
            ]
            state, events, _ = play(state, parse_move(hint["move"]))
            if isinstance(moves[0], Walk):
                assert hint["path"] == [view.here, *moves[0].path]
                past_a_bonus += hint["lines"][0].first != moves[0].path[-1]
            if moves[0] != EndTurn() and all(event["type"] != "trap" for event in events):
                assert hint["pawns"] == [player.cell for player in state.position.players]
                assert [tile.id for tile in hint["tiles"]] == [tile.id for tile in state.position.tiles]
    assert past_a_bonus


def test_a_hint_names_the_end_of_a_walk_that_passes_a_bonus():
    game = open_game()
    game.position.tiles[1] = Crystal(1, 15)
    assert hint_view(game.view(), [parse_move("walk b1 b2"), EndTurn()])["plan"] == [("walk", 0, 12, 0)]


@pytest.mark.parametrize(
    ("move", "reason"),
    [("shift 3 east", "shift"), ("walk b1", "walk"), ("power b2", "jump"), ("swap c3 d5", None)],
)
def test_a_preview_says_whether_a_move_is_final_and_undo_gives_that_reason(player, move, reason):
    assert player.load(open_game("mage", "ninja")).ask("advice.preview", move=move)["final"] == reason
    no_undo = player.act(move).game["noUndo"]
    assert (no_undo and no_undo["key"]) == (reason and f"maze.no_undo.{reason}")


def test_only_a_rotation_and_a_twist_have_another_way_round(player):
    player.load(open_game("fairy", "mage"))
    moves = ("rotate b2 c3 cw", "power b2 ccw", "swap c3 d5")
    reversals = [player.ask("advice.preview", move=move)["reversal"] for move in moves]
    assert reversals == ["rotate b2 c3 ccw", "power b2", None]
    assert player.load(open_game("mage", "fairy")).ask("advice.preview", move="power b2")["reversal"] is None


def test_a_bonus_promises_only_what_it_gives(player):
    game = open_game("mage", "ninja")
    tiles = game.position.tiles
    tiles[1], tiles[2], tiles[13] = Crystal(1, 15), Pit(2, 15), Boots(13, 15)
    player.load(game).act("walk b1 c1")
    assert ["wasted", 0, 1, 0] in player.game["log"] and player.game["halted"]
    assert player.ask("advice.preview", move="power c2")["steps"] == player.act("power c2").game["steps"] > 0
