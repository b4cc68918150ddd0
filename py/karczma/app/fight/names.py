"""What fighters and their things are called on the page."""

from collections import Counter

from karczma.app.context import Context
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.wording import Wording
from karczma.fight.characters import ARCHER, MONSTER, monster_role
from karczma.fight.fighters import MAX_NAME, Origin
from karczma.fight.printed import is_stat_block
from karczma.fight.state import Fight


def name_for(words: Wording, person: Character) -> str:
    """One who has no name of their own goes by what they are, in the page's language."""
    if person.person.name:
        return person.person.name[:MAX_NAME]
    if person.nature and person.build.race:
        role = _role_name(words, monster_role(person, person.nature))
        return f"{words.race(person)} {role}".rstrip()[:MAX_NAME]
    return words.say("fight.nameless") if is_stat_block(person) else words.calling(person)


def _role_name(words: Wording, role: str) -> str:
    if role == ARCHER:
        return words.say("arms.archer")
    return words.name(bundled.profession_names().get(role, "")).lower()


def calling(words: Wording, origin: Origin) -> str:
    """The race and professions, as far as they are bundled ones."""
    if origin.race.startswith(MONSTER):
        known = [origin.race.removeprefix(MONSTER), *origin.professions]
    else:
        known = [bundled.race_names().get(origin.race, "")]
        known += [bundled.profession_names().get(one, "") for one in origin.professions]
    return ", ".join(words.name(name) for name in known if name)


def side_names(context: Context, fight: Fight) -> list[str]:
    return [name or wording(context).say(f"fight.side.{side}") for side, name in enumerate(fight.side_names)]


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
