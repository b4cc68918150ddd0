"""Rolling, and the history. None of it needs numpy."""

from karczma.app.context import Context, operation
from karczma.app.dice.records import ENTRY, LAST_NUMBER, Entry
from karczma.dice.chance import Chance
from karczma.dice.expression import MAX_LENGTH, Expression, parse_expression, parse_sides
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

HISTORY_LENGTH = 50
# A line of the history spells out no more faces than this.
LISTED_FACES = 24


def expression_of(args: Untrusted) -> Expression:
    """`{expression}`, or `{sides}` for one die."""
    field, parse = ("expression", parse_expression) if args["sides"].missing else ("sides", parse_sides)
    if isinstance(text := args[field].raw, str) and len(text) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    return parse(args[field].text(MAX_LENGTH))


@operation
def view(context: Context, args: Untrusted) -> Json:
    entries = [entry for _, entry in _newest_first(context)[:HISTORY_LENGTH]]
    last = entries[0] if entries else None
    return {
        "history": [_line(entry) for entry in entries],
        "dice": _faces(last) if last else [],
        "outline": _outline(last.roll.expression) if last else None,
    }


@operation
def roll(context: Context, args: Untrusted) -> Json:
    rolled = expression_of(args).roll(Chance(context.entropy, "dice"))
    history = _newest_first(context)
    clock = int("".join(filter(str.isdigit, context.now)))
    number = min(LAST_NUMBER, max(clock, history[0][1].number + 1 if history else 0))
    context.store.put(ENTRY, Entry(number, context.now, rolled), context.entropy)
    for key, _ in history[HISTORY_LENGTH - 1 :]:
        context.store.delete(ENTRY, key)
    return view(context, args)


@operation
def clear(context: Context, args: Untrusted) -> Json:
    context.offer_undo()
    for key in context.store.ids(ENTRY):
        context.store.delete(ENTRY, key)
    return view(context, args)


@operation
def outline(context: Context, args: Untrusted) -> Json:
    return _outline(expression_of(args))


def _outline(expression: Expression) -> Json:
    return {
        "expression": str(expression),
        "lowest": expression.lowest,
        "highest": expression.highest,
        "mean": float(expression.mean),
    }


def _newest_first(context: Context) -> list[tuple[str, Entry]]:
    return sorted(context.store.all(ENTRY).items(), key=lambda item: item[1][:2], reverse=True)


def _faces(entry: Entry) -> list[Json]:
    """Each die as it lies on the felt. `again` counts a premium die's earlier faces."""
    return [
        {"sides": die.sides, "face": face, "again": again, "minus": die.sign < 0}
        for die, result in entry.roll.by_die()
        for again, face in enumerate(die.faces(result))
    ]


def _line(entry: Entry) -> Json:
    rolled = entry.roll
    terms = [die.sign * face for die, result in rolled.by_die() for face in die.faces(result)]
    return {
        "number": entry.number,
        "time": entry.time,
        "expression": str(rolled.expression),
        "total": rolled.total,
        "faces": terms[:LISTED_FACES],
        "more": len(terms) > LISTED_FACES,
        "constant": rolled.expression.constant,
    }
