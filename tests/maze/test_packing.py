"""The bit-packed save: damaged ones, forged ones, and those that earlier releases wrote."""

import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.maze.bots import decide
from karczma.maze.game import play
from karczma.maze.packing import MAGIC, pack, unpack
from karczma.maze.tiles import Pit
from tests.maze.tables import AT, FIXED, after, random_history, random_move, table

SAVE = pack(after(table(c2="pit", d2="ns boots"), "shift 4 east"))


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
    assert len(pack(game)) <= 200
    assert unpack(pack(game)) == game


def test_a_save_keeps_its_own_settings():
    assert unpack(SAVE).position.settings == FIXED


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
    assert verdict(sealed(MAGIC + b"\2" + bytes(90))) == "save_too_new"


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
    assert verdict(pack(game)) == "save_damaged"


@given(
    st.integers(0, 10_000), st.lists(st.integers(32, 330) | st.integers(1100, 1500), min_size=1, max_size=6)
)
def test_a_resealed_forgery_is_refused_or_plays_and_saves_like_any_game(index, bits):
    history = random_history()
    body = bytearray(pack(history[index % len(history)][0])[:-4])
    for bit in bits:
        body[bit // 8 % len(body)] ^= 1 << bit % 8
    try:
        game = unpack(sealed(bytes(body)))
    except Refusal:
        return
    chance = Chance(index)
    for number in range(10):
        if game.position.over:
            break
        game = play(game, decide(game, "normal") if number % 2 else random_move(game.view(), chance)).game
        assert unpack(pack(game)) == game
