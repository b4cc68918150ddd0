"""The settings in a save. It counts its classes and its later settings, so both can grow within one version."""

from typing import NamedTuple

from karczma.errors import Refusal
from karczma.maze.heroes.classes import HEROES
from karczma.maze.saves.bits import FLAG, BitReader, BitWriter, Span
from karczma.maze.settings import MAX_PLAYERS, MIN_PLAYERS, HeadStart, HeroStats, Settings


class AddedField(NamedTuple):
    span: Span
    # What the rules were before there was such a setting.
    earlier_value: int


_SMALL = (0, 7)
_COUNT = (0, 15)
_GENERAL = {
    "steps": (1, 4),
    "action_steps": (0, 3),
    "energy_gain": (0, 3),
    "max_energy": _SMALL,
    "max_bonuses": _SMALL,
    "boots_steps": (0, 3),
    "crystal_energy": _SMALL,
    "spikes_damage": (0, 3),
    "shockwave_damage": (0, 3),
    "thief_sight": _SMALL,
    "unlock_round": (1, 4),
    "crumble_round": (2, 63),
    "draw_round": (2, 63),
}
_HEAD_START = {"steps": (-1, 2), "energy": (0, 3)}
_HERO_STATS = {
    "health": (1, 8),
    "swap_cost": _SMALL,
    "rotate_cost": _SMALL,
    "cooldown": (1, 8),
    "power": _SMALL,
}
_VERSION_1_CLASSES = 6
# Append only, both.
_ADDED_GENERAL = {
    "trick_percent": AddedField((0, 100), 15),
    "max_traps": AddedField(_SMALL, 4),
    "sit_clockwise": AddedField(FLAG, False),
    "hunt": AddedField(FLAG, False),
    "fair_chest": AddedField(FLAG, False),
    "no_way_back": AddedField(FLAG, False),
    "omens": AddedField(FLAG, False),
    "portal_crosses": AddedField(FLAG, False),
    "wounds": AddedField(FLAG, True),
    "four_anticlockwise": AddedField(FLAG, False),
}
_ADDED_HERO_STATS: dict[str, AddedField] = {}


def put_settings(out: BitWriter, settings: Settings) -> None:
    for count in (len(_ADDED_GENERAL), len(_ADDED_HERO_STATS), len(settings.heroes)):
        out.put(count, _COUNT)
    out.put_fields(settings, _GENERAL | _spans(_ADDED_GENERAL))
    for seats in settings.head_starts:
        for head_start in seats:
            out.put_fields(head_start, _HEAD_START)
    for name in list(HEROES)[: len(settings.heroes)]:
        out.put_fields(settings.heroes[name], _HERO_STATS | _spans(_ADDED_HERO_STATS))


def take_settings(source: BitReader, version: int) -> Settings:
    general, stats, classes = (
        (0, 0, _VERSION_1_CLASSES) if version == 1 else [source.take(_COUNT) for _ in range(3)]
    )
    if general > len(_ADDED_GENERAL) or stats > len(_ADDED_HERO_STATS) or classes > len(HEROES):
        raise Refusal("maze.save_too_new")
    fields = source.take_fields(_GENERAL)
    fields |= _take_added(source, _ADDED_GENERAL, general)
    fields["head_starts"] = tuple(
        tuple(HeadStart(**source.take_fields(_HEAD_START)) for _ in range(count))
        for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    )
    fields["heroes"] = {
        name: HeroStats(**source.take_fields(_HERO_STATS), **_take_added(source, _ADDED_HERO_STATS, stats))
        for name in list(HEROES)[:classes]
    }
    return Settings(**fields)


def _spans(added: dict[str, AddedField]) -> dict[str, Span]:
    return {name: field.span for name, field in added.items()}


def _take_added(source: BitReader, added: dict[str, AddedField], stored: int) -> dict[str, int]:
    earlier = {name: field.earlier_value for name, field in added.items()}
    return earlier | source.take_fields(dict(list(_spans(added).items())[:stored]))
