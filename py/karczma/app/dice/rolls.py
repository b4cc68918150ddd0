"""Rolling, the history and named rolls. None of it needs numpy."""

from typing import Annotated, TypeAlias

from karczma.app.context import Context, operation
from karczma.app.dice.records import ENTRY, LAST_NUMBER, NAMED, Entry
from karczma.app.dice.views import HISTORY_LENGTH, Outline, RollsView, newest_first, outline_of, rolls_view
from karczma.dice.chance import Chance
from karczma.dice.notation import parse_formula, parse_sides, tidy_label
from karczma.errors import Refusal
from karczma.shapes import Limit

MAX_NAMED = 60

# The parser has a lower limit of its own, and plainer words for it.
DiceText: TypeAlias = Annotated[str, Limit(10_000_000)]


@operation
def view(context: Context) -> RollsView:
    return rolls_view(context)


@operation
def roll(context: Context, expression: DiceText = "", sides: DiceText | None = None) -> RollsView:
    """An expression, or one die by its number of sides."""
    formula = parse_formula(expression) if sides is None else parse_sides(sides)
    rolled = formula.roll(Chance(context.entropy, "dice"))
    history = newest_first(context)
    clock = int("".join(filter(str.isdigit, context.now)))
    number = min(LAST_NUMBER, max(clock, history[0][1].number + 1 if history else 0))
    context.store.put(ENTRY, Entry(number, context.now, rolled), context.entropy)
    for key, _ in history[HISTORY_LENGTH - 1 :]:
        context.store.delete(ENTRY, key)
    return rolls_view(context)


@operation
def clear(context: Context) -> RollsView:
    context.offer_undo()
    context.store.clear(ENTRY)
    return rolls_view(context)


@operation
def outline(context: Context, expression: DiceText) -> Outline:
    return outline_of(parse_formula(expression))


@operation
def keep(context: Context, label: str, expression: DiceText, replacing: str = "") -> RollsView:
    """It takes the place of the roll that was being changed, and of one of the same name, with an undo."""
    formula = parse_formula(expression)
    name = tidy_label(label) or formula.label
    if not name:
        raise Refusal("dice.unnamed")
    kept = context.store.all(NAMED)
    same = next((key for key, other in kept.items() if other.label.casefold() == name.casefold()), None)
    if replacing in kept:
        context.store.delete(NAMED, same or replacing)
        same = replacing
    if same:
        context.offer_undo()
    elif len(kept) >= MAX_NAMED:
        raise Refusal("dice.too_many_named", limit=MAX_NAMED)
    # Ids begin with the time, so that the rolls stay in the order in which they were made.
    new_id = f"{''.join(filter(str.isdigit, context.now))}{context.entropy[:6]}"
    context.store.put(NAMED, parse_formula(f"{formula.unlabelled}#{name}"), same or new_id)
    return rolls_view(context)


@operation
def forget(context: Context, named: str) -> RollsView:
    context.offer_undo()
    context.store.delete(NAMED, named)
    return rolls_view(context)
