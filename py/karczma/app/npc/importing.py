"""A list of characters in JSON, as the command line prints it, becomes a group."""

from karczma.app.context import Context, Report
from karczma.app.npc.arguments import one_line
from karczma.app.npc.cards import wording
from karczma.app.npc.form import choose
from karczma.app.npc.groups import add_group, find_group, group_headings
from karczma.app.npc.output import MAX_OUTPUT
from karczma.app.npc.records import MAX_GROUP
from karczma.characters.exports.reading import from_object, is_character_list
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.untrusted import Untrusted


def open_list(context: Context, file_name: str, data: Untrusted) -> Report | None:
    """It is named after the file, and split if one group cannot hold it. Dropping it again adds nothing."""
    if not is_character_list(data):
        return None
    characters = [from_object(entry) for entry in data.items(MAX_OUTPUT)]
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
