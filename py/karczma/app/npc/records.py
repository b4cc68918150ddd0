"""What the generator stores, within a budget that always leaves the games their room."""

from collections.abc import Container, Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, cast

from karczma.app.departures import Departures, combined, remaining
from karczma.app.npc.constants import FILE_MODES, FIRST_FORM, MODES, RULE_SETS, SEXES, VIEWS
from karczma.app.shell.constants import PERSON_KIND
from karczma.app.store import Kind, Store, fingerprint
from karczma.characters.cells import PREMIUM, SIDES
from karczma.characters.character import Character
from karczma.characters.generation.rolling import ALL_PICKS, KeptRolls
from karczma.characters.ledger.fields import short_hash
from karczma.characters.rulebook import FIRST, LATEST, Rulebook, rulebook
from karczma.characters.storage.ids import ID, read_ids, write_ids
from karczma.characters.storage.packing import pack_characters, pack_rows, unpack_character, unpack_characters
from karczma.characters.storage.release_1 import MAX_PREMIUM_ROLL
from karczma.characters.storage.templates import pack_sheet, unpack_sheet
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.shapes import read
from karczma.untrusted import Json, Untrusted

# In characters of storage: the roster with the library, and the output.
ROSTER_BUDGET = 3_400_000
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


class Group(NamedTuple):
    """A group of the roster, or the output."""

    name: str = ""
    # By id, as they were when they joined; None for one who had a record of their own by then.
    members: Mapping[str, Character | None] = MappingProxyType({})
    # When it was made, which decides who keeps a name that two have, and when it was last given its name.
    created: str = ""
    named: str = ""
    departures: Departures = ()
    # Of the output: how many more it held than could be stored, what made it, the request that last changed it,
    # and those who came to it with work done on them.
    unstored: int = 0
    recipe: Recipe | None = None
    mark: str = ""
    edited: frozenset[str] = frozenset()

    def joined(self, characters: Iterable[Character]) -> "Group":
        new = {
            one.id: None if one.ledger.accounts else one for one in characters if one.id not in self.members
        }
        return self._replace(members={**self.members, **new})

    def without(self, ids: Container[str]) -> "Group":
        return self._replace(members={key: one for key, one in self.members.items() if key not in ids})


def old_batch(group_id: str) -> str:
    """Of those who were in the group before people had ids."""
    return group_id if ID.fullmatch(f"{group_id}.0") else fingerprint(group_id)


def _read_group(data: Untrusted) -> Group:
    name, unstored = data["name"].text(MAX_NAME_LENGTH), data["unstored"].default(0).integer(0, 2**31)
    recipe = None if data["recipe"].missing else read_recipe(data["recipe"])
    created, named, mark = (data[key].default("").text(100) for key in ("created", "named", "mark"))
    members, edited = _read_numbered(data) if data["ids"].missing else _read_members(data)
    departures = read(Departures, data["departures"].default([]))
    return Group(name, members, created, named, departures, unstored, recipe, mark, frozenset(edited))


def _read_members(data: Untrusted) -> tuple[dict[str, Character | None], list[str]]:
    ids, apart, edited = (read_ids(data[key].default(""), MAX_GROUP) for key in ("ids", "apart", "edited"))
    members: dict[str, Character | None] = dict.fromkeys(ids)
    packed = sorted(members.keys() - apart, key={one: place for place, one in enumerate(ids)}.__getitem__)
    return members | {one.id: one for one in unpack_characters(data["characters"], MAX_GROUP, packed)}, edited


def _read_numbered(data: Untrusted) -> tuple[dict[str, Character | None], list[str]]:
    """Releases 1 and 2 numbered a group's members. Two devices may have given a number to different people, so
    two letters of the id come from their dice. `_identified` puts the group's own id before it."""
    characters = unpack_characters(data["characters"], MAX_GROUP)
    numbers = [number.integer(0, 2**53) for number in data["numbers"].items(MAX_GROUP)]
    if not len(characters) == len(numbers) == len(set(numbers)):
        raise data["numbers"].invalid()
    ids = {
        number: f".{number}{short_hash(str(sorted(filter(None, one.rolls))), 2)}"
        for number, one in zip(numbers, characters, strict=True)
    }
    # Release 1 kept no such list.
    is_first = data["mark"].missing and not data["name"].raw
    noted = [number for number, one in zip(numbers, characters, strict=True) if one.note and is_first]
    edited = [one.integer(0, 2**53) for one in data["edited"].default(noted).items(MAX_GROUP)]
    return dict(zip(ids.values(), characters, strict=True)), [
        ids[number] for number in edited if number in ids
    ]


