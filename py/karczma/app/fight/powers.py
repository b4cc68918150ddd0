"""A monster's breath, gaze or howl, used at the game master's word."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.game import running
from karczma.app.fight.inputs import TypedRolls, rolls_of
from karczma.app.fight.table import Reply, Who, make
from karczma.app.wording import wording
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.afflictions import in_range, ready_powers
from karczma.fight.bestiary.wording import workings
from karczma.fight.fighters import Name


class PowerView(TypedDict):
    key: str
    name: str
    text: str
    # The foes whom it would catch, unless the game master says otherwise.
    targets: list[int]
    hasSave: bool


@operation
def ready(context: Context, stamp: str, who: int) -> list[PowerView]:
    fight, words = running(context, stamp).state, wording(context)
    one = fight.participant(who)
    return [
        {
            "key": power.name,
            "name": words.name(power.name),
            "text": workings(power, words),
            "targets": [foe.id for foe in in_range(fight, one, power)][: power.targets or None],
            "hasSave": len(power.consequences) > 1,
        }
        for power in ready_powers(one, fight.round)
    ]


@operation
def use(context: Context, stamp: str, who: int, power: Name, targets: Who, saves: TypedRolls) -> Reply:
    """`saves` are real dice, by the target's id."""
    if not targets:
        raise Refusal("arms.no_target")
    rolls = {f"test.{target}": roll for target, roll in rolls_of(saves).items()}
    return make(context, running(context, stamp), moves.UsePower(who, power, tuple(targets), rolls))
