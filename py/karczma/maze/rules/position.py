"""Everything on the table at one moment. It holds no chance."""

from dataclasses import dataclass, fields
from operator import attrgetter

from karczma.maze.board.grid import OPPOSITE, neighbours, within
from karczma.maze.board.omens import between_omens, omens_of
from karczma.maze.board.tiles import Plain, Tile, Trap
from karczma.maze.heroes.classes import Hero
from karczma.maze.settings import HeadStart, HeroStats, Settings


@dataclass(slots=True)
class Player:
    hero: Hero
    bot: str | None
    cell: int
    health: int
    energy: int = 0
    # Own turns until the power is ready.
    cooldown: int = 0
    # In a pit: the next walk is lost.
    stuck: bool = False
    chests: int = 0


@dataclass(slots=True)
class Position:
    settings: Settings
    chests_to_win: int
    players: list[Player]
    tiles: list[Tile]
    chest: int
    next_id: int
    # Chests of the match taken before this one.
    board: int = 0
    # Counted from this chest's appearing.
    round: int = 1
    seat: int = 0
    steps: int = 0
    acted: bool = False
    walked: bool = False
    # A trap has ended this turn's walk, or a pit has taken it.
    halted: bool = False
    # Turns, this one included, that must end before the chest may move again.
    anchor_turns: int = 0
    # The tiles that the next shifts bring, where they are shown beforehand, as in a puzzle.
    incoming: tuple[Tile, ...] = ()
    # The cell that the chest last left, if it may not go back.
    barred: int | None = None
    # In a hunt, the turns played before this chest appeared.
    earlier_turns: int = 0
    # The cells that bear an omen. Only a view has them, in place of its hidden traps.
    omens: frozenset[int] = frozenset()

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def here(self) -> int:
        return self.player.cell

    @property
    def stats(self) -> HeroStats:
        return self.stats_of(self.seat)

    @property
    def power_strength(self) -> int:
        return self.stats.power

    @property
    def first_seat(self) -> int:
        return (self.earlier_turns if self.settings.hunt else self.board) % len(self.players)

    @property
    def turns_played(self) -> int:
        """On this board, before the one in hand."""
        seats = len(self.players)
        return self.earlier_turns + (self.round - 1) * seats + (self.seat - self.first_seat) % seats

    @property
    def board_round(self) -> int:
        """The round as the players count it, which in a hunt runs on from chest to chest."""
        return self.turns_played // len(self.players) + 1

    @property
    def corners(self) -> tuple[int, ...]:
        return self.settings.corners(len(self.players), self.first_seat)

    @property
    def head_start(self) -> HeadStart:
        """What the player on turn was given on top of the usual steps and energy."""
        return self.settings.head_start(len(self.players), self.seat - self.first_seat, self.round)

    @property
    def crumbling(self) -> bool:
        return self.round >= self.settings.crumble_round

    @property
    def anchored(self) -> bool:
        return self.anchor_turns > 0 or self.crumbling

    @property
    def locked(self) -> bool:
        return self.round < self.settings.unlock_round

    @property
    def finder(self) -> int | None:
        """The seat that has taken this board's chest."""
        return self.seat_at(self.chest)

    @property
    def winner(self) -> int | None:
        """The seat that has won the match."""
        finder = self.finder
        return finder if finder is not None and self.players[finder].chests >= self.chests_to_win else None

    @property
    def drawn(self) -> bool:
        return self.round >= self.settings.draw_round

    @property
    def over(self) -> bool:
        return self.drawn or self.winner is not None

    def stats_of(self, seat: int) -> HeroStats:
        return self.settings.heroes[self.players[seat].hero.name]

    def sides_at(self, cell: int) -> int:
        return self.tiles[cell].sides

    def is_occupied(self, cell: int) -> bool:
        return self.seat_at(cell) is not None

    def seat_at(self, cell: int) -> int | None:
        for seat, player in enumerate(self.players):
            if player.cell == cell:
                return seat
        return None

    def is_free(self, cell: int) -> bool:
        return cell != self.chest and self.seat_at(cell) is None

    def looks_empty(self, cell: int) -> bool:
        return isinstance(self.tiles[cell].seen(), Plain) and not self.is_occupied(cell)

    def suspects(self) -> set[int]:
        """In a view, the cells on which the omens allow a hidden trap."""
        cells = between_omens(self.omens).difference(self.watched_cells())
        return {cell for cell in cells if isinstance(self.tiles[cell], Plain)}

    def is_open(self, cell: int, other: int) -> bool:
        """Do the two adjoin, each open towards the other?"""
        side = neighbours(cell).get(other)
        if side is None:
            return False
        return bool(self.tiles[cell].sides & side and self.tiles[other].sides & OPPOSITE[side])

    def watched_cells(self) -> list[int]:
        """Where a thief would see a trap."""
        sight = self.settings.thief_sight
        return [
            cell for player in self.players if player.hero.sees_traps for cell in within(player.cell, sight)
        ]

    def copy(self) -> "Position":
        twin = Position(*_POSITION_FIELDS(self))
        twin.players = [Player(*_PLAYER_FIELDS(player)) for player in self.players]
        twin.tiles = self.tiles.copy()
        return twin

    def seen(self) -> "Position":
        """A copy in which every hidden trap is a plain tile, and has left only its omens."""
        view = self.copy()
        tricks = ((cell, tile) for cell, tile in enumerate(self.tiles) if type(tile) is not Plain)
        hidden = {cell: tile for cell, tile in tricks if isinstance(tile, Trap) and not tile.revealed}
        for cell, trap in hidden.items():
            view.tiles[cell] = trap.seen()
        if self.settings.omens:
            view.omens |= omens_of(hidden)
        return view


# Every move copies a position, and `dataclasses.replace` takes several times as long.
_PLAYER_FIELDS = attrgetter(*(field.name for field in fields(Player)))
_POSITION_FIELDS = attrgetter(*(field.name for field in fields(Position)))
