"""The board as it is laid, and the three actions that change it."""

from collections import Counter

import pytest

from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS, COLUMNS, CROSSROADS, SHAPES
from karczma.maze.board.tiles import Bonus, Plain, Portal, Trap, Trick
from karczma.maze.moves import parse_move
from karczma.maze.rules.state import Seat, new_state, play, preview
from tests.maze.tables import AT, FIXED, after, events, refused, table

PAIR = [Seat("warrior"), Seat("mage")]


def ids(game, names):
    return [game.position.tiles[AT[name]].id for name in names.split()]


def cells(names):
    return [AT[name] for name in names.split()]


def test_figures_start_on_crossroads_in_the_corners():
    position = new_state("start", PAIR * 2).position
    assert [player.cell for player in position.players] == cells("a1 a7 k7 k1")
    assert {(position.tiles[cell].kind, position.tiles[cell].sides) for cell in cells("a1 k7 k1 a7")} == {
        ("plain", CROSSROADS)
    }


def test_shapes_and_capped_tricks_are_spread_evenly():
    boards = [new_state(seed, PAIR).position.tiles for seed in range(300)]
    shapes = Counter(tile.sides for tiles in boards for tile in tiles[1:-1])
    assert set(shapes) == set(SHAPES)
    assert all(abs(count / (300 * 75) - 1 / 11) < 0.008 for count in shapes.values())
    for family in (Trap, Bonus):
        assert max(sum(isinstance(tile, family) for tile in tiles) for tiles in boards) == 4
        rows = [tile.id // COLUMNS for tiles in boards for tile in tiles if isinstance(tile, family)]
        assert sum(rows) / len(rows) == pytest.approx(3, abs=0.2)


def test_an_entering_tile_is_a_trick_fifteen_times_in_a_hundred():
    game, shift = table(), parse_move("shift 2 east")
    entered = [play(game._replace(seed=seed), shift).state.position.tiles[AT["a2"]] for seed in range(2000)]
    kinds = Counter(tile.kind for tile in entered if isinstance(tile, Trick))
    assert len(kinds) == 6
    assert kinds.total() / 2000 == pytest.approx(0.15, abs=0.025)


def test_a_seed_gives_one_board():
    assert new_state("żółw", PAIR) == new_state("żółw", PAIR) != new_state("zolw", PAIR)


@pytest.mark.parametrize(
    ("seats", "chests", "code"),
    [
        (PAIR[:1], 1, "player_count"),
        (PAIR * 3, 1, "player_count"),
        (PAIR, 0, "chest_count"),
        (PAIR, 4, "chest_count"),
        ([Seat("bard"), Seat("mage")], 1, "unknown_hero"),
        ([Seat("mage", "godlike"), Seat("mage")], 1, "unknown_level"),
    ],
)
def test_a_game_that_cannot_be_is_refused(seats, chests, code):
    with pytest.raises(Refusal, match=code):
        new_state("seed", seats, chests)


@pytest.mark.parametrize(
    ("move", "entry", "stayed", "now", "lost"),
    [
        ("shift 2 east", "a2", "a2 j2", "b2 k2", "k2"),
        ("shift 2 west", "k2", "b2 k2", "a2 j2", "a2"),
        ("shift c south", "c1", "c1 c6", "c2 c7", "c7"),
        ("shift c north", "c7", "c2 c7", "c1 c6", "c1"),
    ],
)
def test_a_shift_destroys_one_tile_and_brings_a_new_one(move, entry, stayed, now, lost):
    game = after(table(), move)
    assert ids(game, now) == cells(stayed)
    assert ids(game, entry) == [CELLS]
    assert AT[lost] not in {tile.id for tile in game.position.tiles}
    (event,) = events(table(), move)
    assert event["leaving"] == {"tile": AT[lost], "cell": AT[lost]}
    assert (event["entering"]["tile"], event["entering"]["cell"]) == (CELLS, AT[entry])


def test_a_preview_shows_the_entering_tile_face_down():
    seen = preview(table().view(), parse_move("shift 2 east"))
    assert (seen.position.tiles[AT["a2"]].kind, seen.events[0]["entering"]["sides"]) == ("unknown", 0)


def test_a_chest_pushed_off_comes_back_at_the_other_end():
    game = after(table(chest="k4", k4="ns"), "shift 4 east")
    assert (game.position.chest, game.draws) == (AT["a4"], 0)
    assert game.position.tiles[AT["a4"]] == table(chest="k4", k4="ns").position.tiles[AT["k4"]]


def test_a_swap_trades_two_tiles_with_what_they_hold():
    tiles = after(table(b2="ns pit", h6="ew boots"), "swap b2 h6").position.tiles
    assert [(tiles[cell].kind, tiles[cell].sides) for cell in cells("b2 h6")] == [("boots", 10), ("pit", 5)]


@pytest.mark.parametrize(
    ("move", "order"),
    [
        ("rotate b2 d4 cw", "b3 b2 c2 d2 d3 d4 c4 b4"),
        ("rotate b4 d2 cw", "b3 b2 c2 d2 d3 d4 c4 b4"),
        ("rotate d4 b2 ccw", "c2 d2 d3 d4 c4 b4 b3 b2"),
    ],
)
def test_a_rotation_moves_the_border_and_leaves_the_inside_and_each_tiles_sides(move, order):
    game = after(table("warrior c3, mage k7", b2="ne"), move)
    assert ids(game, "b2 c2 d2 d3 d4 c4 b4 b3 c3") == cells(f"{order} c3")
    assert [tile.sides for tile in game.position.tiles if tile.id == AT["b2"]] == [3]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("shift 1 east", "figure_on_line"),
        ("shift k north", "figure_on_line"),
        ("swap a1 b2", "figure_on_tile"),
        ("swap b2 k7", "figure_on_tile"),
        ("swap b2 f4", "swap_chest"),
        ("swap b2 b2", "same_tile"),
        ("rotate b2 e2 cw", "too_thin"),
        ("rotate b2 b2 cw", "too_thin"),
        ("rotate a1 c3 cw", "figure_on_border"),
        ("rotate j5 k7 ccw", "figure_on_border"),
        ("next", "board_unfinished"),
    ],
)
def test_refusals(move, code):
    assert refused(table(), move) == code


