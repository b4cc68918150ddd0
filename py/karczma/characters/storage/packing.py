"""Lists of characters as JSON, for storage, files and links. docs/generator.md has the format.

Each character names its rule set and its edition of the data, and each roll its die. What the edition holds is
referred to, and anything else is written out, so neither a new die nor a corrected cell can reach a character.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Annotated, Any, TypeAlias, TypeVar

from karczma import shapes
from karczma.characters import bundled
from karczma.characters.book.spells import Spell, all_spells
from karczma.characters.character import MAX_TRAIT_LENGTH, Character, Person, Trait
from karczma.characters.editing import MAX_LEARNED
from karczma.characters.figures.plan import MAX_LEVEL, RULE_SETS, UNAVAILABLE, Build, Career, Plan, Rules
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import SLOTS, Armour, Gear, Weapon
from karczma.characters.generation.traits import TraitKind, trait_count
from karczma.characters.ledger.accounts import Ledger
from karczma.characters.rulebook import Rulebook, rulebook
from karczma.characters.storage.extras import pack_extras, with_extras
from karczma.characters.storage.ids import read_ids, write_ids
from karczma.characters.storage.numbers import read_numbers, write_numbers
from karczma.characters.storage.release_1 import unpack_release_1
from karczma.characters.storage.templates import pack_sheet, unpack_sheet
from karczma.characters.templates import MAX_NAME_LENGTH, Profession, Race, Template
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

Value = TypeVar("Value")

MAX_SIZE = 999
MAX_DICE = 2000
MAX_POINTS = 1_000_000
_SEXES = ("", *bundled.SEXES)
_HOUSE_RULES = ("premium", "round-up")


@cache
def _table(name: str, book: Rulebook) -> Sequence[Any]:
    """Its entries are stored by their places, which never change within an edition."""
    tables: dict[str, Callable[[], Iterable[Any]]] = {
        "weapon": lambda: catalogue.weapons(book).values(),
        "armour": lambda: (*catalogue.armours(book).values(), *catalogue.shields(book).values()),
        "group": lambda: catalogue.weapon_groups(book),
        "spell": lambda: all_spells(book),
        "look": lambda: range(1, trait_count("look", book) + 1),
        "manner": lambda: range(1, trait_count("manner", book) + 1),
    }
    return tuple(tables[name]())


@cache
def _places(name: str, book: Rulebook) -> Mapping[Hashable, int]:
    return {entry: place for place, entry in enumerate(_table(name, book), 1)}


def pack_characters(characters: Sequence[Character]) -> dict[str, Json]:
    ids = [character.id for character in characters]
    return {**pack_rows(characters), **({"ids": write_ids(ids)} if ids and all(ids) else {})}


def pack_rows(characters: Iterable[Character]) -> dict[str, Json]:
    """Without their ids."""
    writer = _Writer()
    rows = [writer.row(character) for character in characters]
    return {"shared": writer.shared, "dice": " ".join(writer.columns), "rows": rows}


def unpack_characters(data: Untrusted, limit: int, ids: Sequence[str] | None = None) -> list[Character]:
    """`ids` are for rows that were packed without them."""
    if data["shared"].missing and ids is None:
        return unpack_release_1(data, limit)
    reader, rows = _Reader(data, limit), data["rows"].items(limit)
    if ids is None:
        ids = [""] * len(rows) if data["ids"].missing else read_ids(data["ids"], limit)
    if len(ids) != len(rows):
        raise data["rows"].invalid()
    return list(map(reader.character, rows, ids))


def unpack_character(data: Untrusted) -> Character:
    data["rows"].items(1, at_least=1)
    return unpack_characters(data, 1)[0]


# A character within another record, as it was at some moment. The person themselves is kept apart.
StoredCharacter: TypeAlias = Annotated[
    Character, shapes.Coded(unpack_character, lambda one: pack_characters([one._replace(ledger=Ledger())]))
]


class _Writer:
    def __init__(self) -> None:
        self.shared: list[Json] = []
        self.columns: dict[str, int] = {}
        self._shared_places: dict[Hashable, int] = {}
        self._layouts: dict[int, tuple[Plan, list[int]]] = {}

    def row(self, character: Character) -> Json:
        (race, careers, rules), (name, sex, height, mass) = character.build, character.person
        book, gear = rules.book, character.gear
        numbers = [
            self._share(rules, _rules_text),
            self._template(race, book) if race else 0,
            len(careers),
        ]
        for profession, level, limit, gained in careers:
            numbers += self._template(profession, book), level, MAX_LEVEL - limit, gained
        numbers += _SEXES.index(sex), height, mass
        tables = ("look", "manner", "weapon", "weapon", "armour", "armour")
        for table, entry in zip(tables, (character.look, character.manner, *gear[: len(SLOTS)]), strict=True):
            numbers.append(self._entry(table, entry, book) if entry else 0)
        numbers += min(character.magic_points, MAX_POINTS), len(character.learned)
        for group, roll in character.learned:
            numbers += self._entry("group", group, book), roll
        numbers += [self._spell(spell, book) for spell in character.spells]
        row: list[Json] = [name, write_numbers(numbers), self._rolls(character)]
        return [*row, extras] if (extras := pack_extras(character)) else row

    def _share(self, value: Any, write: Callable[[Any], Json], book: Rulebook | None = None) -> int:
        """Its place in `shared`, from 1."""
        place = self._shared_places.get((value, book))
        if place is None:
            self.shared.append(write(value))
            place = self._shared_places[value, book] = len(self.shared)
        return place

    def _template(self, template: Template, book: Rulebook) -> int:
        return self._share(template, lambda _: _template_id(template, book) or pack_sheet(template), book)

    def _entry(self, table: str, entry: Any, book: Rulebook) -> int:
        """The numbers past a table's end go on into `shared`."""
        places = _places(table, book)
        return places.get(entry) or len(places) + self._share(
            entry, str if isinstance(entry, str) else partial(shapes.write, type(entry))
        )

    def _spell(self, spell: Spell, book: Rulebook) -> int:
        """One of a later edition is kept as the character's own edition has it."""
        if place := _places("spell", book).get(spell):
            return place
        return [one[:3] for one in all_spells(book)].index(spell[:3]) + 1

    def _rolls(self, character: Character) -> str:
        plan = character.build.plan
        if id(plan) not in self._layouts:
            columns = [self.columns.setdefault(throw.name, len(self.columns)) for throw in plan.throws]
            self._layouts[id(plan)] = plan, columns
        columns = self._layouts[id(plan)][1]
        rolls = [0] * (max(columns) + 1)
        for column, roll in zip(columns, character.rolls, strict=True):
            rolls[column] = roll
        return write_numbers(rolls)


