"""People, things and dates in the user's language."""

from typing import NotRequired, TypedDict

from karczma.app.context import Context
from karczma.app.store import fingerprint
from karczma.app.wording import wording
from karczma.characters.gear.items import Armour, Weapon
from karczma.characters.gear.smithing import enchantment_of
from karczma.characters.things.goods import Goods
from karczma.characters.things.magic_items import is_magic, magic_names
from karczma.characters.things.market import shelf_of
from karczma.characters.things.pack import Thing
from karczma.characters.wording import Wording
from karczma.party.calendar import MONTHS, date_at
from karczma.shapes import write
from karczma.untrusted import dump_json


class Done(TypedDict):
    """What an operation has done, for a passing message."""

    said: str
    warning: NotRequired[str]


class ThingView(TypedDict):
    key: str
    name: str
    marks: str
    # Its figures or its page.
    about: str
    count: int
    weight: float
    price: str
    # What its picture goes by.
    shelf: str
    group: str
    magic: bool


def done(context: Context, key: str, /, **values: str | int) -> Done:
    context.offer_undo()
    return {"said": wording(context).say(key, **values)}


def date_words(words: Wording, moment: int) -> str:
    date = date_at(moment)
    return words.say("party.date", day=date.day, month=MONTHS[date.month - 1], year=date.year)


def time_words(moment: int) -> str:
    date = date_at(moment)
    return f"{date.hour}:{date.minute:02}"


def thing_key(thing: Thing) -> str:
    return fingerprint(dump_json(write(Thing, thing)))


def thing_name(words: Wording, thing: Thing) -> str:
    """A user's own name stays as it is."""
    is_bundled = thing.page if isinstance(thing, Goods) else thing.rarity
    name = words.name(thing.name) if is_bundled else thing.name
    return ": ".join([name, *(words.name(mark) for mark in thing.marks if mark in magic_names())])


def counted(words: Wording, thing: Thing, count: int) -> str:
    return thing_name(words, thing) + (f" × {count}" if count != 1 else "")


def thing_view(words: Wording, thing: Thing, count: int) -> ThingView:
    marks = [words.name(mark) for mark in thing.marks if mark not in magic_names()]
    if isinstance(thing, Weapon):
        marks = [*words.forging(thing.metal, enchantment_of(thing)), *marks]
    return {
        "key": thing_key(thing),
        "name": thing_name(words, thing),
        "marks": ", ".join(marks),
        "about": _about(words, thing),
        "count": count,
        "weight": round(thing.weight * count, 2),
        "price": words.money(round(thing.price * abs(count))) if thing.price else "",
        "shelf": shelf_of(thing),
        "group": (thing.name if thing.page else "") if isinstance(thing, Goods) else thing.group,
        "magic": is_magic(thing),
    }


def _about(words: Wording, thing: Thing) -> str:
    if isinstance(thing, Armour):
        absorb = "/".join(map(str, thing.absorb))
        return words.say(
            "party.about.armour" if any(thing.absorb) else "party.about.shield",
            defence=thing.defence,
            absorb=absorb,
        )
    if isinstance(thing, Goods):
        return thing.page
    damage = words.by_type(thing.damage or thing.ranged_damage)
    return words.say("party.about.weapon", damage=damage or "–", delay=thing.delay)
