"""Named groups, kept between visits."""

from karczma.app.context import Context, operation
from karczma.app.npc.form import choose
from karczma.app.npc.members import one_line
from karczma.app.npc.parties import change_party, check_room, find_member, load_party, party_id_of
from karczma.app.npc.records import GROUP, Party
from karczma.app.npc.views import desk_view, wanted_page
from karczma.errors import Refusal
from karczma.npc.character import Character
from karczma.untrusted import Json, Untrusted


def selection(context: Context, args: Untrusted) -> list[Character]:
    """One `member` of the `party`, or else all of it."""
    if not args["member"].missing:
        return [find_member(context, args)]
    characters = list(load_party(context, party_id_of(args)).members.values())
    if not characters:
        raise Refusal("npc.nobody_here")
    return characters


def _group_name(args: Untrusted) -> str:
    name = one_line(args["name"])
    if not name:
        raise Refusal("npc.group_unnamed")
    return name


@operation
def save(context: Context, args: Untrusted) -> Json:
    """Copy the selection `into` a group, or into a new one with a `name`. A whole party is followed there."""
    characters = selection(context, args)
    group_id = args["into"].default("").text(100)
    if group_id:
        change_party(context, group_id, load_party(context, group_id).joined(characters))
    else:
        group_id = context.entropy
        check_room(group_id, len(characters))
        context.store.put(GROUP, Party(_group_name(args)).joined(characters), group_id)
    if not args["member"].missing:
        return desk_view(context, wanted_page(args))
    choose(context, "group", group_id)
    return desk_view(context, 0)


@operation
def rename(context: Context, args: Untrusted) -> Json:
    group_id = party_id_of(args)
    change_party(context, group_id, load_party(context, group_id)._replace(name=_group_name(args)))
    return desk_view(context, wanted_page(args))


@operation
def heal_all(context: Context, args: Untrusted) -> Json:
    party_id = party_id_of(args)
    party = load_party(context, party_id)
    healed = {number: member._replace(wounds=0) for number, member in party.members.items()}
    change_party(context, party_id, party._replace(members=healed))
    return desk_view(context, wanted_page(args))


@operation
def remove(context: Context, args: Untrusted) -> Json:
    context.offer_undo()
    context.store.delete(GROUP, party_id_of(args))
    return desk_view(context, 0)
