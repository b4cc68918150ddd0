"""A dropped race or profession file goes to the library, and into its slot on the form."""

from dataclasses import dataclass, field

from karczma.app.context import Context, Report
from karczma.app.npc.form import HOLDERS, change_form, current_form
from karczma.app.npc.library import add_entry, entry_label, find_entry, namesakes
from karczma.app.npc.records import FORM
from karczma.characters.files.opening import read_sheet
from karczma.characters.templates import Race, Template
from karczma.untrusted import Untrusted

PROFESSION_FIELDS = ("profession0", "profession1")


@dataclass
class _Drop:
    """What the files dropped together have done so far: two professions fill both slots."""

    request: str = ""
    profession_field: str = ""
    choices: list[str] = field(default_factory=list)


def open_file(context: Context, name: str, data: bytes, target: str | None) -> Report:
    template, notices = read_sheet(data)
    warnings = tuple(Report(code, {"line": line, "found": found}) for code, line, found in notices)
    drop = context.remembered(_Drop)
    if drop.request != context.entropy:
        drop.request, drop.profession_field, drop.choices = context.entropy, "", []
    form_field = "race" if isinstance(template, Race) else _profession_field(drop, target)
    choice, replaced = find_entry(context, template), None
    if choice is None:
        replaced = _entry_to_replace(context, template, form_field, drop)
        choice = add_entry(context, template, replaced)
    put_on_form(context, form_field, choice, replaced)
    drop.choices.append(choice)
    label = entry_label(context, choice, template)
    return Report(f"npc.loaded.{form_field}", {"name": label}, "#/npc", warnings)


def put_on_form(context: Context, form_field: str, choice: str, replaced: str | None = None) -> None:
    """The other profession's slot may hold the replaced entry too, and stays switched as it was."""
    changes: dict[str, str | bool] = {form_field: choice}
    stored = context.store.get(FORM) or {}
    for other, slot in HOLDERS.items():
        if replaced and other != form_field and stored.get(other) == replaced:
            changes |= {other: choice, f"active{slot}": stored[f"active{slot}"]}
    change_form(context, Untrusted(changes))


def _entry_to_replace(context: Context, template: Template, form_field: str, drop: _Drop) -> str | None:
    """A file with the name of an entry is most often that entry, edited. The user is asked."""
    earlier = [choice for choice in namesakes(context, template) if choice not in drop.choices]
    if not earlier:
        return None
    in_use = str(current_form(context)[form_field])
    choice = in_use if in_use in earlier else earlier[0]
    return choice if context.ask("editor.namesake", name=entry_label(context, choice, template)) else None


def _profession_field(drop: _Drop, target: str | None) -> str:
    if drop.profession_field:
        drop.profession_field = PROFESSION_FIELDS[drop.profession_field == PROFESSION_FIELDS[0]]
    else:
        drop.profession_field = target if target in PROFESSION_FIELDS else PROFESSION_FIELDS[0]
    return drop.profession_field
