"""Whole scenes in one click. The patrol and the caravan follow the garrisons and caravans of KMG 23-24 and 209."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.figures.plan import Rules
from karczma.characters.generation.orders import ANY, COMMONER, Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.characters.things.inns import roll_inn
from karczma.dice.chance import Chance


class Post(NamedTuple):
    profession: str
    lowest_level: int
    highest_level: int
    people: int = 1
    # Its words are the message `npc.role.<role>`.
    role: str = ""
    # Of the scene's own race, rather than of any.
    is_local: bool = True


PRESETS: Mapping[str, tuple[Post, ...]] = {
    "tavern": (
        Post("trade-karczmarz", 2, 6),
        Post("trade-kucharz", 0, 4),
        Post("trade-sluzacy", 0, 1),
        Post("bard", 1, 4, role="performer", is_local=False),
        Post(COMMONER, 0, 3, 2, "regular"),
        Post("zlodziej", 1, 3, role="guest", is_local=False),
        Post(ANY, 2, 7, role="stranger", is_local=False),
    ),
    "patrol": (Post("gwardzista", 5, 6, role="sergeant"), Post("gwardzista", 2, 3, 8)),
    "caravan": (
        Post("kupiec", 3, 7, role="master"),
        Post("lowca", 2, 5, role="scout", is_local=False),
        Post("trade-woznica", 0, 3, 2),
        Post("trade-tragarz", 0, 2, is_local=False),
        Post("gwardzista", 4, 6, role="escort_leader"),
        Post("gwardzista", 0, 3, 4, "escort"),
    ),
}
ROLES = frozenset(post.role for posts in PRESETS.values() for post in posts if post.role)
# One that stands twice is twice as likely.
LOCAL_RACES = ("czlowiek", "czlowiek", "czlowiek", "polork", "polork", "polelf", "krasnolud")


class PresetRoller(Fresh):
    """One roll, so its people are told apart and its guards share a uniform."""

    def __init__(self, name: str, seed: str, rules: Rules, others: Iterable[Character] = ()) -> None:
        race = Chance(seed, "npc", "preset").pick(LOCAL_RACES)
        self._orders = [(_order(post, race, rules), post.role) for post in PRESETS[name]]
        self._inn = roll_inn(Chance(seed, "npc", "inn")) if name == "tavern" else None
        super().__init__(self._orders[0][0], seed, KeptRolls(), others)
        self.size = sum(order.copies for order, _ in self._orders)

    def __iter__(self) -> Iterator[Character]:
        for order, role in self._orders:
            self.order = order
            for character in super().__iter__():
                is_keeper = order is self._orders[0][0]
                yield character._replace(role=role, inn=self._inn if is_keeper else None)


def _order(post: Post, race: str, rules: Rules) -> Order:
    key = post.profession
    profession = key if key in (ANY, COMMONER) else bundled.profession(key, rules.book)
    request = ProfessionRequest(profession, range(post.lowest_level, post.highest_level + 1))
    return Order(race if post.is_local else ANY, ANY, (request,), copies=post.people, rules=rules)
