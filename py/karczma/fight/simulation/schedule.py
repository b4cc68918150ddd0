"""The order of blows needs no dice, so all games share one: that of the fight in which every blow misses."""

from typing import NamedTuple

from karczma.fight.changes import Changes
from karczma.fight.order import Turn, after_turn, coming_turns
from karczma.fight.rolls import Rolls
from karczma.fight.rounds import next_round
from karczma.fight.state import Fight


class Round(NamedTuple):
    # As the round begins. Its conditions are those that the game master gave, as far as they still last.
    fight: Fight
    blows: list[Turn]


class Schedule:
    """Worked out by the plain rules, as far as it is asked for."""

    def __init__(self, fight: Fight) -> None:
        self._rounds: list[Round] = []
        self._next = fight if fight.round else _in_next_round(fight)

    def __getitem__(self, index: int) -> Round:
        while index >= len(self._rounds):
            fight = self._next
            turns, everyone = coming_turns(fight), list(fight.participants)
            for turn in turns:
                everyone[turn.who] = after_turn(everyone[turn.who], turn)
            self._rounds.append(Round(fight, [turn for turn in turns if turn.attack is not None]))
            self._next = _in_next_round(fight._replace(participants=tuple(everyone)))
        return self._rounds[index]


def _in_next_round(fight: Fight) -> Fight:
    changes = Changes(fight, Rolls(fight))
    next_round(changes)
    return changes.fight
