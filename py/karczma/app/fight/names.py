"""What fighters and their things are called on the page."""

from collections import Counter

from karczma.app.context import Context
from karczma.characters import bundled
from karczma.characters.names import english
from karczma.fight.bestiary.fighters import MONSTER
from karczma.fight.fighters import Origin
from karczma.fight.state import Fight
from karczma.messages import translate


def shown(context: Context, name: str) -> str:
    """A bundled weapon, spell or creature in the page's language."""
    return english(name) if context.language == "en" else name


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


def fighter_names(context: Context, fight: Fight) -> dict[int, str]:
    """Namesakes are numbered. Those who left before the fight began have no part in it, and no name."""
    names = {
        one.id: one.fighter.name or translate(context.language, "fight.nameless")
        for one in fight.participants
        if one.gone_in != 0
    }
    counts = Counter(names.values())
    seen: Counter[str] = Counter()
    for who, name in names.items():
        if counts[name] > 1:
            seen[name] += 1
            names[who] = f"{name} {seen[name]}"
    return names
