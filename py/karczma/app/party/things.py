"""One person's pack: what they take in hand, pass on, sell and use up."""

import re
from typing import Literal, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party.fields import Typed, in_field, number_in, title_in
from karczma.app.party.records import Id, Title
from karczma.app.party.seating import found, load_party, party_of
from karczma.app.party.together import charged
from karczma.app.party.words import Done, ThingView, counted, done, thing_key, thing_view
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.combat import SF
from karczma.characters.gear.items import ALL_SLOTS, Slot
from karczma.characters.ledger.accounts import Line
from karczma.characters.things import trade
from karczma.characters.things.goods import MAX_WEIGHT, Goods, all_goods
from karczma.characters.things.magic_items import gear_forms
from karczma.characters.things.market import offer_for
from karczma.characters.things.money import read_money
from karczma.characters.things.pack import MAX_COUNT, Pack, Thing
from karczma.errors import Refusal
from karczma.typed_numbers import tidy_typed, whole_number


class StackView(ThingView):
    # Where it is in use, or else where it could be.
    slot: Slot | None
    fits: list[Slot]
    # Of magic gear whose kind is still open: the kinds, each by its name and in words.
    kinds: list[tuple[str, str]]
    # For one piece.
    offer: str
    # Its shelf and its name in the book's search, if it is there.
    entry: tuple[str, str] | None


class PackView(TypedDict):
    name: str
    purse: str
    # Two copies of the person spent the same money.
    in_debt: bool
    load: float
    strength: int
    stacks: list[StackView]
    # None unless they have silver missiles for their weapon.
    shoots_silver: bool | None
    # The rest of their party, by id and name.
    companions: list[tuple[str, str]]


@operation
def show(context: Context, person: Id) -> PackView:
    words, owner = wording(context), people.load(context, person)
    in_use: list[tuple[Thing, int, Slot | None]] = [
        (item, 1, slot) for slot, item in zip(ALL_SLOTS, owner.gear, strict=True) if item
    ]
    party_id = party_of(context, [person])
    others = found(context, load_party(context, party_id).ids) if party_id else []
    stacks: list[StackView] = [
        {
            **thing_view(words, thing, count),
            "slot": slot,
            "entry": _entry(thing),
            "fits": trade.slots_open_to(owner, thing) if count > 0 and not slot else [],
            "kinds": [(name, words.name(name)) for name in gear_forms(thing)],
            "offer": words.money(int(offer_for(thing))) if offer_for(thing) >= 1 else "",
        }
        for thing, count, slot in (*in_use, *((thing, count, None) for thing, count in owner.pack))
    ]
    return {
        "name": words.name_of(owner),
        "purse": words.money(owner.purse),
        "in_debt": owner.purse < 0,
        "load": round(trade.carried_weight(owner), 2),
        "strength": owner.attribute(SF),
        "stacks": sorted(
            stacks, key=lambda stack: (not stack["slot"], "" if stack["slot"] else stack["name"])
        ),
        "shoots_silver": owner.shoots_silver
        if owner._replace(shoots_silver=True).shooting != owner.gear.ranged
        else None,
        "companions": [(one.id, words.name_of(one)) for one in others if one.id != person],
    }


def _entry(thing: Thing) -> tuple[str, str] | None:
    if isinstance(thing, Goods):
        return ("goods", thing.name) if thing.page and thing.name in all_goods() else None
    return ("gear", thing.name) if thing.rarity else None


def thing_in(pack: Pack, key: str) -> Thing:
    thing = next((thing for thing, _ in pack if thing_key(thing) == key), None)
    if thing is None:
        raise Refusal("party.thing_gone")
    return thing


