from karczma.fight.characters import MONSTER
from karczma.fight.characters import fighter_of as any_fighter

__all__ = ["MONSTER", "any_fighter"]
