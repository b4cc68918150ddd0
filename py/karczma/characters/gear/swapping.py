"""What another piece of gear would change."""

from karczma.characters.character import Character
from karczma.characters.figures.combat import RANGED, combat_of, ranged_of
from karczma.characters.figures.parts import total
from karczma.characters.gear.combat import FIGURES
from karczma.characters.gear.items import Item, Slot


def swap_preview(character: Character, slot: Slot, item: Item | None) -> dict[str, tuple[int, int]]:
    """Each figure of the combat line that would differ: as it is, and as it would be. One that it lacks is 0."""
    before, after = _figures(character, slot), _figures(character.with_item(slot, item), slot)
    names = [RANGED + name for name in FIGURES[: FIGURES.index("dexterity")]] if slot == "ranged" else FIGURES
    pairs = {name: (before.get(name, 0), after.get(name, 0)) for name in names}
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def _figures(character: Character, slot: Slot) -> dict[str, int]:
    prefix, line = (RANGED, ranged_of(character)) if slot == "ranged" else ("", combat_of(character))
    return {prefix + name: total(parts) for name, parts in line.sums.items()} if line else {}
