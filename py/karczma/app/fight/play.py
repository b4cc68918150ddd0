"""The course of the fight: opening it, blows, rounds, undo and its file."""

from collections.abc import Sequence

from karczma.app import people
from karczma.app.bundles import records_of, write_bundle
from karczma.app.context import Context, Download, Job, operation
from karczma.app.fight import persons, table
from karczma.app.fight.cards import AimView, aim_view
from karczma.app.fight.game import GAME, blank, current, running
from karczma.app.fight.inputs import MAX_TYPED, Typed, TypedRolls, optional_number, rolls_of
from karczma.app.fight.log import LineView, lines_of
from karczma.app.fight.records import STEP, history, sweep
from karczma.app.fight.table import Press, Reply, Who, joining, make
from karczma.app.fight.views import page_view
from karczma.characters.character import Character
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.distance import USUAL_GAIT, Gait
from karczma.fight.fighters import MAX_NAME
from karczma.fight.magic.orders import asks_players_to_save
from karczma.fight.odds import Circumstances, crowds
from karczma.fight.order import current_turn
from karczma.fight.play import play
from karczma.fight.state import MAX_FIGHTERS
from karczma.fight.tactics import check_can_be_fought, choose_move

# One press plays no more blows than this, and the whole log shows no more lines.
MOST_BLOWS = 1000
MOST_LINES = 2000


@operation
def resume(context: Context) -> Reply:
    return {"view": page_view(context, current(context)), "events": []}


@operation
def start(context: Context, stamp: str, keep: Who | None = None) -> Reply:
    """A new fight. Those in `keep` come along."""
    old = running(context, stamp).state
    kept = [one for one in old.present() if one.id in (keep or ()) and one.health != "dead"]
    names = tuple(name * any(one.side == side for one in kept) for side, name in enumerate(old.side_names))
    press = _cleared(context)
    for one in kept:
        press.make(joining(context, one.side, [people.load(context, one.person)], one.player))
    if any(names):
        press.make(moves.Arrange(side_names=names))
    return press.finish()


def start_fight(
    context: Context,
    bands: Sequence[tuple[int, Sequence[Character], bool]],
    name: str,
    distance: int,
    ambushed: int | None,
) -> Reply:
    """For other tools: a new fight. Each band has its side, its people, and whether players play them."""
    press = _cleared(context)
    press.make(*(joining(context, side, band, players) for side, band, players in bands if band))
    press.make(moves.Arrange(distance, name[:MAX_NAME]))
    if caught := tuple(one.id for one in press.fight.participants if one.side == ambushed):
        press.make(moves.Surprise(caught, ambush=True))
    return press.finish()


def _cleared(context: Context) -> Press:
    """The fight on the table is ended first, so that nobody keeps its half-light or its nets."""
    old, new = current(context), blank(context)
    if old.game.is_at_stake:
        context.offer_undo()
        persons.send(context, old.state, play(old.state, moves.End()).fight)
    sweep(context.store, new.game)
    return Press(context, new)


@operation
def undo(context: Context, stamp: str) -> Reply:
    return table.undo(context, running(context, stamp))


@operation
def next_round(context: Context, stamp: str) -> Reply:
    return make(context, running(context, stamp), moves.NextRound())


@operation
def pass_turn(context: Context, stamp: str) -> Reply:
    return make(context, running(context, stamp), moves.Pass())


@operation
def run(context: Context, stamp: str, gait: Gait = USUAL_GAIT) -> Reply:
    return make(context, running(context, stamp), moves.Run(gait))


@operation
def aim(
    context: Context,
    stamp: str,
    target: int,
    behind: bool = False,
    charge: bool = False,
    modifier: Typed = "",
    attackers: Typed = "",
) -> AimView:
    """What a blow under these circumstances could do."""
    fight = running(context, stamp).state
    turn = current_turn(fight)
    if turn is None or turn.attack is None:
        raise Refusal("fight.no_turn")
    actor, how = fight.participants[turn.who], _circumstances(behind, charge, modifier, attackers)
    others = crowds(fight, turn.who)[target]
    return aim_view(actor, actor.fighter.attacks[turn.attack], fight.participant(target), others, how)


@operation
def strike(
    context: Context,
    stamp: str,
    target: int,
    type: str | None = None,
    rolls: TypedRolls | None = None,
    behind: bool = False,
    charge: bool = False,
    modifier: Typed = "",
    attackers: Typed = "",
) -> Reply:
    how = _circumstances(behind, charge, modifier, attackers)
    return make(context, running(context, stamp), moves.Strike(target, type, how, rolls_of(rolls or {})))


@operation
def play_npcs(context: Context, stamp: str) -> Job[Reply]:
    """Their turns up to the next player's turn or save. With no player left to act, up to the round's end."""
    session = running(context, stamp)
    check_can_be_fought(session.state)
    press = Press(context, session)
    while len(press.steps) < MOST_BLOWS and (turn := current_turn(fight := press.fight)):
        move = None if fight.participants[turn.who].player else choose_move(fight, turn)
        has_players = any(one.player and one.can_act for one in fight.participants)
        if move is None or (fight.round > session.state.round and not has_players):
            break
        if press.steps and turn.kind == "spell" and asks_players_to_save(fight, turn.who):
            break
        press.make(move)
        if press.steps[-1].players_tests(press.fight):
            break
        yield min(1.0, len(press.steps) / len(fight.participants))
    if not press.steps:
        raise Refusal("fight.no_turn")
    # Another request may have changed the fight, or one of its people, meanwhile.
    if running(context, stamp).state != session.state:
        raise Refusal("game.stale")
    return press.finish()


@operation
def whole_log(context: Context) -> list[LineView]:
    return lines_of(context, current(context), MOST_LINES)


@operation
def save_file(context: Context) -> Download:
    game, fight = current(context)
    if game.is_at_stake:
        # Effects may have come or gone on other pages since its latest move.
        context.store.put(GAME, persons.stored(game, fight))
    steps = [step_id for step_id, _ in history(context.store, game)]
    records = records_of(context, GAME, [""]) | records_of(context, STEP, steps)
    return {"name": context.file_name("fight", "json"), "text": write_bundle(records)}


def _circumstances(behind: bool, charge: bool, modifier: str, attackers: str) -> Circumstances:
    return Circumstances(
        behind,
        optional_number(modifier, "modifier", -MAX_TYPED) or 0,
        optional_number(attackers, "attackers", 1, MAX_FIGHTERS),
        charge,
    )
