"""Choosing a deal: by difficulty, by custom settings, by the date, or from a link."""

import unicodedata
from collections import Counter
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Annotated, TypedDict, cast

from karczma.app.context import Context, operation
from karczma.app.games.dailies import DAILY_PREFIX, day_of_seed, today
from karczma.app.scoundrel.records import PREFERENCES
from karczma.dice.chance import MAX_SEED_LENGTH, Chance
from karczma.errors import Refusal
from karczma.scoundrel.cards import full_deck
from karczma.scoundrel.notation import format_settings, parse_settings, read_settings
from karczma.scoundrel.scores import Name
from karczma.scoundrel.settings import CUSTOM, DIFFICULTIES, NORMAL, Level, Settings, difficulty_of
from karczma.shapes import Limit, Shape
from karczma.untrusted import Untrusted

# No letters that pass for digits, so that a seed can be read aloud.
_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_SEED_LENGTH = 7


class SettingsFields(TypedDict):
    health: int
    clubs: int
    spades: int
    diamonds: int
    hearts: int
    potion_bonus: bool
    strict_wear: bool


class SetupFields(TypedDict, total=False):
    """`daily`; or `rules` (as a link has them) or `difficulty` with its `custom` settings, and a `seed`."""

    # True for today's deal, or another day.
    daily: bool | str
    rules: str
    difficulty: Level
    custom: Annotated[Untrusted, Shape(SettingsFields)]
    seed: Annotated[str, Limit(10_000)]
    name: Name
    winnable: bool


class DeckView(TypedDict):
    settings: SettingsFields
    cards: int
    monster: int
    weapon: int
    potion: int


class DealView(DeckView):
    rules: str
    seed: str


class Choices(TypedDict):
    """What the new-game form offers, and what was chosen last."""

    levels: dict[str, DeckView]
    custom: DeckView
    difficulty: Level
    name: str


@dataclass(frozen=True)
class Setup:
    settings: Settings
    seed: str

    @property
    def difficulty(self) -> Level:
        return difficulty_of(self.settings)


def fresh_seed(entropy: str) -> str:
    chance = Chance(entropy, "seed")
    return "".join(chance.pick(_SEED_LETTERS) for _ in range(_SEED_LENGTH))


def read_setup(context: Context, fields: SetupFields) -> Setup:
    if daily := fields.get("daily"):
        day = today(context) if daily is True else daily
        if day_of_seed(DAILY_PREFIX + day) is None:
            raise Refusal("scoundrel.no_such_day")
        return Setup(NORMAL, DAILY_PREFIX + day)
    if (rules := fields.get("rules")) is not None:
        settings = DIFFICULTIES.get(cast(Level, rules)) or parse_settings(rules)
    elif (level := fields.get("difficulty", "normal")) == CUSTOM:
        settings = read_settings(fields.get("custom", Untrusted(None, "custom")))
    else:
        settings = DIFFICULTIES[level]
    return Setup(settings, read_seed(context, fields.get("seed", "")))


def read_seed(context: Context, typed: str) -> str:
    """A fresh one if none was typed."""
    seed = unicodedata.normalize("NFC", typed).strip()
    if len(seed) > MAX_SEED_LENGTH:
        raise Refusal("scoundrel.seed_too_long", limit=MAX_SEED_LENGTH)
    return seed or fresh_seed(context.entropy)


@lru_cache(maxsize=8)
def _deck_view(settings: Settings) -> DeckView:
    kinds = Counter(card.kind for card in full_deck(settings))
    return {
        "settings": cast(SettingsFields, asdict(settings)),
        "cards": kinds.total(),
        "monster": kinds["monster"],
        "weapon": kinds["weapon"],
        "potion": kinds["potion"],
    }


def choices_view(context: Context) -> Choices:
    chosen = PREFERENCES.get(context.store)
    return {
        "levels": {name: _deck_view(settings) for name, settings in DIFFICULTIES.items()},
        "custom": _deck_view(chosen.custom),
        "difficulty": chosen.difficulty,
        "name": chosen.name,
    }


@operation
def describe(context: Context, setup: SetupFields) -> DealView:
    """The deck that a setup would deal."""
    read = read_setup(context, setup)
    return {**_deck_view(read.settings), "rules": format_settings(read.settings), "seed": read.seed}
