"""What can be done to one fighter or many at any time: wounds, tests, conditions and other actions."""

from typing import Annotated, Literal, TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.cards import CardView, card_view
from karczma.app.fight.constants import TESTED
from karczma.app.fight.game import Session, running
from karczma.app.fight.inputs import MAX_TYPED, Typed, TypedRolls, number, one_line, optional_number, rolls_of
from karczma.app.fight.names import fighter_names
from karczma.app.fight.table import Reply, Who, make
from karczma.app.wording import wording
from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.conditions import CONDITIONS, STACKING, condition, own_condition
from karczma.fight.fighters import MAX_DELAY
from karczma.fight.state import Side
from karczma.shapes import OneOf

MAX_ROUNDS = 999
MAX_STEP = 50


class Sheet(TypedDict):
    card: CardView


@operation
def sheet(context: Context, stamp: str, who: int) -> Sheet:
    fight = running(context, stamp).state
    return {"card": card_view(context, fight.participant(who), fight.round)}


@operation
def change_life(context: Context, stamp: str, who: Who, amount: Typed, heal: bool = False) -> Reply:
    """`amount` is a number or an expression, rolled once for all of them."""
    if not amount.strip():
        raise Refusal("fight.no_amount")
    rolled = roll_amount(amount, Chance(context.entropy))
    total, text = max(0, rolled.total), one_line(rolled.workings)
    move = moves.ChangeLife(_chosen(who), "heal" if heal else "wound", -total if heal else total, text)
    return make(context, running(context, stamp), move)


@operation
def test(
    context: Context,
    stamp: str,
    who: Who,
    figure: Annotated[str, OneOf(TESTED)],
    modifier: Typed = "",
    divisor: Literal[1, 2, 10] = 1,
    rolls: TypedRolls | None = None,
) -> Reply:
    typed = rolls_of(rolls or {})
    move: moves.Move = moves.Surprise(_chosen(who), figure == "ambush", typed)
    if figure not in ("surprise", "ambush"):
        added = optional_number(modifier, "modifier", -MAX_TYPED) or 0
        move = moves.TestFigure(_chosen(who), figure, added, typed, divisor)
    return make(context, running(context, stamp), move)


@operation
def impose(
    context: Context,
    stamp: str,
    who: Who,
    kind: Annotated[str, OneOf((*CONDITIONS, "other"))],
    rounds: Typed = "",
    loss: Typed = "",
    label: Typed = "",
    to_hit: Typed = "",
    defence: Typed = "",
) -> Reply:
    lasts = optional_number(rounds, "rounds", 1, MAX_ROUNDS)
    if kind == "other":
        changes = {
            "wounds": optional_number(loss, "loss") or 0,
            "TR": optional_number(to_hit, "to_hit", -MAX_TYPED) or 0,
            "defence": optional_number(defence, "defence", -MAX_TYPED) or 0,
        }
        effects = own_condition(one_line(label), lasts, changes)
    else:
        effects = condition(kind, lasts, number(loss, "loss", 1) if kind in STACKING else 0)
    return make(context, running(context, stamp), moves.Affect(_chosen(who), effects))


@operation
def lift(context: Context, stamp: str, who: int, source: str, label: str) -> Reply:
    return make(context, running(context, stamp), moves.Lift(who, (source, label)))


@operation
def act(context: Context, stamp: str, who: Who, name: Typed, delay: Typed = "", metres: Typed = "1") -> Reply:
    """One of the common actions, which has its own delay; `move` or `withdraw`; or any other, with a `delay`."""
    move: moves.Move
    if name in ("move", "withdraw"):
        move = moves.Step(_chosen(who), number(metres, "metres", 1, MAX_STEP) * (1 if name == "move" else -1))
    else:
        segments = moves.ACTION_DELAYS.get(name) or number(delay, "delay", 1, MAX_DELAY)
        move = moves.Act(_chosen(who), one_line(name), segments)
    return make_instead_of_spells(context, running(context, stamp), who, move)


@operation
def hold(context: Context, stamp: str, who: int, attack: int) -> Reply:
    return make_instead_of_spells(context, running(context, stamp), [who], moves.Hold(who, attack))


@operation
def arm(context: Context, stamp: str, side: Side, ranged: bool) -> Reply:
    """Everyone on the side who has such a weapon takes it up. A caster goes on casting."""
    session = running(context, stamp)
    holds = [
        moves.Hold(one.id, kinds.index(ranged))
        for one in session.state.participants
        if one.side == side and one.can_act and not one.casting and one.in_hand.ranged != ranged
        if ranged in (kinds := [attack.ranged for attack in one.fighter.attacks])
    ]
    return make(context, session, *holds)


@operation
def declare(context: Context, stamp: str, who: int, manoeuvre: str) -> Reply:
    return make(context, running(context, stamp), moves.Declare(who, manoeuvre))


@operation
def set_carrying(context: Context, stamp: str, who: int, carries: bool | None) -> Reply:
    return make(context, running(context, stamp), moves.SetCarrying((who,), carries))


def gives_up_spells(context: Context, session: Session, who: list[int]) -> bool:
    """If any of them is casting, the user is asked first."""
    names, words = fighter_names(session.state), wording(context)
    return all(
        context.ask("fight.give_up_spell", name=names[one], spell=words.name(spell.name), cost=spell.cost)
        for one in who
        if (spell := session.state.participant(one).casting)
    )


def make_instead_of_spells(context: Context, session: Session, who: list[int], move: moves.Move) -> Reply:
    return make(context, session, move) if gives_up_spells(context, session, who) else make(context, session)


def _chosen(who: list[int]) -> tuple[int, ...]:
    if not who:
        raise Refusal("fight.nobody_chosen")
    return tuple(who)
