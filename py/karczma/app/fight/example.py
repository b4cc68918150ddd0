"""A fight to try the page on: four travellers against a patrol."""

from karczma.app.context import Context
from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.fight.order import SEGMENT

# Race, sex, profession, level and number.
SIDES = (
    (
        ("krasnolud", "m", "wojownik", 6, 1),
        ("czlowiek", "k", "rycerz", 6, 1),
        ("elf", "k", "lowca", 6, 1),
        ("polelf", "m", "kaplan-walczacy", 6, 1),
    ),
    (("polork", "m", "gwardzista", 2, 1), ("polork", "m", "gwardzista", 0, 4)),
)
# For each place. Heavy gear often leaves no blow in the first round, which makes a poor first sight.
CANDIDATES = 5


def example_sides(context: Context) -> list[list[Character]]:
    everyone: list[Character] = []
    sides = []
    for orders in SIDES:
        first = len(everyone)
        for race, sex, profession, level, copies in orders:
            request = ProfessionRequest(bundled.profession(profession), range(level, level + 1))
            order = Order(race, sex, (request,), copies=copies * CANDIDATES)
            candidates = Fresh(order, f"{context.entropy}/{len(everyone)}", KeptRolls(), everyone)
            everyone += sorted(candidates, key=_is_slow)[:copies]
        sides.append(everyone[first:])
    return sides


def _is_slow(character: Character) -> bool:
    line = combat_of(character)
    return line.speed < SEGMENT * line.delay
