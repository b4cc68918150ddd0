"""What a seed names: each floor's twist and cards, the boons on each stair, and the boss."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import Card, make_card
from karczma.scoundrel.expedition.cards import BOSSES, MERCHANT, SMITH, Boss
from karczma.scoundrel.expedition.catalogue import BOONS, TWISTS
from karczma.scoundrel.expedition.traits import Trait

OFFERED = 3
WEAPONS = POTIONS = 4
GEAR_VALUES, VERMIN_VALUES = range(2, 11), range(2, 6)


class Floor(NamedTuple):
    monsters: int
    weakest: int
    strongest: int
    jokers: tuple[Card, ...]


FLOORS = (
    Floor(11, 2, 13, (SMITH,)),
    Floor(13, 2, 14, (MERCHANT,)),
    Floor(16, 3, 14, (SMITH,)),
    Floor(17, 4, 14, (MERCHANT,)),
    Floor(13, 3, 14, (SMITH, MERCHANT)),
)


class Route(NamedTuple):
    twists: tuple[Trait, ...]
    # One offer for each stair between two floors. No boon comes twice.
    offers: tuple[tuple[Trait, ...], ...]
    boss: type[Boss]


@lru_cache(maxsize=4)
def route_of(seed: str) -> Route:
    chance = Chance(seed, "expedition")
    twists, boons = chance.shuffled(TWISTS.values()), chance.shuffled(BOONS.values())
    offers = (boons[stair * OFFERED : (stair + 1) * OFFERED] for stair in range(len(FLOORS) - 1))
    return Route(tuple(twists[: len(FLOORS)]), tuple(map(tuple, offers)), chance.pick(BOSSES))


def boss_cards(seed: str, traits: Sequence[Trait]) -> tuple[Card, ...]:
    boss, more = route_of(seed).boss, sum(trait.boss for trait in traits)
    return tuple(boss(strength + more, boss.SUIT) for strength in boss.STRENGTHS)


def floor_deck(seed: str, depth: int, traits: Sequence[Trait]) -> tuple[Card, ...]:
    """Top card first. The first floor has the depth 0. The boss ends each third of the last."""
    chance, floor = Chance(seed, "floor", depth), FLOORS[depth]

    def drawn(pool: Sequence[Card], count: int) -> list[Card]:
        """One from each of so many equal bands, so that no floor is all giants or all rats."""
        size = len(pool)
        return [chance.pick(pool[band * size // count : (band + 1) * size // count]) for band in range(count)]

    def cards(suits: str, values: range) -> list[Card]:
        return [make_card(value, suit) for value in values for suit in chance.shuffled(suits)]

    monsters = cards("CS", range(floor.weakest, floor.strongest + 1))
    deck = drawn(monsters, floor.monsters + sum(trait.monsters for trait in traits))
    vermin = [card for card in cards("CS", VERMIN_VALUES) if card not in deck]
    deck += chance.shuffled(vermin)[: sum(trait.vermin for trait in traits)]
    deck += drawn(cards("D", GEAR_VALUES), WEAPONS + sum(trait.weapons for trait in traits))
    deck += drawn(cards("H", GEAR_VALUES), POTIONS + sum(trait.potions for trait in traits))
    deck = chance.shuffled([*deck, *floor.jokers])
    if depth == len(FLOORS) - 1:
        stages, size = boss_cards(seed, traits), len(deck)
        for stage, card in enumerate(stages):
            deck.insert(size * (stage + 1) // len(stages) + stage, card)
    return tuple(deck)
