"""What each tip of the guide is worth: `python -m karczma_tools.scoundrel.strategy --help`.

The coach plays the same deals freely, and then bound to one bad habit, making the best move that the habit allows.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace

from karczma.scoundrel.cards import Face, Move, card_order
from karczma.scoundrel.coach.advice import advise, best_option
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import Model
from karczma.scoundrel.settings import NORMAL
from karczma.work import finish
from karczma_tools.scoundrel.evaluation import coach_wins, deals

Player = Callable[[Game], Move]


def _bound(allows: Callable[[Game, Move], bool]) -> Player:
    def choose(game: Game) -> Move:
        if allows(game, best := best_option(game.knowledge()).move):
            return best
        return next(
            (option.move for option in finish(advise(game.knowledge())) if allows(game, option.move)), best
        )

    return choose


def _avoids_only_death(game: Game, move: Move) -> bool:
    return move != "avoid" or not Model(game.settings).first_outcomes(game.knowledge())


def _always_strikes(game: Game, move: Move) -> bool:
    return not isinstance(move, Face) or move == move.card.moves(game.hero, game.settings)[0]


def _first(kind: str) -> Callable[[Game, Move], bool]:
    """Unless the room is avoided, no other card is faced while one of this kind lies there."""

    def allows(game: Game, move: Move) -> bool:
        is_spent = kind == "potion" and game.hero.healed
        waits = not is_spent and any(card.kind == kind for card in game.room)
        return not isinstance(move, Face) or move.card.kind == kind or not waits

    return allows


def _forgetful(game: Game) -> Move:
    known = game.knowledge()
    return best_option(
        replace(known, unseen=tuple(sorted(known.unseen + known.buried, key=card_order)), buried=())
    ).move


HABITS: dict[str, Player] = {
    "avoids only a room that would kill": _bound(_avoids_only_death),
    "strikes whenever the weapon can": _bound(_always_strikes),
    "takes every weapon at once": _bound(_first("weapon")),
    "drinks before anything else": _bound(_first("potion")),
    "forgets the order of the avoided cards": _forgetful,
}


def _wins(game: Game, player: Player) -> bool:
    while game.outcome == "playing":
        game = game.play(player(game))
    return game.outcome == "won"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--series", default="test", help="the start of each deal's seed")
    options = parser.parse_args()
    games = list(deals(NORMAL, options.deals, options.series))
    free, count = [coach_wins(game) for game in games], len(games)
    print(
        f"| The coach, if it | Wins | Points lost (95%) |\n|---|---|---|\n| plays freely | {sum(free) / count:.1%} | |"
    )
    for name, player in HABITS.items():
        losses = [won - _wins(game, player) for game, won in zip(games, free, strict=True)]
        lost = sum(losses) / count
        margin = 1.96 * ((sum(loss**2 for loss in losses) / count - lost**2) / count) ** 0.5
        print(
            f"| {name} | {sum(free) / count - lost:.1%} | {100 * lost:.1f} ± {100 * margin:.1f} |", flush=True
        )


if __name__ == "__main__":
    main()
