"""The heroes, boons, twists and ranks.

A saved expedition is its seed and its moves, so these figures and their order are part of its format.
"""

from karczma.scoundrel.cards import Card, Face, Hero, Move
from karczma.scoundrel.expedition.traits import Trait, by_name

# Their words name these figures.
SMALL, GREAT, LOW_HEALTH, REVIVED = 8, 12, 12, 12


def _always(hero: Hero, monster: Card, armed: bool) -> bool:
    return True


def _bare(hero: Hero, monster: Card, armed: bool) -> bool:
    return not armed


def _first_of_room(hero: Hero, monster: Card, armed: bool) -> bool:
    return not hero.fought


def _later_in_room(hero: Hero, monster: Card, armed: bool) -> bool:
    return hero.fought


def _beast(hero: Hero, monster: Card, armed: bool) -> bool:
    return monster.suit == "C"


def _undead(hero: Hero, monster: Card, armed: bool) -> bool:
    return monster.suit == "S"


def _great(hero: Hero, monster: Card, armed: bool) -> bool:
    return monster.value >= GREAT


def _faces(move: Move, kind: str) -> bool:
    return isinstance(move, Face) and move.card.kind == kind


def _strikes(move: Move) -> bool:
    return isinstance(move, Face) and move.armed and move.card.kind == "monster"


def _avoids(before: Hero, after: Hero, move: Move) -> bool:
    return move == "avoid"


def _drinks_freely(before: Hero, after: Hero, move: Move) -> Hero:
    return after._replace(healed=before.healed) if _faces(move, "potion") else after


def _spares_small_wear(before: Hero, after: Hero, move: Move) -> Hero:
    if len(after.slain) > len(before.slain) and after.slain[-1].value <= SMALL:
        return after._replace(slain=before.slain)
    return after


def _mends_by_drinking(before: Hero, after: Hero, move: Move) -> Hero:
    return after._replace(slain=()) if _faces(move, "potion") and not before.healed else after


def _cheats_death(before: Hero, after: Hero, move: Move) -> Hero:
    return after._replace(health=REVIVED, spared=True) if after.health <= 0 and not after.spared else after


def _hones_by_killing(before: Hero, after: Hero, move: Move) -> Hero:
    return after._replace(honed=after.honed + 1) if _strikes(move) and after.health < before.health else after


def _melts(before: Hero, after: Hero, move: Move) -> Hero:
    return after._replace(slain=(), honed=after.honed - 1) if _strikes(move) else after


HEROES = by_name(
    Trait("rogue", health=23, flights=1),
    Trait("knight", health=20, reach=1),
    Trait("herbalist", health=21, cure=1, sequel=_drinks_freely),
    Trait("brawler", health=20, harm=-2, when=_bare),
)

BOONS = by_name(
    Trait("heart", health=8, cure=2),
    Trait("bedroll", health=7, rest=10),
    Trait("whetstone", edge=1, reach=1),
    Trait("oil", reach=3),
    Trait("honey", cure=5),
    Trait("glass", edge=2, cure=-2),
    Trait("pact", health=-2, harm=-1, when=_always),
    Trait("buckler", health=7, harm=-1, when=_first_of_room),
    Trait("stance", harm=-2, when=_later_in_room),
    Trait("boots", harm=-4, when=_bare),
    Trait("silver", harm=-3, when=_undead),
    Trait("snare", harm=-3, when=_beast),
    Trait("sling", harm=-2, when=_great),
    Trait("fury", harm=-2, when=lambda hero, monster, armed: hero.health <= LOW_HEALTH),
    Trait("lunge", health=-3, harm=-3, when=lambda hero, monster, armed: armed and not hero.slain),
    Trait("leech", gain=3, upon=lambda before, after, move: _strikes(move) and after.health >= before.health),
    Trait("pipe", gain=5, upon=_avoids),
    Trait("scrap", gain=5, upon=lambda before, after, move: _faces(move, "weapon")),
    Trait("sheath", reach=1, sequel=_spares_small_wear),
    Trait("chalice", cure=1, sequel=_mends_by_drinking),
    Trait("feather", sequel=_cheats_death),
    Trait("runes", sequel=_hones_by_killing),
)

TWISTS = by_name(
    Trait("crypt", harm=1, when=_undead),
    Trait("den", harm=1, when=_later_in_room),
    Trait("ambush", harm=1, when=_first_of_room),
    Trait("flood", reach=-1),
    Trait("miasma", cure=-2),
    Trait("thorns", harm=2, when=_bare),
    Trait("squeeze", gain=-2, upon=_avoids),
    Trait("forge", sequel=_melts),
    Trait("nest", vermin=2),
    Trait("armoury", weapons=2, monsters=3),
    Trait("cellar", potions=2, monsters=3),
    Trait("altar", cure=-4, gain=1, upon=lambda before, after, move: _strikes(move)),
)

# Each holds those before it too.
RANKS = (
    Trait("vagrant", rest=5),
    Trait("delver", rest=-3, health=-1),
    Trait("raider", boss=2),
    Trait("champion", monsters=1),
    Trait("legend", cure=-1, health=-2),
)
