"""The bit-packed save: damaged ones, forged ones, and those that earlier releases wrote."""

import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.maze.board.grid import cell_name
from karczma.maze.board.tiles import Chest, Crystal, Pit, Portal, Potion, Spikes
from karczma.maze.bots import decide
from karczma.maze.game import Game
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.building import draw_board
from karczma.maze.rules.position import Player
from karczma.maze.rules.state import play
from karczma.maze.saves.packing import MAGIC, pack, pack_state, unpack
from tests.maze.tables import AT, FIXED, after, random_history, random_move, random_play, table

SAVE = pack_state(after(table(c2="pit", d2="ns boots"), "shift 4 east"))


def sealed(body):
    return body + zlib.crc32(body).to_bytes(4, "little")


def verdict(data):
    with pytest.raises(Refusal) as caught:
        unpack(data)
    return caught.value.code.removeprefix("maze.")


def test_the_fullest_game_fits():
    traps, bonuses = (
        dict.fromkeys(["b2", "c2", "d2", "e2"], "pit"),
        ["b3", "c3", "d3", "e3", "f3", "g3", "h3"],
    )
    game = table("warrior a1, mage k7, ninja k1, fairy a7", **traps, **dict.fromkeys(bonuses, "boots"))
    game.position.settings = FIXED._replace(max_bonuses=7)
    assert len(pack_state(game)) <= 200
    assert unpack(pack_state(game)).state == game


def test_a_save_keeps_its_own_settings():
    assert unpack(SAVE).state.position.settings == FIXED


def test_any_flipped_bit_cut_or_addition_is_noticed():
    number = int.from_bytes(SAVE, "little")
    flipped = [
        (number ^ 1 << bit).to_bytes(len(SAVE), "little") for bit in range(8 * len(MAGIC), 8 * len(SAVE))
    ]
    cut = [SAVE[:length] for length in range(len(MAGIC), len(SAVE))]
    resealed = [
        sealed(SAVE[:-5]),
        sealed(SAVE[:-4] + b"\0"),
        sealed(MAGIC),
        sealed(MAGIC + b"\0" + SAVE[4:-4]),
    ]
    assert {verdict(data) for data in (*flipped, *cut, *resealed, SAVE + b"\n", SAVE * 999)} == {
        "save_damaged"
    }


def test_foreign_and_newer_files_are_told_apart_from_damage():
    assert [verdict(data) for data in (b"", b"{}", b"\x89PNG\r\n")] == ["not_a_save"] * 3
    assert verdict(sealed(MAGIC + b"\4" + bytes(90))) == "save_too_new"


@pytest.mark.parametrize(
    "forge",
    [
        lambda position: setattr(position, "seat", 2),
        lambda position: setattr(position, "round", 41),
        lambda position: setattr(position, "board", 15),
        lambda position: setattr(position, "steps", 63),
        lambda position: setattr(position.player, "cell", AT["k7"]),
        lambda position: setattr(position.player, "cell", position.chest),
        lambda position: setattr(position.player, "health", 4),
        lambda position: setattr(position.player, "energy", 5),
        lambda position: setattr(position.player, "chests", 1),
        lambda position: position.tiles.__setitem__(1, position.tiles[2]),
        lambda position: position.tiles.__setitem__(slice(5), [Pit(cell, 15) for cell in range(5)]),
        lambda position: position.tiles.__setitem__(position.chest, Pit(position.chest, 15)),
    ],
)
def test_an_impossible_position_is_refused_despite_a_good_checksum(forge):
    game = table()
    forge(game.position)
    assert verdict(pack_state(game)) == "save_damaged"


