"""Changing a result. The latest step is made again; an earlier blow has its wounds put right."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.game import Session, running
from karczma.app.fight.inputs import Typed, TypedRolls, number, optional_number, rolls_of
from karczma.app.fight.log import told_steps
from karczma.app.fight.records import Rolled, Step, history, number_of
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
    found = _before_latest(context, session) if step == number_of(session.game.latest) else None
    if found and (turn := current_turn(found[0])) and turn.who == blow.who and turn.attack is not None:
        # A die that was typed for a blow that missed is still on the table.
        typed = {name: (100, result) for name, result in getattr(found[1].move, "rolls", {}).items()}
        rolls = (typed | dict(blow.rolls)).items()
        shown["rolls"] = [{"name": name, "sides": sides, "result": roll} for name, (sides, roll) in rolls]
        attacker = found[0].participants[blow.who]
        shown["types"] = odds.types_of(attacker, attacker.fighter.attacks[turn.attack])
    return shown


@operation
def strike_again(
    context: Context, stamp: str, rolls: TypedRolls, type: str | None, wounds: Typed = ""
) -> Reply:
    session = running(context, stamp)
    found = _before_latest(context, session)
    if not (found and isinstance(struck := found[1].move, moves.Strike)):
        raise Refusal("game.stale")
    kept = {name: roll for name, roll in {**struck.rolls, **found[1].dice}.items() if name not in rolls}
    again = struck._replace(type=type, rolls=kept | rolls_of(rolls), wounds=optional_number(wounds, "wounds"))
    return _made_again(context, session, *found, again, {})


@operation
def own_rolls(context: Context, stamp: str, rolls: TypedRolls) -> Reply:
    """The latest step again, with the players' real dice for the tests that it called for."""
    session = running(context, stamp)
    found = _before_latest(context, session)
    if not found or found[1].move is None:
        raise Refusal("game.stale")
    return _made_again(context, session, *found, found[1].move, {**found[1].dice, **rolls_of(rolls)})


def _made_again(
    context: Context, session: Session, before: Fight, step: Step, move: Rolled, dice: moves.Typed
) -> Reply:
    """It is a step of its own, so an undo brings back the first result."""
    outcome, press = play(before, move, dice), Press(context, session)
    # Someone may have been changed elsewhere since, so that the turn is another's.
    if [event.who for event in outcome.events[:1]] != [event.who for event in step.events[:1]]:
        raise Refusal("game.stale")
    press.add(outcome, move, dice, replaces=True)
    return press.finish()


@operation
def set_wounds(context: Context, stamp: str, step: int, wounds: Typed) -> Reply:
    session = running(context, stamp)
    blow, now = _blow_at(context, session, step)
    victim, change = blow.harms[0].victim if blow.harms else blow.target, number(wounds, "wounds") - now
    corrections = [moves.ChangeLife((victim,), "correction", change, corrects=step)] if change else []
    return make(context, session, *corrections)


def _before_latest(context: Context, session: Session) -> tuple[Fight, Step] | None:
    """The fight before its latest step was first made, and that step as it came out last."""
    fight, steps = session.state, list[Step]()
    for _, step in history(context.store, session.game):
        fight = gone_back(fight, step.back)
        steps.append(step)
        if not step.replaces:
            return fight, steps[0]
    return None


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
