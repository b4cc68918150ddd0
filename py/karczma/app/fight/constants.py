"""What the page shares with the fight's rules."""

from karczma.app.fight import typed_fighters
from karczma.characters.gear import items
from karczma.fight import characters, distance, fighters, moves, state
from karczma.fight.bestiary import entries

MAX_SIDES = state.MAX_SIDES
MAX_FIGHTERS = state.MAX_FIGHTERS
MAX_NAME = fighters.MAX_NAME
MAX_TYPED_ATTACKS = typed_fighters.MAX_TYPED_ATTACKS
ARCHER = characters.ARCHER
MONSTER = characters.MONSTER
FIGURES = fighters.FIGURES
RESISTANCES = fighters.RESISTANCES
BODY = entries.BODY
TESTED = (*FIGURES[:4], "aZR", "aSZ", *FIGURES[4:], "surprise", "ambush")
DAMAGE_TYPES = items.DAMAGE_TYPES
ACTION_DELAYS = moves.ACTION_DELAYS
USUAL_GAIT = distance.USUAL_GAIT
# Those that the game master is offered. The rest come from criticals, fumbles, weapons and powers.
OFFERED_CONDITIONS = (
    *("stunned", "helpless", "surprised", "prone", "slowed", "bleeding", "poisoned", "tended"),
    *("half_light", "blind", "cramped", "in_water", "high_ground", "other"),
)
