"""Carries out one legal move on a position, and reports what happened as events."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from karczma.maze.board.grid import CROSSROADS, across, homeward, within
from karczma.maze.board.tiles import TILE_IDS, Bonus, Chest, FaceDown, Plain, Tile, Trap
from karczma.maze.heroes.classes import TrapResponse
from karczma.maze.moves import BoardAction, EndTurn, Move, Rotate, Shift, Swap, UsePower, Walk
from karczma.maze.rules.events import EnteringTile, Event, LeavingTile, MovedTile, ReshapedTile
from karczma.maze.rules.legality import action_cells, action_cost, chest_after
from karczma.maze.rules.position import Position

# Makes the tile that enters the board, given its id and the tiles that stay.
TileSource = Callable[[int, list[Tile]], Tile]


def _face_down(tile_id: int, _: list[Tile]) -> Tile:
    return FaceDown(tile_id, 0)


class Turn:
    """Changes the position that it is given."""

    def __init__(self, position: Position, new_tile: TileSource = _face_down) -> None:
        self.position = position
        self.events: list[Event] = []
        self._settings = position.settings
        self._new_tile = new_tile
        self._report = self.events.append

    def begin_board(self) -> None:
        self._report({"type": "board", "board": self.position.board})
        self._reveal()
        self._begin()

    def begin_next_chest(self, cell: int) -> None:
        """In a hunt, the finder's turn ends and the chest's rounds are counted afresh."""
        position = self.position
        position.earlier_turns = position.turns_played + 1
        position.board, position.round, position.seat = position.board + 1, 1, position.first_seat
        emptied = position.tiles[position.chest].id
        self.place_chest(cell)
        self._report({"type": "appear", "cell": cell, "tile": position.tiles[cell].id, "emptied": emptied})
        self._begin()

    def place_chest(self, cell: int) -> None:
        position, tiles = self.position, self.position.tiles
        tiles[position.chest] = Plain(tiles[position.chest].id, tiles[position.chest].sides)
        tiles[cell] = Chest(tiles[cell].id, tiles[cell].sides)
        # Whoever moves last has the first chance to move it.
        position.chest, position.barred, position.anchor_turns = cell, None, len(position.players) - 1

    def perform(self, move: Move) -> None:
        match move:
            case Walk(path):
                self._walk(path)
            case UsePower():
                self._use_power(move)
            case EndTurn():
                self._end()
            case Shift() | Swap() | Rotate():
                self._act(move)
        self._reveal()

    def _begin(self) -> None:
        position, player = self.position, self.position.player
        position.acted = position.walked = position.halted = False
        position.steps = self._settings.steps + position.head_start.steps
        player.cooldown = max(0, player.cooldown - 1)
        gain = self._settings.energy_gain + position.head_start.energy
        player.energy = min(self._settings.max_energy, player.energy + gain)
        self._report(
            {"type": "turn", "seat": position.seat, "round": position.board_round, "stuck": player.stuck}
        )
        if player.stuck:
            player.stuck = False
            self._halt()

    def _end(self) -> None:
        position = self.position
        if position.anchor_turns:
            position.anchor_turns -= 1
            if not position.anchored:
                self._report({"type": "release"})
        position.seat = (position.seat + 1) % len(position.players)
        if position.seat == position.first_seat:
            position.round += 1
            if position.drawn:
                self._halt()
                self._report({"type": "draw"})
                return
            if position.crumbling:
                cells = within(position.chest, position.round - self._settings.crumble_round)
                self._reshape("crumble", {c: CROSSROADS for c in cells if position.sides_at(c) != CROSSROADS})
        self._begin()

    def _act(self, action: BoardAction) -> None:
        position, cells = self.position, action_cells(action)
        tiles, seat = position.tiles, position.seat
        position.player.energy -= action_cost(position, action)
        position.acted = True
        position.steps = max(0, position.steps - self._settings.action_steps)
        journeys = list(zip([tiles[cell] for cell in cells], cells, (*cells[1:], cells[0]), strict=True))
        kind: Literal["shift", "swap", "rotate"] = "swap" if isinstance(action, Swap) else "rotate"
        leaving: LeavingTile | None = None
        entering: EnteringTile | None = None
        if isinstance(action, Shift):
            last, _, _ = journeys.pop()
            first = last if cells[-1] == position.chest else self._draw_tile(replacing=last)
            kind, leaving = "shift", {"tile": last.id, "cell": cells[-1]}
            entering = {"tile": first.id, "cell": cells[0], "sides": first.sides, "kind": first.seen().kind}
            tiles[cells[0]] = first
        for tile, _, cell in journeys:
            tiles[cell] = tile
        moved: list[MovedTile] = [{"tile": tile.id, "from": old, "to": new} for tile, old, new in journeys]
        self._report({"type": kind, "seat": seat, "moved": moved, "leaving": leaving, "entering": entering})
        if position.chest in cells:
            position.barred = position.chest if self._settings.no_way_back else None
            position.chest = chest_after(position, cells)
            position.anchor_turns = len(position.players) + 1
            self._report({"type": "anchor", "seat": seat, "cell": position.chest})

    def _draw_tile(self, replacing: Tile) -> Tile:
        position = self.position
        taken = {tile.id for tile in position.tiles}
        tile_id = position.next_id
        while tile_id in taken:
            tile_id = (tile_id + 1) % TILE_IDS
        position.next_id = (tile_id + 1) % TILE_IDS
        if position.incoming:
            shown, position.incoming = position.incoming[0], position.incoming[1:]
            return replace(shown, id=tile_id)
        return self._new_tile(tile_id, [tile for tile in position.tiles if tile is not replacing])

    def _walk(self, path: tuple[int, ...]) -> None:
        position = self.position
        position.walked = True
        for cell in path:
            position.steps -= 1
            if position.is_occupied(cell):
                # Slipping past a figure, a ninja does not touch the tile under it.
                self._place(position.seat, cell, "step")
            else:
                self._enter(cell, "step")
            if position.halted:
                return

    def _use_power(self, move: UsePower) -> None:
        position, power = self.position, self.position.player.hero.power
        effect = power.effect(position, move)
        position.player.cooldown = position.stats.cooldown
        self._report(
            {
                "type": "power",
                "seat": position.seat,
                "power": power.name,
                "target": move.target,
                "clockwise": move.clockwise,
            }
        )
        position.steps += effect.steps
        if effect.reshaped:
            self._reshape(power.name, dict(effect.reshaped))
        if effect.struck is not None and (victim := position.seat_at(effect.struck)) is not None:
            knocked_out = self._hurt(victim, self._settings.shockwave_damage)
            if effect.pushed_to is not None and not knocked_out:
                self._place(victim, effect.pushed_to, "push")
        if effect.landing is not None:
            self._enter(effect.landing, power.name)

    def _place(self, seat: int, cell: int, how: str) -> None:
        """Move a figure, setting nothing off."""
        player = self.position.players[seat]
        self._report({"type": "move", "seat": seat, "how": how, "from": player.cell, "to": cell})
        player.cell = cell
        self._reveal()

    def _enter(self, cell: int, how: str) -> None:
        position = self.position
        self._place(position.seat, cell, how)
        match position.tiles[cell]:
            case Chest():
                position.player.chests += 1
                self._halt()
                self._report({"type": "chest", "seat": position.seat, "cell": cell, "won": position.over})
            case Trap() as trap:
                self._meet_trap(trap, cell)
            case Bonus() as bonus:
                self._take_bonus(bonus, cell)

    def _meet_trap(self, trap: Trap, cell: int) -> None:
        position, seat = self.position, self.position.seat
        response = position.player.hero.response_to(type(trap))
        if response is TrapResponse.IGNORE:
            return
        position.tiles[cell] = Plain(trap.id, trap.sides)
        kind: Literal["trap", "disarm"] = "disarm" if response is TrapResponse.DISARM else "trap"
        self._report({"type": kind, "seat": seat, "cell": cell, "tile": trap.id, "kind": trap.kind})
        if response is TrapResponse.DISARM:
            return
        if response is TrapResponse.STOP:
            self._halt()
        effect = trap.effect(self._settings)
        position.player.stuck |= effect.takes_next_walk
        if effect.damage:
            self._hurt(seat, effect.damage)
        if effect.teleports:
            crosses = self._settings.portal_crosses
            self._throw(
                seat, "portal", across(position.chest, cell) if crosses else homeward(position.corners[seat])
            )

    def _take_bonus(self, bonus: Bonus, cell: int) -> None:
        position, player, effect = self.position, self.position.player, bonus.effect(self._settings)
        position.tiles[cell] = Plain(bonus.id, bonus.sides)
        energy = min(effect.energy, self._settings.max_energy - player.energy)
        health = position.stats.health - player.health if effect.heals else 0
        player.energy += energy
        player.health += health
        if effect.steps:
            # Boots get a figure walking again, even one that a trap has stopped.
            position.steps += effect.steps
            position.halted = False
        self._report(
            {
                "type": "bonus",
                "seat": position.seat,
                "cell": cell,
                "tile": bonus.id,
                "kind": bonus.kind,
                "gained": effect.steps + energy + health,
            }
        )

    def _halt(self) -> None:
        self.position.halted = True
        self.position.steps = 0

    def _hurt(self, seat: int, damage: int) -> bool:
        """True if it knocks the figure out, which sends it home healed."""
        player = self.position.players[seat]
        if not self._settings.wounds:
            lost = min(player.energy, damage)
            player.energy -= lost
            self._report({"type": "drain", "seat": seat, "lost": lost})
            return False
        player.health = max(0, player.health - damage)
        self._report({"type": "hurt", "seat": seat, "health": player.health})
        if player.health:
            return False
        player.health = self.position.stats_of(seat).health
        self._throw(seat, "knockout", homeward(self.position.corners[seat]))
        return True

    def _throw(self, seat: int, how: str, cells: tuple[int, ...]) -> None:
        """To the first of the cells that is free."""
        position = self.position
        here = position.players[seat].cell
        self._place(seat, next(cell for cell in cells if cell == here or position.is_free(cell)), how)
        if seat == position.seat:
            self._halt()

    def _reshape(self, cause: str, sides: dict[int, int]) -> None:
        tiles = self.position.tiles
        changes: list[ReshapedTile] = []
        for cell, opened in sides.items():
            tiles[cell] = tiles[cell].with_sides(opened)
            changes.append({"tile": tiles[cell].id, "cell": cell, "sides": opened})
        self._report({"type": "reshape", "cause": cause, "tiles": changes})

    def _reveal(self) -> None:
        tiles = self.position.tiles
        for cell in self.position.watched_cells():
            tile = tiles[cell]
            if isinstance(tile, Trap) and not tile.revealed:
                tiles[cell] = replace(tile, revealed=True)
                self._report({"type": "reveal", "cell": cell, "tile": tile.id, "kind": tile.kind})
