"""What bows and crossbows use up (KG 106). A sling's stones are not counted."""

from karczma.characters.gear.items import Weapon
from karczma.characters.things.goods import Goods, all_goods
from karczma.characters.things.pack import Pack, count_of

# The book sells three sizes of bolt, and does not say which crossbow takes which.
_BY_WEAPON = {
    "Kusza wałowa": "Bełt do kuszy wałowej",
    "Kusza lekka ręczna": "Bełt krótki",
    "Minikusza": "Bełt krótki",
}
_BY_GROUP = {
    "Łuki proste": "Strzała",
    "Łuki refleksyjne": "Strzała",
    "Kusze typowe": "Bełt typowy",
    "Kusze ciężkie": "Bełt długi",
}


def missile_for(weapon: Weapon) -> Goods | None:
    name = _BY_WEAPON.get(weapon.name) or _BY_GROUP.get(weapon.group)
    return all_goods()[name].piece if name else None


def shots_left(pack: Pack, weapon: Weapon) -> int | None:
    """None for a weapon that uses nothing up."""
    missile = missile_for(weapon)
    return max(0, count_of(pack, missile)) if missile else None
