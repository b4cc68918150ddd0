"""The bestiary's contents, and each creature's page."""

from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.bestiary import recipes
from karczma.app.fight.bestiary.recipes import OWN, CreatureChoice, Level, Seed
from karczma.app.fight.bestiary.records import CREATURE
from karczma.app.fight.cards import CardView, card_view
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.character import Character, Person
from karczma.characters.exports import text_block
from karczma.characters.names import english
from karczma.characters.nature import HARMED_BY
from karczma.characters.wording import Wording
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import GROWTHS, HABITATS, KINDS, PRINTED, Creature, Source
from karczma.fight.bestiary.rolling import USUAL_RACE, MonsterRoller, usual_profession
from karczma.fight.bestiary.wording import with_note
from karczma.fight.characters import fighter_of
from karczma.fight.state import Participant
from karczma.typed_numbers import whole_number

AVERAGE = 50


class BestiaryLine(TypedDict):
    key: str
    name: str
    # Its name in the other language, if that differs.
    alias: str
    like: str
    kind: str
    habitat: str
    own: bool
    # It is laid over a living creature.
    template: bool
    # The lowest of a usual encounter.
    level: int


class BestiaryContents(TypedDict):
    lines: list[BestiaryLine]
    # Ids with their names.
    races: list[tuple[str, str]]
    professions: list[tuple[str, str]]
    # What each column of a fixed choice may hold.
    options: dict[str, list[str]]


class UsualEncounter(TypedDict):
    number: tuple[int, int]
    levels: tuple[int, int]


class CreaturePage(TypedDict):
    key: str
    name: str
    # What was rolled. Each is blank if there is no such choice.
    living: str
    profession: str
    magical: bool
    source_page: str
    usual: UsualEncounter | None
    card: CardView
    worth: int
    text: str


@operation
def contents(context: Context) -> BestiaryContents:
    words = wording(context)
    own = sorted(context.store.all(CREATURE).items(), key=lambda item: item[1].fields["name"].casefold())
    sources = (*((OWN + key, source) for key, source in own), *tables.sources().items())
    options = {
        "category": KINDS,
        "growth": ("", *GROWTHS),
        "habitat": ("", *HABITATS),
        "harmed_by": HARMED_BY,
    }
    return {
        "lines": [_line(key, source, words) for key, source in sources],
        "races": [(key, words.name(name)) for key, name in bundled.race_names().items()],
        "professions": [(key, words.name(name)) for key, name in bundled.profession_names().items()],
        "options": {column: list(choices) for column, choices in options.items()},
    }


@operation
def page(context: Context, choice: CreatureChoice, level: Level, seed: Seed = "") -> CreaturePage:
    """One with average dice, or with a seed a rolled one."""
    recipe, words = recipes.recipe_of(context, choice), wording(context)
    monster = MonsterRoller(seed, None if seed else AVERAGE).roll(recipe, level)
    fighter, name = fighter_of(monster), recipes.full_name(context, choice, recipe)
    card = card_view(context, Participant(0, fighter))
    creature = recipe.entry if isinstance(recipe.entry, Creature) else None
    usual = usual_profession(creature or recipe.living)
    return {
        "key": choice["entry"],
        "name": name,
        "living": "" if creature else choice["living"] or USUAL_RACE,
        "profession": (choice["profession"] or usual) if recipe.takes_profession else "",
        "magical": bool(creature and creature.magical),
        "source_page": recipes.source_of(context, choice["entry"]).fields.get("page", ""),
        "usual": _usual(creature) if creature else None,
        "card": {**card, "traits": _worn(monster, words) + card["traits"]},
        "worth": fighter.worth,
        "text": text_block(with_note(monster, words)._replace(person=Person(name)), words),
    }


def _line(key: str, source: Source, words: Wording) -> BestiaryLine:
    fields, own = source.fields, key.startswith(OWN)
    name = fields["name"] if own else words.name(key)
    level = fields.get("level" if fields.get("growth") == PRINTED else "level_min", "")
    return {
        "key": key,
        "name": name,
        "alias": "" if own or english(key) == key else english(key) if name == key else key,
        "like": source.like,
        "kind": fields["category"],
        "habitat": fields.get("habitat", ""),
        "own": own,
        "template": fields["category"] not in KINDS,
        "level": whole_number(level) or 0,
    }


def _usual(creature: Creature) -> UsualEncounter | None:
    if not (creature.number or creature.levels):
        return None
    number, levels = creature.number or (1,), creature.levels or (0,)
    return {"number": (number[0], number[-1]), "levels": (levels[0], levels[-1])}


def _worn(monster: Character, words: Wording) -> list[tuple[str, str]]:
    worn = [words.item(piece) for piece in (monster.gear.armour, monster.gear.shield) if piece]
    return [("wears", words.say("bestiary.trait.wears", items=", ".join(worn)))] if worn else []
