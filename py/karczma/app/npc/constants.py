"""Names and limits that the generator's page shares with Python."""

from typing import Literal, TypeAlias, get_args

from karczma.characters import character, templates
from karczma.characters.figures import plan
from karczma.characters.gear import items
from karczma.dice.chance import MAX_SEED_LENGTH

Action: TypeAlias = Literal["roll", "update", "weighted"]
PresetName: TypeAlias = Literal["tavern", "patrol", "caravan"]
GearSlot: TypeAlias = items.Slot
ExportFormat: TypeAlias = Literal["text", "md", "csv", "json"]

ATTRIBUTES = templates.ATTRIBUTES
TRADE = templates.TRADE
SLOTS = items.SLOTS
RULE_SETS = plan.RULE_SETS
PRESETS = get_args(PresetName)

MAX_NAME_LENGTH = templates.MAX_NAME_LENGTH
MAX_NOTE_LENGTH = character.MAX_NOTE_LENGTH
MAX_TRAIT_LENGTH = character.MAX_TRAIT_LENGTH
MAX_FIELD_LENGTH = MAX_SEED_LENGTH
MAX_APPENDED_BYTES = 16 * 2**20

SEXES = ("m", "k", "any")
SERIES_MODES = ("series", "series_add")
MODES = ("single", "add", "replace_last", *SERIES_MODES)
VIEWS = ("cards", "sheets", "table", "text")
FILE_MODES = ("replace", "append")

# The form's fields on a first visit, when the first Losuj should already show a person.
FIRST_FORM: dict[str, str | bool] = {
    "race": "any",
    "sex": "any",
    **{"profession0": "any", "active0": True, "profession1": "", "active1": False},
    **{
        f"{name}{slot}": text
        for slot in (0, 1)
        for name, text in {"level": "0", "upto": "", "start": "0", "step": "1", "stop": "0"}.items()
    },
    "copies": "1",
    "weight": "50",
    "mode": "single",
    "seed": "",
    "rules": "book",
    "premium_everywhere": False,
    "round_up": False,
    "view": "cards",
    "file_mode": "replace",
    # The group on show; none means the output.
    "group": "",
}
