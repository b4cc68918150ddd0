"""The form's buttons. Each answers with the whole page's view, at the `page` of characters asked for."""

from karczma.app.context import Context, Job, operation
from karczma.app.npc.form import FormReading, change_form, choose, current_form
from karczma.app.npc.parties import THE_OUTPUT, change_party, check_room, load_party, party_id_of, undo_change
from karczma.app.npc.records import KEPT, Party
from karczma.app.npc.views import PAGE_SIZES, desk_view, wanted_page
from karczma.npc.rolling import Fresh, Kept, Roller, Updated, Weighted
from karczma.untrusted import Json, Untrusted


@operation
def show(context: Context, args: Untrusted) -> Json:
    """Also takes `changes`: the fields of the form that the user has just set."""
    if args["changes"].raw:
        change_form(context, args["changes"])
    return desk_view(context, wanted_page(args))


@operation
def roll(context: Context, args: Untrusted) -> Job:
    """Nothing changes until the last character is made, so cancelling loses nothing."""
    form = current_form(context)
    reading, mode = FormReading(context, form), str(form["mode"])
    seed = str(form["seed"]).strip() or context.entropy
    kept = context.store.get(KEPT) or Kept()
    action = args["action"].choice(("roll", "update", "weighted"))
    roller: Roller
    if action == "weighted":
        roller = Weighted(reading.order(), seed, kept, reading.weight())
    else:
        roller = (Fresh if action == "roll" else Updated)(reading.order(), seed, kept)
    check_room(THE_OUTPUT, len(_survivors(context, mode).members) + roller.size)
    characters = []
    for character in roller:
        characters.append(character)
        yield len(characters) / roller.size
    survivors = _survivors(context, mode)
    change_party(context, THE_OUTPUT, survivors.joined(characters))
    context.store.put(KEPT, roller.kept)
    choose(context, "group", THE_OUTPUT)
    first_new_page = len(survivors.members) // PAGE_SIZES[str(current_form(context)["view"])]
    return {**desk_view(context, first_new_page), "fresh": survivors.next_number, "made": len(characters)}


def _survivors(context: Context, mode: str) -> Party:
    """What Wyświetlanie leaves of the output."""
    output = load_party(context, THE_OUTPUT)
    if mode == "replace_last":
        return output._replace(members=dict(list(output.members.items())[:-1]))
    return output if mode in ("add", "series_add") else output._replace(members={})


@operation
def clear(context: Context, args: Untrusted) -> Json:
    change_party(context, THE_OUTPUT, load_party(context, THE_OUTPUT)._replace(members={}))
    return desk_view(context, 0)


@operation
def undo(context: Context, args: Untrusted) -> Json:
    undo_change(context, party_id_of(args))
    return desk_view(context, wanted_page(args))