def _rules_text(rules: Rules) -> str:
    switches = (word for word, is_on in zip(_HOUSE_RULES, rules, strict=False) if is_on)
    return " ".join((rules.rule_set, str(rules.book.edition), *switches))


def _template_id(template: Template, book: Rulebook) -> str | None:
    """If the edition has this very one."""
    key = template.origin
    if isinstance(template, Profession):
        return (
            key if bundled.has_profession(key, book) and bundled.profession(key, book) == template else None
        )
    sexes = bundled.SEXES if key in bundled.race_names(book) else ()
    return next((f"{key}-{sex}" for sex in sexes if bundled.race(key, sex, book) == template), None)


class _Reader:
    def __init__(self, data: Untrusted, limit: int) -> None:
        self.shared = data["shared"].items(100 * limit)
        names = data["dice"].text(10 * MAX_DICE).split()
        self.columns = {name: place for place, name in enumerate(names)}
        if len(self.columns) < len(names):
            raise data["dice"].invalid()
        self._read: dict[tuple[object, ...], Any] = {}
        self._layouts: dict[int, tuple[Plan, list[int]]] = {}

    def character(self, row: Untrusted, person_id: str) -> Character:
        name, numbers, rolls, *extras = row.items(4, at_least=3)
        try:
            character = self._character(
                name.text(MAX_NAME_LENGTH), iter(read_numbers(numbers)), rolls, person_id
            )
        except (StopIteration, IndexError):
            raise numbers.invalid() from None
        return with_extras(character, extras[0]) if extras else character

    def _character(self, name: str, numbers: Iterator[int], rolls: Untrusted, person_id: str) -> Character:
        """A number out of range is an IndexError."""
        take = numbers.__next__
        rules = self._shared(take(), _read_rules)
        book, race_place = rules.book, take()
        race = self._shared(race_place, _read_race, book) if race_place else None
        careers = []
        for _ in range(_at_most(take(), 2)):
            profession, level = self._shared(take(), _read_profession, book), _at_most(take(), MAX_LEVEL)
            limit = MAX_LEVEL - _at_most(take(), MAX_LEVEL - UNAVAILABLE)
            careers.append(Career(profession, level, limit, _at_most(take(), level)))
        build = Build(race, tuple(careers), rules)
        person = Person(name, _SEXES[take()], _at_most(take(), MAX_SIZE), _at_most(take(), MAX_SIZE))
        look, manner = self._trait("look", take(), book), self._trait("manner", take(), book)
        weapons = [self._entry("weapon", take(), book, _read_weapon) for _ in range(2)]
        worn = [self._entry("armour", take(), book, _read_armour) for _ in range(2)]
        points = take()
        learned = [
            Proficiency(self._entry("group", take(), book, _read_words) or "", take())
            for _ in range(_at_most(take(), MAX_LEARNED))
        ]
        spells = tuple([_table("spell", book)[place - 1] for place in numbers])
        gear = Gear(weapons[0], weapons[1], worn[0], worn[1])
        return Character(
            build,
            self._rolls(rolls, build),
            person,
            tuple(learned),
            gear,
            spells,
            points,
            look,
            manner,
            person_id,
        )

    def _shared(self, place: int, read: Callable[..., Value], *arguments: Rulebook) -> Value:
        key = (place, read, *arguments)
        if key not in self._read:
            self._read[key] = read(self.shared[place - 1], *arguments)
        value: Value = self._read[key]
        return value

    def _entry(
        self, table: str, place: int, book: Rulebook, read: Callable[[Untrusted], Value]
    ) -> Value | None:
        if not place:
            return None
        entries: Sequence[Value] = _table(table, book)
        return entries[place - 1] if place <= len(entries) else self._shared(place - len(entries), read)

    def _trait(self, kind: TraitKind, place: int, book: Rulebook) -> Trait:
        return self._entry(kind, place, book, _read_words) or 0

    def _rolls(self, data: Untrusted, build: Build) -> tuple[int, ...]:
        plan, absent = build.plan, len(self.columns)
        if id(plan) not in self._layouts:
            self._layouts[id(plan)] = plan, [self.columns.get(throw.name, absent) for throw in plan.throws]
        rolls = read_numbers(data)
        if len(rolls) > absent:
            raise data.invalid()
        rolls += [0] * (absent + 1 - len(rolls))
        return tuple(map(rolls.__getitem__, self._layouts[id(plan)][1]))


