"""A character's skills as a card or a sheet lists them."""

from typing import TypedDict

from karczma.characters.character import Character
from karczma.characters.skills.table import known_skills
from karczma.characters.skills.trials import Prospects, Trial
from karczma.characters.skills.using import skills_at_work
from karczma.characters.wording import Wording

MOST_LEADING = 3


class SkillView(TypedDict):
    name: str
    label: str
    # None where it rolls nothing.
    chance: int | None
    # It is among the few to show when the rest are folded.
    leads: bool
    atWork: bool


def skill_views(words: Wording, character: Character) -> list[SkillView]:
    if not known_skills(character.build):
        return []
    prospects, at_work = Prospects(character), skills_at_work(character)
    ranked = sorted(
        (one.skill for one in prospects.skills.values() if one.skill.lead), key=lambda one: one.lead
    )
    leading = {skill.name for skill in ranked[:MOST_LEADING]}
    return [
        {
            "name": name,
            "label": words.name(name),
            "chance": prospects.chance(Trial(name)) if prospects.can_try(name) else None,
            "leads": name in leading or name in at_work,
            "atWork": name in at_work,
        }
        for name in prospects.skills
    ]