@pytest.mark.parametrize(
    ("hero", "costs"),
    [("warrior", (0, 2, 2)), ("mage", (0, 1, 2)), ("battle-mage", (0, 2, 1)), ("fairy", (0, 2, 2))],
)
def test_actions_cost_energy_by_class_and_one_step(hero, costs):
    for move, cost in zip(("shift 2 east", "swap b2 c3", "rotate b2 c3 cw"), costs, strict=True):
        position = after(table(f"{hero} a1, ninja k7", energy=cost), move).position
        assert (position.player.energy, position.steps) == (0, 1)
        assert not cost or refused(table(f"{hero} a1, ninja k7", energy=cost - 1), move) == "no_energy"


def test_one_action_a_turn_and_only_before_the_walk():
    assert refused(after(table(), "shift 2 east"), "swap b2 c3") == "already_acted"
    assert refused(after(table(), "walk b1"), "shift 3 east") == "already_walked"
    assert refused(after(table("mage a1, ninja k7"), "power b2"), "shift 1 east") is None


@pytest.mark.parametrize("figures", ["warrior a1, mage k7", "warrior a1, mage k7, ninja k1, fairy a7"])
@pytest.mark.parametrize("move", ["shift 4 east", "rotate f4 g5 cw"])
def test_a_moved_chest_is_anchored_until_the_movers_next_turn_has_ended(figures, move):
    game = after(table(figures), move)
    assert game.position.chest == AT["g4"]
    for _ in game.position.players:
        game = after(game, "end")
        assert refused(game, "shift g south") == refused(game, "rotate g4 h5 cw") == "anchored"
        assert refused(game, "rotate f3 h5 cw") is None
    assert game.position.seat == 0
    assert events(game, "end")[0] == {"type": "release"}
    assert refused(after(game, "end"), "shift g south") is None


@pytest.mark.parametrize(
    ("count", "first", "second"),
    [(2, "a1 k7", "a1 k7"), (3, "a1 k1 k7", "k7 a1 k1"), (4, "a1 k1 k7 a7", "a7 a1 k1 k7")],
)
def test_a_crowd_sits_clockwise_from_whoever_starts_the_board_and_is_thrown_back_there(count, first, second):
    game = new_state("seats", (PAIR * 2)[:count], 2, FIXED._replace(sit_clockwise=True))
    assert [player.cell for player in game.position.players] == cells(first)
    game.position.player.cell, game.position.player.chests = game.position.chest, 1
    game = after(game, "next")
    position = game.position
    assert [player.cell for player in position.players] == cells(second)
    position.player.cell = AT["c3"]
    position.tiles[AT["c3"]], position.tiles[AT["d3"]] = (
        Plain(AT["c3"], CROSSROADS),
        Portal(AT["d3"], CROSSROADS),
    )
    assert after(game, "walk d3").position.player.cell == cells(second)[1]
