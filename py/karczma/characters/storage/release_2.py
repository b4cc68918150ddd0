"""Release 2 kept a player's profile, a monster's nature and a role in untyped `details`. This never changes."""

from contextlib import suppress
from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.character import Character
from karczma.characters.effects import Effect, Operation
from karczma.characters.gear.items import DAMAGE_TYPES, Count, Name
from karczma.characters.nature import Nature
from karczma.characters.profile import Feature, Profile
from karczma.errors import Refusal
from karczma.shapes import Limit, read
from karczma.untrusted import Json, Untrusted

_Feature: TypeAlias = tuple[str, tuple[tuple[Name, Operation, int], ...], int]
_Attack: TypeAlias = Annotated[tuple[tuple[Name, Name], ...], Limit(20)]
_FEATURES = ("flaws", "gifts", "trades")
_NATURE = ("takes", "unliving", "harmed_by", "antimagic", "breathes_fire", "spare_weapon")


class _Details(NamedTuple):
    player: int = 0
    purse: Count = 0
    role: Name = ""


def with_details(character: Character, data: Untrusted) -> Character:
    details, profile = read(_Details, data), None
    if details.player:
        plain = {name: field.raw for name, field in data.fields(100).items() if name not in _FEATURES}
        profile = read(Profile, Untrusted(plain, data.path))._replace(
            flaws=_features(data["flaws"]), gifts=_features(data["gifts"]), trades=_features(data["trades"])
        )
    nature = None if data["monster"].missing else _nature(data["monster"])
    return character._replace(purse=details.purse, role=details.role, profile=profile, nature=nature)


def _features(data: Untrusted) -> tuple[Feature, ...]:
    """As in release 2, those of the wrong shape read as absent."""
    rows = []
    for row in data.default([]).items(1000):
        with suppress(Refusal):
            rows.append(read(_Feature, row))
    return tuple(
        Feature(name, tuple(Effect(target, amount, operation=sign) for target, sign, amount in effects), rank)
        for name, effects, rank in rows
    )


def _nature(data: Untrusted) -> Nature:
    creature, template, attacks, *rest = data.items(3 + len(_NATURE), at_least=3 + len(_NATURE))
    fields = {name: field.raw for name, field in zip(_NATURE, rest, strict=True)}
    try:
        fields["attacks"] = [_attack(dict(row)) for row in read(tuple[_Attack, ...], attacks)]
    except (KeyError, ValueError):
        raise attacks.invalid() from None
    return read(Nature, Untrusted({**fields, "creature": creature.raw, "template": template.raw}, data.path))


def _attack(row: dict[str, str]) -> Json:
    weapon: dict[str, Json] = {
        "name": row["attack"],
        "group": row["attack"],
        "damage": [(kind, int(row[kind])) for kind in DAMAGE_TYPES if kind in row],
        **{name: int(row[name]) for name in ("defence", "delay", "attacks")},
    }
    marks = {"together": row["same_round"] == "1", "poison": row["poison"] == "1"}
    return {"weapon": weapon, "bonus": int(row["BG_bonus"]), "limbs": int(row["limbs"]), **marks}
