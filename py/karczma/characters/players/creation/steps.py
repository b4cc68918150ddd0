"""The steps in their order, and having the site roll what a draft lacks."""

from collections.abc import Callable, Mapping

from karczma.characters.book.spells import casters
from karczma.characters.character import Character
from karczma.characters.figures.plan import Rules
from karczma.characters.players.creation import background, fate, figures, identity, shopping, training
from karczma.characters.players.creation.progress import Progress
from karczma.dice.chance import Chance

# Resistances come late, since they follow from attributes that flaws, gifts and trades still change.
STEPS: Mapping[str, Callable[[Progress], None]] = {
    "race": identity.choose_race,
    "profession": identity.choose_professions,
    "faith": identity.choose_faith,
    "body": figures.roll_body,
    "attributes": figures.roll_attributes,
    "fate": fate.roll_fate,
    "origin": background.roll_origin,
    "youth": background.roll_youth,
    "resistances": figures.roll_resistances,
    "weapons": training.choose_proficiencies,
    "spells": training.choose_spells,
    "gear": shopping.buy_gear,
    "name": identity.choose_name,
}
LAST_STEP = "name"


def follow(entries: Mapping[str, str], rules: Rules, until: str = LAST_STEP) -> Progress:
    """Goes through the steps, and stops after the first that is not settled."""
    progress = Progress(entries, rules)
    for name, step in STEPS.items():
        progress.step, progress.rows[name] = name, []
        step(progress)
        if name == until or not progress.is_done(name):
            break
    return progress


def made_so_far(progress: Progress) -> Character:
    return progress.character._replace(profile=progress.profile)


def steps_of(progress: Progress) -> list[str]:
    """Those that this character goes through."""
    return [name for name in STEPS if name != "spells" or training.starting_casters(progress)]


def conflicts(progress: Progress) -> list[str]:
    """The flaws' effects that rule out what was chosen before them, for the game master to settle."""
    profile, is_caster = progress.profile, casters(progress.character.build, 0)
    clashes = {
        "lawful": profile.alignment.startswith("P"),
        "good": profile.alignment.endswith("D"),
        "spells": is_caster,
    }
    return [target for target, clash in clashes.items() if clash and profile.effect_on(target)]


def cleared(entries: Mapping[str, str], step: str, only_row: str | None = None) -> dict[str, str]:
    prefixes = (f"{only_row}:", f"{only_row}=") if only_row else (f"{step}/",)
    return {key: text for key, text in entries.items() if not key.startswith(prefixes)}


def roll_step(
    entries: Mapping[str, str], rules: Rules, step: str, chance: Chance, only_row: str | None = None
) -> dict[str, str]:
    """The draft with all that the step, or one row of it, lacked. What was entered stays, if it is possible."""
    filled = dict(entries)
    while True:
        rows = follow(filled, rules, step).rows.get(step, [])
        changes: dict[str, str] = {}
        for row in [row for row in rows if only_row in (None, row.key)]:
            changes |= {
                key: text for key, text in row.rolled_by_site(chance).items() if filled.get(key) != text
            }
            # What a choice opens or costs must be seen before the next is made.
            if row.choice_key in changes:
                break
        if not changes:
            return filled
        filled |= changes


def roll_the_rest(entries: Mapping[str, str], rules: Rules, chance: Chance) -> dict[str, str]:
    filled = dict(entries)
    for step in STEPS:
        filled = roll_step(filled, rules, step, chance)
    return filled
