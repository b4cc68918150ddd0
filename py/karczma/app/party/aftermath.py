"""What the end of a fight leaves to the party that fought it: a line in the journal, and loot."""

from collections import Counter

from karczma.app.context import Context
from karczma.app.party import chronicle
from karczma.app.party.records import MAX_HOLDERS, SEAT, Entry
from karczma.app.party.seating import load_party, party_of, put_party, seat
from karczma.fight.state import Fight

_FOES_NAMED = 6


def follow_ending(context: Context, fight: Fight) -> None:
    """When a fight has ended, or its ending has been taken back by an undo or by loading a save."""
    everyone = [one for one in fight.participants if not one.dismissed]
    party_id = party_of(context, [one.person for one in everyone])
    if party_id is None:
        return
    party = load_party(context, party_id)
    our_sides = {one.first_side for one in everyone if one.person in party.ids}
    foes = [one for one in everyone if one.side not in our_sides and one.person not in party.ids]
    fought = {one.person for one in foes}
    loot = [person for person in party.loot if person not in fought]
    chronicle.withdraw(context, party_id, fight.seed)
    if fight.ended:
        loot += [one.person for one in foes if not one.gone and not one.standing]
        counts = Counter(one.fighter.name for one in foes).most_common()
        names = [f"{name} × {count}" if count > 1 else name for name, count in counts]
        names = [*names[:_FOES_NAMED], *["…"] * (len(names) > _FOES_NAMED)] or ["–"]
        earned = sum(one.totals.experience for one in everyone if one.person in party.ids)
        about = chronicle.id_about(context, fight.seed)
        chronicle.add_entry(
            context,
            party_id,
            Entry(about, 0, party.moment, "fight", fight.name, tuple(names), fight.round, earned),
        )
        context.store.put(SEAT, seat(context)._replace(party=party_id))
    put_party(context, party_id, party._replace(loot=tuple(loot[-MAX_HOLDERS:])))
