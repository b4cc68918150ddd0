"""What carries over from game to game: how well each was played, and the drills with their answers."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, NamedTuple

from karczma.app.store import Kind, fingerprint
from karczma.scoundrel.coach.accuracy import Habit
from karczma.scoundrel.notation import Packed
from karczma.scoundrel.scores import Time
from karczma.shapes import Between, Coded, Limit, read
from karczma.untrusted import Untrusted

KEPT_ANSWERS = 3


class Assessment(NamedTuple):
    accuracy: Annotated[int, Between(0, 100)]
    # In points of chance.
    habits: dict[Habit, Annotated[int, Between(0, 10_000)]]


class Answer(NamedTuple):
    # Local time, and a running number for answers within one second.
    given: str
    number: int
    right: bool


def _read_answer(data: Untrusted) -> Answer:
    return Answer(*read(tuple[Time, Annotated[int, Between(0)], bool], data))


@dataclass(frozen=True)
class Drill:
    position: Packed
    made: Time
    # From the player's own game.
    own: bool = False
    answers: Annotated[tuple[Annotated[Answer, Coded(_read_answer, list)], ...], Limit(KEPT_ANSWERS)] = ()

    @property
    def is_mastered(self) -> bool:
        """Right at the first try, or else twice running."""
        return bool(self.answers) and all(answer.right for answer in self.answers[-2:])


def id_of(packed_game: str) -> str:
    return fingerprint(packed_game)


def _merge_assessments(one: Assessment, other: Assessment) -> Assessment:
    return max(one, other, key=lambda each: (each.accuracy, sorted(each.habits.items())))


def _merge_drills(one: Drill, other: Drill) -> Drill:
    return Drill(
        min(one.position, other.position),
        min(one.made, other.made),
        one.own or other.own,
        tuple(sorted({*one.answers, *other.answers}))[-KEPT_ANSWERS:],
    )


# Each is kept under the `id_of` its game or position. An assessment can be made again from its result.
ASSESSMENTS: Kind[Assessment] = Kind(
    "scoundrel.assessment",
    partial(read, Assessment),
    Assessment._asdict,
    merge=_merge_assessments,
    incidental=True,
)
DRILLS: Kind[Drill] = Kind(
    "scoundrel.drill", partial(read, Drill), vars, merge=_merge_drills, label="coach.drills.count"
)
