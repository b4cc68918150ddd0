import numpy as np
import pytest

from karczma.dice.chance import Chance
from karczma.scoundrel.coach import network
from karczma.scoundrel.coach.advice import autoplay
from karczma.scoundrel.coach.batch import CERTAIN, Batch
from karczma.scoundrel.coach.judge import log_odds
from karczma.scoundrel.model import Model, gear_of, pile
from karczma.scoundrel.settings import DIFFICULTIES, NORMAL
from karczma_tools.scoundrel.drill_finding import play_out
from karczma_tools.scoundrel.evaluation import deals


def best_odds(game):
    known = game.knowledge()
    ends = [(state, health) for state, health, _ in Model(game.settings).first_outcomes(known)]
    ends += [((b"", *gear_of(known)), game.hero.health)] * game.can_avoid
    return max(log_odds(known, ends)) if ends else -CERTAIN


@pytest.mark.parametrize("has_blas", [True, False])
def test_a_batch_rates_the_next_room_as_the_coach_does_on_reaching_it(monkeypatch, has_blas):
    monkeypatch.setattr(network, "HAS_BLAS", has_blas)
    compared = 0
    for deal in deals(DIFFICULTIES["hard"], 3, "batch"):
        for game, best in autoplay(deal, look_ahead=False):
            after = game.play(best.move)
            if after.room_number > game.room_number and game.unseen_count > 3:
                unseen = np.array([list(pile(game.dungeon[: game.unseen_count]))], dtype=np.int32)
                buried = pile(game.knowledge().buried + game.room * (best.move == "avoid"))
                odds, _ = Batch.of(*best.end, game.settings.health, unseen, buried).play_room()
                # The batch also tries outcomes that the model knows to be no better than others.
                assert -1e-3 < odds[0] - best_odds(after) < 0.5
                compared += 1
    assert compared > 20


def test_playouts_win_what_is_sure_and_lose_what_is_hopeless():
    assert (play_out((bytes([2]), 10, 14), 20, 20, bytes([3, 4, 5, 6, 7]), bytes([40]), 20)) == 1
    assert (play_out((b"", 0, 0), 5, 20, bytes([9, 9, 10, 10]), bytes([11, 11, 12, 12]), 20)) == 0


def test_the_network_keeps_its_strength():
    """Thousands of games side by side tell a drop of two points, which a few dozen whole ones would miss."""
    games, chance, won = 4000, Chance("strength"), 0
    deck = pile(next(deals(NORMAL, 1, "any")).deck)
    orders = np.array([chance.shuffled(deck) for _ in range(games)], dtype=np.int32)
    # A first room is like one that follows a carried card: it may be avoided.
    batch = Batch.of((b"", 0, 0), NORMAL.health, NORMAL.health, orders, b"")
    batch.carries[:], batch.unseen[:] = 1, len(deck) - 1
    while len(batch.cards):
        odds, batch = batch.play_room()
        won += int((odds == CERTAIN).sum())
    # It wins 83% by itself, without the endgame search. The standard error is 0.6 points.
    assert won / games > 0.815
