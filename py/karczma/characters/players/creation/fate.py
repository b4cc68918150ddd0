"""Flaws and gifts (KG 34-40)."""

from collections.abc import Sequence
from itertools import count

from karczma.characters.players.creation.effects import apply_effects
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import NONE, Row
from karczma.characters.players.numbers import Dice
from karczma.characters.players.tables import TableRow, row_for, table
from karczma.characters.profile import INVENTED, Feature
from karczma.characters.templates import MAX_NAME_LENGTH

# In percent, for the first and each further one. The last goes on.
CHANCES = {"flaw": (20, 15, 10, 5), "gift": (10, 5)}
MAX_FEATURES = 10


def roll_fate(progress: Progress) -> None:
    flaws = _features(progress, "flaw")
    progress.profile = progress.profile._replace(flaws=flaws, gifts=_features(progress, "gift"))


def _features(progress: Progress, kind: str) -> tuple[Feature, ...]:
    features: list[Feature] = []
    entries = {_name(entry): entry for entry in table(f"{kind}s") if entry["result"] != "roll_again"}
    for place in range(MAX_FEATURES):
        percent = CHANCES[kind][min(place, len(CHANCES[kind]) - 1)]
        row = progress.row(f"{kind}{place}", kind, str(percent))
        taken = [feature.name for feature in features]
        open_names = [name for name in entries if name not in taken or name in INVENTED]
        row.result = name = row.chosen([NONE, *open_names]) or _rolled(
            row, percent, table(f"{kind}s"), open_names
        )
        if name is None or name == NONE:
            break
        row.effects = apply_effects(progress, row, entries[name]["effect"], name)
        if name in INVENTED:
            words = progress.row(f"{kind}{place}.words", "invented", kind)
            words.is_optional = True
            words.result = name = words.chosen_words(MAX_NAME_LENGTH) or name
        features.append(Feature(name, row.effects))
    return tuple(features)


def _name(entry: TableRow) -> str:
    return entry["name"] or entry["result"]


def _rolled(row: Row, percent: int, entries: Sequence[TableRow], open_names: Sequence[str]) -> str | None:
    """One that the character has already is rolled again."""
    test = row.roll("test", Dice(100))
    if test is None or test > percent:
        return None if test is None else NONE
    for attempt in count():
        roll = row.roll(f"which{attempt}", Dice(100))
        if roll is None:
            break
        if (name := _name(row_for(entries, roll))) in open_names:
            return name
        row.rolls[-1] = row.rolls[-1]._replace(dropped=True)
    return None
