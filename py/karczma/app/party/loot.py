"""The fallen's things and rolled treasure, in one heap.

A treasure is kept as a person who only owns things, so whatever leaves the heap is an amount like any other:
it is undone, and merged between devices, exactly once.
"""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party.chronicle import add_entry
from karczma.app.party.fields import in_field
from karczma.app.party.records import MAX_HOLDERS, Entry, Id
from karczma.app.party.seating import Picked, found, load_party, party_of, picked, put_party
from karczma.app.party.things import receive, thing_in
from karczma.app.party.together import names_unless_all
from karczma.app.party.words import Done, ThingView, counted, done, thing_view
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.plan import Build, Rules
from karczma.characters.ledger.accounts import Line
from karczma.characters.things import trade
from karczma.characters.things.market import is_remarkable, offer_for
from karczma.characters.things.money import shares
from karczma.characters.things.pack import MAX_COUNT, Pack, added, count_of, negated
from karczma.characters.things.treasure import roll_treasure
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import Between, Limit

_CHEST = "chest"


class LootView(TypedDict):
    things: list[ThingView]
    coins: str
    # What the things would sell for.
    offer: str


def holders(context: Context, party_id: str) -> list[Character]:
    """But for any of the fallen who has been healed since."""
    return [
        one
        for one in found(context, load_party(context, party_id).loot)
        if one.role == _CHEST or one.life <= 0
    ]


def _lootable(holder: Character) -> Pack:
    """Claws and hides are no loot: they have neither price nor weight."""
    return tuple(
        (thing, count)
        for thing, count in trade.owned(holder)
        if count > 0 and (thing.price or thing.weight or count_of(holder.pack, thing))
    )


def heap(context: Context, party_id: str) -> tuple[Pack, int]:
    everyone = holders(context, party_id)
    return added(*map(_lootable, everyone)), sum(max(0, one.purse) for one in everyone)


def _for_sale(things: Pack) -> Pack:
    """Not what has no price, nor what may be worth far more than its price."""
    return tuple((thing, count) for thing, count in things if thing.price and not is_remarkable(thing))


def _offer(things: Pack) -> int:
    return int(sum(offer_for(thing) * count for thing, count in _for_sale(things)))


@operation
def show(context: Context, party: Id) -> LootView:
    words, (things, silver) = wording(context), heap(context, party)
    dearest_first = sorted(things, key=lambda stack: (not is_remarkable(stack[0]), -stack[0].price))
    return {
        "things": [thing_view(words, thing, count) for thing, count in dearest_first],
        "coins": words.money(silver) if silver else "",
        "offer": words.money(_offer(things)) if _offer(things) else "",
    }


@operation
def roll(context: Context, party: Id, code: Annotated[str, Limit(300)]) -> Done:
    with in_field("code"):
        silver, things = roll_treasure(code, Chance(context.entropy))
    if not (silver or things):
        return done(context, "party.treasure_none")
    before = load_party(context, party)
    if len(before.loot) >= MAX_HOLDERS:
        raise Refusal("party.loot_full")
    nobody = Build(None, (), Rules())
    (chest,) = people.keep(
        context, [Character(nobody, (), purse=silver, pack=things, role=_CHEST).rebuilt(nobody, {})]
    )
    put_party(context, party, before._replace(loot=(*before.loot, chest.id)))
    return done(
        context,
        "party.treasure_rolled",
        count=sum(count for _, count in things),
        coins=wording(context).money(silver),
    )


def _take_out(context: Context, party_id: str, things: Pack) -> None:
    for holder in holders(context, party_id):
        there = dict(_lootable(holder))
        taken = tuple((thing, min(count, there[thing])) for thing, count in things if thing in there)
        for thing, count in taken:
            holder = trade.parted(holder, thing, count)
        people.put(context, holder)
        things = added(things, negated(taken))


@operation
def take(context: Context, party: Id, key: Id, count: Annotated[int, Between(1, MAX_COUNT)], to: Id) -> Done:
    words, (things, _) = wording(context), heap(context, party)
    thing = thing_in(things, key)
    pieces = min(count, count_of(things, thing))
    _take_out(context, party, ((thing, pieces),))
    taker = people.load(context, to)
    said = done(context, "party.given", name=words.name_of(taker), thing=counted(words, thing, pieces))
    return receive(context, taker, ((thing, pieces),), Line("loot"), said)


@operation
def share(context: Context, party: Id, who: Picked, selling: bool = False) -> Done:
    """The coins and, if `selling`, what the priced things fetch."""
    things, silver = heap(context, party)
    if selling:
        _take_out(context, party, _for_sale(things))
        silver += _offer(things)
    if not silver:
        raise Refusal("party.nothing_to_share")
    for holder in holders(context, party):
        people.put(context, holder._replace(purse=min(0, holder.purse)))
    takers = picked(context, who)
    for taker, part in zip(takers, shares(silver, len(takers)), strict=True):
        people.put(context, taker._replace(purse=taker.purse + part), Line("loot"))
    names, moment = names_unless_all(context, party, takers), load_party(context, party).moment
    add_entry(context, party, Entry("", 0, moment, "loot", names=names, silver=silver))
    return done(context, "party.shared", price=wording(context).money(silver))


@operation
def leave(context: Context, party: Id) -> Done:
    put_party(context, party, load_party(context, party)._replace(loot=()))
    return done(context, "party.loot_left")


@operation
def awaits(context: Context, who: Annotated[list[Id], Limit(MAX_HOLDERS)]) -> bool | None:
    """Whether the party of these fighters has loot to share. None if they are of no party."""
    party_id = party_of(context, who)
    return any(heap(context, party_id)) if party_id else None
