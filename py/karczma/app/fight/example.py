"""A fight to try the page on: four travellers against a patrol."""

from karczma.app.context import Context
from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls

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


def example_sides(context: Context) -> list[list[Character]]:
    everyone: list[Character] = []
    sides = []
    for orders in SIDES:
        first = len(everyone)
        for race, sex, profession, level, copies in orders:
            request = ProfessionRequest(bundled.profession(profession), range(level, level + 1))
            order = Order(race, sex, (request,), copies=copies)
            everyone += list(Fresh(order, f"{context.entropy}/{len(everyone)}", KeptRolls(), everyone))
        sides.append(everyone[first:])
    return sides
