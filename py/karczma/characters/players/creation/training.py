"""Proficiencies (KG 76) and spells (KG 64)."""

from collections.abc import Mapping, Sequence

from karczma.characters.book.spells import Caster, casters
from karczma.characters.character import Character
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear import catalogue
from karczma.characters.gear.schooling import proficiency_count
from karczma.characters.generation.outfitting import STYLE_CHOICES, Outfitter
from karczma.characters.generation.styles import style_of
from karczma.characters.players.creation.effects import MASTERY
from karczma.characters.players.creation.figures import CHOSEN_LABEL, MAX_CHOSEN
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import SEPARATOR
from karczma.characters.players.numbers import Dice
from karczma.characters.profile import Profile
from karczma.dice.chance import Chance
from karczma.errors import Refusal

MAX_MAGIC_POINTS = 9999


def compulsory_slots(character: Character) -> Mapping[str, Sequence[str]]:
    """For each slot, such as `ranged`, the groups of which one must be learned."""
    slots = style_of(character.build).compulsory
    return {slot: list(dict.fromkeys(groups)) for slot, groups in slots.items() if groups}


def mastered_roll(profile: Profile, group: str) -> int | None:
    """What stands in for a master fencer's k100, in a group of melee weapons."""
    mastery = profile.effect_on(MASTERY)
    is_melee = any(weapon.group == group and weapon.damage for weapon in catalogue.weapons().values())
    return mastery.amount if mastery and is_melee and 0 < mastery.amount <= MAX_CHOSEN else None


def choose_proficiencies(progress: Progress) -> None:
    character = progress.character
    permitted, every = style_of(character.build).further[-1], catalogue.weapon_groups()
    barred = {group: Refusal("players.not_for_profession") for group in every if group not in permitted}
    row = progress.row("groups")
    count = min(proficiency_count(character.build), len(permitted))
    groups = row.chosen_several(every, count, progress.unless_allowed(barred))
    row.suggest = lambda chance: SEPARATOR.join(_suggested_groups(character, groups, count, chance))
    missing = [
        slot for slot, options in compulsory_slots(character).items() if not set(options) & set(groups)
    ]
    if missing and row.result is not None and not progress.has_leave:
        row.problems[row.choice_key] = Refusal("players.compulsory", slot=missing[0])
    for group in groups[:count]:
        _learn(progress, group)


def _suggested_groups(character: Character, chosen: Sequence[str], count: int, chance: Chance) -> list[str]:
    """What an NPC of the kind would learn, around those that the player has chosen."""
    outfitter = Outfitter(character, chance, [chance.fraction() for _ in range(STYLE_CHOICES)])
    usual = [one.group for one in outfitter.proficiencies()]
    unmet = [options for options in compulsory_slots(character).values() if not set(options) & set(chosen)]
    needed = [next((group for group in usual if group in options), options[0]) for options in unmet]
    return list(dict.fromkeys([*needed, *chosen, *usual]))[:count]


def _learn(progress: Progress, group: str) -> None:
    row = progress.row(f"BG.{group}", "proficiency", group)
    chosen = row.chosen_number(1, MAX_CHOSEN)
    roll = 1 if row.choice_text else mastered_roll(progress.profile, group) or row.roll("BG", Dice(100))
    if roll is None or row.problems:
        return
    learned = (*progress.character.learned, Proficiency(group, roll))
    progress.character = progress.character._replace(learned=learned)
    value = progress.character.figures().proficiencies[-1]
    if chosen is not None:
        progress.modify(f"BG:{group}", chosen - value, CHOSEN_LABEL)
    row.result = chosen or value


def starting_casters(progress: Progress) -> list[Caster]:
    is_deaf = progress.profile.effect_on("spells") is not None
    return [] if is_deaf else casters(progress.character.build, progress.attribute("WI"))


def choose_spells(progress: Progress) -> None:
    found = starting_casters(progress)
    for caster in found:
        _spells_of(progress, caster)
    if found:
        row = progress.row("points")
        chosen = row.chosen_number(0, MAX_MAGIC_POINTS)
        row.result = points = chosen if row.choice_text else row.roll("PM", Dice(10, 2))
        progress.character = progress.character._replace(magic_points=points or 0)


def _spells_of(progress: Progress, caster: Caster) -> None:
    known = progress.character.spells
    spells = {spell.name: spell for spell in caster.circles[0] if spell not in known}
    if not spells:
        return
    row = progress.row(f"count.{caster.profession}", "spell_count", caster.profession)
    number = row.chosen_number(1, len(spells))
    number = number if row.choice_text else row.roll("count", Dice(5))
    if number is None:
        return
    row.result = count = min(number, len(spells))
    row = progress.row(f"list.{caster.profession}", "spells", caster.circles[0][0].spell_list)
    names = row.chosen_several(list(spells), count, {})
    row.suggest = lambda chance: SEPARATOR.join(
        list(dict.fromkeys([*names, *chance.shuffled(spells)]))[:count]
    )
    progress.character = progress.character._replace(spells=(*known, *(spells[name] for name in names)))
