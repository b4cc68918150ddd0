"""What the board and the turn's controls are handed. All of it is made from a position as the players see it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from karczma.app.context import Report, ReportView
from karczma.app.maze.log import Line, tell
from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS, neighbours
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import SHIFTS, BoardAction, Move, Rotate, Swap, UsePower
from karczma.maze.rules.events import Event
from karczma.maze.rules.legality import legal_powers, refusal, routes
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import FinalReason
from karczma.maze.rules.ways import ways_to_chest
from karczma.maze.settings import Settings

TurnTool: TypeAlias = Literal["shift", "swap", "rotate", "power"]

_SAMPLES: dict[TurnTool, BoardAction] = {"shift": SHIFTS[0], "swap": Swap(0, 0), "rotate": Rotate(0, 0, True)}
# Refusals that hold wherever the action or the power is aimed.
_SWEEPING = {
    "maze.already_acted",
    "maze.already_walked",
    "maze.no_energy",
    "maze.cooling_down",
    "maze.halted",
}


class Told(TypedDict):
    """Goes before a move's own events: its lines of the log, and why it cannot be undone."""

    type: Literal["told"]
    lines: tuple[Line, ...]
    final: FinalReason | None


class Undone(TypedDict):
    type: Literal["undo"]


BoardEvent: TypeAlias = Event | Told | Undone


class SeenTile(NamedTuple):
    id: int
    sides: int
    kind: str


TileView: TypeAlias = SeenTile


class Route(TypedDict):
    cell: int
    path: tuple[int, ...]
    move: str


class Corridors(TypedDict):
    """Pairs of cells with an open way between them: those joined to the player on turn, and to the chest."""

    own: list[tuple[int, int]]
    chest: list[tuple[int, int]]


class HeroView(TypedDict):
    power: str
    # The fields of `HeroStats`.
    stats: dict[str, int]


class RulesView(TypedDict):
    # Every number of the settings by its own name, for messages to quote.
    figures: dict[str, int]
    hunt: bool
    wounds: bool
    heroes: dict[str, HeroView]


class PlayerView(TypedDict):
    name: str
    hero: str
    bot: str | None
    cell: int
    health: int
    energy: int
    cooldown: int
    stuck: bool
    chests: int


class Options(TypedDict):
    """What the player on turn may do."""

    disabledReason: dict[TurnTool, ReportView | None]
    routes: list[Route]
    shifts: list[str]
    free: list[int]
    # Where the power can be aimed. None for one that needs no aim.
    targets: list[int]


class WayView(TypedDict):
    steps: int
    walls: int


class Outlook(TypedDict):
    # Each seat's way to the chest.
    ways: list[WayView]
    # The rivals of the person on turn who can take it on their next.
    threats: list[int]


class BoardView(TypedDict):
    board: int
    round: int
    seat: int
    steps: int
    halted: bool
    chestsToWin: int
    chest: int
    anchored: bool
    # The round from which the maze crumbles, unless this chest is taken first.
    crumbleRound: int
    locked: bool
    finder: int | None
    over: bool
    tiles: list[TileView]
    omens: list[int]
    # The cells on which the omens allow a trap.
    suspects: list[int]
    corridors: Corridors
    outlook: Outlook | None
    players: list[PlayerView]
    rules: RulesView
    # None while nobody at this screen is to move.
    options: Options | None
    # Why there is nothing to undo.
    noUndo: ReportView | None


def board_view(
    view: Position,
    names: Sequence[str] = (),
    *,
    playable: bool = True,
    no_undo: Report | None = None,
    warnings: bool = True,
) -> BoardView:
    playing = playable and view.finder is None and not view.over and not view.player.bot
    return {
        "board": view.board,
        "round": view.board_round,
        "seat": view.seat,
        "steps": view.steps,
        "halted": view.halted,
        "chestsToWin": view.chests_to_win,
        "chest": view.chest,
        "anchored": view.anchored,
        "crumbleRound": view.board_round - view.round + view.settings.crumble_round,
        "locked": view.locked,
        "finder": view.finder,
        "over": view.over,
        "tiles": tiles_view(view),
        "omens": sorted(view.omens),
        "suspects": sorted(view.suspects()),
        "corridors": corridors_view(view),
        "outlook": _outlook(view, playing) if warnings and view.finder is None else None,
        "players": players_view(view, names),
        "rules": rules_view(view.settings),
        "options": _options(view) if playing else None,
        "noUndo": no_undo.view() if no_undo else None,
    }


def move_events(
    move: Move, events: list[Event], after: Position, final: FinalReason | None
) -> list[BoardEvent]:
    """What the page is handed along with the view that a move led to."""
    return [{"type": "told", "lines": tell(move, events, after), "final": final}, *events]


def rules_view(settings: Settings) -> RulesView:
    return {
        "figures": {name: value for name, value in settings._asdict().items() if isinstance(value, int)},
        "hunt": settings.hunt,
        "wounds": settings.wounds,
        "heroes": {
            name: {"power": HEROES[name].power.name, "stats": stats._asdict()}
            for name, stats in settings.heroes.items()
        },
    }


def players_view(view: Position, names: Sequence[str]) -> list[PlayerView]:
    return [
        {
            "name": names[seat] if seat < len(names) else "",
            "hero": player.hero.name,
            "bot": player.bot,
            "cell": player.cell,
            "health": player.health,
            "energy": player.energy,
            "cooldown": player.cooldown,
            "stuck": player.stuck,
            "chests": player.chests,
        }
        for seat, player in enumerate(view.players)
    ]


def tiles_view(view: Position) -> list[TileView]:
    return [SeenTile(tile.id, tile.sides, tile.kind) for tile in view.tiles]


def routes_view(view: Position) -> list[Route]:
    return [{"cell": cell, "path": walk.path, "move": str(walk)} for cell, walk in routes(view).items()]


def corridors_view(view: Position) -> Corridors:
    return {"own": _passages(view, view.here), "chest": _passages(view, view.chest)}


def _passages(view: Position, start: int) -> list[tuple[int, int]]:
    joined, passages = [start], []
    for cell in joined:
        for other in neighbours(cell):
            if view.is_open(cell, other):
                if other not in joined:
                    joined.append(other)
                if cell < other:
                    passages.append((cell, other))
    return passages


def _outlook(view: Position, playing: bool) -> Outlook | None:
    if len(view.players) == 1:
        return None
    from karczma.maze.bots.threats import threats  # The hall has no need of the search.

    return {
        "ways": [{"steps": way.steps, "walls": way.walls} for way in ways_to_chest(view)],
        "threats": [seat for seat in threats(view) if seat != view.seat] if playing else [],
    }


def _options(view: Position) -> Options:
    uses = legal_powers(view)
    reasons = {name: _sweeping(refusal(view, sample)) for name, sample in _SAMPLES.items()}
    reasons["power"] = _sweeping(refusal(view, UsePower())) or (
        None if uses else Report("maze.no_aim").view()
    )
    return {
        "disabledReason": reasons,
        "routes": routes_view(view),
        "shifts": [str(shift) for shift in SHIFTS if refusal(view, shift) is None],
        "free": [cell for cell in range(CELLS) if view.is_free(cell)],
        "targets": sorted({use.target for use in uses if use.target is not None}),
    }


def _sweeping(reason: Refusal | None) -> ReportView | None:
    return Report.of(reason).view() if reason and reason.code in _SWEEPING else None
