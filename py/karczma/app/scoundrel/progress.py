"""Assessing finished games: their accuracy, the habits that cost them, and the drills that they leave."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.scoundrel.records import RESULTS, STAKES, finished_session
from karczma.app.scoundrel.training_records import ASSESSMENTS, DRILLS, Assessment, Drill, id_of
from karczma.app.store import Store
from karczma.errors import Refusal
from karczma.scoundrel.coach.accuracy import accuracy, habit_costs
from karczma.scoundrel.coach.review import Turn, rate_turns
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import pack_game, unpack_game
from karczma.scoundrel.scores import Result

DRILLS_A_GAME = 2
MOST_OWN_DRILLS = 200


class Accuracy(TypedDict):
    accuracy: int
    mistakes: int


@dataclass
class _LastRated:
    game: str = ""
    turns: tuple[Turn, ...] = ()


def rated_turns(context: Context, game: Game) -> Job[tuple[Turn, ...]]:
    """The end screen and the review ask about the same game."""
    last, packed = context.remembered(_LastRated), pack_game(game)
    if last.game != packed:
        last.turns, last.game = (yield from rate_turns(game)), packed
    return last.turns


@operation
def assess(context: Context, stamp: str) -> Job[Accuracy]:
    """The finished game on the table. If it is the one that was scored, what is found is kept."""
    session = finished_session(context, stamp)
    turns = yield from rated_turns(context, session.state)
    result = STAKES.scored(context.store, session)
    if result and result.game == pack_game(session.state):
        _keep(context.store, result, turns)
    return {"accuracy": accuracy(turns), "mistakes": sum(turn.is_mistake for turn in turns)}


@operation
def catch_up(context: Context) -> Job[bool]:
    """Assess the latest game whose end screen was left too soon. False if there is none."""
    counted = yield from RESULTS.counted(context.store)
    for result in sorted(
        unassessed(context.store, counted.values()), key=lambda one: one.ended, reverse=True
    ):
        try:
            game = unpack_game(result.game)
        except Refusal:
            continue
        _keep(context.store, result, (yield from rate_turns(game)))
        return True
    return False


def unassessed(store: Store, results: Iterable[Result]) -> list[Result]:
    return [result for result in results if result.game and assessment_of(store, result) is None]


def assessment_of(store: Store, result: Result) -> Assessment | None:
    return store.get(ASSESSMENTS, id_of(result.game)) if result.game else None


def _keep(store: Store, result: Result, turns: tuple[Turn, ...]) -> None:
    if assessment_of(store, result):
        return
    store.put(ASSESSMENTS, Assessment(accuracy(turns), habit_costs(turns)), id_of(result.game))
    missed = [turn for turn in turns if turn.is_mistake]
    for turn in sorted(missed, key=lambda turn: -turn.cost)[:DRILLS_A_GAME]:
        position = pack_game(turn.position)
        if store.get(DRILLS, id_of(position)) is None:
            store.put(DRILLS, Drill(position, own=True, made=result.ended), id_of(position))
    own = [(drill, drill_id) for drill_id, drill in store.all(DRILLS).items() if drill.own]
    own.sort(key=lambda pair: (not pair[0].is_mastered, pair[0].made))
    for _, drill_id in own[:-MOST_OWN_DRILLS]:
        store.delete(DRILLS, drill_id)
