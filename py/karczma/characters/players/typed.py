"""A character typed in from a paper sheet. Whatever is left blank is worked out, as for average dice."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from karczma.characters import bundled
from karczma.characters.book.spell_names import find_spells, spells_by_spelling
from karczma.characters.book.spells import Spell
from karczma.characters.book.weapon_lines import groups_meant
from karczma.characters.character import MAX_NOTE_LENGTH, Character, Person
from karczma.characters.editing import overwrite, read_figure, typed_character
from karczma.characters.figures.plan import MAX_LEVEL, Build, Career, Rules
from karczma.characters.figures.stats import RESISTANCE_FIGURES, Proficiency, line_figure
from karczma.characters.gear import catalogue, combat
from karczma.characters.gear.items import SLOTS
from karczma.characters.names import english, spelling
from karczma.characters.players.numbers import MAX_EXPERIENCE, whole_number
from karczma.characters.players.tables import ALIGNMENTS, gods
from karczma.characters.profile import Profile
from karczma.characters.templates import ATTRIBUTES, MAX_NAME_LENGTH, Profession, Race, Template
from karczma.characters.things.money import read_money
from karczma.errors import Refusal

Value = TypeVar("Value")

MAX_PROFICIENCIES = 20
MAX_SIZE, MAX_AGE, MAX_MAGIC_POINTS = 999, 9999, 9999
AVERAGE_K100 = 50


class TypedSheet:
    """The character, and the problem of each field that could not be read.

    `templates` has the user's own races and professions, by what a field holds to choose one.
    """

    def __init__(self, fields: Mapping[str, str], templates: Mapping[str, Template], rules: Rules) -> None:
        self._fields, self._templates = fields, templates
        self.problems: dict[str, Refusal] = {}
        # The `proficiency<n>` field that each line's figure is typed in.
        self.line_fields: dict[str, str] = {}
        sex = self._text("sex") if self._text("sex") in bundled.SEXES else bundled.SEXES[0]
        race = self._race(sex)
        careers = [career for slot in (0, 1) if (career := self._career(slot, race))]
        character = typed_character("", {}, Build(race, tuple(careers), rules))
        character = self._with_proficiencies(character._replace(person=self._person(sex)))
        for slot in SLOTS:
            character = character.with_item(slot, self._read(slot, partial(catalogue.find, slot)))
        figures = {name: name for name in (*ATTRIBUTES, *RESISTANCE_FIGURES, *combat.FIGURES)}
        for figure, field in (figures | self.line_fields).items():
            character = overwrite(character, figure, self._read(field, partial(read_figure, figure)))
        character = character._replace(
            experience=self._number("experience", MAX_EXPERIENCE),
            magic_points=self._number("points", MAX_MAGIC_POINTS) or 0,
            spells=self._read("spells", partial(_spells, character.build)) or (),
            note=self._read("note", partial(_within, MAX_NOTE_LENGTH)) or "",
        )
        self.character = character._replace(
            profile=self._profile(), purse=self._read("purse", read_money) or 0
        )

    def _text(self, field: str) -> str:
        return self._fields.get(field, "").strip()

    def _read(self, field: str, read: Callable[[str], Value]) -> Value | None:
        try:
            return read(self._text(field)) if self._text(field) else None
        except Refusal as refusal:
            self.problems[field] = refusal
            return None

    def _number(self, field: str, high: int) -> int | None:
        return self._read(field, lambda text: whole_number(text, 0, high))

    def _name(self, field: str) -> str:
        return self._read(field, lambda text: _within(MAX_NAME_LENGTH, " ".join(text.split()))) or ""

    def _person(self, sex: str) -> Person:
        if not self._text("name"):
            self.problems["name"] = Refusal("npc.name_empty")
        height, mass = self._number("height", MAX_SIZE), self._number("mass", MAX_SIZE)
        return Person(self._name("name"), sex, height or 0, mass or 0)

    def _race(self, sex: str) -> Race | None:
        choice = self._text("race")
        race = bundled.race(choice, sex) if choice in bundled.race_names() else self._templates.get(choice)
        return bundled.for_sex(race, sex) if isinstance(race, Race) else None

    def _career(self, slot: int, race: Race | None) -> Career | None:
        choice, level = self._text(f"profession{slot}"), self._number(f"level{slot}", MAX_LEVEL)
        found = bundled.profession(choice) if bundled.has_profession(choice) else self._templates.get(choice)
        if isinstance(found, Profession):
            return Career(found, level or 0, bundled.level_limit(race.origin if race else "", found.origin))
        if level:
            self.problems[f"level{slot}"] = Refusal("players.level_without_profession")
        return None

    def _with_proficiencies(self, character: Character) -> Character:
        """The paper has them all, so the six lines of a race file are struck out.

        A broad name, such as `Miecze`, stands for each of the book's groups that it covers, and a weapon's for its group.
        """
        six, book = len(character.weapon_names()), character.build.rules.book
        groups: list[str] = []
        for place in range(MAX_PROFICIENCIES):
            name = self._name(f"group{place}")
            covered = groups_meant(name, book)
            if name and not covered:
                self.problems[f"group{place}"] = Refusal("players.unknown_group", name=name)
            elif set(covered) & set(groups):
                self.problems[f"group{place}"] = Refusal("npc.group_known")
            elif covered:
                for group in covered:
                    self.line_fields[line_figure(six + len(groups))] = f"proficiency{place}"
                    groups.append(group)
            elif self._text(f"proficiency{place}"):
                self.problems.setdefault(f"group{place}", Refusal("players.proficiency_unnamed"))
        learned = tuple(Proficiency(group, AVERAGE_K100) for group in groups)
        return character._replace(learned=learned, struck=frozenset(range(six)))

    def _profile(self) -> Profile:
        god = self._name("god")
        return Profile(
            alignment=self._text("alignment") if self._text("alignment") in ALIGNMENTS else "",
            god=next((name for name in gods() if spelling(god) in map(spelling, (name, english(name)))), god),
            age=self._number("age", MAX_AGE) or 0,
        )


def _within(limit: int, text: str) -> str:
    if len(text) > limit:
        raise Refusal("players.too_long", limit=limit)
    return text


def _spells(build: Build, text: str) -> tuple[Spell, ...]:
    known = spells_by_spelling(build)
    # A few names hold a comma themselves.
    lines = ([line] if spelling(line) in known else line.split(",") for line in re.split("[;\n]", text))
    return find_spells(build, (name for names in lines for name in names))
