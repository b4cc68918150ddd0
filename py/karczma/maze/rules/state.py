"""A match at one moment: its position and its chance. Playing a move gives a new state and leaves the old one alone.

>>> from karczma.maze.moves import parse_move
>>> state = new_state("karczma", [Seat("mage"), Seat("thief", bot="normal")])
>>> played = play(state, parse_move("shift 3 east"))
>>> played.events[0]["type"], played.final
('shift', 'shift')
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.maze.board.dealing import random_board, random_tile
from karczma.maze.board.grid import CELLS, CENTRE
from karczma.maze.board.tiles import Tile
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import BoardAction, EndTurn, Move, NextBoard, Shift, Walk
from karczma.maze.rules.events import Event
from karczma.maze.rules.legality import action_cells, check
from karczma.maze.rules.position import Player, Position
from karczma.maze.rules.turn import Turn
from karczma.maze.rules.ways import fair_cell
from karczma.maze.settings import DEFAULT_SETTINGS, LEVELS, MAX_CHESTS, MAX_PLAYERS, MIN_PLAYERS, Settings

SEED_BITS = 48

# Why a move cannot be taken back: it drew a tile, entered one on foot or by a power, ended the turn or
# the board, brought a tile into a thief's sight, or moved one that the omens point to.
FinalReason = Literal["shift", "walk", "jump", "end", "sight", "omen"]


class Seat(NamedTuple):
    hero: str
    bot: str | None = None


class GameState(NamedTuple):
    """`position` holds the hidden traps: pages and bots get `view()`. `draws` counts new tiles."""

    position: Position
    seed: int
    draws: int = 0

    def view(self) -> Position:
        return self.position.seen()


class Played(NamedTuple):
    state: GameState
    events: list[Event]
    final: FinalReason | None

    @property
    def undoable(self) -> bool:
        return self.final is None


class Preview(NamedTuple):
    position: Position
    events: list[Event]
    final: FinalReason | None


def new_state(
    seed: str | int, seats: Sequence[Seat], chests_to_win: int = 1, settings: Settings = DEFAULT_SETTINGS
) -> GameState:
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise Refusal("maze.player_count", low=MIN_PLAYERS, high=MAX_PLAYERS)
    if not 1 <= chests_to_win <= MAX_CHESTS:
        raise Refusal("maze.chest_count", high=MAX_CHESTS)
    for hero, bot in seats:
        if hero not in settings.heroes:
            raise Refusal("maze.unknown_hero", name=hero[:40], known=", ".join(settings.heroes))
        if bot is not None and bot not in LEVELS:
            raise Refusal("maze.unknown_level", name=bot[:40], known=", ".join(LEVELS))
    return first_board(Chance(seed, "maze").below(1 << SEED_BITS), seats, chests_to_win, settings)


def first_board(seed: int, seats: Sequence[Seat], chests_to_win: int, settings: Settings) -> GameState:
    """The start of the match whose `GameState.seed` this is."""
    players = [Player(HEROES[hero], bot, cell=0, health=0) for hero, bot in seats]
    return _lay_board(seed, settings, chests_to_win, players, board=0).state


def play(state: GameState, move: Move) -> Played:
    """Make a move, or refuse it."""
    before = state.position
    check(before, move)
    if isinstance(move, NextBoard) and before.settings.hunt:
        return _next_chest(state)
    if isinstance(move, NextBoard):
        return _lay_board(state.seed, before.settings, before.chests_to_win, before.players, before.board + 1)
    draws = state.draws

    def new_tile(tile_id: int, others: list[Tile]) -> Tile:
        nonlocal draws
        draws += 1
        return random_tile(Chance(state.seed, "tile", before.board, draws), tile_id, others, before.settings)

    turn = Turn(before.copy(), new_tile)
    turn.perform(move)
    return Played(GameState(turn.position, state.seed, draws), turn.events, _why_final(before, move, turn))


def preview(view: Position, move: Move) -> Preview:
    """What the move would do, as far as the player can know: the entering tile is face down."""
    check(view, move)
    if isinstance(move, NextBoard):
        return Preview(view.seen(), [], "end")
    turn = Turn(view.seen())
    turn.perform(move)
    return Preview(turn.position, turn.events, _why_final(view, move, turn))


def _why_final(before: Position, move: Move, turn: Turn) -> FinalReason | None:
    """Any move that could have shown something new is final, whether or not a trap was there to show."""
    match move:
        case Shift():
            return "shift"
        case Walk():
            return "walk"
        case EndTurn():
            return "end"
    if any(event["type"] == "move" and event["seat"] == before.seat for event in turn.events):
        return "jump"
    if isinstance(move, BoardAction) and not before.seen().suspects().isdisjoint(action_cells(move)):
        return "omen"
    watched = {before.tiles[cell].id for cell in before.watched_cells()}
    after = turn.position
    return None if all(after.tiles[cell].id in watched for cell in after.watched_cells()) else "sight"


def _lay_board(
    seed: int, settings: Settings, chests_to_win: int, players: list[Player], board: int
) -> Played:
    first_seat = board % len(players)
    corners = settings.corners(len(players), first_seat)
    tiles = random_board(Chance(seed, "board", board), corners, settings)
    fresh = [
        Player(each.hero, each.bot, start, settings.heroes[each.hero.name].health, chests=each.chests)
        for each, start in zip(players, corners, strict=True)
    ]
    turn = Turn(Position(settings, chests_to_win, fresh, tiles, CENTRE, CELLS, board, seat=first_seat))
    if settings.fair_chest:
        turn.place_chest(fair_cell(turn.position, first_seat, Chance(seed, "chest", board)))
    turn.begin_board()
    return Played(GameState(turn.position, seed), turn.events, "end")


def _next_chest(state: GameState) -> Played:
    turn = Turn(state.position.copy())
    position = turn.position
    turn.begin_next_chest(
        fair_cell(position, position.seat + 1, Chance(state.seed, "chest", position.board + 1))
    )
    return Played(GameState(position, state.seed), turn.events, "end")
