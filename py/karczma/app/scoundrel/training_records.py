"""What carries over from game to game: how well each was played, and the drills with their answers."""

from dataclasses import dataclass
from typing import NamedTuple

from karczma.app.scoundrel.records import MAX_PACKED_LENGTH
from karczma.app.scoundrel.stakes import read_time
from karczma.app.store import Kind, fingerprint
from karczma.scoundrel.coach.accuracy import HABITS, Habit
from karczma.scoundrel.notation import check_packed
from karczma.untrusted import Json, Untrusted

KEPT_ANSWERS = 3


class Assessment(NamedTuple):
    accuracy: int
    # In points of chance.
    habits: tuple[tuple[Habit, int], ...]


class Answer(NamedTuple):
    # Local time, and a running number for answers within one second.
    given: str
    number: int
    right: bool


@dataclass(frozen=True)
class Drill:
    position: str
    # From the player's own game.
    own: bool = False
    made: str = ""
    answers: tuple[Answer, ...] = ()

    @property
    def is_mastered(self) -> bool:
        """Right at the first try, or else twice running."""
        return bool(self.answers) and all(answer.right for answer in self.answers[-2:])


def id_of(packed_game: str) -> str:
    return fingerprint(packed_game)


def _read_assessment(data: Untrusted) -> Assessment:
    costs = {
        Untrusted(habit).choice(HABITS): cost for habit, cost in data["habits"].fields(len(HABITS)).items()
    }
    habits = tuple((habit, costs[habit].integer(0, 10_000)) for habit in HABITS if habit in costs)
    return Assessment(data["accuracy"].integer(0, 100), habits)


def _write_assessment(assessment: Assessment) -> Json:
    return {
        "accuracy": assessment.accuracy,
        "habits": {str(habit): cost for habit, cost in assessment.habits},
    }


def _read_answer(data: Untrusted) -> Answer:
    given, number, right = data.items(3, at_least=3)
    return Answer(read_time(given), number.integer(0, 2**31), right.flag())


def _read_drill(data: Untrusted) -> Drill:
    return Drill(
        check_packed(data["position"].text(MAX_PACKED_LENGTH)),
        data["own"].flag(),
        read_time(data["made"]),
        tuple(map(_read_answer, data["answers"].items(KEPT_ANSWERS))),
    )


def _merge_drills(one: Drill, other: Drill) -> Drill:
    return Drill(
        min(one.position, other.position),
        one.own or other.own,
        min(one.made, other.made),
        tuple(sorted({*one.answers, *other.answers}))[-KEPT_ANSWERS:],
    )


# Each is kept under the `id_of` its game or position. An assessment can be made again from its result.
ASSESSMENTS = Kind("scoundrel.assessment", _read_assessment, _write_assessment, merge=max, incidental=True)
DRILLS = Kind("scoundrel.drill", _read_drill, vars, merge=_merge_drills, label="coach.drills.count")
