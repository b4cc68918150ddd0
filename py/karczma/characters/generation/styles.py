"""What a profession tends to learn and wear: our own lists in `data/outfits.json`, within what the book allows."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from karczma.characters.book.professions import compulsory_groups, profession_rules
from karczma.characters.book.races import race_rules
from karczma.characters.book.trades import trade_bonuses
from karczma.characters.book.weapon_lines import groups_of_line
from karczma.characters.figures.plan import Build, Rules
from karczma.characters.gear import catalogue
from karczma.characters.gear.fitting import book_professions, permitted_armour, permitted_weapons
from karczma.characters.gear.items import Armour, Damage, Item, Slot, Weapon
from karczma.characters.rulebook import Rulebook
from karczma.characters.templates import Race

# How many times likelier a group is, where the race has a bonus with it.
RACIAL_LIKING = 3
# What is worn when nothing of the profession's own can be, from the first choice to the last.
FALLBACK_ARMOUR = ("Kolczugi", "Zbroje kurtkowe", "Skóry zwierzęce")
CLOTHES = "Ubranie"
THROWN_FAR = ("Oszczep", "Dzida")
ASSASSIN = "Zabójca"


class Style(NamedTuple):
    # Groups to learn. One that stands twice is twice as likely.
    main: Sequence[str]
    compulsory: Mapping[str, Sequence[str]]
    further: Sequence[Sequence[str]]
    # What the race adds to each group, where nothing else tells one group from another.
    bonuses: Mapping[str, int] | None
    # What can be given in each group, the hardest-hitting first.
    melee: Mapping[str, Sequence[Weapon]]
    ranged: Mapping[str, Sequence[Weapon]]
    # Each usual group of armour, then the fallbacks; the dearest piece first.
    armour: Sequence[Sequence[Armour]]
    fallback_armour: Sequence[Sequence[Armour]]
    shields: Sequence[Armour]
    shield_percent: int
    # Gold for armour at level 0.
    purse: int
    # Everyone of one roll is equipped alike.
    uniform: bool
    # It spends proficiencies on training.
    drills: bool


@lru_cache(maxsize=600)
def style_of(build: Build) -> Style:
    race, careers, rules = build
    trades = tuple([career.profession.name for career in careers if career.profession.is_trade])
    own_race = race if race and not race.origin else None
    return _style(book_professions(build), trades, build.kin, own_race, rules)


def is_typical(build: Build, slot: Slot, item: Item) -> bool:
    """One of its profession would choose it. What is thrown must be light, or made for throwing."""
    style = style_of(build)
    if not isinstance(item, Weapon):
        return any(
            item in pieces for pieces in (style.fallback_armour if slot == "armour" else [style.shields])
        )
    if slot != "ranged":
        return item in style.melee.get(item.group, ())
    is_missile = item.is_shot or item.grip == "JL" or item.group in THROWN_FAR
    return is_missile and item in style.ranged.get(item.group, ())


@lru_cache(maxsize=1000)
def _style(
    professions: tuple[str, ...], trades: tuple[str, ...], race_id: str, own_race: Race | None, rules: Rules
) -> Style:
    book = rules.book
    entries = [
        book.json("outfits.json")["professions"][name]
        for name in professions or ("commoner" if trades else "other",)
    ]
    entry, (groups, melee, ranged) = entries[0], _weapons(professions, book)
    liked = list(race_rules(race_id, book).group_bonuses)
    unlisted = []
    if own_race:
        liked = [group for weapon in own_race.weapons for group in groups_of_line(weapon.name, book)]
        unlisted = [group for group in liked if group not in catalogue.weapon_groups(book)]

    def likely(options: Sequence[str]) -> list[str]:
        liking = 1 if entry.get("uniform") else RACIAL_LIKING
        return [one for one in options if one in groups for _ in range(liking if one in liked else 1)]

    of_trade = [group for trade in trades for group in trade_bonuses(book).get(trade, ())]
    slots = {
        slot: options
        for name in reversed(professions)
        for slot, options in compulsory_groups(name, book).items()
    }
    usual = [group for one in entries for group in (*one["main"], *one["further"])]
    armour, fallbacks, shields = _protection(entry, permitted_armour(professions, race_id, book), book)
    return Style(
        main=likely([one for one in of_trade if one in melee or one in ranged] or entry["main"]),
        compulsory={slot: likely(options) for slot, options in slots.items()},
        further=[unlisted, likely(usual), likely([*melee, *ranged]), groups],
        bonuses=None if own_race or trades else race_rules(race_id, book).group_bonuses,
        melee=melee,
        ranged=ranged,
        armour=armour,
        fallback_armour=fallbacks,
        shields=shields,
        shield_percent=entry.get("shield_percent", 0),
        purse=entry["purse"],
        uniform=entry.get("uniform", False),
        drills=any(name == ASSASSIN or profession_rules(book)[name].is_martial for name in professions),
    )


@lru_cache(maxsize=500)
def _weapons(
    professions: tuple[str, ...], book: Rulebook
) -> tuple[list[str], dict[str, list[Weapon]], dict[str, list[Weapon]]]:
    """The groups that may be learned, and by group what can be given for melee and for a distance."""
    permitted, never = permitted_weapons(professions, book), book.json("outfits.json")["never_given"]
    weapons = [weapon for weapon in catalogue.weapons(book).values() if weapon.name in permitted]
    given = [
        one for one in weapons if one.rarity != "lost" and one.use != "mounted" and one.name not in never
    ]

    def by_group(damages: list[tuple[Weapon, Damage]]) -> dict[str, list[Weapon]]:
        groups: dict[str, list[Weapon]] = {}
        for weapon, _ in sorted(damages, key=lambda pair: -max(amount for _, amount in pair[1])):
            groups.setdefault(weapon.group, []).append(weapon)
        return groups

    return (
        list(dict.fromkeys(weapon.group for weapon in weapons)),
        by_group([(one, one.damage) for one in given if one.damage]),
        by_group([(one, one.ranged_damage) for one in given if one.ranged_damage]),
    )


def _protection(
    entry: Any, permitted: frozenset[str], book: Rulebook
) -> tuple[list[list[Armour]], list[list[Armour]], list[Armour]]:
    stiffest = entry.get("max_dexterity_divisor", 9)
    pieces = [
        piece
        for piece in _dearest_first(book)
        if piece.name in permitted and piece.dexterity_divisor <= stiffest
    ]

    def of(groups: Sequence[str]) -> list[list[Armour]]:
        return [[piece for piece in pieces if piece.group == group] for group in groups]

    fallbacks = (*dict.fromkeys(entry["armour"]), *(FALLBACK_ARMOUR if entry["armour"] else ()), CLOTHES)
    shields = [piece for piece in pieces if piece.group in entry.get("shields", ()) and piece.use == "any"]
    return of(entry["armour"]), of(fallbacks), sorted(shields, key=lambda shield: -shield.defence)


@cache
def _dearest_first(book: Rulebook) -> list[Armour]:
    pieces = (*catalogue.armours(book).values(), *catalogue.shields(book).values())
    return sorted((piece for piece in pieces if piece.rarity != "lost"), key=lambda piece: -piece.price)
