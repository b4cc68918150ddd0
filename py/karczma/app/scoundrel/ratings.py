"""The coach's options as the page shows them: a move, its chance, its plan for the room, and why it is better."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from karczma.app.scoundrel.views import MoveView, move_view
from karczma.scoundrel.coach.advice import Option
from karczma.scoundrel.coach.reasons import Fact, FactKind, Grounds, RoomLine, compare, rival_of, room_line
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import with_weapon_on


class Rated(MoveView):
    percent: int
    exact: bool


class Planned(Rated):
    # The rest of the room, this move first; the card that it leaves; and the health then, if the hero lives.
    plan: list[MoveView]
    leaves: str | None
    health: int | None


class Reason(TypedDict):
    kind: FactKind
    values: dict[str, int | str]


class Advice(TypedDict):
    best: Planned
    # None if every move comes to the same.
    rival: Planned | None
    gains: list[Reason]
    losses: list[Reason]
    grounds: Grounds
    # The least health with which a certain win can end, or 0.
    score: int


def percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def rated_view(game: Game, option: Option) -> Rated:
    view = move_view(with_weapon_on(game), option.move)
    return {**view, "percent": percent(option.chance), "exact": option.exact}


def planned_view(game: Game, option: Option, line: RoomLine | None = None) -> Planned:
    """With the coach's own plan, unless another `line` is given."""
    line = line or room_line(game.knowledge(), option)
    steps = zip(line.heroes, line.moves, strict=False)
    return {
        **rated_view(game, option),
        "plan": [move_view(replace(game, hero=hero), move) for hero, move in steps],
        "leaves": str(line.left[0]) if len(line.left) == 1 and line.survives else None,
        "health": line.hero.health if line.survives else None,
    }


def advice_view(game: Game, options: Sequence[Option], played: Option | None = None) -> Advice:
    best, rival = options[0], rival_of(options, played)
    gains, losses, grounds = compare(game.knowledge(), best, rival) if rival else ([], [], "facts")
    return {
        "best": planned_view(game, best),
        "rival": planned_view(game, rival) if rival else None,
        "gains": _reasons(gains),
        "losses": _reasons(losses),
        "grounds": grounds,
        "score": best.score,
    }


def _reasons(facts: list[Fact]) -> list[Reason]:
    return [{"kind": kind, "values": values} for kind, values in facts]
