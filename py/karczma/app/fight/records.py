"""What the fight stores: how it stands, and one small record for each step that led there.

So opening a fight and making a move cost the same however long it has run.
"""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeAlias

from karczma.app.store import Kind, Store, fingerprint
from karczma.characters.effects import Effects
from karczma.characters.storage.packing import StoredCharacter
from karczma.fight.events import Event
from karczma.fight.moves import Strike
from karczma.fight.state import MAX_FIGHTERS, MAX_PARTICIPANTS, Count, Fight, Id
from karczma.fight.undoing import WayBack
from karczma.shapes import Checked, Limit, read, write

# So many characters of the latest steps are kept, which is about 2,000 lines of the log. Older ones are dropped.
KEPT_CHARACTERS = 1_000_000
_SWEEP_EVERY = KEPT_CHARACTERS // 20


def _step_id(text: str) -> str:
    if not re.fullmatch(r"(\w+\.[0-9]{1,15}\.\w+)?", text):
        raise ValueError
    return text


# The fight, the step's number and its content, so that one id never names two different steps.
StepId: TypeAlias = Annotated[str, Checked(_step_id)]


class Step(NamedTuple):
    back: WayBack
    events: Annotated[tuple[Event, ...], Limit(100_000)] = ()
    previous: StepId = ""
    # It came of the same press as the step before, and is undone with that.
    chained: bool = False
    # The blow as it was asked for, so that it can be struck again.
    strike: Strike | None = None
    # It is the step before, struck again, and takes its place in the log.
    replaces: bool = False
    # People whose figures it changed, before and after.
    edits: Annotated[tuple[tuple[StoredCharacter, StoredCharacter], ...], Limit(MAX_FIGHTERS)] = ()


class Game(NamedTuple):
    # Without what is the people's own.
    fight: Fight
    revision: Count = 0
    latest: StepId = ""
    # The characters that all its steps have taken. It is the next step's number.
    written: Count = 0
    # For the hall.
    standing: Count = 0
    # The fight's own conditions as they were, for when it is loaded.
    conditions: Annotated[tuple[tuple[Id, Effects], ...], Limit(MAX_PARTICIPANTS)] = ()
    # False until its people have been given those conditions, and its totals.
    settled: bool = True

    @property
    def is_at_stake(self) -> bool:
        return not self.fight.ended and any(True for _ in self.fight.present())


STEP: Kind[Step] = Kind("fight.step", lambda data: read(Step, data), lambda step: write(Step, step))


def number_of(step_id: str) -> int:
    return int(step_id.split(".")[1])


def history(store: Store, game: Game) -> Iterator[tuple[str, Step]]:
    """The steps that are still kept, from the latest back."""
    step_id = game.latest
    while step_id and (step := store.get(STEP, step_id)):
        yield step_id, step
        step_id = step.previous if step.previous and number_of(step.previous) < number_of(step_id) else ""


def with_step(store: Store, game: Game, step: Step) -> Game:
    text = STEP.text(step._replace(previous=game.latest))
    step_id = f"{fingerprint(game.fight.seed)}.{game.written}.{fingerprint(text)}"
    store.set_text(STEP.key(step_id), text)
    after = game._replace(latest=step_id, written=game.written + len(text))
    if not game.written or after.written // _SWEEP_EVERY > game.written // _SWEEP_EVERY:
        sweep(store, after)
    return after


def without_latest(store: Store, game: Game, step: Step) -> Game:
    store.set_text(STEP.key(game.latest), None)
    return game._replace(latest=step.previous, written=number_of(game.latest))


def sweep(store: Store, game: Game) -> None:
    """Drops the oldest steps, and those of other fights."""
    own = fingerprint(game.fight.seed)
    for step_id in store.ids(STEP):
        fight, _, number = step_id.rpartition(".")[0].partition(".")
        if not (fight == own and number.isdecimal() and 0 < game.written - int(number) <= KEPT_CHARACTERS):
            store.set_text(STEP.key(step_id), None)
