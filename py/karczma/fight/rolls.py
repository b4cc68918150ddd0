"""The dice of one move. Each roll has a name, under which a real die's result can be typed in."""

from collections.abc import Mapping

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight.state import Fight


class Rolls:
    """Each name has its own stream, so typing in one roll leaves the others as they were."""

    def __init__(self, fight: Fight, typed: Mapping[str, int] | None = None) -> None:
        self._seed, self._move, self._typed = fight.seed, fight.moves, typed or {}
        # The sides and the result of each roll, in the order of rolling.
        self.made: dict[str, tuple[int, int]] = {}

    def roll(self, name: str, sides: int = 100) -> int:
        result = self._typed.get(name)
        if result is None:
            result = self.stream(name).die(sides)
        elif not 1 <= result <= sides:
            raise Refusal("fight.bad_roll", roll=result, sides=sides)
        self.made[name] = sides, result
        return result

    def stream(self, name: str) -> Chance:
        """For dice that nobody types in."""
        return Chance(self._seed, self._move, name)
