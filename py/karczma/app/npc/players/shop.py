"""What the character in the making can buy for one slot, and what each piece would make of it."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.npc.constants import GearSlot
from karczma.app.npc.players.creator import draft_progress
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of, line_for, ranged_of
from karczma.characters.gear.fitting import gear_problems
from karczma.characters.gear.items import SLOTS, Item, Slot, Weapon
from karczma.characters.names import english, spelling
from karczma.characters.players.creation.shopping import is_forbidden, on_sale, takes_two_hands
from karczma.characters.wording import Wording


class Ware(TypedDict):
    name: str
    label: str
    # Its names and its group's in both languages, as `spelling` gives them.
    words: str
    price: str
    affordable: bool
    allowed: bool
    figures: str
    misfits: list[str]


@operation
def wares(context: Context, slot: GearSlot) -> list[Ware]:
    """Those that suit come first; among them those that the purse can pay for, the dearest first."""
    progress, words = draft_progress(context), wording(context)
    owned = progress.character.gear[SLOTS.index(slot)]
    funds = progress.character.purse + (owned.price if owned else 0)
    has_one_hand = progress.profile.effect_on("hands") is not None
    offers: list[Ware] = []
    for item in sorted(on_sale(slot, progress.has_leave), key=lambda item: -item.price):
        equipped = progress.character.with_item(slot, item)
        problems = [
            one for one in gear_problems(equipped) if one.slot == slot or one.code in ("load", "hands")
        ]
        misfits = [words.misfit(problem).removeprefix(f"{words.item(item)}: ") for problem in problems]
        if isinstance(item, Weapon) and line_for(equipped, item) is None:
            misfits.append(words.say("players.shop.untrained"))
        if has_one_hand and takes_two_hands(slot, item):
            misfits.append(words.say("players.shop.one_hand"))
        offers.append(
            {
                "name": item.name,
                "label": words.item(item),
                "words": " ".join(
                    spelling(name) for one in item[:2] for name in (str(one), english(str(one)))
                ),
                "price": words.money(item.price),
                "affordable": item.price <= funds or progress.has_leave,
                "allowed": progress.has_leave or not is_forbidden(progress.character, slot, item),
                "figures": _figures(words, equipped, slot, item),
                "misfits": misfits,
            }
        )
    return sorted(offers, key=lambda ware: (bool(ware["misfits"]), not ware["affordable"]))


def _figures(words: Wording, equipped: Character, slot: Slot, item: Item) -> str:
    line = (ranged_of(equipped) if slot == "ranged" else None) or combat_of(equipped)
    if isinstance(item, Weapon):
        damage = words.by_type(line.damage.items())
        return words.say("players.shop.weapon", to_hit=line.to_hit, damage=damage or "–", delay=line.delay)
    absorb = "/".join(map(str, line.absorb.values()))
    return words.say("players.shop.worn", near=line.near, far=line.far, absorb=absorb, speed=line.speed)
