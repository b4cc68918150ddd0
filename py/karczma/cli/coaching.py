"""The solver's and the coach's answers for `karczma scoundrel`."""

from collections.abc import Sequence

from karczma.errors import Refusal
from karczma.scoundrel import solver
from karczma.scoundrel.cards import Face, Move
from karczma.scoundrel.coach import advice
from karczma.scoundrel.game import Game
from karczma.untrusted import Json
from karczma.work import finish


def solve(game: Game) -> Json:
    verdict = finish(solver.solve(game))
    return {"winnable": verdict.winnable, "moves": _playable(game, verdict.moves)}


def hint(game: Game) -> Json:
    if game.outcome != "playing":
        raise Refusal("scoundrel.game_over")
    best = advice.best_option(game.knowledge())
    return {"move": _playable(game, [best.move])[0], "win_chance": round(best.chance, 4)}


def autoplay(game: Game) -> Json:
    return {"moves": _playable(game, [best.move for _, best in advice.autoplay(game)])}


def _playable(game: Game, moves: Sequence[Move]) -> list[str]:
    """Searches take the weapon to be on. If it is off and they use it, putting it on comes first."""
    needed = not game.hero.weapon_on and any(isinstance(move, Face) and move.armed for move in moves)
    return ["on"] * needed + [str(move) for move in moves]
