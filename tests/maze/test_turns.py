"""Walking, tricks, the end of a game, undo and notation."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS, COLUMNS, CROSSROADS, cell_name, within
from karczma.maze.game import Game
from karczma.maze.moves import SHIFTS, EndTurn, NextBoard, Rotate, Swap, UsePower, Walk, parse_move
from karczma.maze.rules.legality import legal_moves, refusal, routes
from karczma.maze.rules.state import Seat, new_state, play
from karczma.maze.settings import DEFAULT_SETTINGS, HeadStart
from tests.maze.tables import AT, FIXED, after, events, refused, table, where

NINJA = "ninja c3, mage k7"


@pytest.mark.parametrize(
    ("tiles", "move", "code"),
    [
        ({}, "walk d3 d4", None),
        ({}, "walk d3 c3", None),
        ({"c3": "ns"}, "walk d3", "wall"),
        ({"d3": "ne"}, "walk d3", "wall"),
        ({}, "walk d4", "not_adjacent"),
        ({}, "walk c3", "not_adjacent"),
        ({}, "walk d3 e3 f3", "too_far"),
        ({}, "walk b3", "occupied"),
        ({}, "walk b3 a3", "occupied"),
    ],
)
def test_a_step_needs_both_tiles_open_and_nobody_in_the_way(tiles, move, code):
    assert refused(table("warrior c3, mage b3", **tiles), move) == code


def test_rows_do_not_wrap():
    assert refused(table("warrior k1, mage k7"), "walk a2") == "not_adjacent"


def test_steps_may_be_taken_singly_and_run_out():
    assert refused(after(table(), "walk b1, walk c1"), "walk d1") == "no_steps"


def test_each_turn_gives_energy_up_to_the_cap():
    game, levels = table(energy=2), []
    for _ in range(3):
        game = after(game, "end, end")
        levels.append(game.position.player.energy)
    assert levels == [3, 4, 4]


def test_head_starts_follow_the_order_of_play_and_last_one_turn():
    starts = ((HeadStart(-1, 0), HeadStart(1, 2)), *FIXED.head_starts[1:])
    game = new_state("seed", [Seat("mage"), Seat("ninja")], 2, FIXED._replace(head_starts=starts))
    turns = []
    for _ in range(4):
        turns.append((game.position.steps, game.position.player.energy))
        game = after(game, "end")
    assert turns == [(1, 1), (3, 3), (2, 2), (2, 4)]
    game.position.player.cell, game.position.player.chests = game.position.chest, 1
    second = after(game, "next").position
    assert (second.seat, second.steps) == (1, 1)


@pytest.mark.parametrize("trap", ["spikes", "pit", "portal"])
def test_a_trap_is_hidden_until_entered_then_ends_the_walk_and_is_spent(trap):
    game = table(NINJA, d3=trap)
    assert game.view() == table(NINJA).view()
    assert {"type": "trap", "seat": 0, "cell": AT["d3"], "tile": AT["d3"], "kind": trap} in events(
        game, "walk d3 e3"
    )
    game = after(game, "walk d3 e3")
    assert where(game) == ("a1" if trap == "portal" else "d3")
    assert game.position.tiles[AT["d3"]].kind == "plain"
    assert refused(game, "walk d4") == "halted"


def test_spikes_hurt_and_the_last_wound_sends_the_figure_home_healed():
    game = after(table(NINJA, d3="spikes", e3="spikes"), "walk d3")
    assert game.position.player.health == 1
    game = after(game, "end, end, walk e3")
    assert (where(game), game.position.player.health) == ("a1", 2)


def test_a_pit_takes_the_next_walk_and_nothing_else():
    game = after(table(NINJA, d3="pit"), "walk d3, end, end")
    assert (refused(game, "walk e3"), refused(game, "shift 5 east"), routes(game.view())) == (
        "halted",
        None,
        {},
    )
    assert after(game, "end, end").position.steps == 2


def test_a_portal_finds_the_nearest_free_tile_and_sets_nothing_off():
    game = after(table("ninja c3, mage a1", chest="b1", d3="portal", a2="spikes"), "walk d3")
    assert (where(game), game.position.player.health) == ("a2", 2)
    assert game.position.tiles[AT["a2"]].kind == "spikes"


def test_bonuses_are_visible_and_used_up():
    game = table(NINJA, energy=1, d3="boots", e3="crystal", f3="potion")
    game.position.player.health = 1
    assert game.view().tiles == game.position.tiles
    position = after(game, "walk d3, walk e3 f3 g3").position
    assert (position.player.health, position.player.energy, position.steps) == (2, 3, 0)
    assert position.tiles == table().position.tiles


def test_routes_go_round_a_revealed_trap_where_they_can():
    game = after(table("thief e2, mage c3", d3="pit"), "walk e3, end")
    reachable = routes(game.view())
    assert [str(reachable[AT[name]]) for name in ("d4", "d3")] == ["walk c4 d4", "walk d3"]


def test_stepping_onto_the_chest_wins_at_once():
    game = after(table("warrior e4, mage k7"), "walk f4 g4")
    assert (game.position.winner, where(game), refused(game, "end")) == (0, "f4", "game_over")


def test_no_trail_of_boots_wins_a_race_on_a_first_turn():
    assert DEFAULT_SETTINGS.unlock_round == FIXED.unlock_round == 2
    game = table("thief a1, mage k7", round=1, b1="boots", c1="boots", d1="boots", e1="boots")
    game = after(game, "power, walk b1 c1 d1 e1, walk f1 f2 f3")
    assert refused(game, "walk f4") == "locked"
    assert AT["f4"] not in routes(game.view())
    assert after(game, "end, end, walk f4").position.winner == 0


def test_a_match_goes_on_with_a_new_board_that_the_next_player_starts():
    game = after(table("warrior e4, mage k7, ninja k1", chests_to_win=2), "walk f4")
    assert (game.position.finder, game.position.over, refused(game, "end")) == (0, False, "board_finished")
    position = after(game, "next").position
    assert (position.board, position.round, position.seat, position.chest) == (1, 1, 1, AT["f4"])
    assert [(cell_name(each.cell), each.chests) for each in position.players] == [
        ("a1", 1),
        ("k7", 0),
        ("k1", 0),
    ]
    rounds = [after(game, "next" + ", end" * turns).position.round for turns in (2, 3)]
    assert rounds == [1, 2]


def test_the_maze_crumbles_outwards_from_the_chest_and_round_forty_is_a_draw():
    game = table(round=10, **dict.fromkeys(AT, "ns"))
    for number in range(11, 40):
        game = after(game, "end, end")
        opened = [cell for cell, tile in enumerate(game.position.tiles) if tile.sides == CROSSROADS]
        assert opened == list(within(AT["f4"], number - 12))
        assert refused(game, "shift 4 east") == ("anchored_for_good" if number >= 12 else None)
    position = after(game, "end, end").position
    assert (position.round, position.over, position.winner) == (40, True, None)


@pytest.mark.parametrize(
    ("figures", "move", "undoable"),
    [
        (NINJA, "swap b2 h6", True),
        (NINJA, "rotate g2 h6 cw", True),
        (NINJA, "shift 2 east", False),
        (NINJA, "walk d3", False),
        (NINJA, "end", False),
        (NINJA, "power c2", False),
        ("mage c3, ninja k7", "power e3", False),
        ("warrior c3, ninja k7", "power c2", True),
        ("fairy c3, ninja k7", "power c2", True),
        ("thief c3, ninja k7", "power", True),
        ("battle-mage c3, ninja e3", "power e3", True),
        # A thief's eyes make the difference, though no trap is there to see.
        ("battle-mage c3, thief e3", "power e3", False),
        ("ninja c3, thief k7", "swap b2 j6", False),
        ("ninja c3, thief k7", "swap k6 j6", True),
    ],
)
def test_only_a_move_that_could_have_revealed_nothing_may_be_undone(figures, move, undoable):
    assert play(table(figures, c2="ew"), parse_move(move)).undoable == undoable


@pytest.mark.parametrize(
    "text",
    [
        "",
        "walk",
        "shift 8 east",
        "shift 3 north",
        "shift c east",
        "swap a1",
        "swap a1 l1",
        "rotate a1 b2",
        "end 1",
    ],
)
def test_a_malformed_move_is_not_an_illegal_one(text):
    assert refused(table(), text) == "malformed_move"


WORDS = "shift swap rotate walk power end next a1 b1 K7 f4 a 3 0 east north cw ccw ٣"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=4).map(" ".join) | st.text())
def test_any_text_is_a_move_that_reads_back_or_a_refusal(text):
    try:
        move = parse_move(text)
    except Refusal as reason:
        assert reason.code == "maze.malformed_move"
    else:
        assert parse_move(str(move)) == move


@pytest.mark.parametrize(
    ("figures", "move", "reason"),
    [
        (NINJA, "shift 2 east", "shift"),
        (NINJA, "walk d3", "walk"),
        (NINJA, "end", "end"),
        ("mage c3, ninja k7", "power e3", "jump"),
        ("ninja c3, thief k7", "swap b2 j6", "sight"),
    ],
)
def test_a_final_move_says_why(figures, move, reason):
    assert play(table(figures), parse_move(move)).final == reason


def test_undo_drops_moves_back_to_the_last_final_one():
    game = Game(table("thief c3, ninja k7")).after_all(map(parse_move, ["end", "end", "power", "swap h1 h2"]))
    assert game.undone().undone() == game.first_moves(2)
    assert game.undone().state == after(game.start, "end, end, power")
    with pytest.raises(Refusal, match="nothing_to_undo"):
        game.undone().undone().undone()


@pytest.mark.parametrize("figures", ["ninja e4, mage e3", "fairy e4, thief d4", "thief a1, mage k7"])
def test_legal_moves_are_exactly_those_that_are_not_refused(figures):
    position = table(figures, e4="nw", b1="ew").position
    pairs = list(combinations(range(CELLS), 2))
    every = [*SHIFTS, *(Swap(*pair) for pair in pairs), EndTurn(), NextBoard(), UsePower()]
    every += [
        Rotate(*pair, way)
        for pair in pairs
        if pair[0] % COLUMNS <= pair[1] % COLUMNS
        for way in (True, False)
    ]
    every += [UsePower(cell, way) for cell in range(CELLS) for way in (True, False)]
    every += [Walk(path) for length in (1, 2, 3) for path in product(within(position.here, 3), repeat=length)]
    listed = list(legal_moves(position))
    assert len(listed) == len(set(listed))
    assert set(listed) == {move for move in every if refusal(position, move) is None}


@pytest.mark.parametrize("trap", ["spikes", "pit"])
def test_boots_give_their_steps_even_after_a_trap(trap):
    game = after(table("mage c3, ninja k7", d3=trap, d1="boots"), "walk d3")
    assert events(game, "power d1")[-1]["gained"] == 2
    assert where(after(game, "power d1, walk e1 f1")) == "f1"


@pytest.mark.parametrize(
    ("bonus", "energy", "gained"), [("crystal", 1, 2), ("crystal", 3, 1), ("potion", 0, 0)]
)
def test_a_bonus_reports_what_it_really_gave(bonus, energy, gained):
    assert events(table(NINJA, energy=energy, d3=bonus), "walk d3")[-1]["gained"] == gained
