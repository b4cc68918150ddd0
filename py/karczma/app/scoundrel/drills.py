"""“Find the best move”, from the player's own mistakes and from the bundled set."""

from dataclasses import replace
from typing import Literal, TypeAlias, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.scoundrel.ratings import Advice, Rated, advice_view, rated_view
from karczma.app.scoundrel.training_records import DRILLS, KEPT_ANSWERS, Answer, Drill, id_of
from karczma.app.scoundrel.views import Position, table_view
from karczma.errors import Refusal
from karczma.scoundrel.coach.advice import advise
from karczma.scoundrel.coach.drills import GRADES, Grade, bundled_drills, right_options
from karczma.scoundrel.notation import parse_move, unpack_game

Course: TypeAlias = Literal["own"] | Grade
DrillState: TypeAlias = Literal["new", "missed", "mastered"]

COURSES: tuple[Course, ...] = ("own", *GRADES)


class CourseView(TypedDict):
    course: Course
    drills: list[DrillState]


class DrillView(TypedDict):
    position: str
    table: Position
    # Only when every drill of the course is mastered is one of those offered again.
    state: DrillState
    mastered: int
    total: int


class Verdict(TypedDict):
    right: bool
    state: DrillState
    chosen: Rated
    advice: Advice
    options: list[Rated]
    mastered: int


@operation
def courses(context: Context) -> list[CourseView]:
    return [
        {"course": course, "drills": [_state(drill) for drill in _drills(context, course)]}
        for course in COURSES
    ]


@operation
def next_drill(context: Context, course: Course) -> DrillView:
    """A missed drill comes back after two others, so that its answer is worked out and not just remembered."""
    drills = _drills(context, course)
    recent = sorted((drill for drill in drills if drill.answers), key=lambda drill: drill.answers[-1])[-2:]
    due = sorted(drills, key=lambda one: (one.is_mastered, one in recent, not one.answers, one.answers[-1:]))
    drill = next(filter(_is_playable, due), None)
    if drill is None:
        raise Refusal("coach.no_drills")
    return {
        "position": drill.position,
        "table": table_view(unpack_game(drill.position)),
        "state": _state(drill),
        "mastered": sum(other.is_mastered for other in drills),
        "total": len(drills),
    }


@operation
def answer(context: Context, course: Course, position: str, move: str) -> Job[Verdict]:
    game, chosen = unpack_game(_find(context, course, position).position), parse_move(move)
    game.play(chosen)
    options = yield from advise(game.knowledge(), closer_look=chosen)
    option = next((option for option in options if option.move == chosen), None)
    if option is None:
        raise Refusal("scoundrel.bad_move", text=move[:20])
    right, drill = option in right_options(options), _find(context, course, position)
    number = 1 + max((one.number for other in _drills(context, course) for one in other.answers), default=0)
    drill = replace(drill, answers=(*drill.answers, Answer(context.now, number, right))[-KEPT_ANSWERS:])
    context.store.put(DRILLS, drill, id_of(position))
    return {
        "right": right,
        "state": _state(drill),
        "chosen": rated_view(game, option),
        "advice": advice_view(game, options, option),
        "options": [rated_view(game, other) for other in options],
        "mastered": sum(other.is_mastered for other in _drills(context, course)),
    }


def _is_playable(drill: Drill) -> bool:
    """A position from a file has been checked only for its form."""
    try:
        return unpack_game(drill.position).outcome == "playing"
    except Refusal:
        return False


def _drills(context: Context, course: Course) -> list[Drill]:
    if course == "own":
        own = (drill for drill in context.store.all(DRILLS).values() if drill.own)
        return sorted(own, key=lambda drill: drill.made, reverse=True)
    return [
        context.store.get(DRILLS, id_of(position)) or Drill(position, made=context.now)
        for position in bundled_drills()[course]
    ]


def _find(context: Context, course: Course, position: str) -> Drill:
    for drill in _drills(context, course):
        if drill.position == position:
            return drill
    raise Refusal("coach.no_drills")


def _state(drill: Drill) -> DrillState:
    return "mastered" if drill.is_mastered else "missed" if drill.answers else "new"
