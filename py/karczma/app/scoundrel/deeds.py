"""The deeds that the player has done. Clearing the scores leaves them."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Literal, NamedTuple, TypedDict

from karczma.app.context import Context, operation
from karczma.app.store import Kind
from karczma.scoundrel.deeds import CLASSIC, EXPEDITION
from karczma.scoundrel.scores import Time
from karczma.shapes import Limit, read, write

# The last two of each need more than the game itself to tell.
MODES: dict[Literal["classic", "expedition"], tuple[str, ...]] = {
    "classic": (*CLASSIC, "daily", "par"),
    "expedition": (*EXPEDITION, "weekly", "fellowship"),
}


class Done(NamedTuple):
    when: Time
    game: Annotated[str, Limit(64)]


class DeedView(TypedDict):
    name: str
    mode: Literal["classic", "expedition"]
    done: str | None


DEEDS: Kind[Done] = Kind(
    "scoundrel.deed", partial(read, Done), partial(write, Done), merge=min, label="deeds.count"
)


def award(context: Context, game_id: str, names: Iterable[str]) -> None:
    for name in names:
        if context.store.get(DEEDS, name) is None:
            context.store.put(DEEDS, Done(context.now, game_id), name)


def done_in(context: Context, game_id: str) -> list[str]:
    done = context.store.all(DEEDS)
    return [name for names in MODES.values() for name in names if name in done and done[name].game == game_id]


@operation
def overview(context: Context) -> list[DeedView]:
    done = context.store.all(DEEDS)
    return [
        {"name": name, "mode": mode, "done": done[name].when if name in done else None}
        for mode, names in MODES.items()
        for name in names
    ]
