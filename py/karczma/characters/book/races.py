"""A bundled race's skin, its limits on armour and its bonuses with weapons."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from karczma.characters.editions import read_json, read_table
from karczma.characters.gear.items import Armour

DRAGON_HIDE = "Skóry smocze"


class RaceRules(NamedTuple):
    skin: Armour | None = None
    max_armour_divisor: int | None = None
    wears_dragon_hide: bool = True
    # To BG: by group, and by the name of a weapon where only that one has it.
    group_bonuses: Mapping[str, int] = MappingProxyType({})
    weapon_bonuses: Mapping[str, int] = MappingProxyType({})

    def may_wear(self, piece: Armour) -> bool:
        divisor = max(piece.dexterity_divisor, piece.speed_divisor)
        too_stiff = self.max_armour_divisor is not None and divisor > self.max_armour_divisor
        return not too_stiff and (self.wears_dragon_hide or piece.group != DRAGON_HIDE)


def race_rules(race_id: str, edition: int) -> RaceRules:
    """Any other race has no skin, limits or bonuses."""
    return _races(edition).get(race_id) or RaceRules()


@cache
def _races(edition: int) -> Mapping[str, RaceRules]:
    ids = {entry["name"]: key for key, entry in read_json("npc.json", edition)["races"].items()}
    bonuses = read_table("race-weapons", edition)
    races = {}
    for row in read_table("races-extra", edition):
        own = [one for one in bonuses if one["race"] == row["race"]]
        skin = Armour("Skóra", defence=int(row["skin_defence"]), absorb=(int(row["skin_absorb"]),) * 3)
        races[ids[row["race"]]] = RaceRules(
            skin if skin.defence or any(skin.absorb) else None,
            int(row["max_armour_div"]) if row["max_armour_div"] else None,
            row["dragon_hide"] == "1",
            {one["group"]: int(one["bonus"]) for one in own if not one["only"]},
            {one["only"]: int(one["bonus"]) for one in own if one["only"]},
        )
    return races
