"""What the page is shown of a fight."""

from collections import Counter
from itertools import islice
from typing import TypedDict

from karczma.app.context import Context
from karczma.app.fight.cards import AimView, CardView, aim_view, card_view
from karczma.app.fight.game import Session
from karczma.app.fight.log import ConditionView, LineView, condition_view, lines_of
from karczma.app.fight.names import numbered_names
from karczma.app.fight.records import history
from karczma.app.magic.scenes import DueSpell, due_spell
from karczma.app.wording import wording
from karczma.characters.health import Health
from karczma.fight.conditions import by_name
from karczma.fight.distance import GAITS, foes_in_reach, stride
from karczma.fight.events import Note
from karczma.fight.fighters import Fighter
from karczma.fight.odds import crowds, nobody_can_be_hurt
from karczma.fight.order import Turn, coming_turns, is_winding_up
from karczma.fight.state import Fight, Participant
from karczma.fight.tactics import choose_move

SHOWN_LINES = 10
SHOWN_TURNS = 40


class Looks(TypedDict):
    """What their picture is chosen by."""

    race: str
    sex: str
    professions: tuple[str, ...]


class FighterView(Looks):
    id: int
    person: str
    name: str
    # Their number among namesakes, with which `name` ends; or 0.
    number: int
    side: int
    player: bool
    life: int
    left: int
    health: Health
    conditions: list[ConditionView]
    casting: bool
    # Their blow takes longer than is left of this round, and they have struck none in it.
    windingUp: bool
    manoeuvre: str
    # The metres to the nearest foe.
    gap: int
    # Whether they hold a ranged weapon. None for one who has no choice.
    shoots: bool | None
    earned: int
    role: str


class TurnView(TypedDict):
    card: CardView
    moment: int
    # One of these three is due. A run has the metres that each gait covers.
    attack: int | None
    spell: DueSpell | None
    run: dict[str, int] | None
    aims: list[AimView]
    lastTarget: int | None
    # "Play the NPCs" can play it.
    automatic: bool


class OwnRoll(TypedDict):
    """A test that a player has just had to make."""

    die: str
    who: int
    figure: str
    needed: int
    roll: int


class FightView(TypedDict):
    id: str
    name: str
    # The sides' names, as the user typed them.
    ownSides: list[str]
    distance: int
    round: int
    ended: bool
    decided: bool
    # The sides on which someone still stands.
    standing: list[int]
    stalemate: bool
    fighters: list[FighterView]
    # Who, and at what moment.
    order: list[tuple[int, int]]
    turn: TurnView | None
    log: list[LineView]
    ownRolls: list[OwnRoll]
    canUndo: bool


class PageView(TypedDict):
    stamp: str
    fight: FightView


def page_view(context: Context, session: Session) -> PageView:
    fight = session.state
    names, turns, standing = numbered_names(fight), coming_turns(fight, SHOWN_TURNS), fight.standing_sides()
    latest = [step for _, step in islice(history(context.store, session.game), 1)]
    notes = [event for step in latest for event in step.events if isinstance(event, Note)]
    earned = Counter({note.who: note.number for note in notes if note.what == "earned"})
    view: FightView = {
        "id": fight.seed if session.stamp else "",
        "name": fight.name,
        "ownSides": list(fight.side_names),
        "distance": fight.distance,
        "round": fight.round,
        "ended": fight.ended,
        "decided": fight.decided,
        "standing": sorted(standing),
        "stalemate": len(standing) > 1 and nobody_can_be_hurt(fight),
        "fighters": [
            _fighter_view(context, one, *names[one.id], earned[one.id], bool(turns))
            for one in fight.present()
        ],
        "order": [(turn.who, turn.moment) for turn in turns],
        "turn": _turn_view(context, fight, turns[0]) if turns else None,
        "log": lines_of(context, session, SHOWN_LINES),
        "ownRolls": [
            OwnRoll(die=test.die, who=test.who, figure=test.figure, needed=test.needed, roll=test.roll)
            for step in latest
            for test in step.players_tests(fight)
        ],
        "canUndo": bool(latest),
    }
    return {"stamp": session.stamp, "fight": view}


def looks_of(fighter: Fighter) -> Looks:
    race, sex, professions = fighter.origin
    return {"race": race, "sex": sex, "professions": professions}


def _fighter_view(
    context: Context, one: Participant, name: str, number: int, earned: int, is_running: bool
) -> FighterView:
    fighter, declared = one.fighter, one.declared()
    return {
        "id": one.id,
        "person": one.person,
        "name": f"{name} {number}" if number else name,
        "number": number,
        "side": one.side,
        "player": one.player,
        "life": fighter.life,
        "left": one.life_left,
        "health": one.health,
        "conditions": [condition_view(context, effects) for effects in by_name(one.effects).values()],
        "casting": one.casting is not None,
        "windingUp": is_running and is_winding_up(one),
        "manoeuvre": wording(context).name(declared.name) if declared else "",
        "gap": one.gap,
        "shoots": one.in_hand.ranged if len({attack.ranged for attack in fighter.attacks}) > 1 else None,
        "earned": earned,
        **looks_of(fighter),
        "role": fighter.role,
    }


def _turn_view(context: Context, fight: Fight, turn: Turn) -> TurnView:
    actor, crowd = fight.participants[turn.who], crowds(fight, turn.who)
    attack = None if turn.attack is None else actor.fighter.attacks[turn.attack]
    foes = foes_in_reach(fight, actor, attack) if attack else []
    return {
        "card": card_view(context, actor, fight.round),
        "moment": turn.moment,
        "attack": turn.attack,
        "spell": due_spell(wording(context), fight, actor) if actor.casting else None,
        "run": {gait: min(actor.gap, stride(actor, gait)) for gait in GAITS} if turn.kind == "run" else None,
        "aims": [aim_view(actor, attack, foe, crowd[foe.id]) for foe in foes if attack],
        "lastTarget": actor.target,
        "automatic": not actor.player and choose_move(fight, turn) is not None,
    }
