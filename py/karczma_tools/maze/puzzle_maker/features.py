"""What a solution does, read from the events of playing it by the real rules."""

from collections import Counter
from collections.abc import Iterable

from karczma.maze.board.grid import distance
from karczma.maze.moves import BoardAction, Move, Rotate, Shift, UsePower
from karczma.maze.puzzles.puzzle import Puzzle
from karczma.maze.rules.legality import action_cells


def features(puzzle: Puzzle, moves: Iterable[Move]) -> Counter[str]:
    """How often each thing happens. A slot of the course asks for some, and bars others."""
    game, found = puzzle.game().after_all(moves), Counter[str]()
    assert game.state.position.finder == 0
    # The turn on which each tile was last changed, and those that shifts brought in.
    changed: dict[int, tuple[int, str]] = {}
    entered_board, stood_on = set(), []
    powered = None
    for number, (move, played) in enumerate(zip(game.moves, game.played, strict=True)):
        before, after = game.state_after(number).position, played.state.position
        turn, kind = before.round, type(move).__name__.lower()
        stood_on.append(before.here)
        if isinstance(move, BoardAction):
            cells = action_cells(move)
            found.update(["effort", "action", kind, *["paid"] * (after.player.energy < before.player.energy)])
            found["late-" + kind] += turn > 1
            found["power-first"] += powered == turn and any(cell in cells for cell in stood_on[-2:])
            found["own-line"] += isinstance(move, Shift) and stood_on[0] in cells
            found["chest"] += after.chest != before.chest
            found["wrap"] += distance(after.chest, before.chest) > 1
            found["wide"] += isinstance(move, Rotate) and len(cells) >= 8
            changed |= {before.tiles[cell].id: (turn, kind) for cell in cells}
        elif isinstance(move, UsePower):
            found.update(["effort", "power", *["late-power"] * (turn > 1)])
            powered = turn
        here = before.here
        for event in played.events:
            if event["type"] == "shift" and event["entering"]:
                entered_board |= {event["entering"]["tile"]} - {before.tiles[before.chest].id}
            elif event["type"] == "reshape" and event["cause"] == "twist":
                changed[event["tiles"][0]["tile"]] = (turn, "twist")
            elif event["type"] == "trap" or event["type"] == "disarm" or event["type"] == "bonus":
                trick = event["kind"]
                found["disarm" if event["type"] == "disarm" else trick] += 1
                found[f"fetched-{trick}"] += event["tile"] in changed
                found[f"jump-{trick}"] += isinstance(move, UsePower)
            elif event["type"] == "move" and event["how"] not in ("portal", "knockout"):
                tile = after.tiles[event["to"]]
                found["retreat"] += distance(event["to"], after.chest) > distance(here, after.chest)
                found["incoming"] += tile.id in entered_board
                found["float"] += tile.kind in ("spikes", "pit", "portal")
                if tile.id in changed and changed[tile.id][0] < turn:
                    found["early-" + changed[tile.id][1]] += 1
                here = event["to"]
    return +found
