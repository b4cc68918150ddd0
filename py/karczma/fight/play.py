"""Making a move. It gives a new fight and its lines for the log, and leaves the old fight alone.

>>> from karczma.fight.fighters import Attack, Fighter
>>> orc = Fighter("Orc", 100, 73, (Attack("Sabre", 90, {"tn": 150}, delay=3),))
>>> fight = draw_up("karczma", [[orc], [orc]])
>>> blow = play(fight, moves.Strike(1, rolls={"hit": 40, "damage": 50})).events[0]
>>> blow.moment, blow.harms[0].wounds
(43, 149)
"""

from collections.abc import Iterable
from itertools import zip_longest

from karczma.errors import Refusal
from karczma.fight import afflictions, manoeuvres, moves, muster, order
from karczma.fight.blows import strike
from karczma.fight.changes import Changes
from karczma.fight.conditions import SOURCE
from karczma.fight.distance import metres_between, moved, reaches, stride
from karczma.fight.events import LifeChange, Note, Outcome
from karczma.fight.fighters import Fighter
from karczma.fight.magic import casting
from karczma.fight.rolls import Rolls
from karczma.fight.rounds import go_on, next_round
from karczma.fight.state import Fight, Participant


def draw_up(seed: str, sides: Iterable[Iterable[Fighter | moves.Entrant]], distance: int = 0) -> Fight:
    """A fight at its first turn."""
    fight = Fight(seed, distance=distance)
    for side, members in enumerate(sides):
        entrants = tuple(one if isinstance(one, moves.Entrant) else moves.Entrant(one) for one in members)
        fight = play(fight, moves.Join(side, entrants)).fight
    return play(fight, moves.NextRound()).fight


def play(fight: Fight, move: moves.Move, dice: moves.Typed = moves.UNTYPED) -> Outcome:
    """`dice` are real rolls besides the move's own, such as a save that it turned out to call for."""
    if fight.ended:
        raise Refusal("fight.ended")
    changes = Changes(fight, Rolls(fight, {**getattr(move, "rolls", {}), **dice}))
    _make(changes, move)
    changes.fight = muster.reckoned(changes.fight)
    _admit(changes, fight)
    go_on(changes)
    return changes.outcome()


def _make(changes: Changes, move: moves.Move) -> None:
    match move:
        case moves.Strike():
            strike(changes, move)
        case moves.Run():
            one = changes[changes.take_turn("run").who]
            changes.put(after := moved(changes.fight, one, stride(one, move.gait)))
            changes.tell(Note("run", one.id, metres_between(one, after), move.gait))
        case moves.Pass():
            _pass(changes)
        case moves.NextRound():
            if changes.fight.round == 0 and len(changes.fight.standing_sides()) < 2:
                raise Refusal("fight.two_sides")
            next_round(changes)
        case moves.Join():
            muster.join(changes, move)
        case moves.Revise():
            changes.put(muster.tidied(changes[move.who]._replace(fighter=move.fighter)))
        case moves.Arrange():
            _arrange(changes, move)
        case moves.Hold():
            _hold(changes, move)
        case moves.Declare():
            manoeuvres.declare(changes, move.who, move.manoeuvre)
        case moves.BeginSpell():
            casting.begin(changes, move)
        case moves.CastSpell():
            casting.finish(changes, move)
        case moves.UsePower():
            afflictions.use(changes, move)
        case moves.Lift():
            if not changes.lift(move.who, move.name):
                raise Refusal("fight.no_such_condition")
        case moves.End():
            muster.end(changes, move)
        case _:
            for who in dict.fromkeys(move.who):
                _make_for(changes, changes[who], move)


def _make_for(changes: Changes, one: Participant, move: moves.ForEach) -> None:
    match move:
        case moves.Leave():
            muster.leave(changes, one.id, move.dismissed)
        case moves.ChangeSide():
            muster.change_side(changes, one.id, move.side)
        case moves.SetPlayer():
            changes.put(one._replace(player=move.player))
        case moves.SetCarrying():
            changes.put(one._replace(carries=move.carries))
        case moves.Act():
            changes.tell(Note("action", one.id, _spend(changes, one.id, move.delay), move.name))
        case moves.Step():
            if changes.fight.round == 0:
                raise Refusal("fight.not_begun")
            done = _spend(changes, one.id, abs(move.metres) * one.fighter.step)
            # Within one melee, a few metres change nobody's reach.
            if changes.fight.distance:
                changes.put(moved(changes.fight, changes[one.id], move.metres))
            changes.tell(Note("action", one.id, done, "move"))
        case moves.ChangeLife():
            wounds = max(move.wounds, -one.wounds)
            changes.change_life(LifeChange(one.id, move.cause, wounds, move.text, move.corrects))
        case moves.TestFigure():
            if one.figure(move.figure) is None:
                raise Refusal("fight.no_figure", name=one.fighter.name, figure=move.figure.removeprefix("a"))
            changes.test(one.id, move.figure, f"test.{one.id}", move.modifier, move.divisor)
        case moves.Surprise():
            needed = one.fighter.share(one.speed, 2 if move.ambush else 1)
            if not changes.roll_against(one.id, "surprise", needed, f"test.{one.id}"):
                changes.impose(one.id, "surprised", 1)
        case moves.Affect():
            changes.affect(one.id, move.effects)


def _pass(changes: Changes) -> None:
    fight, turn = changes.fight, changes.take_turn("blow", "spell", "run")
    if spell := fight.participants[turn.who].casting:
        changes.tell(Note("lost_spell", turn.who, spell.cost, spell.name))
    else:
        changes.tell(Note("pass", turn.who, turn.moment))


def _spend(changes: Changes, who: int, delay: int) -> int:
    """Gives the moment at which they are done. Before the fight, the time comes out of its first round."""
    changes.able(who)
    changes.break_spell(who)
    one = changes[who]
    # Time carried over was spent on a blow, and is of no use for anything else.
    one = one._replace(left=min(one.left, one.speed) - order.SEGMENT * delay, limbs=())
    changes.put(one)
    return one.left if changes.fight.round else one.left + one.speed


def _arrange(changes: Changes, move: moves.Arrange) -> None:
    if move.distance is not None and changes.fight.round:
        raise Refusal("fight.begun")
    given = {field: value for field, value in move._asdict().items() if value is not None}
    changes.fight = changes.fight._replace(**given)


def _hold(changes: Changes, move: moves.Hold) -> None:
    attacks = changes[move.who].fighter.attacks
    if not 0 <= move.attack < len(attacks):
        raise Refusal("fight.no_such_attack")
    changes.break_spell(move.who)
    if changes.fight.round and not attacks[move.attack].natural:
        _spend(changes, move.who, moves.ACTION_DELAYS["draw"])
    changes.lift(move.who, (SOURCE, "disarmed"), quietly=True)
    changes.put(order.holding(changes[move.who], move.attack))
    changes.tell(Note("hold", move.who, text=attacks[move.attack].name))


def _admit(changes: Changes, before: Fight) -> None:
    """Whoever comes in, gets up or finds a foe within reach in mid-round starts from the present moment."""
    if changes.fight.moment is None:
        return
    for one, earlier in zip_longest(changes.fight.participants, before.participants):
        if one is not earlier and _is_in(one) and not (earlier and _is_in(earlier)):
            changes.put(one._replace(left=min(one.left, changes.now or 0)))


def _is_in(one: Participant) -> bool:
    return one.can_act and reaches(one.in_hand, one.gap)
