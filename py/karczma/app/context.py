"""What an operation is handed, and how one is declared."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NotRequired, TypeAlias, TypedDict, TypeVar, cast

from karczma.app.store import Store
from karczma.errors import Refusal

Held = TypeVar("Held")
Result = TypeVar("Result")

# A long operation is a generator. It yields its progress, 0 to 1, every few milliseconds of work.
Job: TypeAlias = Generator[float, None, Result]
Operation: TypeAlias = Callable[..., object]
Declared = TypeVar("Declared", bound=Operation)

OPERATIONS: dict[str, Operation] = {}


def operation(function: Declared) -> Declared:
    """Offer `karczma.app.maze.play.act` to the page as `maze.play.act`.

    Its annotations check the arguments (`app.arguments`) and become the page's types (`sitebuild.page_types`).
    """
    OPERATIONS[f"{function.__module__.removeprefix('karczma.app.')}.{function.__name__}"] = function
    return function


class Dilemma(TypedDict):
    """One of several things of which the user keeps either their own version or the one that has come."""

    key: str
    title: str
    subject: str
    ours: str
    theirs: str


class Question(Exception):
    """Stops an operation until the user has answered. It is then run again from its start."""

    def __init__(self, key: str, values: dict[str, str | int], dilemmas: Sequence[Dilemma] = ()) -> None:
        super().__init__(key, values)
        self.key, self.values, self.dilemmas = key, values, dilemmas


@dataclass
class Context:
    store: Store
    language: str
    # The user's local time, as `2026-12-25T18:30:00`.
    now: str
    # Fresh random text with each request: a seed, or the id of a new item.
    entropy: str
    memory: dict[type, Any] = field(default_factory=dict)
    answers: Mapping[str, bool] = field(default_factory=dict)
    undo_offered: bool = False
    # For a record that an undo cannot simply put back: what takes back each change of it.
    reversals: dict[str, list[Callable[["Context"], object]]] = field(default_factory=dict)
    # The keys of the records in the file that is being opened.
    arriving: frozenset[str] = frozenset()
    # Tells apart the things that one request makes.
    serials: Iterator[int] = field(default_factory=count)

    def remembered(self, holder: type[Held]) -> Held:
        """The worker's one instance of a class, for what is not stored. A reload loses it."""
        if holder not in self.memory:
            self.memory[holder] = holder()
        return cast(Held, self.memory[holder])

    def file_name(self, stem: str, extension: str) -> str:
        """`maze-2026-12-25-1830.maze`"""
        return f"{stem}-{self.now[:10]}-{self.now[11:16].replace(':', '')}.{extension}"

    def offer_undo(self) -> None:
        """Have the reply carry a token that takes back all that this request changes."""
        self.undo_offered = True

    def ask(self, key: str, /, **values: str | int) -> bool:
        """The user's answer to the messages `<key>.title`, `.text`, `.yes` and `.no`.

        If they close the question instead, the operation changes nothing.
        """
        if key not in self.answers:
            raise Question(key, values)
        return self.answers[key]

    def decide(self, key: str, dilemmas: Sequence[Dilemma]) -> set[str]:
        """The keys of those of which the user takes `theirs`. The dialog's words are as for `ask`."""
        if undecided := [one for one in dilemmas if one["key"] not in self.answers]:
            raise Question(key, {"count": len(undecided)}, undecided)
        return {one["key"] for one in dilemmas if self.answers[one["key"]]}


class Download(TypedDict):
    """A file for the page to save: its `text`, or its `data` in base64."""

    name: str
    text: NotRequired[str]
    data: NotRequired[str]


class ReportView(TypedDict):
    key: str
    values: dict[str, str | int]
    route: str | None
    warnings: list["ReportView"]
    details: list["ReportView"]


@dataclass(frozen=True)
class Report:
    """A message for the page to word, with its warnings and details, and the page that shows the result."""

    key: str
    values: dict[str, str | int] = field(default_factory=dict)
    route: str | None = None
    warnings: tuple["Report", ...] = ()
    details: tuple["Report", ...] = ()

    @classmethod
    def of(cls, refusal: Refusal) -> "Report":
        return cls(f"error.{refusal.code}", refusal.values)

    def view(self) -> ReportView:
        return {
            "key": self.key,
            "values": self.values,
            "route": self.route,
            "warnings": [warning.view() for warning in self.warnings],
            "details": [detail.view() for detail in self.details],
        }
