"""A match: its position and its chance. Playing a move gives a new game and leaves the old one alone.

>>> from karczma.maze.moves import parse_move
>>> game = new_game("karczma", [Seat("mage"), Seat("thief", bot="normal")])
>>> played = play(game, parse_move("shift 3 east"))
>>> played.events[0]["type"], played.undoable
('shift', False)
"""

from collections.abc import Sequence
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.maze.grid import CELLS, CENTRE, CROSSROADS, SHAPES, STARTS
from karczma.maze.heroes import HEROES
from karczma.maze.legality import check
from karczma.maze.moves import EndTurn, Move, NextBoard, Shift
from karczma.maze.position import Player, Position
from karczma.maze.settings import (
    DEFAULT_SETTINGS,
    LEVELS,
    MAX_CHESTS,
    MAX_PLAYERS,
    MAX_TRAPS,
    MIN_PLAYERS,
    TRICK_CHANCE,
    Settings,
)
from karczma.maze.tiles import TRICKS, Bonus, Chest, Plain, Tile, Trap
from karczma.maze.turn import Event, Turn, watched_cells

SEED_BITS = 48


class Seat(NamedTuple):
    hero: str
    bot: str | None = None


class Game(NamedTuple):
    """`position` holds the hidden traps: pages and bots get `view()`. `draws` counts new tiles."""

    position: Position
    seed: int
    draws: int = 0

    def view(self) -> Position:
        return self.position.seen()


class Played(NamedTuple):
    game: Game
    events: list[Event]
    undoable: bool


class Preview(NamedTuple):
    position: Position
    events: list[Event]


def new_game(
    seed: str | int, seats: Sequence[Seat], chests_to_win: int = 1, settings: Settings = DEFAULT_SETTINGS
) -> Game:
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise Refusal("maze.player_count", low=MIN_PLAYERS, high=MAX_PLAYERS)
    if not 1 <= chests_to_win <= MAX_CHESTS:
        raise Refusal("maze.chest_count", high=MAX_CHESTS)
    for hero, bot in seats:
        if hero not in HEROES:
            raise Refusal("maze.unknown_hero", name=hero[:40], known=", ".join(HEROES))
        if bot is not None and bot not in LEVELS:
            raise Refusal("maze.unknown_level", name=bot[:40], known=", ".join(LEVELS))
    number = Chance(seed, "maze").below(1 << SEED_BITS)
    players = [Player(HEROES[hero], bot, cell=0, health=0) for hero, bot in seats]
    return _lay_board(number, settings, chests_to_win, players, board=0).game


def play(game: Game, move: Move) -> Played:
    """Make a move, or refuse it."""
    before = game.position
    check(before, move)
    if isinstance(move, NextBoard):
        return _lay_board(game.seed, before.settings, before.chests_to_win, before.players, before.board + 1)
    draws = game.draws

    def new_tile(tile_id: int, others: list[Tile]) -> Tile:
        nonlocal draws
        draws += 1
        return _random_tile(Chance(game.seed, "tile", before.board, draws), tile_id, others, before.settings)

    turn = Turn(before.copy(), new_tile)
    turn.perform(move)
    return Played(Game(turn.position, game.seed, draws), turn.events, _is_undoable(before, move, turn))


def preview(view: Position, move: Move) -> Preview:
    """What the move would do, as far as the player can know: the entering tile is face down."""
    check(view, move)
    if isinstance(move, NextBoard):
        return Preview(view.seen(), [])
    turn = Turn(view.seen())
    turn.perform(move)
    return Preview(turn.position, turn.events)


def _is_undoable(before: Position, move: Move, turn: Turn) -> bool:
    """Only a move that could not have shown anything new, whether or not a trap was there to show."""
    if isinstance(move, Shift | EndTurn):
        return False
    if any(event["type"] == "move" and event["seat"] == before.seat for event in turn.events):
        return False
    watched = {before.tiles[cell].id for cell in watched_cells(before)}
    return all(turn.position.tiles[cell].id in watched for cell in watched_cells(turn.position))


def _random_tile(chance: Chance, tile_id: int, others: list[Tile], settings: Settings) -> Tile:
    sides = chance.pick(SHAPES)
    if chance.fraction() < TRICK_CHANCE:
        trick = chance.pick(TRICKS)
        family, cap = (Trap, MAX_TRAPS) if issubclass(trick, Trap) else (Bonus, settings.max_bonuses)
        if sum(isinstance(tile, family) for tile in others) < cap:
            return trick(tile_id, sides)
    return Plain(tile_id, sides)


def _lay_board(
    seed: int, settings: Settings, chests_to_win: int, players: list[Player], board: int
) -> Played:
    chance = Chance(seed, "board", board)
    laid: list[Tile] = [Chest(CENTRE, chance.pick(SHAPES))]
    laid += [Plain(cell, CROSSROADS) for cell in STARTS[: len(players)]]
    fixed = {tile.id for tile in laid}
    # In random order, or the caps would leave every trick in the top rows.
    for cell in chance.shuffled(cell for cell in range(CELLS) if cell not in fixed):
        laid.append(_random_tile(chance, cell, laid, settings))
    fresh = [
        Player(
            player.hero,
            player.bot,
            STARTS[seat],
            player.hero.figures(settings).health,
            chests=player.chests,
        )
        for seat, player in enumerate(players)
    ]
    tiles = sorted(laid, key=lambda tile: tile.id)
    position = Position(
        settings, chests_to_win, fresh, tiles, CENTRE, CELLS, board, seat=board % len(players)
    )
    turn = Turn(position)
    turn.report("board", board=board)
    turn.reveal()
    turn.begin()
    return Played(Game(position, seed), turn.events, undoable=False)
