"""Why one way through a room is better than another, as facts of the rules.

Like the coach, it is handed only what the player knows.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from karczma.scoundrel.cards import Card, CardKind, Face, Hero, Move
from karczma.scoundrel.coach.advice import Option
from karczma.scoundrel.coach.scales import Scales
from karczma.scoundrel.game import Knowledge
from karczma.scoundrel.model import step_of
from karczma.scoundrel.settings import ROOM_SIZE

FactKind: TypeAlias = Literal[
    "survival",
    "health",
    "armed",
    "weapon",
    "wear",
    "waste",
    "potion_kept",
    "potions_kept",
    "weapon_kept",
    "monster_gone",
    "monsters_gone",
    "escape",
]
# What the preference rests on, when it is not plain from the facts.
Grounds: TypeAlias = Literal["facts", "judgement", "counted", "score", "close", "solver"]

# Chances that lie closer are as good as equal.
CLOSE = 0.01


class Fact(NamedTuple):
    kind: FactKind
    values: dict[str, int | str]


@dataclass(frozen=True)
class RoomLine:
    """The rest of a room: each move, and the hero before the first and after each. No moves avoid it."""

    moves: tuple[Face, ...]
    heroes: tuple[Hero, ...]
    left: tuple[Card, ...]
    survives: bool = True

    @property
    def hero(self) -> Hero:
        return self.heroes[-1]

    def healed(self) -> int:
        return sum(max(0, after.health - before.health) for before, after in pairwise(self.heroes))

    def wasted(self) -> int:
        return sum(move.card.value for move in self.moves if move.card.kind == "potion") - self.healed()


class Comparison(NamedTuple):
    # What the better way has over the other, and the other over it.
    gains: list[Fact]
    losses: list[Fact]
    grounds: Grounds


def line_of(known: Knowledge, moves: Sequence[Move], *, survives: bool = True) -> RoomLine:
    """The part of a line of play that lies in this room."""
    faced = [] if moves[0] == "avoid" else [move for move in moves[: known.to_face] if isinstance(move, Face)]
    heroes = [known.hero._replace(weapon_on=True)]
    for move in faced:
        heroes.append(heroes[-1].after(move, known.settings))
    left = tuple(card for card in known.room if all(card != move.card for move in faced))
    return RoomLine(tuple(faced), tuple(heroes), left, survives)


def room_line(known: Knowledge, option: Option) -> RoomLine:
    """As the coach would finish the room after this move."""
    moves = [option.move]
    for step in option.steps[1:]:
        faces = (Face(card, armed) for card in line_of(known, moves).left for armed in (False, True))
        moves.append(next(face for face in faces if step_of(face) == step))
    return line_of(known, moves, survives=option.end is not None)


def rival_of(options: Sequence[Option], played: Option | None = None) -> Option | None:
    """What to hold the best option against: the move played, or else the runner-up, if it leads elsewhere."""
    rivals = [played, *options] if played else options
    return next((option for option in rivals if option.end != options[0].end), None)


def compare(known: Knowledge, best: Option, rival: Option) -> Comparison:
    own, other = room_line(known, best), room_line(known, rival)
    if not other.survives:
        return Comparison([Fact("survival", {})], [], "facts")
    gains, losses = list(_edges(known, own, other)), list(_edges(known, other, own))
    scales = Scales(known)
    grounds: Grounds = "counted" if best.exact and rival.exact else "judgement"
    if rival.chance == 1 and best.score > rival.score:
        grounds = "score"
    elif best.chance - rival.chance < CLOSE:
        grounds = "close"
    elif gains and scales.weigh(own.hero, own.left) > scales.weigh(other.hero, other.left):
        grounds = "facts"
    return Comparison(gains, losses, grounds)


def _edges(known: Knowledge, own: RoomLine, other: RoomLine) -> Iterator[Fact]:
    """Everything in which one end of the room is ahead of the other."""
    if (more := own.hero.health - other.hero.health) > 0:
        yield Fact("health", {"count": more})
    yield from _gear_edges(known, own.hero, other.hero)
    if (less := other.wasted() - own.wasted()) > 0:
        yield Fact("waste", {"count": less})
    if len(potions := _only_in(own.left, other.left, "potion")) > 1:
        yield Fact("potions_kept", {"healing": sum(card.value for card in potions)})
    elif potions:
        yield _naming("potion_kept", potions[0])
    if weapons := _only_in(own.left, other.left, "weapon"):
        yield _naming("weapon_kept", max(weapons, key=lambda card: card.value))
    if len(gone := _only_in(other.left, own.left, "monster")) > 1:
        yield Fact("monsters_gone", {"count": len(gone), "strength": sum(card.value for card in gone)})
    elif gone:
        yield _naming("monster_gone", gone[0])
    if own.moves and not other.moves and len(known.unseen + known.buried) >= ROOM_SIZE:
        yield Fact("escape", {})


def _gear_edges(known: Knowledge, own: Hero, other: Hero) -> Iterator[Fact]:
    if own.weapon and not other.weapon:
        yield Fact("armed", {"value": own.power})
    elif own.power > other.power:
        yield Fact("weapon", {"value": own.power, "other": other.power})
    own_limit, other_limit = (hero.weapon_limit(known.settings) for hero in (own, other))
    monsters = (card.value for card in known.unseen + known.buried if card.kind == "monster")
    if other.weapon and (count := sum(other_limit < value <= own_limit for value in monsters)):
        yield Fact("wear", {"count": count})


def _only_in(cards: Iterable[Card], others: Iterable[Card], kind: CardKind) -> list[Card]:
    """A club and a spade of one value count as the same."""
    found = [card for card in cards if card.kind == kind]
    for other in others:
        if twin := next(
            (card for card in found if (card.kind, card.value) == (other.kind, other.value)), None
        ):
            found.remove(twin)
    return found


def _naming(kind: FactKind, card: Card) -> Fact:
    return Fact(kind, {"card": str(card), "value": card.value})
