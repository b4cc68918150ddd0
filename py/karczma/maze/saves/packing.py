"""The packed save: `MAGIC`, a version byte, bit fields, and a CRC-32 of all that.

It holds the settings, the start and the moves. Version 2 knew three bots and no hunt. Version 1 held the settings
and a position, and reads as a start with no moves.
"""

import zlib

from karczma.errors import Refusal
from karczma.maze.game import Game
from karczma.maze.rules.state import GameState, Played, play
from karczma.maze.saves.bits import BitReader, BitWriter, require
from karczma.maze.saves.move_fields import put_move, take_move
from karczma.maze.saves.settings_fields import put_settings, take_settings
from karczma.maze.saves.state_fields import put_start, take_start

MAGIC = b"\x89KL"
VERSION = 3
# Any position fits in this, with no moves.
POSITION_BYTES = 200
# Room for the longest game that the rules allow.
MAX_BYTES = 24_000
_CHECKSUM_BYTES = 4
_MOVE_COUNT = (0, (1 << 14) - 1)


def is_save(data: bytes) -> bool:
    """Does it claim to be one? `unpack` says whether it is whole."""
    return data.startswith(MAGIC)


def pack(game: Game, max_bytes: int = MAX_BYTES) -> bytes:
    """A game too long for `max_bytes` gives up its oldest moves, and starts later."""
    while len(data := _pack_whole(game)) > max_bytes and game.moves:
        game = game.without_first(len(game.moves) // 8 + 1)
    return data


def pack_state(state: GameState) -> bytes:
    """A save that starts here, with no moves."""
    return pack(Game(state))


def unpack(data: bytes) -> Game:
    if not is_save(data):
        raise Refusal("maze.not_a_save")
    body = data[:-_CHECKSUM_BYTES]
    require(len(MAGIC) < len(body) and len(data) <= MAX_BYTES and _checksum(body) == data[len(body) :])
    version = body[len(MAGIC)]
    if version > VERSION:
        raise Refusal("maze.save_too_new")
    require(version > 0)
    source = BitReader(body[len(MAGIC) + 1 :])
    settings = take_settings(source, version)
    start = take_start(source, settings, version)
    game = Game(start) if version == 1 else _replay(source, start)
    require(source.finished)
    return game


def _pack_whole(game: Game) -> bytes:
    out = BitWriter()
    put_settings(out, game.start.position.settings)
    put_start(out, game.start)
    out.put(len(game.moves), _MOVE_COUNT)
    for number, move in enumerate(game.moves):
        put_move(out, move, game.state_after(number).position.here)
    body = MAGIC + bytes([VERSION]) + out.to_bytes()
    return body + _checksum(body)


def _replay(source: BitReader, start: GameState) -> Game:
    moves, state = [], start
    played: list[Played] = []
    for _ in range(source.take(_MOVE_COUNT)):
        moves.append(take_move(source, state.position.here))
        try:
            played.append(play(state, moves[-1]))
        except Refusal:
            raise Refusal("maze.save_damaged") from None
        state = played[-1].state
    return Game(start, tuple(moves), tuple(played))


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES, "little")
