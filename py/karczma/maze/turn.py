"""Carries out one legal move on a position, and reports what happened as events."""

from collections.abc import Callable
from dataclasses import replace

from karczma.maze.grid import CROSSROADS, homeward, within
from karczma.maze.legality import action_cells, action_cost
from karczma.maze.moves import BoardAction, EndTurn, Power, Shift, Walk
from karczma.maze.position import Player, Position
from karczma.maze.settings import Figures
from karczma.maze.tiles import TILE_IDS, FaceDown, Tile, Trap
from karczma.untrusted import Json

# {"type": ..., ...}, ready to be sent as JSON. No event tells of a trap that is still hidden.
Event = dict[str, Json]

# Makes the tile that enters the board, given its id and the tiles that stay.
TileSource = Callable[[int, list[Tile]], Tile]


def _face_down(tile_id: int, _: list[Tile]) -> Tile:
    return FaceDown(tile_id, 0)


class Turn:
    """Tiles and heroes work their effects through the public methods."""

    def __init__(self, position: Position, new_tile: TileSource = _face_down) -> None:
        self.position = position
        self.settings = position.settings
        self.events: list[Event] = []
        self._new_tile = new_tile

    @property
    def seat(self) -> int:
        return self.position.seat

    @property
    def player(self) -> Player:
        return self.position.player

    @property
    def figures(self) -> Figures:
        return self.position.figures

    def report(self, event: str, /, **details: Json) -> None:
        self.events.append({"type": event, **details})

    def perform(self, move: BoardAction | Walk | Power | EndTurn) -> None:
        match move:
            case Walk(path):
                self._walk(path)
            case Power(target, clockwise):
                hero = self.player.hero
                self.player.cooldown = self.figures.cooldown
                self.report("power", seat=self.seat, power=hero.power, target=target, clockwise=clockwise)
                hero.use_power(self, move)
            case EndTurn():
                self._end()
            case _:
                self._act(move)
        self.reveal()

    def begin(self) -> None:
        position, player = self.position, self.player
        position.acted = position.walked = position.halted = False
        position.steps = self.settings.steps + position.head_start.steps
        player.cooldown = max(0, player.cooldown - 1)
        self.gain_energy(self.settings.energy_gain + position.head_start.energy)
        self.report("turn", seat=self.seat, round=position.round, stuck=player.stuck)
        if player.stuck:
            player.stuck = False
            self.halt()

    def _end(self) -> None:
        position = self.position
        if position.anchor_turns:
            position.anchor_turns -= 1
            if not position.anchored:
                self.report("release")
        position.seat = (self.seat + 1) % len(position.players)
        if position.seat == position.first_seat:
            position.round += 1
            if position.drawn:
                self.halt()
                self.report("draw")
                return
            if position.crumbling:
                cells = within(position.chest, position.round - self.settings.crumble_round)
                self.reshape(
                    "crumble", {c: CROSSROADS for c in cells if position.tiles[c].sides != CROSSROADS}
                )
        self.begin()

    def _act(self, action: BoardAction) -> None:
        position, cells = self.position, action_cells(action)
        tiles = position.tiles
        self.player.energy -= action_cost(position, action)
        position.acted = True
        position.steps = max(0, position.steps - self.settings.action_steps)
        moving = [tiles[cell] for cell in cells]
        journeys = list(zip(moving, cells, (*cells[1:], cells[0]), strict=True))
        leaving: Json = None
        entering: Json = None
        if isinstance(action, Shift):
            last, _, _ = journeys.pop()
            first = last if cells[-1] == position.chest else self._draw_tile(replacing=last)
            leaving = {"tile": last.id, "cell": cells[-1]}
            entering = {"tile": first.id, "cell": cells[0], "sides": first.sides, "kind": first.seen().kind}
            tiles[cells[0]] = first
        for tile, _, cell in journeys:
            tiles[cell] = tile
        self.report(
            type(action).__name__.lower(),
            seat=self.seat,
            moved=[{"tile": tile.id, "from": source, "to": cell} for tile, source, cell in journeys],
            leaving=leaving,
            entering=entering,
        )
        if position.chest in cells:
            position.chest = cells[(cells.index(position.chest) + 1) % len(cells)]
            position.anchor_turns = len(position.players) + 1
            self.report("anchor", seat=self.seat, cell=position.chest)

    def _draw_tile(self, replacing: Tile) -> Tile:
        position = self.position
        taken = {tile.id for tile in position.tiles}
        tile_id = position.next_id
        while tile_id in taken:
            tile_id = (tile_id + 1) % TILE_IDS
        position.next_id = (tile_id + 1) % TILE_IDS
        return self._new_tile(tile_id, [tile for tile in position.tiles if tile is not replacing])

    def _walk(self, path: tuple[int, ...]) -> None:
        position = self.position
        position.walked = True
        for cell in path:
            position.steps -= 1
            if position.seat_at(cell) is None:
                self.enter(cell, "step")
            else:
                # Slipping past a figure, a ninja does not touch the tile under it.
                self.place(self.seat, cell, "step")
            if position.halted:
                return

    def place(self, seat: int, cell: int, how: str) -> None:
        """Move a figure, setting nothing off."""
        player = self.position.players[seat]
        self.report("move", seat=seat, how=how, **{"from": player.cell, "to": cell})
        player.cell = cell
        self.reveal()

    def enter(self, cell: int, how: str) -> None:
        self.place(self.seat, cell, how)
        self.position.tiles[cell].enter(self)

    def halt(self) -> None:
        self.position.halted = True
        self.position.steps = 0

    def gain_energy(self, amount: int) -> None:
        self.player.energy = min(self.settings.max_energy, self.player.energy + amount)

    def hurt(self, seat: int, damage: int) -> bool:
        """True if it knocks the figure out, which sends it home healed."""
        player = self.position.players[seat]
        player.health = max(0, player.health - damage)
        self.report("hurt", seat=seat, health=player.health)
        if player.health:
            return False
        player.health = player.hero.figures(self.settings).health
        self.send_home(seat, "knockout")
        return True

    def send_home(self, seat: int, how: str) -> None:
        position = self.position
        here = position.players[seat].cell
        self.place(seat, next(cell for cell in homeward(seat) if cell == here or position.is_free(cell)), how)
        if seat == self.seat:
            self.halt()

    def reshape(self, cause: str, sides: dict[int, int]) -> None:
        tiles = self.position.tiles
        for cell, opened in sides.items():
            tiles[cell] = tiles[cell].with_sides(opened)
        changes = [{"tile": tiles[cell].id, "cell": cell, "sides": opened} for cell, opened in sides.items()]
        self.report("reshape", cause=cause, tiles=changes)

    def take_chest(self) -> None:
        self.player.chests += 1
        self.halt()
        self.report("chest", seat=self.seat, cell=self.player.cell, won=self.position.over)

    def reveal(self) -> None:
        tiles = self.position.tiles
        for cell in watched_cells(self.position):
            tile = tiles[cell]
            if isinstance(tile, Trap) and not tile.revealed:
                tiles[cell] = replace(tile, revealed=True)
                self.report("reveal", cell=cell, tile=tile.id, kind=tile.kind)


def watched_cells(position: Position) -> list[int]:
    """Where a thief would see a trap."""
    sight = position.settings.thief_sight
    return [
        cell for player in position.players if player.hero.sees_traps for cell in within(player.cell, sight)
    ]
