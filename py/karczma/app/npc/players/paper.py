"""A character typed in from a paper sheet. The page holds the fields' texts until they are sent."""

from typing import Annotated, NotRequired, TypeAlias, TypedDict

from karczma.app.context import Context, Report, ReportView, operation
from karczma.app.npc.cards import CharacterView, character_view
from karczma.app.npc.constants import GearSlot
from karczma.app.npc.library import Options, options, own_sheet
from karczma.app.npc.players.keeping import (
    GroupChoice,
    KeptPlayer,
    group_choice,
    group_name,
    house_rules,
    keep_player,
)
from karczma.app.wording import wording
from karczma.characters.editing import figure_values
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import SLOTS
from karczma.characters.players.tables import ALIGNMENTS, gods
from karczma.characters.players.typed import MAX_PROFICIENCIES, TypedSheet
from karczma.characters.players.words import alignment_words
from karczma.errors import Refusal
from karczma.shapes import Limit

# Well past any field's own limit, so that a pasted text is refused beside its field.
MAX_FIELD_LENGTH = 10_000

PaperFields: TypeAlias = dict[str, Annotated[str, Limit(MAX_FIELD_LENGTH)]]


class PaperLists(TypedDict):
    """What the fields offer."""

    options: Options
    alignments: list[tuple[str, str]]
    gods: list[str]
    weaponGroups: list[str]
    gear: dict[GearSlot, list[str]]
    groups: GroupChoice
    maxProficiencies: int
    maxLength: int


class PaperReply(TypedDict):
    problems: dict[str, ReportView]
    # What each figure comes to, by its field.
    figures: dict[str, int]
    member: CharacterView
    kept: NotRequired[KeptPlayer]


@operation
def lists(context: Context) -> PaperLists:
    words = wording(context)
    return {
        "options": options(context),
        "alignments": [(code, alignment_words(words, code)) for code in ALIGNMENTS],
        "gods": [words.name(name) for name in gods()],
        "weaponGroups": [words.name(group) for group in catalogue.weapon_groups()],
        "gear": {slot: [words.item(item) for item in catalogue.items(slot)] for slot in SLOTS},
        "groups": group_choice(context),
        "maxProficiencies": MAX_PROFICIENCIES,
        "maxLength": MAX_FIELD_LENGTH,
    }


def _read(context: Context, fields: PaperFields) -> TypedSheet:
    choices = (fields.get(name, "") for name in ("race", "profession0", "profession1"))
    own = {choice: template for choice in choices if (template := own_sheet(context, choice))}
    sheet = TypedSheet(fields, own, house_rules(context))
    try:
        group_name(context, fields.get("group", ""))
    except Refusal as refusal:
        sheet.problems["group"] = refusal
    return sheet


def _reply(context: Context, sheet: TypedSheet) -> PaperReply:
    values = figure_values(sheet.character)
    return {
        "problems": {field: Report.of(refusal).view() for field, refusal in sheet.problems.items()},
        "figures": values | {field: values[figure] for figure, field in sheet.line_fields.items()},
        "member": character_view(context, sheet.character),
    }


@operation
def check(context: Context, fields: PaperFields) -> PaperReply:
    return _reply(context, _read(context, fields))


@operation
def keep(context: Context, fields: PaperFields) -> PaperReply:
    sheet = _read(context, fields)
    if sheet.problems:
        return _reply(context, sheet)
    context.offer_undo()
    return {**_reply(context, sheet), "kept": keep_player(context, sheet.character, fields.get("group", ""))}
