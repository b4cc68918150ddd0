"""A bundled race's skin, its limits on armour and its bonuses with weapons."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from karczma.characters.gear.items import Armour
from karczma.characters.rulebook import Rulebook

DRAGON_HIDE = "Skóry smocze"


class RaceRules(NamedTuple):
    skin: Armour | None = None
    max_armour_divisor: int | None = None
    wears_dragon_hide: bool = True
    # To BG: by group, and by the name of a weapon where only that one has it.
    group_bonuses: Mapping[str, int] = MappingProxyType({})
    weapon_bonuses: Mapping[str, int] = MappingProxyType({})
    infravision: bool = False
    # Wounds that 8 hours of rest heal.
    healing: int = 0

    def may_wear(self, piece: Armour) -> bool:
        divisor = max(piece.dexterity_divisor, piece.speed_divisor)
        too_stiff = self.max_armour_divisor is not None and divisor > self.max_armour_divisor
        return not too_stiff and (self.wears_dragon_hide or piece.group != DRAGON_HIDE)


def race_rules(race_id: str, book: Rulebook) -> RaceRules:
    """Any other race has no skin, limits or bonuses."""
    return _races(book).get(race_id) or RaceRules()


@cache
def _races(book: Rulebook) -> Mapping[str, RaceRules]:
    ids = {entry["name"]: key for key, entry in book.json("npc.json")["races"].items()}
    bonuses = book.table("race-weapons")
    races = {}
    for row in book.table("races-extra"):
        own = [one for one in bonuses if one["race"] == row["race"]]
        skin = Armour("Skóra", defence=int(row["skin_defence"]), absorb=(int(row["skin_absorb"]),) * 3)
        races[ids[row["race"]]] = RaceRules(
            skin if skin.defence or any(skin.absorb) else None,
            int(row["max_armour_div"]) if row["max_armour_div"] else None,
            row["dragon_hide"] == "1",
            {one["group"]: int(one["bonus"]) for one in own if not one["only"]},
            {one["only"]: int(one["bonus"]) for one in own if one["only"]},
            bool(row["infravision_SZ_div"]),
            int(row["heal_per_8h"]),
        )
    return races
