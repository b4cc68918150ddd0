"""Gear, bought from the purse."""

from functools import partial

from karczma.characters.character import Character
from karczma.characters.figures.combat import line_for
from karczma.characters.gear import catalogue
from karczma.characters.gear.combat import skill_quarters
from karczma.characters.gear.fitting import gear_problems, item_problems
from karczma.characters.gear.items import SLOTS, TWO_HANDED, Item, Slot, Weapon
from karczma.characters.generation.styles import is_typical
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import NONE
from karczma.dice.chance import Chance
from karczma.errors import Refusal

# The most of what is left that the site spends on each slot, in the order of buying, in percent.
SHARES: dict[Slot, int] = {"weapon": 60, "ranged": 30, "armour": 85, "shield": 100}


def on_sale(slot: Slot, has_leave: bool) -> list[Item]:
    items = (item for item in catalogue.items(slot) if has_leave or item.rarity != "lost")
    return [item for item in items if not (slot == "weapon" and isinstance(item, Weapon) and item.is_shot)]


def buy_gear(progress: Progress) -> None:
    """With the game master's leave, what the purse cannot pay for is a gift."""
    for slot in SLOTS:
        row, purse = progress.row(slot, "gear", slot), progress.character.purse
        items = {item.name: item for item in on_sale(slot, progress.has_leave)}
        too_dear = [name for name, item in items.items() if item.price > purse]
        forbidden = [name for name, item in items.items() if is_forbidden(progress.character, slot, item)]
        barred = progress.unless_allowed(
            dict.fromkeys(too_dear, Refusal("players.too_dear"))
            | dict.fromkeys(forbidden, Refusal("players.gear_forbidden"))
        )
        row.is_optional = True
        has_one_hand = progress.profile.effect_on("hands") is not None
        row.suggest = partial(_suggested, progress.character, slot, purse, has_one_hand)
        row.result = name = row.chosen([NONE, *items], barred)
        if item := items.get(name or NONE):
            progress.character = progress.character.with_item(slot, item)
            progress.character = progress.character._replace(purse=max(0, purse - item.price))


def is_forbidden(character: Character, slot: Slot, item: Item) -> bool:
    return any(problem.code == "forbidden" for problem in item_problems(character, slot, item))


def takes_two_hands(slot: Slot, item: Item) -> bool:
    return slot == "shield" or (isinstance(item, Weapon) and item.grip == TWO_HANDED)


def _suits(character: Character, slot: Slot, item: Item) -> bool:
    """It may be used, and a weapon is one that the character has learned."""
    is_known = not isinstance(item, Weapon) or line_for(character, item) is not None
    return is_known and not item_problems(character, slot, item)


def _suggested(character: Character, slot: Slot, purse: int, has_one_hand: bool, chance: Chance) -> str:
    def fits(item: Item) -> bool:
        is_usable = _suits(character, slot, item) and not (has_one_hand and takes_two_hands(slot, item))
        is_wanted = is_typical(character.build, slot, item) and item != character.gear.weapon
        return is_usable and is_wanted and not gear_problems(character.with_item(slot, item))

    def worth(item: Item) -> float:
        if not isinstance(item, Weapon):
            return (item.defence * 5 + sum(item.absorb)) / (item.dexterity_divisor + item.speed_divisor)
        damage = max(
            (amount for _, amount in (item.damage if slot == "weapon" else item.ranged_damage)), default=0
        )
        _, proficiency = line_for(character, item) or (0, 0)
        return damage * skill_quarters(proficiency) * proficiency * item.attacks / item.per_rounds

    affordable = [item for item in on_sale(slot, False) if item.price <= purse and fits(item) and worth(item)]
    within_share = [item for item in affordable if item.price * 100 <= purse * SHARES[slot]]
    best = sorted(within_share or (affordable if slot == "weapon" else []), key=worth)[-2:]
    return chance.pick(best).name if best else NONE
