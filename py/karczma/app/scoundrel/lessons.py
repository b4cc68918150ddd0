"""The first game teaches each rule once, at the moment when it starts to matter."""

from collections.abc import Callable

from karczma.app.scoundrel.records import Preferences
from karczma.scoundrel.cards import Card, Face, Monster, Potion, Weapon
from karczma.scoundrel.game import Game


def _holds(game: Game, kind: type[Card]) -> bool:
    return any(isinstance(card, kind) for card in game.room)


def _can_strike(game: Game) -> bool:
    return any(isinstance(move, Face) and move.armed for move in game.legal_moves())


# In order of urgency: the first that applies, and has not been shown, is the one to show.
LESSONS: dict[str, Callable[[Game], bool]] = {
    "goal": lambda game: not game.history,
    "twice": lambda game: game.avoid_bar == "twice",
    "wasted": lambda game: game.hero.healed and _holds(game, Potion),
    "fight": _can_strike,
    "wear": lambda game: bool(game.hero.slain),
    "weapon": lambda game: _holds(game, Weapon),
    "avoid": lambda game: game.can_avoid,
    "carry": lambda game: game.to_face == 1 and len(game.room) == 2,
    "potion": lambda game: _holds(game, Potion),
    "monster": lambda game: _holds(game, Monster) and not _can_strike(game),
    "last": lambda game: not game.dungeon,
}


def lesson_for(game: Game, chosen: Preferences) -> str | None:
    if not chosen.teaching or game.outcome != "playing":
        return None
    due = (name for name, applies in LESSONS.items() if name not in chosen.learned and applies(game))
    return next(due, None)
