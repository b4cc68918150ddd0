"""Making the weapon in a slot a silver or a magic one."""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.npc.constants import GearSlot
from karczma.app.npc.gear import Choice
from karczma.app.npc.members import keep_member
from karczma.app.npc.views import PageView
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.gear.items import Weapon
from karczma.characters.gear.smithing import ALLOYS, Enchantment, enchanted, enchantment_of, forged
from karczma.characters.things.treasure import enchantments
from karczma.errors import Refusal
from karczma.shapes import Limit


class Smithy(TypedDict):
    metal: str
    metals: list[Choice]
    magic: str
    magics: list[Choice]


def _key(enchantment: Enchantment) -> str:
    return " ".join(map(str, enchantment))


def _options(weapon: Weapon) -> dict[str, Enchantment]:
    """A treasure may have one that the book's steps lack."""
    return {_key(one): one for one in (*enchantments(), enchantment_of(weapon))}


@operation
def show(context: Context, member: PersonId, slot: GearSlot) -> Smithy | None:
    """None if the slot holds no weapon, or only claws."""
    character, words = people.load(context, member), wording(context)
    weapon = getattr(character.gear, slot)
    natural = [attack.weapon for attack in character.nature.attacks] if character.nature else []
    if not isinstance(weapon, Weapon) or weapon in natural:
        return None
    return {
        "metal": weapon.metal,
        "metals": [(metal, words.say(f"arms.metal.{metal}")) for metal in ALLOYS],
        "magic": _key(enchantment_of(weapon)),
        "magics": [
            (key, "".join(words.forging("", one)) or words.say("arms.magic."))
            for key, one in _options(weapon).items()
        ],
    }


@operation
def forge(
    context: Context,
    member: PersonId,
    slot: GearSlot,
    metal: Annotated[str, Limit(20)] | None = None,
    magic: Annotated[str, Limit(60)] | None = None,
) -> PageView:
    """What is not given stays as it is."""
    character = people.load(context, member)
    weapon = getattr(character.gear, slot)
    if not isinstance(weapon, Weapon):
        raise Refusal("arms.no_weapon")
    weapon = forged(weapon, next((one for one in ALLOYS if one == metal), weapon.metal))
    weapon = enchanted(weapon, _options(weapon).get(magic or "", enchantment_of(weapon)))
    return keep_member(context, character.with_item(slot, weapon))
