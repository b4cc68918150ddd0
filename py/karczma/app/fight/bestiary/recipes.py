"""From what the page names to what is rolled, and on to a monster who remembers how."""

from typing import Annotated, NamedTuple, TypeAlias, TypedDict

from karczma.app.context import Context
from karczma.app.fight.bestiary.records import CREATURE
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.errors import Refusal
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import Creature, Source
from karczma.fight.bestiary.rolling import USUAL_RACE, MonsterRoller, Recipe
from karczma.shapes import Between, Limit

OWN = "own:"
_MARK = "recipe:"

# A bundled entry's name, or OWN and the id of a record.
Key: TypeAlias = Annotated[str, Limit(60)]
Level: TypeAlias = Annotated[int, Between(0, MAX_LEVEL)]
Seed: TypeAlias = Annotated[str, Limit(40)]


class CreatureChoice(TypedDict):
    entry: Key
    # A creature's key or a race's id, and a profession's id. Blank for the usual ones.
    living: Key
    profession: Annotated[str, Limit(30)]


class Individual(NamedTuple):
    """One monster of a roll, at whatever level."""

    choice: CreatureChoice
    seed: str
    number: int


def source_of(context: Context, key: str) -> Source:
    is_own = key.startswith(OWN)
    source = context.store.get(CREATURE, key.removeprefix(OWN)) if is_own else tables.sources().get(key)
    if source is None:
        raise Refusal("bestiary.gone")
    return source


def shown_name(context: Context, key: str) -> str:
    if key in bundled.race_names():
        return wording(context).name(bundled.race_names()[key])
    name = source_of(context, key).fields["name"]
    return name if key.startswith(OWN) else wording(context).name(name)


def recipe_of(context: Context, choice: CreatureChoice) -> Recipe:
    key = choice["living"] or USUAL_RACE
    living = key if key in bundled.race_names() else tables.entry_of(source_of(context, key))
    if not isinstance(living, Creature | str):
        raise Refusal("bestiary.not_living", name=living.name)
    named = choice["profession"] in bundled.profession_names()
    profession = bundled.profession(choice["profession"]) if named else None
    return Recipe(tables.entry_of(source_of(context, choice["entry"])), living, profession)


def full_name(context: Context, choice: CreatureChoice, recipe: Recipe) -> str:
    name = shown_name(context, choice["entry"])
    plain = isinstance(recipe.entry, Creature) or recipe.living == USUAL_RACE
    return name if plain else f"{name} ({shown_name(context, choice['living'])})"


def monster_at(context: Context, individual: Individual, level: int) -> Character:
    choice, seed, number = individual
    monster = MonsterRoller(seed).roll(recipe_of(context, choice), level, number)
    mark = _MARK + "|".join((choice["entry"], choice["living"], choice["profession"], seed, str(number)))
    return monster._replace(nature=monster.nature and monster.nature._replace(recipe=mark))


def individual_of(context: Context, person: Character) -> Individual | None:
    """None unless it came from the bestiary, and could still be rolled from it."""
    mark = person.nature.recipe if person.nature else ""
    parts = mark.removeprefix(_MARK).split("|")
    if not mark.startswith(_MARK) or len(parts) != 5 or not (parts[4].isascii() and parts[4].isdigit()):
        return None
    choice: CreatureChoice = {"entry": parts[0], "living": parts[1], "profession": parts[2]}
    try:
        recipe_of(context, choice)
    except Refusal:
        return None
    return Individual(choice, parts[3], int(parts[4]))
