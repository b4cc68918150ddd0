"""Who can win, found by playing every legal move by the real rules. It shares nothing with the search that it checks.

`python -m tests.maze.brute_force` compares the two on many more positions than the tests do.
"""

import argparse
import sys

from karczma.dice.chance import Chance
from karczma.maze.board.grid import CELLS, COLUMNS, ROWS, cell_name, distance, neighbours
from karczma.maze.board.tiles import TRICKS
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import EndTurn
from karczma.maze.rules.building import GLYPHS, build_position
from karczma.maze.rules.legality import legal_moves
from karczma.maze.rules.state import preview
from karczma.maze.rules.turn import Turn
from karczma.maze.search.model import imagine, moves_of
from karczma.maze.search.wins import WinSearch
from karczma.maze.settings import DEFAULT_SETTINGS
from tests.maze.tables import FIXED


class BruteForce:
    def __init__(self, *, thorough=False):
        # (position, turns, whether it is won) for each position met. A thorough search goes on past a win.
        self.verdicts = {}
        self._thorough = thorough

    def can_win(self, position, turns):
        if position.finder is not None:
            return True
        key = (turns, *_identity(position))
        if key not in self.verdicts:
            outcomes = (self._wins_by(position, move, turns) for move in legal_moves(position))
            self.verdicts[key] = (position, turns, any(list(outcomes) if self._thorough else outcomes))
        return self.verdicts[key][2]

    def _wins_by(self, position, move, turns):
        turns -= move == EndTurn()
        if not turns:
            return False
        turn = Turn(position.copy())
        turn.perform(move)
        return self.can_win(turn.position, turns)


def _identity(position):
    players = tuple(
        (each.cell, each.health, each.energy, each.cooldown, each.stuck) for each in position.players
    )
    turn = (
        position.steps,
        position.acted or position.walked,
        position.halted,
        position.anchor_turns,
        position.barred,
    )
    tiles = position.tiles
    return (
        bytes([tile.sides for tile in tiles]),
        "".join([tile.kind for tile in tiles]),
        players,
        turn,
        len(position.incoming),
    )


def close_position(seed, *, turns=1, rivals=0, energy=0, hero=None):
    """A random board on which the chest, the figures and a few tricks are crowded together, anywhere."""
    chance = Chance(seed, "close")
    glyphs = list(GLYPHS.values())
    rows = ["".join(chance.pick(glyphs) for _ in range(COLUMNS)) for _ in range(ROWS)]
    chest = chance.pick([chance.below(CELLS), chance.below(CELLS), chance.pick([0, 1, 2, 11, 12, 22])])
    gap = chance.die(2 * turns + 2)
    here = chance.pick([cell for cell in range(CELLS) if distance(cell, chest) == gap])
    near = [
        cell
        for cell in range(CELLS)
        if cell not in (here, chest) and distance(here, cell) + distance(cell, chest) <= gap + 3
    ]
    near = [cell_name(cell) for cell in chance.shuffled(near)]
    heroes = [hero or chance.pick(list(HEROES)), *(chance.pick(list(HEROES)) for _ in range(rivals))]
    kinds = [*(trick.kind + " shown" * (index < 3) for index, trick in enumerate(TRICKS)), "boots"]
    places = [*near[rivals : rivals + chance.below(4)], *[cell_name(chance.below(CELLS))] * chance.below(2)]
    position = build_position(
        ", ".join(f"{name} {cell}" for name, cell in zip(heroes, [cell_name(here), *near], strict=False)),
        chest=cell_name(chest),
        rows=rows,
        tiles={name: chance.pick(kinds) for name in places if name != cell_name(chest)},
        incoming=() if rivals else [chance.pick(glyphs) for _ in range(turns)],
        settings=chance.pick([DEFAULT_SETTINGS, FIXED._replace(heroes=DEFAULT_SETTINGS.heroes)]),
        energy=energy,
    )
    position.anchor_turns = chance.pick([0, 0, 1])
    if position.settings.no_way_back:
        position.barred = chance.pick(list(neighbours(chest)))
    position.player.cooldown = chance.pick([0, 0, 0, 1, 2])
    for player in position.players:
        player.health = chance.die(player.health)
    return position


def disagreements(position, turns, *, thorough=False, most=150):
    """The search's errors among the positions that brute force met, and how many were won and lost."""
    brute = BruteForce(thorough=thorough)
    brute.can_win(position, turns)
    errors, counts = [], []
    for expected in (True, False):
        # The last are those nearest to the start.
        met = [(each, left) for each, left, won in brute.verdicts.values() if won == expected]
        sample = [
            *met[:: len(met) // most + 1],
            *met[-1:],
            *[each for each in met if not each[0].acted][-most:],
        ]
        counts.append(len(sample))
        for each, left in sample:
            trail = WinSearch().first_win(imagine(each), left)
            if (trail is not None) != expected or (expected and not _takes_chest(each, trail)):
                errors.append((each, left, trail))
    return errors, *counts


def _takes_chest(position, trail):
    for move in moves_of(trail):
        position = preview(position, move).position
    return position.finder is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="brute")
    seed, wrong = parser.parse_args().seed, 0
    cheap = ["warrior", "mage", "thief", "ninja"]
    trials = {
        "One turn, with rivals": [
            (1, {"rivals": 1 + n % 3, "hero": [*cheap, "fairy"][n % 5]}) for n in range(300)
        ],
        "One turn, every action": [
            (1, {"rivals": n % 3, "energy": 3, "hero": [*cheap, "battle-mage"][n % 5]}) for n in range(30)
        ],
        "Two turns, alone": [(2, {"hero": cheap[n % 4]}) for n in range(16)],
    }
    for name, cases in trials.items():
        results = [
            disagreements(close_position(f"{seed}/{name}/{number}", turns=turns, **options), turns)
            for number, (turns, options) in enumerate(cases)
        ]
        errors, won, lost = (
            sum(column) for column in zip(*((len(e), w, x) for e, w, x in results), strict=True)
        )
        print(
            f"{name}: {len(cases)} starts, {won} won and {lost} lost positions, {errors} disagreements",
            flush=True,
        )
        wrong += errors
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
