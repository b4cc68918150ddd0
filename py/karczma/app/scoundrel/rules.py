"""Scoundrel as a session plays it: a deal, and moves in their text form."""

from karczma.app.games.sessions import Step, Undo
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import format_game, parse_game, parse_move
from karczma.untrusted import Json, Untrusted

MAX_GAME_LENGTH = 4000


class ScoundrelRules:
    def read_start(self, data: Untrusted) -> Game:
        return parse_game(data.text(MAX_GAME_LENGTH))

    def write_start(self, start: Game) -> Json:
        return format_game(start)

    def play(self, state: Game, move: Untrusted) -> Step[Game, None]:
        parsed = parse_move(move.text(20))
        return Step(str(parsed), state.play(parsed), undo=undo_of(str(parsed)))


def undo_of(move: str) -> Undo:
    """Taking the weapon off or putting it on is nothing to undo by itself."""
    return "with_previous" if move in ("off", "on") else "alone"
