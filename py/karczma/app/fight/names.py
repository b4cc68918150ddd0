"""What fighters and their things are called on the page."""

from collections import Counter

from karczma.app.context import Context
from karczma.app.wording import wording_in
from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.names import english
from karczma.fight.characters import ARCHER, MONSTER, monster_role
from karczma.fight.fighters import MAX_NAME, Origin
from karczma.fight.printed import is_stat_block
from karczma.fight.state import Fight
from karczma.messages import catalogue, translate


def shown(context: Context, name: str) -> str:
    """A bundled weapon, spell or creature in the page's language."""
    return english(name) if context.language == "en" else name


def name_for(context: Context, person: Character) -> str:
    """One who has no name of their own goes by what they are, in the page's language."""
    race, nature = person.build.race, person.nature
    if person.person.name:
        return person.person.name[:MAX_NAME]
    if nature and race:
        role = _role_name(context, monster_role(person, nature))
        return f"{wording_in(context.language).race(person)} {role}".rstrip()[:MAX_NAME]
    if is_stat_block(person):
        return translate(context.language, "fight.nameless")
    return wording_in(context.language).calling(person)


def _role_name(context: Context, role: str) -> str:
    if role == ARCHER:
        return translate(context.language, "arms.archer")
    return shown(context, bundled.profession_names().get(role, "")).lower()


def calling(context: Context, origin: Origin) -> str:
    """The race and professions, as far as they are bundled ones."""
    if origin.race.startswith(MONSTER):
        known = [origin.race.removeprefix(MONSTER), *origin.professions]
    else:
        professions = bundled.profession_names()
        known = [
            bundled.race_names().get(origin.race, ""),
            *(professions.get(one, "") for one in origin.professions),
        ]
    return ", ".join(shown(context, name) for name in known if name)


def effect_name(context: Context, source: str, label: str) -> str:
    key = f"{source}.condition.{label}" if label else "fight.condition.other"
    return translate(context.language, key) if key in catalogue(context.language) else shown(context, label)


def side_names(context: Context, fight: Fight) -> list[str]:
    own = enumerate(fight.side_names)
    return [name or translate(context.language, f"fight.side.{side}") for side, name in own]


def numbered_names(fight: Fight) -> dict[int, tuple[str, int]]:
    """Namesakes are numbered from 1. Those who left before the fight began have no part in it, and no name."""
    names = {one.id: one.fighter.name for one in fight.participants if one.gone_in != 0}
    counts = Counter(names.values())
    seen: Counter[str] = Counter()
    numbered = {}
    for who, name in names.items():
        seen[name] += 1
        numbered[who] = name, seen[name] if counts[name] > 1 else 0
    return numbered


def fighter_names(fight: Fight) -> dict[int, str]:
    return {
        who: f"{name} {number}" if number else name for who, (name, number) in numbered_names(fight).items()
    }
