"""Feats of play, each a test on a game or an expedition that has ended."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from karczma.scoundrel.cards import Face, Hero
from karczma.scoundrel.expedition.cards import MERCHANT
from karczma.scoundrel.expedition.catalogue import RANKS
from karczma.scoundrel.expedition.floors import FLOORS
from karczma.scoundrel.expedition.journey import Expedition
from karczma.scoundrel.game import Game
from karczma.scoundrel.settings import HIGHEST_VALUE, difficulty_of


def _blows(*games: Game) -> Iterator[tuple[Hero, Face, Hero]]:
    """Each card that was faced and survived, with the hero before and after."""
    for game in games:
        for (before, after), move in zip(pairwise(game.positions()), game.history, strict=True):
            if isinstance(move, Face) and after.hero.health > 0:
                yield before.hero, move, after.hero


def _wasted_healing(game: Game) -> int:
    drunk = ((after.health - before.health, move.card) for before, move, after in _blows(game))
    return sum(card.value - healed for healed, card in drunk if card.kind == "potion")


def _is_victory(expedition: Expedition, rank: int = 1) -> bool:
    return expedition.outcome == "won" and expedition.charter.rank >= rank


# These need a win, on Normal or Hard.
CLASSIC: dict[str, Callable[[Game], bool]] = {
    "daylight": lambda game: True,
    "hard_won": lambda game: difficulty_of(game.settings) == "hard",
    "unscathed": lambda game: game.hero.health == game.settings.health,
    "thread": lambda game: game.hero.health == 1,
    "comeback": lambda game: game.hero.health >= 12 and any(hero.health <= 2 for _, _, hero in _blows(game)),
    "steadfast": lambda game: game.history.count("avoid") <= 3,
    "one_blade": lambda game: any(len(hero.slain) >= 8 for _, _, hero in _blows(game)),
    "knuckles": lambda game: any(
        not move.armed and move.card.value == HIGHEST_VALUE for _, move, _ in _blows(game)
    ),
    "thrift": lambda game: not _wasted_healing(game),
}

EXPEDITION: dict[str, Callable[[Expedition], bool]] = {
    "lair": lambda run: len(run.floors) == len(FLOORS),
    "homecoming": _is_victory,
    "raider": lambda run: _is_victory(run, 3),
    "legend": lambda run: _is_victory(run, len(RANKS)),
    "headlong": lambda run: any(game.outcome == "won" and "avoid" not in game.history for game in run.floors),
    "wrestler": lambda run: any(move.card.guards and not move.armed for _, move, _ in _blows(*run.floors)),
    "masterwork": lambda run: any(hero.power >= 14 for _, _, hero in _blows(*run.floors)),
    "bargain": lambda run: any(
        move.card == MERCHANT and after.health - before.health >= 12
        for before, move, after in _blows(*run.floors)
    ),
    "hoard": lambda run: run.score >= 200,
}


def deeds_of(ended: Game | Expedition) -> list[str]:
    if isinstance(ended, Expedition):
        return [name for name, is_done in EXPEDITION.items() if is_done(ended)]
    if ended.outcome != "won" or difficulty_of(ended.settings) not in ("normal", "hard"):
        return []
    return [name for name, is_done in CLASSIC.items() if is_done(ended)]
