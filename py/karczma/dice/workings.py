"""A roll's arithmetic, spelled out: `(4 + 1) / 2`."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from karczma.dice.formula import Node, Number, Pool, Roll, Sum, needs_brackets

MOST_PIECES = 25


class Piece(NamedTuple):
    """A number with the signs and brackets around it. Pieces are shown with a space between."""

    text: str
    # A die that does not count.
    dropped: bool = False


def workings(roll: Roll) -> list[Piece]:
    """Nothing for a single face, and no more than a line's worth."""
    results, check = iter(roll.results), roll.formula.check
    pieces = list(islice(_pieces(roll.formula.root, results), MOST_PIECES + 1))
    if check and check.against and len(pieces) <= MOST_PIECES:
        sign = check.comparison.replace("<=", "≤").replace(">=", "≥")
        pieces += _after(sign, list(_pieces(check.against, results)), bracketed=False)
    if len(pieces) > MOST_PIECES:
        return [*pieces[:MOST_PIECES], Piece("…")]
    return pieces if len(pieces) > 1 else []


def workings_text(roll: Roll) -> str:
    """Dropped dice stand in square brackets."""
    texts = (f"[{text}]" if dropped else text for text, dropped in workings(roll))
    return " ".join(texts).replace("\u00a0", " ")


def _pieces(node: Node, results: Iterator[int]) -> Iterator[Piece]:
    if isinstance(node, Number):
        yield Piece(str(node).replace("-", "−"))
    elif isinstance(node, Pool):
        yield from _without_plus(_pool(node, "+", results))
    elif isinstance(node, Sum):
        yield from _without_plus(_terms(node, results))
    else:
        for sign, factor in (("", node.first), *node.steps):
            pieces = list(_pieces(factor, results))
            yield from _after(sign.replace("*", "×"), pieces, needs_brackets(factor) or len(pieces) > 1)


def _terms(node: Sum, results: Iterator[int]) -> Iterator[Piece]:
    for sign, term in node.terms:
        mark = "+" if sign > 0 else "−"
        if isinstance(term, Pool):
            yield from _pool(term, mark, results)
        else:
            yield from _after(mark, list(_pieces(term, results)), isinstance(term, Sum))
    if node.constant:
        yield Piece(f"{'+' if node.constant > 0 else '−'}\u00a0{abs(node.constant)}")


def _pool(pool: Pool, mark: str, results: Iterator[int]) -> Iterator[Piece]:
    for result, dropped in sorted(pool.take(results), key=lambda taken: taken[1]):
        if dropped:
            yield Piece(str(result), dropped=True)
        else:
            yield from (Piece(f"{mark}\u00a0{face}") for face in pool.die.faces(result))


def _after(mark: str, pieces: list[Piece], bracketed: bool) -> list[Piece]:
    opening = (f"{mark}\u00a0" if mark else "") + "(" * bracketed
    pieces[0] = Piece(opening + pieces[0].text)
    if bracketed and pieces[-1].dropped:
        return [*pieces, Piece(")")]
    return [*pieces[:-1], Piece(pieces[-1].text + ")" * bracketed)]


def _without_plus(pieces: Iterator[Piece]) -> Iterator[Piece]:
    yield Piece(next(pieces).text.removeprefix("+\u00a0"))
    yield from pieces
