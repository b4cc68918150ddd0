"""A character's figures under the names that the formulas of skills and spells use."""

from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.templates import ATTRIBUTES

LEVEL = "POZ"
# ZR and SZ as armour leaves them.
CURRENT = {"ZR": "aZR", "SZ": "aSZ"}


def named_figures(character: Character) -> dict[str, int]:
    """`POZ` is its highest level: a caller puts a profession's own in its place. `BG` is of the weapon in hand."""
    stats, line = character.figures(), combat_of(character)
    return {
        LEVEL: character.build.level,
        **dict(zip(ATTRIBUTES, stats.attributes, strict=True)),
        CURRENT["ZR"]: line.dexterity,
        CURRENT["SZ"]: line.speed,
        "BG": line.proficiency,
        "TR": line.to_hit,
        **dict(zip(RESISTANCE_FIGURES, stats.resistances, strict=True)),
    }
