"""A person as a fight sees them."""

from karczma.characters.character import Character
from karczma.characters.things.ammunition import shots_left
from karczma.fight.characters import fighter_of
from karczma.fight.conditions import shaping_figures
from karczma.fight.fighters import Fighter
from karczma.fight.moves import Entrant


def finished_fighter(character: Character) -> Fighter:
    """Without the effects that the fight applies itself."""
    return fighter_of(character._replace(effects=shaping_figures(character.effects)))


def entrant_of(character: Character, fighter: Fighter | None = None) -> Entrant:
    ranged = character.shooting
    return Entrant(
        fighter or finished_fighter(character),
        character.wounds,
        character.magic_points,
        (shots_left(character.pack, ranged) or 0) if ranged else 0,
        character.effects,
        character.id,
    )
