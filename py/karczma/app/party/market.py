"""The market: the book's goods and gear, from a purse, at the prices of the place."""

from functools import cache
from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party.fields import Typed, number_in
from karczma.app.party.records import MAX_PERCENT, SEAT, Id
from karczma.app.party.seating import seat
from karczma.app.party.things import receive
from karczma.app.party.together import charged
from karczma.app.party.words import Done, ThingView, counted, done, thing_view
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.combat import SF, line_for
from karczma.characters.gear.fitting import item_problems
from karczma.characters.gear.items import Weapon
from karczma.characters.ledger.accounts import Line
from karczma.characters.names import english, spelling
from karczma.characters.things.goods import Goods, local_price
from karczma.characters.things.market import MAGIC, Ware, wares
from karczma.characters.things.pack import count_of
from karczma.characters.things.trade import carried_weight, owned, slots_for
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.shapes import Limit

MAX_FOUND = 60
MAX_BUNDLES = 1000


class WareView(TypedDict):
    key: str
    # One bundle of it. Its price is that of the place.
    thing: ThingView
    affordable: bool
    owned: int
    misfits: list[str]


class MarketView(TypedDict):
    name: str
    purse: str
    load: float
    strength: int
    percent: int
    inn: str
    shelves: list[str]
    wares: list[WareView]
    more: int


@cache
def _searched() -> dict[str, str]:
    names = {key: (ware.name, *_other_names(ware)) for key, ware in wares().items()}
    return {
        key: " ".join(spelling(name) + " " + spelling(english(name)) for name in names[key]) for key in names
    }


def _other_names(ware: Ware) -> tuple[str, ...]:
    if isinstance(ware.thing, Goods):
        return ware.thing.name, *ware.thing.marks
    return (ware.thing.group,) if ware.thing else ()


@operation
def browse(
    context: Context, person: Id, shelf: Typed = "", sought: Typed = "", silver: bool = False
) -> MarketView:
    """A search goes over every shelf. What suits the buyer comes first."""
    words, buyer, place = wording(context), people.load(context, person), seat(context)
    if parts := [spelling(part) for part in sought.split()]:
        keys = [key for key, text in _searched().items() if all(part in text for part in parts)]
    else:
        keys = [key for key, ware in wares().items() if ware.shelf == shelf]
    shown = keys[:MAX_FOUND] if parts else keys
    views = [_ware_view(words, buyer, key, _ware(key, silver), place.percent) for key in shown]
    return {
        "name": words.name_of(buyer),
        "purse": words.money(buyer.purse),
        "load": round(carried_weight(buyer), 2),
        "strength": buyer.attribute(SF),
        "percent": place.percent,
        "inn": place.inn.sign(context.language) if place.inn else "",
        "shelves": list(dict.fromkeys(ware.shelf for ware in wares().values())),
        "wares": sorted(views, key=lambda view: bool(view["misfits"])),
        "more": len(keys) - len(shown),
    }


def _ware(key: str, silver: bool) -> Ware:
    if key not in wares():
        raise Refusal("party.thing_gone")
    return wares()[key].in_silver() if silver else wares()[key]


def _ware_view(words: Wording, buyer: Character, key: str, ware: Ware, percent: int) -> WareView:
    thing, price = ware.thing or Goods(ware.name, page="KG"), local_price(ware.silver, percent)
    view = thing_view(words, thing, ware.bundle)
    notes = [view["about"] if ware.thing else "", words.say("party.capital_only") * ware.only_in_capital]
    misfits = []
    if not isinstance(thing, Goods):
        problems = item_problems(buyer, slots_for(thing)[0], thing)
        misfits = [
            words.misfit(problem).removeprefix(words.name(thing.name)).lstrip(": ") for problem in problems
        ]
        if isinstance(thing, Weapon) and line_for(buyer, thing) is None:
            misfits.append(words.say("players.shop.untrained"))
    return {
        "key": key,
        "thing": {
            **view,
            "price": words.money(price) if price else "",
            "about": " · ".join(filter(None, notes)),
        },
        "affordable": price <= buyer.purse,
        "owned": count_of(owned(buyer), thing),
        "misfits": misfits,
    }


@operation
def buy(
    context: Context,
    person: Id,
    key: Annotated[str, Limit(200)],
    count: Typed = "1",
    silver: bool = False,
    free: bool = False,
) -> Done:
    """`count` is of bundles. What is `free` was found or given."""
    words, ware, bundles = wording(context), _ware(key, silver), number_in("count", count, 1, MAX_BUNDLES)
    price = 0 if free or ware.shelf == MAGIC else local_price(ware.silver, seat(context).percent) * bundles
    buyer = charged(context, people.load(context, person), price)
    things = ((ware.thing, ware.bundle * bundles),) if ware.thing else ()
    what = counted(words, *things[0]) if things else words.name(ware.name)
    said = done(context, "party.bought" if price else "party.added", thing=what, price=words.money(price))
    return receive(
        context, buyer, things, Line("purchase" if price else "found", "" if things else ware.name), said
    )


@operation
def set_prices(context: Context, percent: Typed) -> None:
    """The party has then left the inn whose prices held."""
    place, chosen = seat(context), number_in("percent", percent.strip().removesuffix("%"), 1, MAX_PERCENT)
    if chosen != place.percent:
        context.store.put(SEAT, place._replace(percent=chosen, inn=None))


@operation
def stay_at(context: Context, person: Id) -> Done:
    """The prices become those of the inn that this person keeps."""
    inn = people.load(context, person).inn
    if inn is None:
        raise Refusal("party.no_inn")
    context.store.put(SEAT, seat(context)._replace(percent=inn.percent, inn=inn))
    return done(context, "party.staying", inn=inn.sign(context.language))
