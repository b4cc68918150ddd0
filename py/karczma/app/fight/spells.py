"""Casting in the fight: a spell is begun with its targets, and takes hold when its moment comes."""

from typing import Annotated

from karczma.app.context import Context, operation
from karczma.app.fight.actions import gives_up_spells
from karczma.app.fight.game import current, running
from karczma.app.fight.table import Press, Reply, Who, make
from karczma.app.magic.scenes import Choice, OrderFields, Scene, Typed, dice_of, order_of, scene_of
from karczma.app.wording import wording
from karczma.fight import moves
from karczma.fight.order import current_turn
from karczma.fight.state import MAX_FIGHTERS
from karczma.shapes import Limit


@operation
def scene(context: Context, who: int, choice: Choice) -> Scene:
    return scene_of(wording(context), current(context).state, who, choice)


@operation
def begin(context: Context, stamp: str, who: int, order: OrderFields, own_dice: bool = False) -> Reply:
    """If nobody acts before its moment, it is cast in the same press, unless real dice are to be rolled."""
    session = running(context, stamp)
    if not gives_up_spells(context, session, [who]):
        return make(context, session)
    rolls, amount = dice_of(order["rolls"])
    press = Press(context, session)
    press.make(moves.BeginSpell(who, order_of(order), rolls, amount))
    turn = current_turn(press.fight)
    if turn and (turn.who, turn.kind) == (who, "spell") and not own_dice:
        press.make(moves.CastSpell())
    return press.finish()


@operation
def cast(
    context: Context, stamp: str, targets: Who, rolls: Annotated[dict[str, Typed], Limit(2 * MAX_FIGHTERS)]
) -> Reply:
    return make(context, running(context, stamp), moves.CastSpell(tuple(targets), *dice_of(rolls)))
