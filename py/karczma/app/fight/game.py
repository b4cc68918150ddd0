"""The record of the running fight, and the fight as it stands with its people in it."""

from typing import NamedTuple

from karczma.app.context import Context
from karczma.app.fight import persons
from karczma.app.fight.records import Game
from karczma.app.store import Kind, Store
from karczma.errors import Refusal
from karczma.fight.state import Fight
from karczma.shapes import read, write
from karczma.untrusted import Untrusted


class Session(NamedTuple):
    game: Game
    state: Fight

    @property
    def stamp(self) -> str:
        """Every view carries it and every move returns it, so a move is made only where it was meant."""
        return f"{self.state.seed}.{self.game.revision}" if self.game.revision else ""


def _upgrade(context: Context, version: int, data: Untrusted) -> Game:
    from karczma.app.fight.release_2 import converted

    return converted(context, data, context.store.get(GAME))


def _question(ours: Game, loaded: Game) -> str | None:
    if ours.fight.seed == loaded.fight.seed:
        return "fight.go_back"
    return "fight.replace" if ours.is_at_stake or loaded.is_at_stake else None


def _on_replace(store: Store, ours: Game, loaded: Game) -> None:
    from karczma.app.fight import loading  # The hall has no need of it.

    if store.context:
        loading.give_way(store.context, ours, loaded)


GAME: Kind[Game] = Kind(
    "fight.game",
    lambda data: read(Game, data),
    lambda game: write(Game, game),
    version=2,
    upgrade=_upgrade,
    replace_question=_question,
    on_replace=_on_replace,
    people=lambda game: [one.person for one in game.fight.participants],
    label="fight.records",
)


def blank(context: Context) -> Session:
    """A fight with nobody in it. It is stored with its first move."""
    return Session(Game(Fight(context.entropy)), Fight(context.entropy))


def current(context: Context) -> Session:
    game = context.store.get(GAME)
    if game is None:
        return blank(context)
    if not game.settled:
        from karczma.app.fight import loading

        loading.take_up_converted(context, game)
        context.store.put(GAME, game := game._replace(settled=True))
    return Session(game, persons.peopled(context, game))


def running(context: Context, stamp: str) -> Session:
    """The fight, if it is still the one that the page was showing."""
    session = current(context)
    if session.stamp != stamp:
        raise Refusal("game.stale")
    return session