@given(
    st.integers(0, 10_000), st.lists(st.integers(32, 330) | st.integers(1100, 1500), min_size=1, max_size=6)
)
def test_a_resealed_forgery_is_refused_or_plays_and_saves_like_any_game(index, bits):
    history = random_history()
    body = bytearray(pack_state(history[index % len(history)][0])[:-4])
    for bit in bits:
        body[bit // 8 % len(body)] ^= 1 << bit % 8
    try:
        game = unpack(sealed(bytes(body))).state
    except Refusal:
        return
    chance = Chance(index)
    for number in range(10):
        if game.position.over:
            break
        game = play(game, decide(game, "normal") if number % 2 else random_move(game.view(), chance)).state
        assert unpack(pack_state(game)).state == game


def test_a_version_1_save_holds_what_it_held_and_draws_the_same_tiles():
    game = unpack((Path(__file__).parents[1] / "stored/maze/packed-v1.maze").read_bytes()).state
    position, settings = game.position, game.position.settings
    assert position.players == [
        Player(HEROES["thief"], None, AT["c4"], health=2, energy=2, cooldown=3, chests=1),
        Player(HEROES["battle-mage"], "normal", AT["j7"], health=2, energy=3),
        Player(HEROES["mage"], "easy", AT["i4"], health=1, cooldown=6),
        Player(HEROES["fairy"], "hard", AT["a6"], health=2, energy=2, cooldown=1),
    ]
    assert (position.chests_to_win, position.board, position.round, position.seat) == (2, 1, 3, 1)
    assert (position.steps, position.acted, position.walked, position.anchor_turns) == (1, True, False, 3)
    assert {cell_name(cell): tile for cell, tile in enumerate(position.tiles) if tile.kind != "plain"} == {
        "a2": Spikes(11, 10, revealed=True),
        "g4": Portal(50, 14),
        "a5": Pit(56, 14, revealed=True),
        "e5": Chest(38, 13),
        "b7": Crystal(79, 15),
        "c7": Crystal(57, 9),
        "h7": Potion(74, 5),
    }
    assert settings[:13] == (2, 1, 1, 4, 4, 2, 2, 1, 1, 2, 2, 12, 40)
    assert settings.head_starts[1] == ((-1, 0), (0, 2), (1, 0))
    assert (settings.heroes["mage"][:5], settings.heroes["battle-mage"][:5]) == (
        (2, 2, 3, 7, 2),
        (2, 3, 0, 1, 4),
    )
    assert (settings.trick_percent, settings.max_traps, settings.sit_clockwise) == (15, 4, False)
    assert not settings.four_anticlockwise
    entered = after(game, "end" + ", shift 2 east, end" * 8).position.tiles[AT["a2"] : AT["i2"]]
    assert [(tile.id, tile.sides, tile.kind) for tile in entered] == [
        (89, 5, "plain"),
        (88, 15, "plain"),
        (87, 9, "plain"),
        (86, 12, "plain"),
        (85, 3, "plain"),
        (84, 13, "plain"),
        (83, 6, "plain"),
        (82, 14, "plain"),
    ]


def whole_game(seed):
    course = list(random_play(seed))
    return Game(course[0][0]).after_all(move for _, move, _ in course)


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_is_kept_in_about_a_byte_a_move(seed):
    game = whole_game(seed)
    for kept in (game, game.without_first(7), game.first_moves(9)):
        loaded = unpack(pack(kept))
        assert (loaded, loaded.state, loaded.played) == (kept, kept.state, kept.played)
    assert len(pack(game)) < 50 + 1.4 * len(game.moves)


def test_a_game_too_long_for_its_room_starts_later_and_ends_the_same():
    game = whole_game(0)
    room = max(220, len(pack(game)) - 20)
    assert len(pack(game)) > room >= len(pack(game, room))
    loaded = unpack(pack(game, room))
    assert loaded.state == game.state
    assert loaded.moves and loaded.moves == game.moves[-len(loaded.moves) :]


@given(st.lists(st.integers(32, 1000), min_size=1, max_size=3))
def test_a_resealed_forgery_of_the_moves_is_refused_or_is_a_legal_game(bits):
    body = bytearray(
        pack(Game(random_history()[0][0]).after_all(move for _, move, _ in random_history()[:40]))[:-4]
    )
    for bit in bits:
        body[4 + bit // 8 % (len(body) - 4)] ^= 1 << bit % 8
    try:
        game = unpack(sealed(bytes(body)))
    except Refusal as reason:
        assert reason.code in ("maze.save_damaged", "maze.save_too_new")
    else:
        assert Game(game.start).after_all(game.moves).state == unpack(pack(game)).state == game.state


def test_every_setting_travels_with_a_save():
    numbers = {
        name: value - 1 for name, value in FIXED._asdict().items() if isinstance(value, int) and value > 0
    }
    game = table(energy=0)
    game.position.settings = FIXED._replace(**numbers)
    assert unpack(pack_state(game)).state.position.settings == game.position.settings
    for name in FIXED.heroes["mage"]._fields:
        stats = FIXED.heroes["mage"]._replace(**{name: getattr(FIXED.heroes["mage"], name) + 1})
        game.position.settings = FIXED._replace(heroes={**FIXED.heroes, "mage": stats})
        assert unpack(pack_state(game)).state.position.settings.heroes["mage"] == stats


def test_a_version_2_save_replays_to_where_it_stood():
    game = unpack((Path(__file__).parents[1] / "stored/maze/packed-v2.maze").read_bytes())
    position = game.state.position
    assert (len(game.moves), [str(move) for move in game.moves[:2]]) == (94, ["shift 4 west", "end"])
    assert [(cell_name(each.cell), each.chests) for each in position.players] == [
        ("j7", 0),
        ("a1", 1),
        ("h2", 0),
    ]
    assert (position.board, position.round, draw_board(position)[3]) == (1, 2, "┌┬┤┼│┼├─│┌└")


def test_a_version_3_hunt_replays_to_where_it_stood():
    game = unpack((Path(__file__).parents[1] / "stored/maze/packed-v3.maze").read_bytes())
    position = game.state.position
    assert [(each.bot, cell_name(each.cell), each.chests) for each in position.players] == [
        ("goose", "e4", 0),
        (None, "i3", 0),
        ("dragon", "h4", 1),
    ]
    assert (position.board_round, cell_name(position.chest), draw_board(position)[3]) == (
        5,
        "j2",
        "┤┘│┼┴┬┬┼┘┐│",
    )
