"""The link that carries a turn to the next device, and how it stands to the game that is there.

It holds the whole game, so it needs no earlier link, and any two copies can be compared move by move.
"""

import zlib
from typing import Literal, NamedTuple

from karczma.app.links import bytes_to_link, link_to_bytes
from karczma.app.maze.saves import LINK_BYTES, read_save, write_save
from karczma.app.maze.session import (
    MATCH_ID_BYTES,
    MAX_MOVE_NUMBER,
    LinkPlay,
    MazeSession,
    game_of,
    has_two_sides,
    other_people,
    seat_bits,
    seats_in,
)
from karczma.errors import Refusal
from karczma.maze.game import Game
from karczma.maze.moves import NextBoard
from karczma.maze.settings import MAX_PLAYERS

VERSION = 2
# The version, the match, the receiver's seat and the sender's seats, and the number of moves.
_HEAD_BYTES = 1 + MATCH_ID_BYTES + 1 + 2
_CHECKSUM_BYTES = 4

# "own" was sent from here. "crossed" tells of other moves than those made here, and "ahead" goes on from them
# with moves of ours that were made somewhere else.
Standing = Literal["next", "repeated", "old", "own", "ahead", "crossed"]


class TurnLink(NamedTuple):
    game: Game
    names: tuple[str, ...]
    # As a receiver who joins the game by it is to keep it.
    play: LinkPlay
    senders: tuple[int, ...]


def write_turn(session: MazeSession, link: LinkPlay) -> str:
    """It is meant for the friend who moves next, so that each of several takes one seat and passes it on."""
    position = session.state.position
    receiver = min(link.remote, key=lambda seat: (seat - position.seat) % len(position.players))
    count = min(MAX_MOVE_NUMBER, link.skipped + len(session.steps))
    seats = 1 << receiver | seat_bits(other_people(position, link.remote)) << MAX_PLAYERS
    head = bytes([VERSION]) + link.match_id.to_bytes(MATCH_ID_BYTES) + bytes([seats]) + count.to_bytes(2)
    body = head + write_save(game_of(session), session.meta.names, LINK_BYTES - _HEAD_BYTES - _CHECKSUM_BYTES)
    return bytes_to_link(body + zlib.crc32(body).to_bytes(_CHECKSUM_BYTES))


def read_turn(text: str) -> TurnLink:
    data = link_to_bytes(text)
    body, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if len(body) <= _HEAD_BYTES or zlib.crc32(body).to_bytes(_CHECKSUM_BYTES) != checksum:
        raise Refusal("link.damaged")
    if body[0] > VERSION:
        raise Refusal("maze.save_too_new")
    game, names = read_save(body[_HEAD_BYTES:])
    match_id = int.from_bytes(body[1 : 1 + MATCH_ID_BYTES])
    senders, seats = map(seats_in, divmod(body[1 + MATCH_ID_BYTES], 1 << MAX_PLAYERS))
    count, position = int.from_bytes(body[_HEAD_BYTES - 2 : _HEAD_BYTES]), game.start.position
    if count < len(game.moves) or not has_two_sides(position, seats):
        raise Refusal("link.damaged")
    others = other_people(position, seats)
    # Version 1 knew two sides only, and named no sender.
    return TurnLink(
        game, names, LinkPlay(match_id, others, count - len(game.moves), count), senders or others
    )


def compare(session: MazeSession, link: LinkPlay, turn: TurnLink) -> Standing:
    ours, theirs = game_of(session), turn.game
    our_count, their_count = link.skipped + len(ours.moves), turn.play.skipped + len(theirs.moves)
    common = min(our_count, their_count)
    if common < link.skipped:
        return "old"
    if common < turn.play.skipped:
        return "ahead"
    if ours.state_after(common - link.skipped) != theirs.state_after(common - turn.play.skipped):
        return "crossed"
    is_own = not set(turn.senders) <= set(link.remote)
    if their_count <= our_count:
        return "own" if is_own else "repeated" if their_count == our_count else "old"
    mine = other_people(theirs.start.position, link.remote)
    for number in range(common - turn.play.skipped, len(theirs.moves)):
        if theirs.state_after(number).position.seat in mine and not isinstance(
            theirs.moves[number], NextBoard
        ):
            return "ahead"
    return "next"
