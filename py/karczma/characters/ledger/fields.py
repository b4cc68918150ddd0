"""A character as amounts, which add up, and as fields, each of which one copy or the other wrote last."""

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from karczma.characters.book.experience import min_experience
from karczma.characters.character import Character, Person
from karczma.characters.effects import Effect
from karczma.characters.gear.items import Gear
from karczma.characters.ledger.accounts import Amounts
from karczma.characters.things.pack import added, held, negated

# These make sense only together.
_JOINT = {
    "figures": ("build", "rolls", "weight", "modifiers", "last_level"),
    "proficiencies": ("learned", "renamed", "tied", "struck"),
}
_SPLIT = ("person", "gear", "spells", "effects", "overwritten")
_NOT_FIELDS = ("id", "ledger", "pack", *Amounts._fields)
_WHOLE = [
    name
    for name in Character._fields
    if name not in (*_SPLIT, *_NOT_FIELDS) and not any(name in names for names in _JOINT.values())
]
_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Field(NamedTuple):
    name: str
    # Which one of several: a slot, a spell, a named effect or a typed figure.
    part: str = ""

    @property
    def mark(self) -> str:
        """What an account calls it."""
        return short_hash(f"{self.name}/{self.part}", 4)


SECRET = Field("secret")


def short_hash(text: str, length: int) -> str:
    number = zlib.crc32(text.encode())
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(length))


def fields_of(character: Character) -> dict[Field, Any]:
    effects: dict[Field, tuple[Effect, ...]] = {}
    for effect in character.effects:
        field = Field("effects", "/".join(effect.name))
        effects[field] = (*effects.get(field, ()), effect)
    return {
        Field("name"): character.person.name,
        Field("body"): character.person[1:],
        **{Field(key): tuple(getattr(character, name) for name in names) for key, names in _JOINT.items()},
        **{Field("gear", slot): item for slot, item in character.gear._asdict().items()},
        **{Field(name): getattr(character, name) for name in _WHOLE},
        **{Field("spells", f"{spell.spell_list}/{spell.name}"): spell for spell in character.spells},
        **{Field("overwritten", figure): value for figure, value in character.overwritten},
        **effects,
    }


def with_fields(character: Character, fields: Mapping[Field, Any]) -> Character:
    """Its pack stays as it is, whatever comes into its slots."""

    def parts(name: str) -> dict[str, Any]:
        return {field.part: value for field, value in fields.items() if field.name == name}

    joint = (zip(names, fields[Field(key)], strict=True) for key, names in _JOINT.items())
    return character._replace(
        person=Person(fields[Field("name")], *fields[Field("body")]),
        gear=Gear(**parts("gear")),
        spells=tuple(parts("spells").values()),
        overwritten=tuple(sorted(parts("overwritten").items())),
        effects=tuple(effect for named in parts("effects").values() for effect in named),
        **{name: value for pairs in joint for name, value in pairs},
        **{name: fields[Field(name)] for name in _WHOLE},
    )


def counted_experience(character: Character) -> int:
    """One whose PD nobody has counted has the least of its level."""
    return min_experience(character.build.level) if character.experience is None else character.experience


def amounts_of(character: Character) -> Amounts:
    things = added(character.pack, held(character.gear))
    return Amounts(
        character.wounds, character.magic_points, counted_experience(character), character.purse, things
    )


def with_amounts(character: Character, amounts: Amounts, counts_experience: bool) -> Character:
    """What would be below 0 and cannot be is hidden in the ledger."""
    hidden = Amounts(max(0, -amounts.wounds), max(0, -amounts.magic_points), max(0, -amounts.experience))
    shown = amounts.plus(hidden)
    return character._replace(
        wounds=shown.wounds,
        magic_points=shown.magic_points,
        experience=shown.experience if counts_experience else None,
        purse=shown.purse,
        pack=added(shown.things, negated(held(character.gear))),
        ledger=character.ledger._replace(hidden=hidden),
    )


def difference(before: Character, after: Character) -> Amounts:
    change = amounts_of(after).minus(amounts_of(before))
    return change._replace(experience=0) if after.experience is None else change
