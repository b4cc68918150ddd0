"""Swapping a character's gear, for an item of the catalogue or one of the user's own."""

from functools import lru_cache
from typing import Annotated, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.context import Context, Job, Report, ReportView, operation
from karczma.app.npc.arguments import TypedName, printable
from karczma.app.npc.constants import GearSlot
from karczma.app.npc.members import keep_member
from karczma.app.npc.views import PageView, page_view
from karczma.app.party.equipping import equip_player
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.combat import RANGED, line_for
from karczma.characters.gear import catalogue
from karczma.characters.gear.fitting import gear_problems
from karczma.characters.gear.items import GRIPS, Armour, Item, Slot, Weapon
from karczma.characters.gear.own_items import item_fields, own_item
from karczma.characters.gear.smithing import Enchantment, enchanted, enchantment_of
from karczma.characters.gear.swapping import swap_preview
from karczma.characters.names import spelling
from karczma.characters.wording import Wording
from karczma.shapes import Limit

# TR and near defence say what these would.
_IMPLIED = ("proficiency", "far")

# A value, and its words.
Choice: TypeAlias = tuple[str, str]


class Change(TypedDict):
    figure: str
    # None for a figure that there is none of now, such as another type of damage.
    before: int | None
    after: int
    isBetter: bool


class Offer(TypedDict):
    # As the catalogue has it; blank for nothing at all, and None for the user's own item.
    name: str | None
    label: str
    facts: str
    isHeld: bool
    changes: list[Change]
    problems: list[str]


class ItemField(TypedDict):
    name: str
    value: str
    choices: list[Choice]


class OwnItemTaken(TypedDict):
    """The page, or else what is wrong with each field."""

    view: PageView | None
    problems: dict[str, ReportView]


@operation
def weapon_groups(context: Context) -> list[Choice]:
    groups = [(group, wording(context).name(group)) for group in catalogue.weapon_groups()]
    return sorted(groups, key=lambda group: spelling(group[1]))


@operation
def offers(
    context: Context,
    member: PersonId,
    slot: GearSlot,
    query: Annotated[str, Limit(100)] = "",
) -> Job[list[Offer]]:
    """What the character may use and can carry comes first, and of that what it is best at."""
    character, words = people.load(context, member), wording(context)
    held: Item | None = getattr(character.gear, slot)

    def rank(item: Item) -> tuple[bool, int]:
        weapon = item if isinstance(item, Weapon) else None
        _, proficiency = line_for(character, weapon) or (0, 0)
        is_out_of_place = slot == "weapon" and weapon is not None and weapon.is_shot
        return is_out_of_place, -proficiency

    items: list[Item | None] = [*sorted(catalogue.search(slot, query), key=rank)]
    if not query.strip():
        items = [*([held] if held else []), None, *(item for item in items if item != held)]
    found = []
    for item in items:
        found.append(_offer(words, character, slot, item))
        yield len(found) / len(items)
    return sorted(found, key=lambda offer: bool(offer["problems"]) and not offer["isHeld"])


# A search asks again at every letter.
@lru_cache(maxsize=500)
def _offer(words: Wording, character: Character, slot: Slot, item: Item | None) -> Offer:
    changes: list[Change] = []
    is_extra = slot in ("ranged", "second")
    for name, (before, after) in swap_preview(character, slot, item).items():
        figure = name.removeprefix(RANGED)
        may_lack = figure.startswith("damage") or is_extra
        if figure not in _IMPLIED and (item or not is_extra) and (after or not may_lack):
            is_better = (after < before) if figure == "delay" else (after > before)
            shown_before = None if may_lack and not before else before
            changes.append({"figure": figure, "before": shown_before, "after": after, "isBetter": is_better})
    problems = gear_problems(character.with_item(slot, item)) if item else []
    return {
        "name": "" if item is None else item.name if item.rarity else None,
        "label": words.item(item) if item or slot == "weapon" else words.say(f"npc.gear.none.{slot}"),
        "facts": _facts(words, item) if item else "",
        "isHeld": item == getattr(character.gear, slot),
        "changes": changes,
        "problems": [
            words.misfit(one)
            for one in problems
            if one.slot in (slot, None) or one.code in ("hands", "second_and_shield")
        ],
    }


def _facts(words: Wording, item: Item) -> str:
    facts = [
        words.name(item.group),
        isinstance(item, Weapon) and item.grip in GRIPS[-2:] and words.say(f"npc.gear.grip.{item.grip}"),
        item.price > 0 and words.money(item.price),
        item.rarity != "common" and words.say(f"npc.gear.rarity.{item.rarity or 'own'}"),
    ]
    return " · ".join(fact for fact in facts if fact)


@operation
def equip(context: Context, member: PersonId, slot: GearSlot, name: TypedName) -> PageView:
    """A blank name empties the slot. Anyone but a player simply has the new item in place of the old."""
    item = catalogue.find(slot, name) if name else None
    character = people.load(context, member)
    if character.profile:
        equip_player(context, character, slot, item)
        return page_view(context)
    return keep_member(context, character.with_item(slot, item))


@operation
def own_item_form(context: Context, member: PersonId, slot: GearSlot) -> list[ItemField]:
    """Filled in from the item in that slot."""
    words, held = wording(context), getattr(people.load(context, member).gear, slot)
    fields = item_fields(slot, held or (Armour("") if slot in ("armour", "shield") else Weapon("")))
    fields["name"] = words.item(_plain(held)) if held else ""
    choices: dict[str, list[Choice]] = {
        "group": [("", words.say("npc.none")), *weapon_groups(context)],
        "grip": [(grip, words.say(f"npc.gear.grip.{grip}")) for grip in GRIPS],
    }
    return [
        {"name": name, "value": value, "choices": choices.get(name, [])} for name, value in fields.items()
    ]


def _plain(item: Item) -> Item:
    return enchanted(item._replace(metal=""), Enchantment()) if isinstance(item, Weapon) else item


@operation
def equip_own(context: Context, member: PersonId, slot: GearSlot, fields: dict[str, str]) -> OwnItemTaken:
    item = own_item(slot, {name: printable(text) for name, text in fields.items()})
    if isinstance(item, dict):
        return {"view": None, "problems": {name: Report.of(problem).view() for name, problem in item.items()}}
    character = people.load(context, member)
    if isinstance(item, Weapon) and isinstance(held := getattr(character.gear, slot), Weapon):
        item = enchanted(item._replace(metal=held.metal), enchantment_of(held))
    character = character.with_item(slot, item)
    return {"view": keep_member(context, character), "problems": {}}
