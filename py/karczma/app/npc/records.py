"""What the generator stores, within a budget that always leaves the games their room."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, cast

from karczma.app.npc.constants import FILE_MODES, FIRST_FORM, MODES, RULE_SETS, SEXES, VIEWS
from karczma.app.store import Kind, Store
from karczma.characters.cells import PREMIUM, SIDES
from karczma.characters.character import Character
from karczma.characters.generation.rolling import ALL_PICKS, KeptRolls
from karczma.characters.rulebook import FIRST, LATEST, Rulebook, rulebook
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.characters.storage.release_1 import MAX_PREMIUM_ROLL
from karczma.characters.storage.templates import pack_sheet, unpack_sheet
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

# In characters of storage: the roster with the library, and the output.
ROSTER_BUDGET = 3_200_000
OUTPUT_BUDGET = 280_000
MAX_GROUP = 1000

FORM_SLOTS = (0, 1)

# The form's fields, as they were typed: a wrong number is kept and pointed out, not lost.
Form: TypeAlias = Mapping[str, str | bool]
BLANK_FORM: Form = {**FIRST_FORM, "race": "", "sex": "m", "profession0": "", "active0": False}
_CHOICES = {"sex": SEXES, "rules": RULE_SETS, "mode": MODES, "view": VIEWS, "file_mode": FILE_MODES}


def read_form(data: Untrusted, base: Form = BLANK_FORM) -> Form:
    """The fields that are given, over those of `base`."""
    form = dict(base)
    for name, default in BLANK_FORM.items():
        field = data[name]
        # Release 1 had a view for fights, which now have a page of their own.
        if field.missing or (name, field.raw) == ("view", "fight"):
            continue
        if name in _CHOICES:
            form[name] = field.choice(_CHOICES[name])
        else:
            form[name] = field.flag() if isinstance(default, bool) else field.text(MAX_SEED_LENGTH)
    return form


def _read_kept(data: Untrusted) -> KeptRolls:
    highest: dict[str, int] = {die: MAX_PREMIUM_ROLL if die == PREMIUM else SIDES[die] for die in SIDES}
    rolls = {
        key[:40]: roll.integer(1, highest.get(key.rpartition(":")[2], 0))
        for key, roll in data["rolls"].fields(1000).items()
    }
    picks = {}
    for name in ALL_PICKS:
        pick = data["picks"][name]
        if isinstance(pick.raw, float | int) and 0 <= pick.raw < 1:
            picks[name] = float(pick.raw)
        elif not pick.missing:
            raise pick.invalid()
    return KeptRolls(rolls, picks)


class Recipe(NamedTuple):
    """A click that can be repeated anywhere: Losuj or Ustawione, on a form with a seed and bundled data."""

    action: str
    form: Form
    book: Rulebook = LATEST


def read_recipe(data: Untrusted) -> Recipe:
    """Release 1's name neither their edition nor their rule set."""
    book = rulebook(data["edition"].default(1).integer(1, 2**31))
    form = read_form(data["form"])
    if book == FIRST:
        form = {**form, "rules": "simple"}
    return Recipe(data["action"].choice(("roll", "weighted")), form, book)


def write_recipe(recipe: Recipe) -> Json:
    return {"action": recipe.action, "form": recipe.form, "edition": recipe.book.edition}


class Party(NamedTuple):
    """The output, or a group of the roster. A member's number stays the same while others come and go."""

    name: str = ""
    members: Mapping[int, Character] = MappingProxyType({})
    next_number: int = 0
    # How many more the output held than could be stored.
    unstored: int = 0
    # What made the output, for as long as it is untouched.
    recipe: Recipe | None = None
    # Of the output: the request that last changed it, and the members worked on by hand since they were made.
    mark: str = ""
    edited: frozenset[int] = frozenset()
    # Of a group: when it was made, which decides who keeps a name that two have.
    created: str = ""

    def joined(self, characters: Iterable[Character]) -> "Party":
        added = dict(enumerate(characters, self.next_number))
        return self._replace(members={**self.members, **added}, next_number=self.next_number + len(added))


def _read_party(data: Untrusted) -> Party:
    characters = unpack_characters(data["characters"], MAX_GROUP)
    next_number = data["next"].integer(0, 2**53)
    numbers = [number.integer(0, next_number - 1) for number in data["numbers"].items(MAX_GROUP)]
    if not len(characters) == len(numbers) == len(set(numbers)):
        raise data["numbers"].invalid()
    members = dict(zip(numbers, characters, strict=True))
    name, unstored = data["name"].text(MAX_NAME_LENGTH), data["unstored"].integer(0, 2**31)
    recipe = None if data["recipe"].missing else read_recipe(data["recipe"])
    mark, created = (data[key].default("").text(100) for key in ("mark", "created"))
    # Release 1 kept no such list.
    noted: Json = [] if mark or name else [number for number in numbers if members[number].note]
    edited = frozenset(one.integer(0, 2**53) for one in data["edited"].default(noted).items(MAX_GROUP))
    return Party(name, members, next_number, unstored, recipe, mark, edited, created)


def _write_party(party: Party) -> Json:
    edited = sorted(party.edited.intersection(party.members))
    optional: dict[str, Json] = {"mark": party.mark, "edited": edited, "created": party.created}
    return {
        **{key: value for key, value in optional.items() if value},
        "name": party.name,
        "numbers": list(party.members),
        "next": party.next_number,
        "unstored": party.unstored,
        "recipe": party.recipe and write_recipe(party.recipe),
        "characters": pack_characters(party.members.values()),
    }


def roster_size(store: Store) -> int:
    return store.size("npc.group/") + store.size("npc.sheet/")


def _admit_to_roster(store: Store, key: str, text: str) -> None:
    growth = len(text) - len(store.texts[key]) if key in store.texts else len(key) + len(text)
    if growth > 0 and roster_size(store) + growth > ROSTER_BUDGET:
        raise Refusal("npc.roster_full")


def _admit_output(store: Store, key: str, text: str) -> None:
    if key != OUTPUT.name or len(text) > OUTPUT_BUDGET:
        raise Refusal("npc.roster_full")


# Version 2 holds its characters in another form, and their reader tells the two apart.
_PARTY_MIGRATIONS = {1: lambda data: cast("Json", data.raw)}

FORM: Kind[Form] = Kind("npc.form", read_form, dict, incidental=True)
KEPT = Kind(
    "npc.kept", _read_kept, lambda kept: {"rolls": {**kept.rolls}, "picks": {**kept.picks}}, incidental=True
)
OUTPUT = Kind(
    "npc.output",
    _read_party,
    _write_party,
    version=2,
    migrations=_PARTY_MIGRATIONS,
    replace_question=lambda ours, _: "npc.output_import" if ours.edited else None,
    admit=_admit_output,
    label="npc.label.output",
)
GROUP = Kind(
    "npc.group",
    _read_party,
    _write_party,
    version=2,
    migrations=_PARTY_MIGRATIONS,
    on_clash="both",
    admit=_admit_to_roster,
    label="npc.label.groups",
)
SHEET = Kind(
    "npc.sheet", unpack_sheet, pack_sheet, on_clash="both", admit=_admit_to_roster, label="npc.label.library"
)

# The user's own races and professions come first, so that a backup too large for the roster never drops them.
KINDS: tuple[Kind[Any], ...] = (SHEET, GROUP, OUTPUT, FORM, KEPT)
