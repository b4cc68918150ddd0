"""Skills that change figures or heal. Each use leaves one named effect on whomever it touches."""

from karczma.characters.character import Character
from karczma.characters.effects import Effect, with_effects
from karczma.characters.skills.table import Skill, known_skills
from karczma.characters.skills.trials import Prospects
from karczma.errors import Refusal

SOURCE = "skill"
ROUNDS_IN = {"rounds": 1, "hours": 360}
# KG 123, 137: a paladin's prayer adds to a priest's, so its effect has a label of its own.
_LABELS = {("Modlitwa", "Paladyn"): "paladin_prayer"}


def used_on(user: Character, name: str, target: Character) -> Character:
    """The target afterwards. Whether the user's roll passed, and how often it may be tried, is for the table."""
    prospects = Prospects(without_skill(user, name))
    known = prospects.skills.get(name)
    if not known or not known.skill.on:
        raise Refusal("skills.not_used", name=name[:60])
    amounts = {key: prospects.value(known, formula) for key, formula in known.skill.amounts}
    rounds = next((amounts[unit] * length for unit, length in ROUNDS_IN.items() if unit in amounts), None)
    effects = [
        Effect(
            one.target,
            prospects.value(known, one.formula),
            SOURCE,
            _label(known.skill),
            one.operation,
            rounds,
        )
        for one in known.skill.changes
    ]
    return target._replace(effects=with_effects(target.effects, *effects)).wounded(-amounts.get("healing", 0))


def without_skill(character: Character, name: str) -> Character:
    known = known_skills(character.build).get(name)
    label = _label(known.skill) if known else name
    return character.lifted(SOURCE, label)


def skills_at_work(character: Character) -> set[str]:
    """Those of its own whose effect it bears."""
    labels = {effect.label for effect in character.effects if effect.source == SOURCE}
    skills = known_skills(character.build) if labels else {}
    return {name for name, known in skills.items() if _label(known.skill) in labels}


def _label(skill: Skill) -> str:
    return _LABELS.get((skill.name, skill.profession), skill.name)
