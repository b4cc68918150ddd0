"""The solver and the coach at the table: a winnable deal, a hint, the review, and a line to play out."""

from dataclasses import replace
from typing import Annotated, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.scoundrel.deals import SetupFields, read_setup
from karczma.app.scoundrel.progress import rated_turns
from karczma.app.scoundrel.ratings import (
    Advice,
    Planned,
    Rated,
    advice_view,
    percent,
    planned_view,
    rated_view,
)
from karczma.app.scoundrel.records import SESSIONS, finished_session
from karczma.app.scoundrel.views import MoveView, Position, WeaponView, move_view, table_view, weapon_view
from karczma.errors import Refusal
from karczma.scoundrel import solver
from karczma.scoundrel.cards import Move
from karczma.scoundrel.coach import review as reviewing
from karczma.scoundrel.coach.advice import Option, advise
from karczma.scoundrel.coach.reasons import line_of, room_line
from karczma.scoundrel.game import Game, Outcome
from karczma.scoundrel.notation import parse_move
from karczma.scoundrel.settings import NORMAL
from karczma.shapes import Between, Limit
from karczma.work import within

MAX_LINE = 100


class FoundSeed(TypedDict):
    seed: str
    changed: bool


class Hint(TypedDict):
    options: list[Rated]
    advice: Advice
    needsWeapon: bool
    approximate: bool
    # On a deal that was promised to be winnable: whether the advice keeps that promise.
    sure: bool | None


class TurnView(TypedDict):
    room: int
    cards: list[str]
    health: int
    weapon: WeaponView | None
    played: Planned
    advice: Advice
    # In percentage points.
    cost: int
    mistake: bool


class HindsightView(TypedDict):
    turn: int | None
    proven: bool
    line: list[str]
    instead: MoveView | None


class ReviewView(TypedDict):
    outcome: Outcome
    approximate: bool
    turns: list[TurnView]
    # Places in `turns`, the costliest first.
    mistakes: list[int]
    hindsight: HindsightView | None


class Frame(TypedDict):
    table: Position
    last: MoveView | None


@operation
def winnable_seed(context: Context, setup: SetupFields) -> Job[FoundSeed]:
    """For a new game's setup: its own seed if that deal can be won, else the next one that can."""
    deal = read_setup(context, setup)
    seed = yield from solver.winnable_seed(deal.settings, deal.seed)
    if seed is None:
        raise Refusal("coach.no_winnable_deal", count=solver.MAX_DEALS)
    return {"seed": seed, "changed": seed != deal.seed}


@operation
def hint(context: Context, stamp: str) -> Job[Hint]:
    game = _running(context, stamp)
    options = yield from advise(game.knowledge())
    advice, sure = advice_view(game, options), None
    if "winnable" in SESSIONS.stamped(context, stamp).meta.aids:
        advice, sure = yield from _keeping_the_win(game, options, advice)
    _count_as_hint(context, stamp)
    return {
        "options": [rated_view(game, option) for option in options],
        "advice": advice,
        "needsWeapon": advice["best"]["how"] == "armed" and not game.hero.weapon_on,
        "approximate": _is_approximate(game),
        "sure": sure,
    }


@operation
def review(context: Context, stamp: str) -> Job[ReviewView]:
    game = finished_session(context, stamp).state
    turns = yield from within(rated_turns(context, game), 0, reviewing.COACH_SHARE)
    found = yield from reviewing.review(game, turns)
    return {
        "outcome": game.outcome,
        "approximate": _is_approximate(game),
        "turns": [_turn_view(turn) for turn in found.turns],
        "mistakes": [turn.number for turn in found.mistakes],
        "hindsight": _hindsight_view(found.hindsight) if found.hindsight else None,
    }


@operation
def line(
    context: Context,
    stamp: str,
    turn: Annotated[int, Between(0, MAX_LINE)],
    moves: Annotated[list[str], Limit(MAX_LINE)],
) -> Job[list[Frame]]:
    """The table before a turn of the finished game, and after each of some other moves from there."""
    game = finished_session(context, stamp).state
    position = Game.deal(game.deck, game.settings).play_all(game.history[:turn])
    frames: list[Frame] = [{"table": table_view(position), "last": None}]
    for move in map(parse_move, moves):
        before, position = position, position.play(move)
        frames.append({"table": table_view(position), "last": move_view(before, move)})
        yield len(frames) / (len(moves) + 1)
    return frames


def _running(context: Context, stamp: str) -> Game:
    game = SESSIONS.stamped(context, stamp).state
    if game.outcome != "playing":
        raise Refusal("scoundrel.game_over")
    return game


def _count_as_hint(context: Context, stamp: str) -> None:
    """The player may have moved on meanwhile: then the hint is refused, never seen, and does not count."""
    session = SESSIONS.stamped(context, stamp)
    if "hint" not in session.meta.aids:
        SESSIONS.save(context, session.with_meta(session.meta.aided("hint")))


def _keeping_the_win(game: Game, options: list[Option], advice: Advice) -> Job[tuple[Advice, bool]]:
    """The solver's way through the room takes the place of the coach's, if that would throw the win away."""
    known = game.knowledge()
    planned: tuple[Move, ...] = room_line(known, options[0]).moves or ("avoid",)
    sure = yield from solver.sure_line(game, planned)
    if not sure or sure[: len(planned)] == planned:
        return advice, bool(sure)
    option = next(option for option in options if option.move == sure[0])
    best = planned_view(game, option, line_of(known, sure))
    return {"best": best, "rival": None, "gains": [], "losses": [], "grounds": "solver", "score": 0}, True


def _is_approximate(game: Game) -> bool:
    """The chances are checked against Normal games. The bonus changes only the score."""
    return game.settings not in (NORMAL, replace(NORMAL, potion_bonus=True))


def _turn_view(turn: reviewing.Turn) -> TurnView:
    game = turn.position
    return {
        "room": game.room_number,
        "cards": [str(card) for card in game.room],
        "health": game.hero.health,
        "weapon": weapon_view(game),
        "played": planned_view(game, turn.played),
        "advice": advice_view(game, turn.options, turn.played),
        "cost": percent(turn.best.chance) - percent(turn.played.chance),
        "mistake": turn.is_mistake,
    }


def _hindsight_view(hindsight: reviewing.Hindsight) -> HindsightView:
    turn = hindsight.turn
    return {
        "turn": turn.number if turn else None,
        "proven": hindsight.proven,
        "line": [str(move) for move in hindsight.line],
        "instead": move_view(turn.position, hindsight.line[0]) if turn else None,
    }
