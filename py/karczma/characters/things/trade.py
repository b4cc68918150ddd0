"""Taking things out of packs and putting them in. Every change here has an equal and opposite one."""

from karczma.characters.character import Character
from karczma.characters.figures.combat import SF
from karczma.characters.gear.items import ALL_SLOTS, Armour, Slot, Weapon
from karczma.characters.gear.training import may_pair
from karczma.characters.things.goods import Goods, all_goods
from karczma.characters.things.pack import MAX_COUNT, MAX_STACKS, Pack, Thing, added, count_of, held
from karczma.errors import Refusal

_RATIONS = ("Podróżna porcja jedzenia", "Porcja elfiego chleba", "Żelazna porcja jedzenia")


def owned(character: Character) -> Pack:
    return added(character.pack, held(character.gear))


def gained(character: Character, things: Pack) -> Character:
    pack = added(character.pack, things)
    if len(pack) > MAX_STACKS - len(ALL_SLOTS) or any(
        count > MAX_COUNT - len(ALL_SLOTS) for _, count in pack
    ):
        raise Refusal("party.pack_full", kinds=MAX_STACKS, pieces=MAX_COUNT)
    return character._replace(pack=pack)


def parted(character: Character, thing: Thing, count: int) -> Character:
    """Spare ones go before one that is in use."""
    for slot, item in zip(ALL_SLOTS, character.gear, strict=True):
        if item == thing and count_of(character.pack, thing) < count:
            character = put_away(character, slot)
    if (left := count_of(character.pack, thing)) < count:
        raise Refusal("party.too_few", count=max(0, left))
    return character._replace(pack=added(character.pack, [(thing, -count)]))


def put_away(character: Character, slot: Slot) -> Character:
    item = character.gear[ALL_SLOTS.index(slot)]
    return gained(character.with_item(slot, None), held([item]))


def wielding(character: Character, slot: Slot, thing: Thing) -> Character:
    """What was in the slot goes into the pack."""
    if isinstance(thing, Goods) or slot not in slots_open_to(character, thing):
        raise Refusal("party.wrong_slot")
    return parted(put_away(character, slot), thing, 1).with_item(slot, thing)


def slots_for(thing: Thing) -> list[Slot]:
    """The likeliest first."""
    if isinstance(thing, Armour):
        return [
            "shield"
            if thing.group.startswith("Tarcze") or not (thing.group or any(thing.absorb))
            else "armour"
        ]
    if isinstance(thing, Weapon):
        return ["ranged"] if thing.is_shot else ["weapon", "ranged"] if thing.ranged_damage else ["weapon"]
    return []


def slots_open_to(character: Character, thing: Thing) -> list[Slot]:
    first = character.gear.weapon
    pairs = isinstance(thing, Weapon) and first is not None and may_pair(character.training, first, thing)
    return [*slots_for(thing), "second"] if pairs else slots_for(thing)


def fed(character: Character, days: int) -> tuple[Character, int]:
    """Having eaten a ration a day, what spoils soonest first; and the days that it went without."""
    for name in _RATIONS:
        if (ration := all_goods()[name].piece) and (eaten := min(days, count_of(character.pack, ration))) > 0:
            character, days = parted(character, ration, eaten), days - eaten
    return character, days


def carried_weight(character: Character) -> float:
    """In points of SF. Beasts and carts take what they can of the pack."""
    stacks = [(thing, count) for thing, count in character.pack if count > 0]
    taken = sum(thing.carries * count for thing, count in stacks if isinstance(thing, Goods))
    return character.gear.weight + max(0, sum(thing.weight * count for thing, count in stacks) - taken)


def is_overloaded(character: Character) -> bool:
    return carried_weight(character) > character.attribute(SF)
