"""A game's start in a save: the whole position, or just what it takes to lay a first board again."""

from collections.abc import Iterable

from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS, SHAPES
from karczma.maze.board.tiles import TILE_IDS, TRICKS, Bonus, Chest, Plain, Tile, Trap, Trick
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.position import Player, Position
from karczma.maze.rules.state import SEED_BITS, GameState, Seat, first_board
from karczma.maze.saves.bits import FLAG, BitReader, BitWriter, require
from karczma.maze.settings import LEVELS, MAX_CHESTS, MAX_PLAYERS, MIN_PLAYERS, Settings

CELL = (0, CELLS - 1)
_TILE_ID = (0, TILE_IDS - 1)
_SHAPE = (0, len(SHAPES) - 1)
_TRICK_COUNT = (0, 15)
_TRICK = (0, len(TRICKS) - 1)
_PLAYER_COUNT = (MIN_PLAYERS, MAX_PLAYERS)
_CONTROLLERS = (None, *LEVELS)
_CONTROLLER = (0, 15)
_CONTROLLER_BEFORE_3 = (0, 3)
_EARLIER_TURNS = (0, 4095)
_SEED = (0, (1 << SEED_BITS) - 1)
_DRAWS = (0, 255)
_PLAYER = {
    "cell": CELL,
    "health": (1, 8),
    "energy": (0, 7),
    "cooldown": (0, 8),
    "stuck": FLAG,
    "chests": (0, MAX_CHESTS),
}
_POSITION = {
    "chests_to_win": (1, MAX_CHESTS),
    "chest": CELL,
    "next_id": _TILE_ID,
    "board": (0, 15),
    "round": (1, 63),
    "seat": (0, MAX_PLAYERS - 1),
    "steps": (0, 63),
    "acted": FLAG,
    "walked": FLAG,
    "halted": FLAG,
    "anchor_turns": (0, MAX_PLAYERS + 1),
}


def put_start(out: BitWriter, state: GameState) -> None:
    position = state.position
    seats = [Seat(player.hero.name, player.bot) for player in position.players]
    fresh = (position.board, position.round) == (0, 1) and state == first_board(
        state.seed, seats, position.chests_to_win, position.settings
    )
    out.put(fresh, FLAG)
    if fresh:
        out.put(position.chests_to_win, _POSITION["chests_to_win"])
    else:
        out.put_fields(position, _POSITION)
        _put_tiles(out, position.tiles)
        out.put(position.chest if position.barred is None else position.barred, CELL)
        out.put(position.earlier_turns, _EARLIER_TURNS)
    out.put(len(seats), _PLAYER_COUNT)
    for player in position.players:
        out.put(list(HEROES).index(player.hero.name), (0, len(position.settings.heroes) - 1))
        out.put(_CONTROLLERS.index(player.bot), _CONTROLLER)
        if not fresh:
            out.put_fields(player, _PLAYER)
    out.put(state.seed, _SEED)
    if not fresh:
        out.put(state.draws, _DRAWS)


def take_start(source: BitReader, settings: Settings, version: int) -> GameState:
    if version == 1 or not source.take(FLAG):
        return _take_state(source, settings, version)
    chests_to_win = source.take(_POSITION["chests_to_win"])
    seats = [_take_seat(source, settings, version) for _ in range(source.take(_PLAYER_COUNT))]
    return first_board(source.take(_SEED), seats, chests_to_win, settings)


def _take_state(source: BitReader, settings: Settings, version: int) -> GameState:
    fields = source.take_fields(_POSITION)
    tiles = _take_tiles(source, fields["chest"])
    if version >= 3:
        barred = source.take(CELL)
        fields["barred"] = None if barred == fields["chest"] else barred
        fields["earlier_turns"] = source.take(_EARLIER_TURNS)
    players = []
    for _ in range(source.take(_PLAYER_COUNT)):
        hero, bot = _take_seat(source, settings, version)
        players.append(Player(HEROES[hero], bot, **source.take_fields(_PLAYER)))
    position = Position(settings=settings, players=players, tiles=tiles, **fields)
    state = GameState(position, source.take(_SEED), source.take(_DRAWS))
    require(all(_soundness(state)))
    return state


def _take_seat(source: BitReader, settings: Settings, version: int) -> Seat:
    hero = list(HEROES)[source.take((0, len(settings.heroes) - 1))]
    controller = source.take(_CONTROLLER if version >= 3 else _CONTROLLER_BEFORE_3)
    if controller >= len(_CONTROLLERS):
        raise Refusal("maze.save_too_new")
    return Seat(hero, _CONTROLLERS[controller])


def _put_tiles(out: BitWriter, tiles: list[Tile]) -> None:
    for tile in tiles:
        out.put(tile.id, _TILE_ID)
        out.put(SHAPES.index(tile.sides), _SHAPE)
    tricks = [(cell, tile) for cell, tile in enumerate(tiles) if isinstance(tile, Trick)]
    out.put(len(tricks), _TRICK_COUNT)
    for cell, tile in tricks:
        out.put(cell, CELL)
        out.put(TRICKS.index(type(tile)), _TRICK)
        if isinstance(tile, Trap):
            out.put(tile.revealed, FLAG)


def _take_tiles(source: BitReader, chest: int) -> list[Tile]:
    tiles: list[Tile] = [
        (Chest if cell == chest else Plain)(source.take(_TILE_ID), SHAPES[source.take(_SHAPE)])
        for cell in range(CELLS)
    ]
    for _ in range(source.take(_TRICK_COUNT)):
        cell, trick = source.take(CELL), TRICKS[source.take(_TRICK)]
        plain = tiles[cell]
        require(isinstance(plain, Plain))
        if issubclass(trick, Trap):
            tiles[cell] = trick(plain.id, plain.sides, revealed=bool(source.take(FLAG)))
        else:
            tiles[cell] = trick(plain.id, plain.sides)
    return tiles


def _soundness(state: GameState) -> Iterable[bool]:
    """What play guarantees. A save that passes can be played to its end, and saved again at any point."""
    position = state.position
    settings, players, tiles = position.settings, position.players, position.tiles
    yield position.seat < len(players)
    yield len({tile.id for tile in tiles}) == CELLS
    yield len({player.cell for player in players}) == len(players)
    yield sum(isinstance(tile, Trap) for tile in tiles) <= settings.max_traps
    yield sum(isinstance(tile, Bonus) for tile in tiles) <= settings.max_bonuses
    yield position.round <= settings.draw_round
    yield position.anchor_turns <= len(players) + 1
    yield position.finder is None or (position.finder == position.seat and not position.drawn)
    yield position.board + (position.finder is not None) == sum(player.chests for player in players)
    yield position.earlier_turns <= settings.hunt * position.board * settings.draw_round * len(players)
    yield state.draws <= position.turns_played - position.earlier_turns + position.acted
    boots_to_come = sum(isinstance(tile, Bonus) for tile in tiles) + (not position.acted)
    sprint_to_come = 0 if position.player.cooldown else position.stats.power
    yield position.steps + boots_to_come * settings.boots_steps + sprint_to_come <= _POSITION["steps"][1]
    yield not (position.halted and position.steps)
    for seat, player in enumerate(players):
        stats = position.stats_of(seat)
        yield player.health <= stats.health and player.cooldown <= stats.cooldown
        yield player.energy <= settings.max_energy
        yield player.chests < position.chests_to_win + (seat == position.finder)
