"""A character's figures under the names that the formulas of skills and spells use."""

from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.templates import ATTRIBUTES

LEVEL = "POZ"
# ŻYW as wounds leave it, and ZR and SZ as armour does.
CURRENT = {"ŻYW": "aŻYW", "ZR": "aZR", "SZ": "aSZ"}
# What is left of SF under its load.
FREE_STRENGTH = "wSF"


def named_figures(character: Character) -> dict[str, int]:
    """`POZ` is its highest level: a caller puts a profession's own in its place. `BG` is of the weapon in hand."""
    stats, line = character.figures(), combat_of(character)
    return {
        LEVEL: character.build.level,
        **dict(zip(ATTRIBUTES, stats.attributes, strict=True)),
        CURRENT["ŻYW"]: max(0, stats.attributes[0] - character.wounds),
        FREE_STRENGTH: max(0, int(stats.attributes[1] - character.gear.weight)),
        CURRENT["ZR"]: line.dexterity,
        CURRENT["SZ"]: line.speed,
        "BG": line.proficiency,
        "TR": line.to_hit,
        **dict(zip(RESISTANCE_FIGURES, stats.resistances, strict=True)),
    }
