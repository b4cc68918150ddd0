"""The bit-packed save: a whole game, with its settings and its chance, in at most 200 bytes.

A save is `MAGIC`, a version byte, the bit fields, and a CRC-32 of all that. Version 1's fields are
fixed for good: a new setting needs a new version, and a value for older saves to read as.
"""

import zlib
from collections.abc import Iterable
from typing import Any

from karczma.errors import Refusal
from karczma.maze.game import SEED_BITS, Game
from karczma.maze.grid import CELLS, SHAPES
from karczma.maze.heroes import HEROES
from karczma.maze.position import Player, Position
from karczma.maze.settings import (
    LEVELS,
    MAX_CHESTS,
    MAX_PLAYERS,
    MAX_TRAPS,
    MIN_PLAYERS,
    Figures,
    HeadStart,
    Settings,
)
from karczma.maze.tiles import TILE_IDS, TRICKS, Bonus, Chest, Plain, Tile, Trap, Trick

MAGIC = b"\x89KL"
VERSION = 1
MAX_BYTES = 200
_CHECKSUM_BYTES = 4

# Each field is its lowest and highest value, and takes just the bits that the range needs.
Span = tuple[int, int]
_FLAG = (0, 1)
_SMALL = (0, 7)
_CELL = (0, CELLS - 1)
_TILE_ID = (0, TILE_IDS - 1)
_SHAPE = (0, len(SHAPES) - 1)
_TRICK_COUNT = (0, 15)
_TRICK = (0, len(TRICKS) - 1)
_PLAYER_COUNT = (MIN_PLAYERS, MAX_PLAYERS)
_HERO = (0, len(HEROES) - 1)
_CONTROLLERS = (None, *LEVELS)
_CONTROLLER = (0, len(_CONTROLLERS) - 1)
_SEED = (0, (1 << SEED_BITS) - 1)
_DRAWS = (0, 255)
_SETTINGS = {
    "steps": (1, 4),
    "action_steps": (0, 3),
    "energy_gain": (0, 3),
    "max_energy": _SMALL,
    "max_bonuses": _SMALL,
    "boots_steps": (0, 3),
    "crystal_energy": _SMALL,
    "spikes_damage": (0, 3),
    "shockwave_damage": (0, 3),
    "thief_sight": _SMALL,
    "unlock_round": (1, 4),
    "crumble_round": (2, 63),
    "draw_round": (2, 63),
}
_HEAD_START = {"steps": (-1, 2), "energy": (0, 3)}
_CLASSES = ("warrior", "mage", "thief", "ninja", "battle_mage", "fairy")
_FIGURES = {"health": (1, 8), "swap_cost": _SMALL, "rotate_cost": _SMALL, "cooldown": (1, 8), "power": _SMALL}
_PLAYER = {
    "cell": _CELL,
    "health": (1, 8),
    "energy": _SMALL,
    "cooldown": (0, 8),
    "stuck": _FLAG,
    "chests": (0, MAX_CHESTS),
}
_POSITION = {
    "chests_to_win": (1, MAX_CHESTS),
    "chest": _CELL,
    "next_id": _TILE_ID,
    "board": (0, 15),
    "round": (1, 63),
    "seat": (0, MAX_PLAYERS - 1),
    "steps": (0, 63),
    "acted": _FLAG,
    "walked": _FLAG,
    "halted": _FLAG,
    "anchor_turns": (0, MAX_PLAYERS + 1),
}


class _Writer:
    def __init__(self) -> None:
        self.bits = self.length = 0

    def put(self, value: int, span: Span) -> None:
        low, high = span
        if not low <= value <= high:
            raise ValueError(f"{value} does not fit a field of {low} to {high}")
        self.bits |= (value - low) << self.length
        self.length += (high - low).bit_length()

    def put_fields(self, record: object, spans: dict[str, Span]) -> None:
        for name, span in spans.items():
            self.put(getattr(record, name), span)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.bits = int.from_bytes(data, "little")
        self.left = 8 * len(data)

    def take(self, span: Span) -> int:
        low, high = span
        width = (high - low).bit_length()
        value = low + (self.bits & (1 << width) - 1)
        self.bits >>= width
        self.left -= width
        _require(value <= high and self.left >= 0)
        return value

    def take_fields(self, spans: dict[str, Span]) -> dict[str, Any]:
        return {
            name: bool(self.take(span)) if span is _FLAG else self.take(span) for name, span in spans.items()
        }


def is_save(data: bytes) -> bool:
    """Does it claim to be one? `unpack` says whether it is whole."""
    return data.startswith(MAGIC)


