"""The proof behind a duel: every turn that one side has, each met by the complete search for the other's win."""

from collections.abc import Iterator

from karczma.dice.chance import Chance
from karczma.maze.bots.planning import plan_turn
from karczma.maze.moves import EndTurn, Move
from karczma.maze.puzzles.duel import Duel
from karczma.maze.rules.legality import legal_moves
from karczma.maze.rules.position import Position
from karczma.maze.rules.turn import Turn
from karczma.maze.search.model import imagine, moves_of
from karczma.maze.search.wins import WinSearch
from karczma.work import finish


def every_turn(position: Position) -> Iterator[tuple[list[Move], Position]]:
    """Each way to end the turn in hand without taking the chest, the shortest first, and what it leaves."""
    queue: list[tuple[list[Move], Position]] = [([], position)]
    seen = set()
    for moves, before in queue:
        yield [*moves, EndTurn()], _after(before, EndTurn())
        for move in legal_moves(before):
            if isinstance(move, EndTurn) or (after := _after(before, move)).finder is not None:
                continue
            figures = tuple((each.cell, each.energy, each.cooldown, each.stuck) for each in after.players)
            key = (tuple(after.tiles), figures, after.steps, after.acted or after.walked, after.halted)
            if key not in seen:
                seen.add(key)
                queue.append(([*moves, move], after))


def win_now(position: Position) -> list[Move] | None:
    trail = WinSearch().first_win(imagine(position), turns=1)
    return None if trail is None else moves_of(trail)


def defences(position: Position) -> Iterator[list[Move]]:
    """The turns after which the next player cannot take the chest."""
    return (moves for moves, after in every_turn(position) if win_now(after) is None)


def refutation(position: Position) -> list[Move] | None:
    """A turn that takes the chest, or keeps the next player from it."""
    return win_now(position) or next(defences(position), None)


def solutions(duel: Duel, position: Position) -> Iterator[list[Move]]:
    """Ways to play the rest of the turn in hand that keep the goal within reach."""
    if win := win_now(position):
        yield win
    elif duel.idea == "stop":
        yield from defences(position)
    elif duel.turn_number(position) < duel.par:
        yield from (moves for moves, after in every_turn(position) if refutation(after) is None)


def reply(duel: Duel, position: Position) -> list[Move]:
    """The rival's turn: one that spoils the attempt if there is any, and otherwise the normal bot's."""
    spoiler = win_now(position) if duel.idea == "stop" else refutation(position)
    return spoiler or finish(plan_turn(position, "normal", Chance(duel.id)))


def _after(position: Position, move: Move) -> Position:
    turn = Turn(position.copy())
    turn.perform(move)
    return turn.position
