"""Random tiles, and a random board of them. Saves replay these draws, so their order is fixed."""

from karczma.dice.chance import Chance
from karczma.maze.board.grid import CELLS, CENTRE, CROSSROADS, SHAPES
from karczma.maze.board.tiles import TRICKS, Bonus, Chest, Plain, Potion, Tile, Trap
from karczma.maze.settings import Settings


def random_tile(chance: Chance, tile_id: int, others: list[Tile], settings: Settings) -> Tile:
    sides = chance.pick(SHAPES)
    if chance.fraction() < settings.trick_percent / 100:
        trick = chance.pick(TRICKS)
        family, cap = (Trap, settings.max_traps) if issubclass(trick, Trap) else (Bonus, settings.max_bonuses)
        if (settings.wounds or trick is not Potion) and sum(
            isinstance(tile, family) for tile in others
        ) < cap:
            return trick(tile_id, sides)
    return Plain(tile_id, sides)


def random_board(chance: Chance, starts: tuple[int, ...], settings: Settings) -> list[Tile]:
    laid: list[Tile] = [Chest(CENTRE, chance.pick(SHAPES))]
    laid += [Plain(cell, CROSSROADS) for cell in starts]
    fixed = {tile.id for tile in laid}
    # In random order, or the caps would leave every trick in the top rows.
    for cell in chance.shuffled(cell for cell in range(CELLS) if cell not in fixed):
        laid.append(random_tile(chance, cell, laid, settings))
    return sorted(laid, key=lambda tile: tile.id)
