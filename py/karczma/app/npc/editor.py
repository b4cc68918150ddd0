"""The editor of races and professions. A draft is the text of each field, as it was typed."""

import base64
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

from karczma.app.context import Context, Download, Report, ReportView, operation
from karczma.app.npc.files import put_on_form
from karczma.app.npc.library import OWN, add_entry, as_own, entry_label, find_entry, own_sheet
from karczma.app.wording import wording
from karczma.characters import bundled
from karczma.characters.cells import Cell, parse_cell
from karczma.characters.files.writer import check_name, check_weapon, write_sheet
from karczma.characters.folding import fold
from karczma.characters.templates import (
    ADVANCEMENT,
    ATTRIBUTES,
    RESISTANCES,
    STANDARD_DICE,
    WEAPONS,
    Profession,
    Race,
    Template,
    WeaponLine,
)
from karczma.errors import Refusal
from karczma.shapes import Limit

Value = TypeVar("Value")

# Well past a name's limit, so that a pasted name is refused rather than cut.
MAX_FIELD_LENGTH = 200

EditorDraft: TypeAlias = dict[str, Annotated[str, Limit(MAX_FIELD_LENGTH)]]


class EditorSource(TypedDict):
    """The `choice` in a `field` of the form."""

    field: Literal["race", "profession0", "profession1"]
    choice: str
    sex: NotRequired[str]


class EditorStart(TypedDict):
    draft: EditorDraft
    own: bool
    # Each attribute's name, and the die that every race adds to it.
    attributes: list[tuple[str, str | None]]
    # The bundled races' ids and names, for the choice of whose names and sizes a race has.
    races: list[tuple[str, str]]
    maxLength: int


class EditorReply(TypedDict):
    problems: dict[str, ReportView]
    file: NotRequired[Download]
    # The entry's label in the library.
    name: NotRequired[str]


@operation
def start(context: Context, source: EditorSource) -> EditorStart:
    """A draft of what the form holds there, or a blank one."""
    return {
        "draft": _draft(context, _original(context, source)),
        "own": _own(context, source) is not None,
        "attributes": list(zip(ATTRIBUTES, STANDARD_DICE, strict=True)),
        "races": [(key, wording(context).name(name)) for key, name in bundled.race_names().items()],
        "maxLength": MAX_FIELD_LENGTH,
    }


@operation
def check(context: Context, source: EditorSource, draft: EditorDraft) -> EditorReply:
    return _Reading(context, source, draft).reply()


@operation
def export(context: Context, source: EditorSource, draft: EditorDraft) -> EditorReply:
    reading = _Reading(context, source, draft)
    if reading.problems:
        return reading.reply()
    stem = "-".join(re.findall("[a-z0-9]+", fold(reading.template.name)))
    name = f"{'rasa' if source['field'] == 'race' else 'profesja'}-{stem}".rstrip("-")
    data = base64.b64encode(write_sheet(reading.template)).decode()
    return {"problems": {}, "file": {"name": f"{name}.txt", "data": data}}


@operation
def keep(context: Context, source: EditorSource, draft: EditorDraft, as_copy: bool = False) -> EditorReply:
    """Into the library and onto the form. Unless it is a copy, it takes the place of the user's own entry."""
    reading = _Reading(context, source, draft)
    if reading.problems:
        return reading.reply()
    is_gone = source["choice"].startswith(OWN) and not _own(context, source)
    if is_gone and not context.ask("editor.changed_elsewhere"):
        return {"problems": {}}
    context.offer_undo()
    template = reading.template
    replaced = source["choice"] if _own(context, source) and not as_copy else None
    equal = None if replaced or as_copy else find_entry(context, template)
    choice = equal or add_entry(context, template, replaced)
    put_on_form(context, source["field"], choice, replaced)
    return {"problems": {}, "name": entry_label(context, choice, template)}


def _own(context: Context, source: EditorSource) -> Template | None:
    template = own_sheet(context, source["choice"])
    return template if isinstance(template, Race if source["field"] == "race" else Profession) else None


