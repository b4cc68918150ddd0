"""Characters in JSON, as the page and the command line write it, with any edits made in the file."""

from dataclasses import replace

from karczma.app import people
from karczma.app.bundles import is_bundle, merge_bundle
from karczma.app.context import Context, Report
from karczma.app.npc.arguments import one_line
from karczma.app.npc.form import choose
from karczma.app.npc.groups import add_group, find_group, group_headings
from karczma.app.npc.output import MAX_OUTPUT
from karczma.app.npc.records import GROUP, MAX_GROUP
from karczma.app.people_arriving import change_report
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.exports.reading import from_object, listed_objects, matched, record_in
from karczma.characters.ledger.recording import overlaid
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.untrusted import Untrusted


def open_list(context: Context, file_name: str, data: Untrusted) -> Report | None:
    """It is named after the file, and split if one group cannot hold it. Dropping it again adds nothing."""
    objects = listed_objects(data, MAX_OUTPUT)
    if is_bundle(data):
        return _open_export(context, file_name, data, objects)
    return (
        _add_groups(context, file_name, [from_object(one).as_stranger() for one in objects])
        if objects
        else None
    )


def _open_export(context: Context, file_name: str, bundle: Untrusted, objects: list[Untrusted]) -> Report:
    """The page's own file: its records, and then whatever was edited in the plain list beside them."""
    report, changes, added = merge_bundle(context, bundle), [], []
    carried, records = _members_in(bundle), [record_in(one) for one in objects]
    # In the files of releases 1 and 2, the list has no records to say who is who.
    originals = records if any(records) else matched(objects, [one for one in carried.values() if one])
    for one, printed in zip(objects, originals, strict=True):
        edited, current = from_object(one, printed), printed and people.find(context, printed.id)
        if printed and current and (after := overlaid(current, printed, edited)) != current:
            changes.append(change_report(context, current, people.put(context, after)))
        elif not current and edited.id not in carried:
            added.append(edited.as_stranger())
    if added and _add_groups(context, file_name, added).values:
        changes.append(Report("people.label", {"count": len(added)}))
    return replace(report, key="files.merged", details=(*report.details, *changes)) if changes else report


def _members_in(bundle: Untrusted) -> dict[str, Character | None]:
    records = bundle["records"].fields(MAX_OUTPUT).items()
    groups = (
        GROUP.unwrap(one, key.partition("/")[2]) for key, one in records if key.startswith(f"{GROUP.name}/")
    )
    return {key: one for group in groups for key, one in group.members.items()}


def _add_groups(context: Context, file_name: str, characters: list[Character]) -> Report:
    stem = one_line(file_name.rpartition(".")[0] or file_name, MAX_NAME_LENGTH - 3)
    name, added = stem or wording(context).say("npc.imported_group"), []
    for start in range(0, len(characters), MAX_GROUP):
        part = characters[start : start + MAX_GROUP]
        part_name = f"{name} {start // MAX_GROUP + 1}" if len(characters) > MAX_GROUP else name
        if find_group(context, part_name, part) is None:
            added.append(add_group(context, part_name, part))
    if not added:
        return Report("files.nothing_new", {}, "#/npc")
    choose(context, "group", added[0])
    key = "npc.imported" if len(added) == 1 else "npc.imported_split"
    return Report(key, {"count": len(characters), "name": group_headings(context)[added[0]].name}, "#/npc")
