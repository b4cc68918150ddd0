"""What the fight stores: how it stands, and one small record for each step that led there.

So opening a fight and making a move cost the same however long it has run.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeAlias

from karczma.app.store import Kind, Store, fingerprint
from karczma.characters.effects import Effects
from karczma.characters.storage.packing import StoredCharacter
from karczma.fight.events import Event, Test
from karczma.fight.moves import UNTYPED, CastSpell, NextRound, Pass, Run, Strike, Surprise, Typed, UsePower
from karczma.fight.state import MAX_FIGHTERS, MAX_PARTICIPANTS, Count, Fight, Id
from karczma.fight.undoing import WayBack
from karczma.shapes import Checked, Limit, Tagged, read, write
from karczma.untrusted import Untrusted, parse_json

# So many characters of the latest steps are kept, which is over 2,000 blows. Older ones are dropped.
KEPT_CHARACTERS = 500_000
_SWEEP_EVERY = KEPT_CHARACTERS // 20
_MOST_STEP_BYTES = 8_000_000
# A step is deflated against these, to a third of its size. Stored steps need them exactly as they are.
_USUAL_WORDS = (
    b'{"is":"test","who":1,"figure":"Odp4","needed":5,"passed":false,"die":"test"},{"is":"effect_change","effects":'
    b'[{"target":"defence","amount":2,"source":"fight","label":"","operation":"/","rounds":1}],"begins":true},'
    b'{"is":"health_change","health":"agony"},{"is":"life_change","cause":"agony","wounds":10},'
    b'{"is":"note","what":"round","number":2}["crowd",-5]"chained":true,"player":true,'
    b'{"back":{"fight":{"seed":"","round":1,"moment":40,"moves":20},"size":10,"participants":[{"one":{"id":1,'
    b'"person":"","side":1,"first_side":1,"totals":{"wounds":100},"left":70,"pace":70,"used":[1],"struck":1,'
    b'"target":4}}]},"events":[{"is":"blow","round":1,"moment":40,"who":1,"target":4,"weapon":"","type":"tn",'
    b'"odds":{"to_hit":[["to_hit",80]],"defence":[["near",20]],"chance":60,"critical":2,"fumble":99},"roll":10,'
    b'"hit":true,"harms":[{"victim":4,"type":"tn","damage":100,"damage_roll":50,"spread":-1,"absorb":0}],'
    b'"rolls":{"hit":[100,10],"damage":[100,50]}}],"previous":"","move":{"do":"strike","target":4}}'
)


def _step_id(text: str) -> str:
    if not re.fullmatch(r"(\w+\.[0-9]{1,15}\.\w+)?", text):
        raise ValueError
    return text


# The fight, the step's number and its content, so that one id never names two different steps.
StepId: TypeAlias = Annotated[str, Checked(_step_id)]
# The moves in which dice may be rolled that nobody was asked for.
Rolled: TypeAlias = Strike | Pass | Run | NextRound | CastSpell | UsePower | Surprise
_Conditions: TypeAlias = Annotated[tuple[tuple[Id, Effects], ...], Limit(MAX_PARTICIPANTS)]


class Step(NamedTuple):
    back: WayBack
    events: Annotated[tuple[Event, ...], Limit(100_000)] = ()
    previous: StepId = ""
    # It came of the same press as the step before, and is undone with that.
    chained: bool = False
    # The move as it was asked for and the dice typed in afterwards, so that it can be made again with others.
    move: Annotated[Rolled, Tagged("do")] | None = None
    dice: Typed = UNTYPED
    # It is the step before, made again, and takes its place in the log.
    replaces: bool = False
    # People whose figures it changed, before and after.
    edits: Annotated[tuple[tuple[StoredCharacter, StoredCharacter], ...], Limit(MAX_FIGHTERS)] = ()

    def players_tests(self, fight: Fight) -> list[Test]:
        """Those that were rolled for players without asking them, and can be rolled again."""
        asked, players = getattr(self.move, "rolls", {}), {one.id for one in fight.participants if one.player}
        tests = (event for event in self.events if self.move is not None and isinstance(event, Test))
        return [test for test in tests if test.who in players and test.die and test.die not in asked]


class Game(NamedTuple):
    # Without what is the people's own.
    fight: Fight
    revision: Count = 0
    latest: StepId = ""
    # The characters that all its steps have taken. It is the next step's number.
    written: Count = 0
    # For the hall.
    standing: Count = 0
    # Its people's effects as they were, for when it is loaded.
    conditions: _Conditions = ()
    # Those that an ended fight of release 2 showed. Its people do not have them, unless the end is undone.
    shown_at_end: _Conditions = ()
    # False until its people have been given those conditions, and its totals.
    settled: bool = True

    @property
    def is_at_stake(self) -> bool:
        return not self.fight.ended and any(True for _ in self.fight.present())


def _packed(step: Step) -> str:
    packer = zlib.compressobj(zdict=_USUAL_WORDS)
    text = json.dumps(write(Step, step), separators=(",", ":"))
    return b64encode(packer.compress(text.encode()) + packer.flush()).decode()


def _unpacked(data: Untrusted) -> Step:
    unpacker = zlib.decompressobj(zdict=_USUAL_WORDS)
    try:
        text = unpacker.decompress(b64decode(data.text(_MOST_STEP_BYTES)), _MOST_STEP_BYTES).decode()
    except (zlib.error, ValueError):
        raise data.invalid() from None
    return read(Step, parse_json(text))


STEP: Kind[Step] = Kind("fight.step", _unpacked, _packed)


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
