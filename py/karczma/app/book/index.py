"""What stands on the book's shelves. The creatures' shelf is the bestiary's own."""

from typing import TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.fight.bestiary.recipes import CreatureChoice, individual_of
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.book.spells import all_spells
from karczma.characters.folding import fold
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Slot
from karczma.characters.names import english
from karczma.characters.skills.table import skills_by_name, skills_by_profession
from karczma.characters.things.goods import all_goods
from karczma.characters.wording import Wording


class BookLine(TypedDict):
    key: str
    name: str
    # Its name in the other language, if that differs.
    alias: str
    section: str
    note: str
    # The options of its shelf's filters that find it.
    tags: list[str]


class BookFilter(TypedDict):
    label: str
    # The words for choosing none.
    any: str
    options: list[tuple[str, str]]


class BookShelf(TypedDict):
    name: str
    filters: list[BookFilter]
    lines: list[BookLine]


class CreatureAt(CreatureChoice):
    level: int


@operation
def shelves(context: Context) -> list[BookShelf]:
    words = wording(context)
    return [_spells(words), _skills(words), _gear(words), _goods(words)]


@operation
def readers(context: Context, also: str = "") -> list[tuple[str, str]]:
    """For whom an entry can be worked out: the players, and `also` whoever's card led here."""
    words = wording(context)
    chosen = people.players(context) | people.find_all(context, [also] if also else [])
    names = [(key, words.name_of(one)) for key, one in chosen.items()]
    return sorted(names, key=lambda pair: fold(pair[1]))


@operation
def creature_of(context: Context, person: PersonId) -> CreatureAt | None:
    """Where in the bestiary someone stands. One who was not rolled from it is known by their kind."""
    character = people.load(context, person)
    nature, individual = character.nature, individual_of(context, character)
    if not nature:
        return None
    plain: CreatureChoice = {"entry": nature.template or nature.creature, "living": "", "profession": ""}
    return {**(individual.choice if individual else plain), "level": character.build.level}


def _line(words: Wording, key: str, name: str, section: str, note: str, *tags: str) -> BookLine:
    shown = words.name(name)
    alias = name if shown != name else english(name)
    return {
        "key": key,
        "name": shown,
        "alias": "" if alias == shown else alias,
        "section": section,
        "note": note,
        "tags": list(tags),
    }


def _filter(words: Wording, name: str, options: dict[str, str]) -> BookFilter:
    return {
        "label": words.say(f"book.by.{name}"),
        "any": words.say(f"book.any.{name}"),
        "options": [*options.items()],
    }


def _spells(words: Wording) -> BookShelf:
    spells = all_spells()
    lists = {one.spell_list: words.say(f"book.list.{one.spell_list}") for one in spells}
    circles = {str(at): words.say("book.circle", circle=at) for at in sorted({one.circle for one in spells})}
    lines = [
        _line(
            words,
            one.key,
            one.name,
            f"{lists[one.spell_list]} · {circles[str(one.circle)]}",
            f"{one.cost}{'+' * one.cost_varies} PM",
            one.spell_list,
            str(one.circle),
        )
        for one in spells
    ]
    return {
        "name": "spells",
        "filters": [_filter(words, "list", lists), _filter(words, "circle", circles)],
        "lines": lines,
    }


def _skills(words: Wording) -> BookShelf:
    lines = [
        _line(
            words,
            name,
            name,
            "",
            words.say("skills.page", page=skills[0].page),
            *(one.profession for one in skills),
        )
        for name, skills in skills_by_name().items()
    ]
    professions = {name: words.name(name) for name in skills_by_profession()}
    return {
        "name": "skills",
        "filters": [_filter(words, "profession", professions)],
        "lines": sorted(lines, key=lambda line: fold(line["name"])),
    }


def _gear(words: Wording) -> BookShelf:
    slots: tuple[Slot, ...] = ("weapon", "armour", "shield")
    lines = [
        _line(
            words,
            item.name,
            item.name,
            words.name(item.group),
            words.money(item.price) if item.price else "",
            kind,
        )
        for kind in slots
        for item in catalogue.items(kind)
    ]
    kinds: dict[str, str] = {kind: words.say(f"npc.slot.{kind}") for kind in slots}
    return {"name": "gear", "filters": [_filter(words, "kind", kinds)], "lines": lines}


def _goods(words: Wording) -> BookShelf:
    lines = [
        _line(words, name, name, words.say(f"book.goods.{one.group}"), words.money(one.silver))
        for name, one in all_goods().items()
    ]
    return {"name": "goods", "filters": [], "lines": lines}