def _original(context: Context, source: EditorSource) -> Template:
    choice = source["choice"]
    if source["field"] != "race":
        is_bundled = choice in bundled.profession_names()
        return as_own(bundled.profession(choice)) if is_bundled else _own(context, source) or Profession("")
    if choice in bundled.race_names():
        sex = "k" if source.get("sex") == "k" else "m"
        return bundled.race(choice, sex)._replace(origin="", like=choice, sex=sex)
    return _own(context, source) or Race("")


def _draft(context: Context, template: Template) -> EditorDraft:
    def column(prefix: str, cells: Iterable[Cell]) -> dict[str, str]:
        return {f"{prefix}{index}": "" if cell == Cell() else str(cell) for index, cell in enumerate(cells)}

    draft = {"name": wording(context).name(template.name)}
    draft |= column("attribute", template.attributes) | column("resistance", template.resistances)
    if isinstance(template, Profession):
        proficiencies = column("proficiency", (template.minimum, template.bonus))
        return draft | proficiencies | column("gain", template.advancement)
    draft |= {"like": template.like, "sex": template.sex}
    weapons = (*template.weapons, *[WeaponLine("")] * (WEAPONS - len(template.weapons)))
    draft |= {f"weapon{index}": wording(context).name(weapon.name) for index, weapon in enumerate(weapons)}
    return draft | column("bonus", (weapon.bonus for weapon in weapons))


class _Reading:
    """A draft's template, and the problem of each field that a file could not hold."""

    def __init__(self, context: Context, source: EditorSource, draft: EditorDraft) -> None:
        self._draft = draft
        self.problems: dict[str, Refusal] = {}
        original = _original(context, source)
        names = [original.name, *(weapon.name for weapon in getattr(original, "weapons", ()))]
        # A name that is left as it was shown stays Polish, and so goes on following the page's language.
        self._untranslated = {wording(context).name(name): name for name in names}
        name = self._name("name")
        self._attempt("name", check_name, name)
        common = self._cells("attribute", len(ATTRIBUTES)), self._cells("resistance", len(RESISTANCES))
        self.template: Template
        if isinstance(original, Race):
            like = self._text("like") if self._text("like") in bundled.race_names() else ""
            sex = self._text("sex") if like and self._text("sex") in bundled.SEXES else ""
            self.template = Race(name, *common, self._weapons(), like=like, sex=sex)
        else:
            minimum, bonus = self._cells("proficiency", 2)
            self.template = Profession(name, *common, minimum, bonus, self._cells("gain", len(ADVANCEMENT)))

    def reply(self) -> EditorReply:
        return {"problems": {field: Report.of(refusal).view() for field, refusal in self.problems.items()}}

    def _text(self, field: str) -> str:
        return " ".join(unicodedata.normalize("NFC", self._draft.get(field, "")).split())

    def _name(self, field: str) -> str:
        text = self._text(field)
        return self._untranslated.get(text, text)

    def _attempt(self, field: str, read: Callable[[Value], Cell | None], value: Value) -> Cell:
        try:
            return read(value) or Cell()
        except Refusal as refusal:
            self.problems[field] = refusal
            return Cell()

    def _cells(self, prefix: str, count: int) -> tuple[Cell, ...]:
        fields = [f"{prefix}{index}" for index in range(count)]
        return tuple(self._attempt(field, _read_cell, self._text(field)) for field in fields)

    def _weapons(self) -> tuple[WeaponLine, ...]:
        weapons = []
        for index, bonus in enumerate(self._cells("bonus", WEAPONS)):
            weapon = WeaponLine(self._name(f"weapon{index}"), bonus)
            if weapon != WeaponLine(""):
                self._attempt(f"weapon{index}", check_weapon, weapon)
                weapons.append(weapon)
        return tuple(weapons)


def _read_cell(text: str) -> Cell:
    """Says more than a file's reader would about what people try first."""
    if re.match("[-−–] ?[0-9kKdD]", text):
        raise Refusal("editor.negative", found=text[:40])
    if re.fullmatch(r"(?i)(?!1[kd][0-9]+$)[0-9]+ ?\+? ?[kd][0-9]+.*|[kd][0-9]+ ?[-+].*", text):
        raise Refusal("editor.compound", found=text[:40])
    return parse_cell(text)
