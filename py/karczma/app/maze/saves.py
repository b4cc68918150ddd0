"""The save that a file or a link holds: the packed game, then any names, then how it is played if that is not as usual."""

import zlib
from struct import Struct

from karczma.app.maze.session import (
    MATCH_ID_BYTES,
    MAX_MOVE_NUMBER,
    LinkPlay,
    MazeSession,
    SessionMeta,
    game_of,
    has_two_sides,
    read_name,
    seat_bits,
    seat_names,
    seats_in,
)
from karczma.maze.game import Game
from karczma.maze.saves.bits import require
from karczma.maze.saves.packing import MAX_BYTES, pack, unpack
from karczma.untrusted import Untrusted

# The names are followed by the packed game's length, their own CRC-32 and a mark. The mark tells how many
# bytes the length has: release 1 needed only one.
NAMES_MARK = b"NAM2"
_LENGTH_BYTES = {b"NAME": 1, NAMES_MARK: 2}
_MAX_NAMES_BYTES = 400
# In Base64 this is 1,734 characters, which leaves a link of 2,000 room for the site's address.
LINK_BYTES = 1300
# Whether it is unscored; the seats played by link, the match, its moves so far, and those last shared or −1.
_MANNER = Struct(f">?B{MATCH_ID_BYTES}sHi")
_MANNER_MARK = b"HOW1"
_MANNER_BYTES = _MANNER.size + 4 + len(_MANNER_MARK)


def write_session(session: MazeSession, max_bytes: int) -> bytes:
    game, meta = game_of(session), session.meta
    if not (meta.practice or meta.link):
        return write_save(game, meta.names, max_bytes)
    match_id, remote, skipped, shared = meta.link or LinkPlay(0, ())
    count = min(MAX_MOVE_NUMBER, skipped + len(game.moves))
    manner = _MANNER.pack(
        meta.practice,
        seat_bits(remote),
        match_id.to_bytes(MATCH_ID_BYTES),
        count,
        -1 if shared is None else min(shared, count),
    )
    save = write_save(game, meta.names, max_bytes - _MANNER_BYTES)
    return save + manner + zlib.crc32(manner).to_bytes(4) + _MANNER_MARK


def read_session(data: bytes, now: str) -> tuple[Game, SessionMeta]:
    if not data.endswith(_MANNER_MARK):
        game, names = read_save(data)
        return game, SessionMeta(names, now, loaded_moves=len(game.moves))
    (game, names), manner = read_save(data[:-_MANNER_BYTES]), data[-_MANNER_BYTES:-8]
    require(zlib.crc32(manner).to_bytes(4) == data[-8:-4])
    practice, seats, match_id, count, shared = _MANNER.unpack(manner)
    remote, skipped = seats_in(seats), count - len(game.moves)
    require(skipped >= 0 and (not remote or has_two_sides(game.start.position, remote)))
    link = (
        LinkPlay(int.from_bytes(match_id), remote, skipped, None if shared < 0 else shared)
        if remote
        else None
    )
    return game, SessionMeta(names, now, loaded_moves=len(game.moves), practice=practice, link=link)


def write_save(game: Game, names: tuple[str, ...], max_bytes: int) -> bytes:
    """A game too long for it gives up its oldest moves."""
    text = "\n".join(names).rstrip("\n").encode(errors="replace")
    if not text:
        return pack(game, max_bytes)
    ending = zlib.crc32(text).to_bytes(4) + NAMES_MARK
    packed = pack(game, max_bytes - len(text) - 2 - len(ending))
    return packed + text + len(packed).to_bytes(2) + ending


def read_save(data: bytes) -> tuple[Game, tuple[str, ...]]:
    width = _LENGTH_BYTES.get(data[-4:])
    if width is None or not 8 + width < len(data) <= MAX_BYTES + _MAX_NAMES_BYTES:
        return unpack(data), seat_names([])
    length = int.from_bytes(data[-8 - width : -8])
    game, text = unpack(data[:length]), data[length : -8 - width]
    require(zlib.crc32(text).to_bytes(4) == data[-8:-4])
    lines = text.decode(errors="replace").split("\n")
    return game, seat_names([read_name(Untrusted(line, "name")) for line in lines])
