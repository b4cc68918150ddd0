"""Makes the bundled drills: `python -m karczma_tools.scoundrel.drill_finding data/drills.json`."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import sqrt
from pathlib import Path

import numpy as np

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import Face, shuffled_deck
from karczma.scoundrel.coach.advice import Option, advise, best_option, buried_after
from karczma.scoundrel.coach.batch import CERTAIN, Batch
from karczma.scoundrel.coach.drills import GRADES, Grade, right_options
from karczma.scoundrel.game import Game, Knowledge
from karczma.scoundrel.model import DungeonState, pile
from karczma.scoundrel.notation import pack_game
from karczma.scoundrel.settings import NORMAL
from karczma.work import finish
from karczma_tools.scoundrel.evaluation import greedy_move

PER_GRADE = 20
# So that no one answer, such as avoiding, passes a whole grade.
MOST_OF_A_KIND = 6
PLAYOUTS = 1000
# Every wrong move must lie this far behind, and when played out by so many standard errors.
CLEARLY_WORSE, LEAST_LEAD = 0.07, 2.0
# With fewer unseen cards a drill would be a long calculation, not a judgement.
LEAST_UNSEEN = 6
LEAST_CHANCE = 0.4
LEAST_OPTIONS = 3
GREEDY_SHARE = 0.5
WIDE_LEAD, PLAIN_LEAD, NARROW_LEAD = 0.25, 0.16, 0.09


def positions(number: int) -> Iterator[Game]:
    """Those of a middling player, who follows now the coach and now the greedy player."""
    game, chance = Game.deal(shuffled_deck(NORMAL, f"drill-{number}")), Chance(number, "drills")
    while game.outcome == "playing" and game.unseen_count >= LEAST_UNSEEN:
        yield game
        greedy = chance.fraction() < GREEDY_SHARE
        game = game.play(greedy_move(game, chance) if greedy else best_option(game.knowledge()).move)


def play_out(
    state: DungeonState, health: int, full_health: int, unseen: bytes, buried: bytes, games: int
) -> float:
    """The share of so many shuffles that the network wins from here."""
    chance = Chance(unseen.hex(), "playouts")
    orders = np.array([chance.shuffled(unseen) for _ in range(games)], dtype=np.int32)
    batch, won = Batch.of(state, health, full_health, orders, buried), 0
    while len(batch.cards):
        best, batch = batch.play_room()
        won += int((best == CERTAIN).sum())
    return won / games


def lead(options: Sequence[Option]) -> float:
    """Of the best move over the best of those that are not right; 0 if all are."""
    wrong = options[len(right_options(options)) :]
    return options[0].chance - wrong[0].chance if wrong else 0.0


def confirm(known: Knowledge, options: Sequence[Option], games: int = PLAYOUTS) -> bool:
    """Whether the best move still leads every wrong one when they are played to the end.

    An exact chance has been played out already, in every order of the cards.
    """
    if lead(options) < CLEARLY_WORSE:
        return False
    compared = [options[0], *options[len(right_options(options)) :]]
    if all(option.exact for option in compared):
        return True
    shares: dict[tuple[DungeonState, int], float] = {}
    for done, option in enumerate(compared):
        if option.end and option.end not in shares:
            state, health = option.end
            buried = buried_after(known, state)
            shares[option.end] = play_out(
                state, health, known.settings.health, pile(known.unseen), buried, games
            )
        best, share = (shares[one.end] if one.end else 0.0 for one in (options[0], option))
        error = sqrt((best * (1 - best) + share * (1 - share)) / games)
        if done and best - share <= LEAST_LEAD * error:
            return False
    return True


def grade_of(game: Game, options: Sequence[Option]) -> Grade | None:
    """An apprentice's answer is also the greedy player's. The higher grades go against it, by less and less."""
    right = [option.move for option in right_options(options)]
    survivable = [option for option in options if option.end]
    if options[0].chance < LEAST_CHANCE or 2 * len(right) > len(survivable) or lead(options) < NARROW_LEAD:
        return None
    if len(survivable) < LEAST_OPTIONS:
        return None
    if greedy_move(game, Chance("grade")) in right:
        return "apprentice" if lead(options) >= WIDE_LEAD else None
    return "rogue" if lead(options) >= PLAIN_LEAD else "master"


def find_drills() -> dict[Grade, list[str]]:
    found: dict[Grade, list[tuple[float, str]]] = {grade: [] for grade in GRADES}
    kinds: Counter[tuple[Grade, str, bool]] = Counter()
    for number in count():
        if all(len(drills) == PER_GRADE for drills in found.values()):
            break
        for game in positions(number):
            options = finish(advise(game.knowledge()))
            grade, move = grade_of(game, options), options[0].move
            if grade is None or len(found[grade]) == PER_GRADE:
                continue
            kind = (grade, move.card.kind, move.armed) if isinstance(move, Face) else (grade, move, False)
            if kinds[kind] < MOST_OF_A_KIND and confirm(game.knowledge(), options):
                kinds[kind] += 1
                found[grade].append((lead(options), pack_game(game)))
                break
    return {grade: [game for _, game in sorted(drills, reverse=True)] for grade, drills in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.parse_args().file.write_text(json.dumps(find_drills(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