def pack(game: Game) -> bytes:
    position, out = game.position, _Writer()
    _put_settings(out, position.settings)
    out.put_fields(position, _POSITION)
    _put_tiles(out, position.tiles)
    out.put(len(position.players), _PLAYER_COUNT)
    for player in position.players:
        out.put(list(HEROES).index(player.hero.name), _HERO)
        out.put(_CONTROLLERS.index(player.bot), _CONTROLLER)
        out.put_fields(player, _PLAYER)
    out.put(game.seed, _SEED)
    out.put(game.draws, _DRAWS)
    body = MAGIC + bytes([VERSION]) + out.bits.to_bytes((out.length + 7) // 8, "little")
    return body + _checksum(body)


def unpack(data: bytes) -> Game:
    if not is_save(data):
        raise Refusal("maze.not_a_save")
    body = data[:-_CHECKSUM_BYTES]
    _require(len(MAGIC) < len(body) and len(data) <= MAX_BYTES and _checksum(body) == data[len(body) :])
    version = body[len(MAGIC)]
    if version > VERSION:
        raise Refusal("maze.save_too_new")
    _require(version == VERSION)
    source = _Reader(body[len(MAGIC) + 1 :])
    settings = _take_settings(source)
    fields = source.take_fields(_POSITION)
    tiles = _take_tiles(source, fields["chest"])
    heroes = list(HEROES.values())
    players = [
        Player(
            heroes[source.take(_HERO)], _CONTROLLERS[source.take(_CONTROLLER)], **source.take_fields(_PLAYER)
        )
        for _ in range(source.take(_PLAYER_COUNT))
    ]
    position = Position(settings=settings, players=players, tiles=tiles, **fields)
    game = Game(position, source.take(_SEED), source.take(_DRAWS))
    _require(source.left < 8 and not source.bits and all(_soundness(game)))
    return game


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES, "little")


def _require(condition: bool) -> None:
    if not condition:
        raise Refusal("maze.save_damaged")


def _put_settings(out: _Writer, settings: Settings) -> None:
    out.put_fields(settings, _SETTINGS)
    for seats in settings.head_starts:
        for head_start in seats:
            out.put_fields(head_start, _HEAD_START)
    for name in _CLASSES:
        out.put_fields(getattr(settings, name), _FIGURES)


def _take_settings(source: _Reader) -> Settings:
    fields = source.take_fields(_SETTINGS)
    fields["head_starts"] = tuple(
        tuple(HeadStart(**source.take_fields(_HEAD_START)) for _ in range(count))
        for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    )
    fields |= {name: Figures(**source.take_fields(_FIGURES)) for name in _CLASSES}
    return Settings(**fields)


def _put_tiles(out: _Writer, tiles: list[Tile]) -> None:
    for tile in tiles:
        out.put(tile.id, _TILE_ID)
        out.put(SHAPES.index(tile.sides), _SHAPE)
    tricks = [(cell, tile) for cell, tile in enumerate(tiles) if isinstance(tile, Trick)]
    out.put(len(tricks), _TRICK_COUNT)
    for cell, tile in tricks:
        out.put(cell, _CELL)
        out.put(TRICKS.index(type(tile)), _TRICK)
        if isinstance(tile, Trap):
            out.put(tile.revealed, _FLAG)


def _take_tiles(source: _Reader, chest: int) -> list[Tile]:
    tiles: list[Tile] = [
        (Chest if cell == chest else Plain)(source.take(_TILE_ID), SHAPES[source.take(_SHAPE)])
        for cell in range(CELLS)
    ]
    for _ in range(source.take(_TRICK_COUNT)):
        cell, trick = source.take(_CELL), TRICKS[source.take(_TRICK)]
        plain = tiles[cell]
        _require(isinstance(plain, Plain))
        if issubclass(trick, Trap):
            tiles[cell] = trick(plain.id, plain.sides, revealed=bool(source.take(_FLAG)))
        else:
            tiles[cell] = trick(plain.id, plain.sides)
    return tiles


def _soundness(game: Game) -> Iterable[bool]:
    """What play guarantees. A save that passes can be played to its end, and saved again at any point."""
    position = game.position
    settings, players, tiles = position.settings, position.players, position.tiles
    yield position.seat < len(players)
    yield len({tile.id for tile in tiles}) == CELLS
    yield len({player.cell for player in players}) == len(players)
    yield sum(isinstance(tile, Trap) for tile in tiles) <= MAX_TRAPS
    yield sum(isinstance(tile, Bonus) for tile in tiles) <= settings.max_bonuses
    yield position.round <= settings.draw_round
    yield position.anchor_turns <= len(players) + 1
    yield position.finder is None or (position.finder == position.seat and not position.drawn)
    yield position.board + (position.finder is not None) == sum(player.chests for player in players)
    turns = (position.round - 1) * len(players) + (position.seat - position.first_seat) % len(players)
    yield game.draws <= turns + position.acted
    boots_to_come = sum(isinstance(tile, Bonus) for tile in tiles) + (not position.acted)
    sprint_to_come = 0 if position.player.cooldown else position.figures.power
    yield position.steps + boots_to_come * settings.boots_steps + sprint_to_come <= _POSITION["steps"][1]
    yield not (position.halted and position.steps)
    for seat, player in enumerate(players):
        figures = player.hero.figures(settings)
        yield player.health <= figures.health and player.cooldown <= figures.cooldown
        yield player.energy <= settings.max_energy
        yield player.chests < position.chests_to_win + (seat == position.finder)