def _identified(group: Group, group_id: str) -> Group:
    if not next(iter(group.members), "").startswith("."):
        return group
    batch = old_batch(group_id or f"output-{group.mark}")
    members = {batch + key: one and one._replace(id=batch + key) for key, one in group.members.items()}
    return group._replace(members=members, edited=frozenset(batch + key for key in group.edited))


def _write_group(group: Group) -> Json:
    """The first four fields are its heading, which is read without the rest."""
    optional: dict[str, Json] = {
        "named": group.named,
        "departures": group.departures,
        "apart": write_ids(key for key, one in group.members.items() if one is None),
        "unstored": group.unstored,
        "recipe": group.recipe and write_recipe(group.recipe),
        "mark": group.mark,
        "edited": write_ids(key for key in group.members if key in group.edited),
    }
    return {
        "name": group.name,
        "created": group.created,
        "size": len(group.members),
        "ids": write_ids(group.members),
        **{key: value for key, value in optional.items() if value},
        "characters": pack_rows(filter(None, group.members.values())),
    }


def _merge_groups(*both: Group) -> Group:
    """Everyone who is in either and has not been removed since, under the later name."""
    ours, theirs = both
    departures = combined(ours.departures, theirs.departures)
    lists = (remaining(departures, group.members) for group in both)
    ids = remaining(departures, *sorted(lists, key=lambda listed: (-len(listed), listed)))
    members = {key: (ours if key in ours.members else theirs).members[key] for key in ids}
    if len(members) > MAX_GROUP:
        raise Refusal("npc.group_full", limit=MAX_GROUP)
    # A link's group may have been given a number beside its name, which is no renaming.
    later = max(both, key=lambda group: (group.named, -len(group.name), group.name))
    return Group(later.name, members, min(group.created for group in both), later.named, departures)


def _read_person(data: Untrusted) -> Character:
    read_ids(data["ids"], 1)
    return unpack_character(data)


def roster_size(store: Store) -> int:
    return store.size("npc.group/") + store.size("npc.sheet/")


def _admit_to_roster(store: Store, key: str, text: str) -> None:
    growth = len(text) - len(store.texts[key]) if key in store.texts else len(key) + len(text)
    if growth > 0 and roster_size(store) + growth > ROSTER_BUDGET:
        raise Refusal("npc.roster_full")


def _admit_output(store: Store, key: str, text: str) -> None:
    if key != OUTPUT.name or len(text) > OUTPUT_BUDGET:
        raise Refusal("npc.roster_full")


# The older versions hold their characters in other forms, and the readers tell them apart.
_GROUP_MIGRATIONS = dict.fromkeys((1, 2), lambda data: cast("Json", data.raw))

FORM: Kind[Form] = Kind("npc.form", read_form, dict, incidental=True)
KEPT = Kind(
    "npc.kept", _read_kept, lambda kept: {"rolls": {**kept.rolls}, "picks": {**kept.picks}}, incidental=True
)
# It has no budget: a full roster never refuses a wound.
PERSON = Kind(PERSON_KIND, _read_person, lambda one: pack_characters([one]), label="people.label")
OUTPUT = Kind(
    "npc.output",
    _read_group,
    _write_group,
    version=3,
    migrations=_GROUP_MIGRATIONS,
    identify=_identified,
    replace_question=lambda ours, theirs: (
        "npc.output_import" if ours.members.keys() - theirs.members else None
    ),
    people=lambda output: output.members,
    admit=_admit_output,
    label="npc.label.output",
)
GROUP = Kind(
    "npc.group",
    _read_group,
    _write_group,
    version=3,
    migrations=_GROUP_MIGRATIONS,
    identify=_identified,
    merge=_merge_groups,
    people=lambda group: group.members,
    admit=_admit_to_roster,
    label="npc.label.groups",
)
SHEET = Kind(
    "npc.sheet", unpack_sheet, pack_sheet, on_clash="both", admit=_admit_to_roster, label="npc.label.library"
)

# The user's own races and professions come first, so that a backup too large for the roster never drops them.
KINDS: tuple[Kind[Any], ...] = (SHEET, PERSON, GROUP, OUTPUT, FORM, KEPT)
