"""Short ways to make characters."""

from functools import partial

from karczma.characters import bundled
from karczma.characters.figures.plan import Rules
from karczma.characters.generation.orders import Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls, Weighted
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.characters.wording import Wording
from karczma.messages import translate
from karczma.untrusted import dump_json, parse_json


def order(race, *careers, sex="m", copies=1, **rules):
    """Each career is a profession and a level, or a range of them."""
    requests = tuple(
        ProfessionRequest(
            bundled.profession(one, Rules(**rules).book)
            if isinstance(one, str) and bundled.has_profession(one)
            else one,
            level if isinstance(level, range) else range(level, level + 1),
            slot,
        )
        for slot, (one, level) in enumerate(careers)
    )
    return Order(race, sex, requests, copies=copies, rules=Rules(**rules))


def rolled(*arguments, seed="test", **options):
    return list(Fresh(order(*arguments, **options), seed, KeptRolls()))


def average(*arguments, weight=50, **options):
    return next(iter(Weighted(order(*arguments, **options), "", KeptRolls(), weight)))


def stored_and_read(characters):
    return unpack_characters(parse_json(dump_json(pack_characters(characters))), len(characters))


def wording(language):
    return Wording(language, partial(translate, language))
