"""Skills that change figures or heal. Each use leaves one named effect on whomever it touches."""

from karczma.characters.character import Character
from karczma.characters.effects import Effect, with_effects, without
from karczma.characters.skills.trials import Prospects
from karczma.errors import Refusal

SOURCE = "skill"
ROUNDS_IN = {"rounds": 1, "hours": 360}


def used_on(user: Character, name: str, target: Character) -> Character:
    """The target afterwards. Whether the user's roll passed, and how often it may be tried, is for the table."""
    prospects = Prospects(without_skill(user, name))
    known = prospects.skills.get(name)
    if not known or not known.skill.on:
        raise Refusal("skills.not_used", name=name[:60])
    amounts = {key: prospects.value(known, formula) for key, formula in known.skill.amounts}
    rounds = next((amounts[unit] * length for unit, length in ROUNDS_IN.items() if unit in amounts), None)
    effects = [
        Effect(one.target, prospects.value(known, one.formula), SOURCE, name, one.operation, rounds)
        for one in known.skill.changes
    ]
    return target._replace(effects=with_effects(target.effects, *effects)).wounded(-amounts.get("healing", 0))


def without_skill(character: Character, name: str) -> Character:
    return character._replace(effects=without(character.effects, SOURCE, name))


def skills_at_work(character: Character) -> set[str]:
    return {effect.label for effect in character.effects if effect.source == SOURCE}
