"""A rule of thumb for the end of a room, in points of health, under any rules.

Its weights are a least-squares fit to the network's ratings of Normal rooms.
"""

from collections.abc import Sequence

from karczma.scoundrel.cards import Card, CardKind, Hero
from karczma.scoundrel.game import Knowledge

# What a card is worth if it opens the next room, or goes under the dungeon: a base, and a rate for its value.
_Rates = dict[CardKind, tuple[float, float]]
_CARRIED: _Rates = {"monster": (3.4, -0.55), "weapon": (0, 1.13), "potion": (0, 1.0), "joker": (6, 0)}
_AVOIDED: _Rates = {"monster": (4, -0.48), "weapon": (0, 1.39), "potion": (0, 1.04), "joker": (6, 0)}
_AVOIDING = 12


class Scales:
    def __init__(self, known: Knowledge) -> None:
        self._settings = known.settings
        self._monsters = [card.value for card in known.unseen + known.buried if card.kind == "monster"]
        # As the monsters run out, wear stops mattering, and only the weapon's own strength does.
        self._ahead = min(1, len(self._monsters) / 4)
        self._uses: dict[tuple[int, int], float] = {}

    def weigh(self, hero: Hero, left: Sequence[Card]) -> float:
        """More than one card is `left` only of a room that is avoided."""
        use = self._use(hero.power, hero.weapon_limit(self._settings))
        total = hero.health + 0.4 * min(hero.health, 8) - 5 * hero.spared
        total += self._ahead * use * (1.26 + 0.066 * hero.power) + (1 - self._ahead) * hero.power
        rates = _AVOIDED if len(left) > 1 else _CARRIED
        for card in left:
            total += rates[card.kind][0] + rates[card.kind][1] * card.value
        if len(left) > 1:
            return total - _AVOIDING
        return total + 0.6 * sum(max(0, card.value - use) for card in left if card.kind == "weapon")

    def _use(self, power: int, limit: int) -> float:
        """What the weapon saves against the average monster that is left."""
        if (power, limit) not in self._uses:
            saved = sum(min(power, value) for value in self._monsters if value <= limit)
            self._uses[power, limit] = saved / max(1, len(self._monsters))
        return self._uses[power, limit]
