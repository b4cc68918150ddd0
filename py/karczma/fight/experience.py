"""What a beaten foe is worth in PD (KG 61)."""

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.characters.templates import ATTRIBUTES
from karczma.fight.fighters import RESISTANCES, Fighter

COUNTED_ATTRIBUTES = ATTRIBUTES[: ATTRIBUTES.index("PR") + 1]


def worth(fighter: Fighter) -> int:
    """Level (0 counts as a half) times the attributes' full hundreds, and 1 for each hundred of the rest."""
    figures = {"ŻYW": fighter.life, "SZ": fighter.speed, **fighter.figures}
    hundreds = sum(figures.get(name, 0) for name in COUNTED_ATTRIBUTES) // 100
    main = fighter.attacks[0]
    others = (
        fighter.armour_defence,
        sum(fighter.absorb.values()) // len(DAMAGE_TYPES),
        main.proficiency,
        max(main.damage.values(), default=0),
        *(figures.get(name, 0) for name in RESISTANCES),
    )
    by_level = fighter.level * hundreds if fighter.level else hundreds // 2
    return by_level + sum(max(0, figure) // 100 for figure in others)


def shares(points: int, count: int) -> list[int]:
    """Equal shares, with nothing lost: the first get what does not divide.

    >>> shares(10, 4)
    [3, 3, 2, 2]
    """
    return [points // count + (place < points % count) for place in range(count)]
