"""What the page shares with the fight's rules."""

from karczma.characters.gear import items
from karczma.fight import moves, state, storage
from karczma.fight.bestiary import fighters

MAX_SIDES = state.MAX_SIDES
MAX_FIGHTERS = state.MAX_FIGHTERS
MAX_NAME = storage.MAX_NAME
MONSTER = fighters.MONSTER
FIGURES = storage.FIGURES
DAMAGE_TYPES = items.DAMAGE_TYPES
ACTION_DELAYS = moves.ACTION_DELAYS
# Those that the game master is offered. The rest come from criticals and fumbles.
OFFERED_CONDITIONS = (
    *("stunned", "helpless", "surprised", "slowed", "bleeding"),
    *("tended", "half_light", "high_ground", "other"),
)