def _at_most(number: int, highest: int) -> int:
    if number > highest:
        raise IndexError(number)
    return number


def _read_rules(data: Untrusted) -> Rules:
    words = data.text(MAX_NAME_LENGTH).split()
    if len(words) < 2 or not (words[1].isascii() and words[1].isdigit() and int(words[1])):
        raise data.invalid()
    name, edition, *switches = words
    if name not in RULE_SETS or not set(switches) <= set(_HOUSE_RULES):
        raise Refusal("record.newer")
    return Rules(
        "premium" in switches,
        "round-up" in switches,
        Untrusted(name).choice(RULE_SETS),
        rulebook(int(edition)),
    )


def _read_race(data: Untrusted, book: Rulebook) -> Race:
    if isinstance(data.raw, str):
        key, _, sex = data.raw.rpartition("-")
        if key in bundled.race_names(book) and sex in bundled.SEXES:
            return bundled.race(key, sex, book)
    elif isinstance(race := unpack_sheet(data), Race):
        return race
    raise data.invalid()


def _read_profession(data: Untrusted, book: Rulebook) -> Profession:
    if isinstance(data.raw, str):
        if bundled.has_profession(data.raw, book):
            return bundled.profession(data.raw, book)
    elif isinstance(profession := unpack_sheet(data), Profession):
        return profession
    raise data.invalid()


def _read_weapon(data: Untrusted) -> Weapon:
    return shapes.read(Weapon, data)


def _read_armour(data: Untrusted) -> Armour:
    return shapes.read(Armour, data)


def _read_words(data: Untrusted) -> str:
    return data.text(MAX_TRAIT_LENGTH)
