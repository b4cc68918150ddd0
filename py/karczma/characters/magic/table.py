"""What the book's spells do (KG 161-326). The table is read when it is first needed."""

from collections.abc import Mapping
from functools import cache
from itertools import groupby
from typing import Any

from karczma.characters.book.spells import OWN_LIST, Spell, all_spells
from karczma.characters.magic.forms import Form, read_changes
from karczma.characters.rulebook import LATEST
from karczma.errors import Refusal

_RENAMED = {"name": "form", "cost": "PM", "cost_step": "PM_step", "cost_most": "PM_most"}


@cache
def _rows() -> Mapping[str, list[dict[str, str]]]:
    """By the spell's key. They stand in the order of the table of names."""
    spells = groupby(LATEST.table("spells-forms"), lambda row: (row["list"], row["circle"], row["no"]))
    return {spell.key: list(rows) for spell, (_, rows) in zip(all_spells(), spells, strict=True)}


@cache
def _forms(key: str) -> tuple[Form, ...]:
    return tuple(map(_form, _rows()[key]))


def _form(row: Mapping[str, str]) -> Form:
    cells: dict[str, Any] = {field: row.get(_RENAMED.get(field, field)) for field in Form._fields}
    cells |= {field: read_changes(row[field]) for field in ("effect", "saved_effect", "caster_effect")}
    cells |= {"cost_step": int(row["PM_step"] or 0), "needs_skill_over": int(row["UM_over"] or 0)}
    return Form(**cells)


def forms_of(spell: Spell) -> tuple[Form, ...]:
    return spell.forms if spell.spell_list == OWN_LIST else _forms(spell.key)


@cache
def _by_key() -> Mapping[str, Spell]:
    return {spell.key: spell for spell in all_spells()}


def book_spell(key: str) -> Spell:
    if key not in _by_key():
        raise Refusal("magic.no_such_spell")
    return _by_key()[key]
