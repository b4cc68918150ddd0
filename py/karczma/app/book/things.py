"""The entry of a weapon, a piece of armour or goods."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Literal, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.people import PersonId
from karczma.app.skills.entries import Fact
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of, ranged_of
from karczma.characters.gear import catalogue
from karczma.characters.gear.fitting import gear_problems
from karczma.characters.gear.items import DAMAGE_TYPES, Armour, Item, Slot, Weapon
from karczma.characters.rulebook import LATEST
from karczma.characters.things.goods import Listing, all_goods
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.shapes import Limit

SF_IN_KILOGRAM = 4


class ThingEntry(TypedDict):
    facts: list[Fact]
    page: int
    # Whom it is worked out for, their figures with it, and why it does not suit them.
    person: str
    forPerson: list[Fact]
    problems: list[str]


@operation
def entry(
    context: Context,
    shelf: Literal["gear", "goods"],
    name: Annotated[str, Limit(100)],
    person: PersonId | None = None,
) -> ThingEntry:
    words, character = wording(context), people.find(context, person) if person else None
    shown: ThingEntry = {"facts": [], "page": 0, "person": "", "forPerson": [], "problems": []}
    if shelf == "goods" and (listing := all_goods().get(name)):
        return {**shown, "facts": _goods_facts(words, listing), "page": listing.page}
    slot, item = _gear(name)
    facts = _weapon_facts(words, item) if isinstance(item, Weapon) else _armour_facts(words, item)
    facts += _worded(words, _trade_facts(words, item))
    shown = {**shown, "facts": facts, "page": _pages()[item.group]}
    if not character:
        return shown
    holder = character.with_item(slot, item)
    problems = [one for one in gear_problems(holder) if one.slot in (slot, None) or one.code == "hands"]
    return {
        **shown,
        "person": words.name_of(character),
        "forPerson": _holder_facts(words, holder, slot),
        "problems": [words.misfit(one) for one in problems],
    }


def _gear(name: str) -> tuple[Slot, Item]:
    if weapon := catalogue.weapons().get(name):
        return "ranged" if weapon.is_shot else "weapon", weapon
    if armour := catalogue.armours().get(name):
        return "armour", armour
    if shield := catalogue.shields().get(name):
        return "shield", shield
    raise Refusal("book.no_entry", name=name)


@cache
def _pages() -> Mapping[str, int]:
    """Where each group's heading stands."""
    return {row["group"]: int(row["page"]) for row in LATEST.table("gear-pages")}


def _worded(words: Wording, facts: Mapping[str, object]) -> list[Fact]:
    """Without what is blank or 0."""
    return [(words.say(f"book.fact.{key}"), str(value)) for key, value in facts.items() if value]


def _by_type(words: Wording, amounts: Iterable[tuple[str, int]]) -> str:
    return words.by_type((pair for pair in amounts if pair[1]), ", ")


def _rate(attacks: int, rounds: int) -> str:
    return f"{attacks}/{rounds}" if rounds > 1 else str(attacks)


def _weight(words: Wording, points: float) -> str:
    number = f"{points:g} SF ({points / SF_IN_KILOGRAM:g} kg)" if points else ""
    return number.replace(".", ",") if words.language == "pl" else number


def _weapon_facts(words: Wording, weapon: Weapon) -> list[Fact]:
    thrown = weapon.range_divisor and f"SF ÷ {weapon.range_divisor}".removesuffix(" ÷ 1")
    facts = {
        "damage": _by_type(words, weapon.damage),
        "ranged_damage": _by_type(words, weapon.ranged_damage),
        "range": weapon.range_metres or thrown,
        "to_hit": weapon.to_hit_bonus and f"{weapon.to_hit_bonus:+}",
        "defence": weapon.defence,
        "delay": weapon.delay,
        "attacks": _rate(weapon.attacks, weapon.per_rounds),
        "grip": words.say(f"npc.gear.grip.{weapon.grip}"),
        "min_strength": weapon.min_strength,
        "min_height": weapon.min_height and f"{weapon.min_height} cm",
    }
    return _worded(words, facts)


def _armour_facts(words: Wording, armour: Armour) -> list[Fact]:
    divisors = {"ZR": armour.dexterity_divisor, "SZ": armour.speed_divisor}
    facts = {
        "defence": armour.defence,
        "absorb": _by_type(words, zip(DAMAGE_TYPES, armour.absorb, strict=True)),
        "hampers": ", ".join(f"{name} ÷ {by}" for name, by in divisors.items() if by > 1),
        "resistances": armour.resistance_bonus and f"{armour.resistance_bonus:+}",
    }
    return _worded(words, facts)


def _trade_facts(words: Wording, item: Item) -> dict[str, str]:
    return {
        "weight": _weight(words, item.weight),
        "price": words.money(item.price) if item.price else "",
        "sold": words.say(f"npc.gear.rarity.{item.rarity}") if item.rarity != "common" else "",
    }


def _goods_facts(words: Wording, listing: Listing) -> list[Fact]:
    prices = [words.money(silver) for silver in (listing.silver, listing.most_silver) if silver]
    facts = {
        "price": " – ".join(prices),
        "bundle": listing.bundle if listing.bundle > 1 else 0,
        "weight": listing.piece and _weight(words, listing.piece.weight * listing.bundle),
        "carries": listing.piece and _weight(words, listing.piece.carries),
        "sold": listing.only_in_capital and words.say("npc.gear.rarity.capital"),
    }
    return _worded(words, facts)


def _holder_facts(words: Wording, holder: Character, slot: Slot) -> list[Fact]:
    line = (ranged_of(holder) if slot == "ranged" else None) or combat_of(holder)
    defence = {"near_far": f"{line.near} / {line.far}"}
    if slot in ("armour", "shield"):
        worn = {"absorb": _by_type(words, line.absorb.items()), "current": f"{line.dexterity} / {line.speed}"}
        return _worded(words, defence | worn)
    facts = {
        "proficiency": line.proficiency,
        "to_hit": line.to_hit,
        "damage": _by_type(words, line.damage.items()),
        "range": line.range,
    }
    return _worded(words, facts if slot == "ranged" else facts | defence)
