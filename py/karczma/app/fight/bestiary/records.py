"""The user's own creatures: one record each, in the columns of the bestiary's tables."""

from karczma.app.store import Kind
from karczma.characters.nature import MAX_ATTACKS
from karczma.fight.bestiary.entries import MAX_NAME, Source, read_entry
from karczma.untrusted import Json, Untrusted

MAX_COLUMNS = 60


def _fields(data: Untrusted) -> dict[str, str]:
    fields = data.fields(MAX_COLUMNS)
    if any(len(column) > MAX_NAME for column in fields):
        raise data.invalid()
    return {column: text.text(MAX_NAME) for column, text in fields.items()}


def _read(data: Untrusted) -> Source:
    attacks = [_fields(attack) for attack in data["attacks"].items(MAX_ATTACKS)]
    source = Source(data["like"].text(MAX_NAME), _fields(data["fields"]), attacks)
    read_entry(source)
    return source


def _write(source: Source) -> Json:
    return source._asdict()


CREATURE = Kind("fight.creature", _read, _write, on_clash="both", label="bestiary.records")
