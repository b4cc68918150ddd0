"""What bows and crossbows use up (KG 106). A sling's stones are not counted."""

from karczma.characters.gear.items import Weapon
from karczma.characters.things.goods import Goods, all_goods
from karczma.characters.things.pack import Pack, added, count_of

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
_IN_SILVER = {
    "Strzała": "Srebrna strzała",
    **{f"Bełt {size}": f"Srebrny bełt {size}" for size in ("krótki", "typowy", "długi")},
}


def missile_for(weapon: Weapon) -> Goods | None:
    """Of a weapon as it is `loaded`."""
    name = _BY_WEAPON.get(weapon.name) or _BY_GROUP.get(weapon.group)
    return (
        all_goods()[_IN_SILVER.get(name, name) if weapon.metal == "silver" else name].piece if name else None
    )


def loaded(weapon: Weapon, pack: Pack, with_silver: bool) -> Weapon:
    """A bow shoots as a silver weapon for as long as its silver arrows last."""
    silver = weapon._replace(metal="silver")
    return (
        silver
        if with_silver and missile_for(silver) != missile_for(weapon) and shots_left(pack, silver)
        else weapon
    )


def shots_left(pack: Pack, weapon: Weapon) -> int | None:
    """None for a weapon that uses nothing up."""
    missile = missile_for(weapon)
    return max(0, count_of(pack, missile)) if missile else None


def after_shots(spent: Pack, shots: int, weapon: Weapon | None) -> Pack:
    """What a fight has taken from a pack once it has seen so many shots, given what it had taken before."""
    missile, more = weapon and missile_for(weapon), shots + sum(count for _, count in spent)
    if more > 0:
        return added(spent, [(missile, -more)]) if missile else spent
    for thing, count in sorted(spent, key=lambda stack: stack[0] != missile):
        returned = min(-more, -count)
        spent, more = added(spent, [(thing, returned)]), more + returned
    return spent
