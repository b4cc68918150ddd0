"""Long work is a generator: it pauses every few milliseconds, so that the page can show it and cancel it."""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")


def finish(work: Generator[object, None, Answer]) -> Answer:
    """Its answer, without the pauses."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: Answer = done.value
            return answer


def within(
    work: Generator[float | None, None, Answer], start: float, end: float
) -> Generator[float, None, Answer]:
    """The same work, as the part of a longer one that lies between two marks of its progress.

    Work that cannot tell how far along it is yields None, and stays at `start`.
    """
    while True:
        try:
            yield start + (end - start) * (next(work) or 0)
        except StopIteration as done:
            answer: Answer = done.value
            return answer
