"""Brings creatures of the bestiary into the fight."""

from typing import Annotated

from karczma.app.context import Context, operation
from karczma.app.fight.bestiary.recipes import CreatureChoice, Individual, Level, Seed, monster_at, recipe_of
from karczma.app.fight.game import running
from karczma.app.fight.table import Reply, joining, make
from karczma.characters.character import Character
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
    level: Level | None = None,
    count: Annotated[str, Limit(200)] = "",
    seed: Seed = "",
) -> Reply:
    """`count` is a number or dice. With the seed of the one on show, the first is that very one.

    With no level, they come as a usual encounter.
    """
    monsters = rolled_monsters(context, choice, level, count, seed)
    return make(context, running(context, stamp), joining(context, side, monsters))


def rolled_monsters(
    context: Context, choice: CreatureChoice, level: int | None = None, count: str = "", seed: str = ""
) -> list[Character]:
    """With no level, as many and as strong as they are usually met."""
    if level is None:
        entry = recipe_of(context, choice).entry
        levels = usual_levels(entry, Chance(context.entropy, "usual")) if isinstance(entry, Creature) else [0]
    else:
        number = roll_amount(count.strip() or "1", Chance(context.entropy, "count")).total
        if not 1 <= number <= MAX_FIGHTERS:
            raise Refusal("bestiary.count", limit=MAX_FIGHTERS)
        levels = [level] * number
    return [
        monster_at(context, Individual(choice, seed if seed and not place else context.entropy, place), one)
        for place, one in enumerate(sorted(levels, reverse=True))
    ]
