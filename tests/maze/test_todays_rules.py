"""What new games have and earlier ones lack: a fair chest, the hunt, omens, and gentler traps."""

from collections import Counter

import pytest

from karczma.maze.board.grid import CELLS, distance, neighbours
from karczma.maze.board.tiles import Pit, Portal, Spikes, Trap
from karczma.maze.bots import decide
from karczma.maze.game import Game
from karczma.maze.moves import parse_move
from karczma.maze.rules.legality import routes
from karczma.maze.rules.state import Seat, new_state, play
from karczma.maze.rules.ways import ways_to_chest
from tests.maze.tables import AT, TODAY, after, events, random_history, refused, table, where

HUNT = TODAY._replace(hunt=True)
PAIR = [Seat("warrior"), Seat("mage")]


def test_the_first_chest_lies_in_many_places_about_as_far_from_both_and_first_turns_are_like_any_other():
    starts = [new_state(seed, PAIR) for seed in range(60)]
    assert Counter(game.position.chest for game in starts).most_common(1)[0][1] < 20
    for game in starts:
        one, other = ways_to_chest(game.position)
        assert abs(one.length - other.length) <= 1
        assert (game.position.steps, after(game, "end").position.steps) == (2, 2)
        assert (game.position.anchored, after(game, "end").position.anchored) == (True, False)
        assert "potion" not in {tile.kind for tile in game.position.tiles}


@pytest.mark.parametrize(("count", "corners"), [(3, "a1 k1 k7"), (4, "a1 a7 k7 k1")])
def test_three_sit_clockwise_and_four_anticlockwise(count, corners):
    players = new_state("seats", (PAIR * 2)[:count]).position.players
    assert [player.cell for player in players] == [AT[name] for name in corners.split()]


def test_a_way_counts_steps_and_walls_and_goes_round_a_wall_if_that_is_no_longer():
    game = table("warrior c4, mage f7", d4="ns", f4="ew")
    assert [(way.steps, way.walls) for way in ways_to_chest(game.position)] == [(5, 0), (3, 1)]


@pytest.mark.parametrize("back", ["shift 4 west", "rotate f4 g5 ccw"])
def test_the_chest_is_never_moved_straight_back(back):
    game = after(table(settings=TODAY), "shift 4 east, end, end, end")
    assert (refused(game, back), refused(game, "shift 4 east")) == ("no_way_back", None)
    assert refused(after(game, "end, end"), back) == "no_way_back"
    assert refused(after(game, "shift g south, end, end, end"), "shift 5 west") is None
    assert refused(after(table(), "shift 4 east, end, end, end"), back) is None


def test_in_a_hunt_the_next_chest_appears_on_the_board_as_it_was_left():
    game = table("warrior e4, mage k7, ninja k1", chests_to_win=3, round=5, settings=HUNT, f4="ns")
    taken = after(game, "shift 2 east, power f4, walk f4")
    position = after(taken, "next").position
    assert [(tile.id, tile.sides) for tile in position.tiles] == [
        (tile.id, tile.sides) for tile in taken.position.tiles
    ]
    assert [cell for cell, tile in enumerate(position.tiles) if tile.kind == "chest"] == [position.chest]
    assert [(each.cell, each.chests) for each in position.players] == [
        (AT["f4"], 1),
        (AT["k7"], 0),
        (AT["k1"], 0),
    ]
    assert (position.seat, position.board_round, position.steps, position.finder) == (1, 5, 2, None)
    assert after(taken, "next, end, end").position.board_round == 6


def test_a_hunts_later_chests_are_fair_and_the_third_wins():
    gaps = []
    for seed in range(4):
        game = Game(new_state(seed, PAIR, 3, HUNT))
        while not game.state.position.over:
            game = game.after(decide(game.state, "easy"))
            if game.played[-1].events[0]["type"] == "appear":
                one, other = ways_to_chest(game.state.position)
                gaps.append((abs(one.length - other.length), min(one.steps, other.steps)))
        assert game.state.position.players[game.state.position.winner].chests == 3
    assert len(gaps) >= 8 and all(gap <= 2 and steps >= 4 for gap, steps in gaps)


def test_each_chest_of_a_hunt_has_its_own_rounds_before_the_maze_crumbles():
    taken = after(table("warrior e4, mage k7", chests_to_win=3, round=20, settings=HUNT), "walk f4")
    assert (taken.position.crumbling, after(taken, "next").position.crumbling) == (True, False)


@pytest.mark.parametrize("trap", [Spikes, Pit, Portal])
def test_a_hidden_trap_has_omens_on_two_tiles_beside_it_and_they_often_leave_a_doubt(trap):
    doubts = 0
    for cell in set(range(1, CELLS - 1)) - {AT["f4"]}:
        game = table(settings=TODAY)
        game.position.tiles[cell] = trap(cell, 15)
        view = game.view()
        assert len(view.omens) == 2 and view.omens <= set(neighbours(cell))
        assert cell in view.suspects() and view.tiles[cell].kind == "plain"
        doubts += len(view.suspects()) == 2
    assert doubts > CELLS / 2


def test_a_tile_that_the_omens_clear_is_never_a_trap():
    games = [game for game, _, _ in random_history() if game.position.settings.omens]
    for game in games[::3]:
        hidden = {
            cell
            for cell, tile in enumerate(game.position.tiles)
            if isinstance(tile, Trap) and not tile.revealed
        }
        assert hidden <= game.view().suspects()
    assert games


def test_omens_go_with_their_trap_so_moving_a_suspect_is_final():
    game = table("warrior c3, mage k7", settings=TODAY, d3="pit")
    moved = play(game, parse_move("swap d3 h5"))
    assert moved.final == "omen" and moved.state.view().omens <= set(neighbours(AT["h5"]))
    assert play(game, parse_move("swap a7 h5")).final is None
    assert after(game, "walk d3").view().omens == set()


def test_a_route_and_a_careful_bot_keep_off_a_suspect_when_it_costs_nothing():
    game = table("warrior c2, mage k7", energy=0, settings=TODAY, d2="portal")
    assert AT["d2"] in game.view().suspects() and AT["c3"] not in game.view().suspects()
    assert str(routes(game.view())[AT["d3"]]) == "walk c3 d3"
    game.position.acted = True
    assert decide(game, "normal").path[0] == AT["c3"]


def test_a_portal_leaves_a_hero_as_far_from_the_chest_on_its_other_side():
    game = after(table("ninja c3, mage k7", settings=TODAY, d3="portal"), "walk d3")
    here = game.position.here
    assert (distance(here, AT["f4"]), distance(here, AT["d3"]), refused(game, "walk a1")) == (3, 6, "halted")


def test_spikes_and_shockwave_take_energy_and_send_nobody_home():
    game = table("battle-mage c3, mage e3", energy=1, settings=TODAY, d3="spikes")
    assert {"type": "drain", "seat": 0, "lost": 1} in events(game, "walk d3")
    game = after(game, "walk d3, power e3")
    assert [(each.energy, each.health) for each in game.position.players] == [(0, 2), (0, 2)]
    assert (where(game), where(game, 1)) == ("d3", "f3")
