"""Brings creatures of the bestiary into the fight."""

from typing import Annotated

from karczma.app.context import Context, operation
from karczma.app.fight.bestiary.recipes import CreatureChoice, Individual, Level, Seed, monster_at, recipe_of
from karczma.app.fight.game import running
from karczma.app.fight.table import Reply, joining, make
from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount
from karczma.errors import Refusal
from karczma.fight.bestiary.entries import Creature
from karczma.fight.bestiary.rolling import usual_levels
from karczma.fight.state import MAX_FIGHTERS, Side
from karczma.shapes import Limit


@operation
def add(
    context: Context,
    stamp: str,
    side: Side,
    choice: CreatureChoice,
    level: Level,
    count: Annotated[str, Limit(200)],
    seed: Seed = "",
) -> Reply:
    """`count` is a number or dice. With the seed of the one on show, the first is that very one."""
    number = roll_amount(count.strip() or "1", Chance(context.entropy, "count")).total
    if not 1 <= number <= MAX_FIGHTERS:
        raise Refusal("bestiary.count", limit=MAX_FIGHTERS)
    return _join(context, stamp, side, choice, [level] * number, seed)


@operation
def add_usual(context: Context, stamp: str, side: Side, choice: CreatureChoice) -> Reply:
    entry = recipe_of(context, choice).entry
    levels = usual_levels(entry, Chance(context.entropy, "usual")) if isinstance(entry, Creature) else [0]
    return _join(context, stamp, side, choice, sorted(levels, reverse=True))


def _join(
    context: Context, stamp: str, side: int, choice: CreatureChoice, levels: list[int], seed: str = ""
) -> Reply:
    session = running(context, stamp)
    if sum(1 for _ in session.state.present()) + len(levels) > MAX_FIGHTERS:
        raise Refusal("fight.too_many", limit=MAX_FIGHTERS)
    monsters = (
        monster_at(
            context, Individual(choice, seed if seed and not number else context.entropy, number), level
        )
        for number, level in enumerate(levels)
    )
    return make(context, session, joining(context, side, list(monsters)))