def receive(context: Context, taker: Character, things: Pack, line: Line, said: Done) -> Done:
    """A load past SF is the game master's to allow, so it is only warned of."""
    after = people.put(context, trade.gained(taker, things), line)
    if not trade.is_overloaded(after) or not any(thing.weight for thing, _ in things):
        return said
    words, load = wording(context), -int(-trade.carried_weight(after) // 1)
    warning = words.say(
        "party.overloaded", name=words.name_of(after), load=load, strength=after.attribute(SF)
    )
    return {**said, "warning": warning}


def _parting(context: Context, person: str, key: str, count: str) -> tuple[Character, Thing, int]:
    owner = people.load(context, person)
    thing, pieces = thing_in(trade.owned(owner), key), number_in("count", count, 1, MAX_COUNT)
    with in_field("count"):
        return trade.parted(owner, thing, pieces), thing, pieces


@operation
def wield(context: Context, person: Id, key: Id, slot: Slot) -> Done:
    words, owner = wording(context), people.load(context, person)
    thing = thing_in(owner.pack, key)
    after = people.put(context, trade.wielding(owner, slot, thing))
    said = done(context, "party.wielded", thing=counted(words, thing, 1))
    misfits = [misfit for misfit in words.misfits(after) if misfit not in words.misfits(owner)]
    return {**said, "warning": " ".join(misfits)} if misfits else said


@operation
def choose_kind(context: Context, person: Id, key: Id, kind: Title) -> Done:
    """One piece of magic gear becomes a weapon or an armour of the catalogue, with its magic."""
    owner = people.load(context, person)
    thing = thing_in(owner.pack, key)
    if (item := gear_forms(thing).get(kind)) is None:
        raise Refusal("party.wrong_slot")
    people.put(context, trade.gained(trade.parted(owner, thing, 1), ((item, 1),)))
    return done(context, "party.added", thing=counted(wording(context), item, 1))


@operation
def put_away(context: Context, person: Id, slot: Slot) -> Done:
    people.put(context, trade.put_away(people.load(context, person), slot))
    return done(context, "party.put_away")


@operation
def choose_missiles(context: Context, person: Id, silver: bool) -> None:
    people.put(context, people.load(context, person)._replace(shoots_silver=silver))


@operation
def give(context: Context, person: Id, key: Id, count: Typed, to: Id) -> Done:
    words = wording(context)
    giver, thing, pieces = _parting(context, person, key, count)
    people.put(context, giver, Line("given", words.name_of(people.load(context, to))))
    taker = people.load(context, to)
    said = done(context, "party.given", name=words.name_of(taker), thing=counted(words, thing, pieces))
    return receive(context, taker, ((thing, pieces),), Line("received", words.name_of(giver)), said)


@operation
def sell(context: Context, person: Id, key: Id, count: Typed, price: Typed = "") -> Done:
    """With no price, for the usual offer."""
    words = wording(context)
    seller, thing, pieces = _parting(context, person, key, count)
    with in_field("price"):
        silver = read_money(price) if price.strip() else int(offer_for(thing) * pieces)
        if not (silver or price.strip()):
            raise Refusal("party.name_a_price")
    people.put(context, seller._replace(purse=seller.purse + silver), Line("sale"))
    return done(context, "party.sold", thing=counted(words, thing, pieces), price=words.money(silver))


@operation
def use_up(context: Context, person: Id, key: Id, count: Typed) -> Done:
    owner, thing, pieces = _parting(context, person, key, count)
    people.put(context, owner)
    return done(context, "party.used_up", thing=counted(wording(context), thing, pieces))


@operation
def write_off(context: Context, person: Id, key: Id) -> Done:
    """Forgives what two copies of the person have both spent."""
    owner = people.load(context, person)
    thing = thing_in(owner.pack, key)
    people.put(
        context,
        trade.gained(owner, tuple((one, -count) for one, count in owner.pack if one == thing and count < 0)),
    )
    return done(context, "party.written_off")


@operation
def add_own(
    context: Context, person: Id, name: Title, count: Typed, weight: Typed = "", price: Typed = ""
) -> Done:
    title, pieces = title_in("name", name), number_in("count", count, 1, MAX_COUNT)
    with in_field("price"):
        thing = Goods(title, _weight(weight), read_money(price) if price.strip() else 0)
    said = done(context, "party.added", thing=counted(wording(context), thing, pieces))
    return receive(context, people.load(context, person), ((thing, pieces),), Line("found"), said)


@operation
def change_purse(
    context: Context, person: Id, money: Typed, deed: Literal["spend", "gain", "give"], to: Id = ""
) -> Done:
    words, owner = wording(context), people.load(context, person)
    with in_field("money"):
        silver = read_money(money)
        after = charged(context, owner, -silver if deed == "gain" else silver)
    if deed != "give":
        people.put(context, after, Line("payment" if deed == "spend" else "found"))
        return done(context, "party.purse_now", purse=words.money(after.purse))
    people.put(context, after, Line("given", words.name_of(people.load(context, to))))
    taker = people.load(context, to)
    people.put(context, taker._replace(purse=taker.purse + silver), Line("received", words.name_of(owner)))
    return done(context, "party.given", name=words.name_of(taker), thing=words.money(silver))


def _weight(text: str) -> float:
    whole, _, fraction = tidy_typed(text).replace(",", ".").partition(".")
    units = whole_number(whole or "0", 0, MAX_WEIGHT - 1)
    if units is None or whole.startswith("-") or not re.fullmatch("[0-9]{0,2}", fraction):
        raise Refusal("party.weight", limit=MAX_WEIGHT - 1, input="weight")
    return float(f"{units}.{fraction}0")
