"""What another piece of gear would change."""

from karczma.characters.character import Character
from karczma.characters.figures.combat import RANGED, combat_of, ranged_of, second_of
from karczma.characters.figures.parts import total
from karczma.characters.gear.combat import FIGURES
from karczma.characters.gear.items import Item, Slot


def swap_preview(character: Character, slot: Slot, item: Item | None) -> dict[str, tuple[int, int]]:
    """Each figure of the combat line that would differ: as it is, and as it would be. One that it lacks is 0."""
    before, after = _figures(character, slot), _figures(character.with_item(slot, item), slot)
    of_the_weapon = FIGURES[: FIGURES.index("dexterity")]
    names = {"ranged": [RANGED + name for name in of_the_weapon], "second": of_the_weapon}.get(slot, FIGURES)
    pairs = {name: (before.get(name, 0), after.get(name, 0)) for name in names}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def _figures(character: Character, slot: Slot) -> dict[str, int]:
    line_of = {"ranged": ranged_of, "second": second_of}.get(slot, combat_of)
    prefix, line = RANGED if slot == "ranged" else "", line_of(character)
    return {prefix + name: total(parts) for name, parts in line.sums.items()} if line else {}
