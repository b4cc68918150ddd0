"""Skills as JSON, for `karczma book skills`."""

from collections.abc import Iterator

from karczma.characters.character import Character
from karczma.characters.names import english
from karczma.characters.skills.table import Skill, skills_by_profession
from karczma.characters.skills.trials import Prospects, Trial
from karczma.untrusted import Json


def skill_objects(character: Character | None) -> Iterator[dict[str, Json]]:
    """Every profession's skills; with a character, only its own, with their chances."""
    if not character:
        yield from (_object(skill) for skills in skills_by_profession().values() for skill in skills)
        return
    prospects = Prospects(character)
    for name, known in prospects.skills.items():
        skill = known.skill
        yield {
            **_object(skill),
            "chance": prospects.chance(Trial(name)) if skill.rolls else None,
            "chances": {use: prospects.chance(Trial(name, use)) for use, _ in skill.rolls if use},
            "foe_penalty": prospects.value(known, skill.foe_penalty) if skill.foe_penalty else None,
        }


def _object(skill: Skill) -> dict[str, Json]:
    return {
        "name": skill.name,
        "english": english(skill.name),
        "profession": skill.profession,
        "from_level": skill.from_level,
        "page": skill.page,
        "formula": skill.rolls[0][1] if skill.rolls else None,
        "foe_rolls": [*skill.foe_rolls],
    }
