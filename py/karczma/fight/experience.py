"""What a beaten foe is worth in PD (KG 61-62)."""

from collections.abc import Sequence

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.characters.templates import ATTRIBUTES
from karczma.fight.fighters import RESISTANCES, Fighter

COUNTED_ATTRIBUTES = ATTRIBUTES[: ATTRIBUTES.index("PR") + 1]
FOR_HALVING, FOR_A_HEAVY_BLOW = 3, 2
# The book gives silver at least 5, and magic 10 to 30.
FOR_WARDS = {"any": 0, "half_unless_silver": 3, "silver": 5, "magic": 10, "strong_magic": 20, "artifact": 30}


def worth(fighter: Fighter, heavy_blows: int = 0) -> int:
    """`heavy_blows` is the number of its skills that add to wounds."""
    figures, wards, main = {"ŻYW": fighter.life, **fighter.figures}, fighter.wards, fighter.attacks[0]
    hundreds = sum(max(0, figures.get(name, 0)) // 100 for name in COUNTED_ATTRIBUTES)
    by_level = fighter.level * hundreds if fighter.level else hundreds // 2
    others = (
        fighter.armour_defence,
        sum(fighter.absorb.values()) // len(DAMAGE_TYPES),
        main.proficiency,
        max(main.damage.values(), default=0),
        *(figures.get(name, 0) for name in RESISTANCES),
    )
    shares_taken = wards.takes.values()
    return (
        by_level * (2 if 0 in shares_taken else 1)
        + sum(max(0, figure) // 100 for figure in others)
        + wards.antimagic // 2
        + FOR_A_HEAVY_BLOW * heavy_blows
        + FOR_HALVING * any(0 < share <= 50 for share in shares_taken)
        + FOR_WARDS[wards.harmed_by]
    )


def printed_worth(known: Sequence[tuple[int, int]], level: int) -> int:
    """From the PD that the book prints at some levels, along a straight line between the nearest two.

    >>> [printed_worth([(1, 35), (5, 48), (10, 100)], level) for level in (1, 3, 10, 15)]
    [35, 41, 100, 152]
    """
    if len(known) == 1:
        return known[0][1]
    place = min(len(known) - 1, max(1, sum(at < level for at, _ in known)))
    (low, least), (high, most) = known[place - 1 : place + 1]
    return least + (most - least) * (level - low) // (high - low)


def shares(points: int, count: int) -> list[int]:
    """Equal shares, with nothing lost: the first get what does not divide.

    >>> shares(10, 4)
    [3, 3, 2, 2]
    """
    return [points // count + (place < points % count) for place in range(count)]
