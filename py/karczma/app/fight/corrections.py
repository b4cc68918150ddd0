"""Changing a blow's result. The latest is struck again; an earlier one has its wounds put right."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.game import Session, running
from karczma.app.fight.inputs import Typed, TypedRolls, number, optional_number, rolls_of
from karczma.app.fight.log import told_steps
from karczma.app.fight.records import Step, history, number_of
from karczma.app.fight.table import Press, Reply, make
from karczma.errors import Refusal
from karczma.fight import moves, odds
from karczma.fight.events import Blow, LifeChange
from karczma.fight.order import current_turn
from karczma.fight.play import play
from karczma.fight.state import Fight
from karczma.fight.undoing import gone_back


class RollView(TypedDict):
    name: str
    sides: int
    result: int


class Changeable(TypedDict):
    # Empty unless the blow is the latest step.
    rolls: list[RollView]
    types: list[str]
    type: str | None
    wounds: int
    overruled: bool


@operation
def describe(context: Context, stamp: str, step: int) -> Changeable:
    session = running(context, stamp)
    blow, wounds = _blow_at(context, session, step)
    shown: Changeable = {
        "rolls": [],
        "types": [],
        "type": blow.type,
        "wounds": wounds,
        "overruled": any(harm.overruled for harm in blow.harms),
    }
    if step == number_of(session.game.latest) and (found := _before_latest(context, session)):
        fight, strike, attack = found
        # A die that was typed for a blow that missed is still on the table.
        rolls = {name: (100, result) for name, result in strike.rolls.items()} | dict(blow.rolls)
        shown["rolls"] = [
            {"name": name, "sides": sides, "result": roll} for name, (sides, roll) in rolls.items()
        ]
        attacker = fight.participants[blow.who]
        shown["types"] = odds.types_of(attacker, attacker.fighter.attacks[attack])
    return shown


@operation
def strike_again(
    context: Context, stamp: str, rolls: TypedRolls, type: str | None, wounds: Typed = ""
) -> Reply:
    """It is a step of its own, so an undo brings back the blow as it was."""
    session = running(context, stamp)
    if not (found := _before_latest(context, session)):
        raise Refusal("game.stale")
    fight, struck, _ = found
    typed = {name: roll for name, roll in struck.rolls.items() if name not in rolls} | rolls_of(rolls)
    again = struck._replace(type=type, rolls=typed, wounds=optional_number(wounds, "wounds"))
    press = Press(context, session)
    press.add(play(fight, again), again, replaces=True)
    return press.finish()


@operation
def set_wounds(context: Context, stamp: str, step: int, wounds: Typed) -> Reply:
    session = running(context, stamp)
    blow, now = _blow_at(context, session, step)
    victim, change = blow.harms[0].victim if blow.harms else blow.target, number(wounds, "wounds") - now
    corrections = [moves.ChangeLife((victim,), "correction", change, corrects=step)] if change else []
    return make(context, session, *corrections)


def _before_latest(context: Context, session: Session) -> tuple[Fight, moves.Strike, int] | None:
    """The fight before its latest blow, the move and its attack. None if that blow would no longer be due."""
    fight, steps = session.state, list[Step]()
    for _, step in history(context.store, session.game):
        fight = gone_back(fight, step.back)
        steps.append(step)
        if not step.replaces:
            break
    if not steps or steps[-1].replaces or not steps[0].strike or not (blow := _blow_of(steps[0])):
        return None
    turn = current_turn(fight)
    is_due = turn and turn.who == blow.who
    return (fight, steps[0].strike, turn.attack) if turn and is_due and turn.attack is not None else None


def _blow_of(step: Step) -> Blow | None:
    return next((event for event in step.events if isinstance(event, Blow)), None)


def _blow_at(context: Context, session: Session, wanted: int) -> tuple[Blow, int]:
    """With its wounds, as later corrections have left them."""
    corrected = 0
    for at, step in told_steps(context, session):
        if at == wanted and (blow := _blow_of(step)):
            return blow, sum(harm.wounds for harm in blow.harms[:1]) + corrected
        if at < wanted:
            break
        changes = (event for event in step.events if isinstance(event, LifeChange))
        corrected += sum(event.wounds for event in changes if event.corrects == wanted)
    raise Refusal("game.stale")
