from dataclasses import replace

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.coach import review as reviewing
from karczma.scoundrel.coach.advice import autoplay
from karczma.scoundrel.coach.review import review
from karczma.scoundrel.game import Game
from karczma.scoundrel.settings import NORMAL
from karczma.work import finish
from karczma_tools.scoundrel.evaluation import share
from tests.scoundrel.exhaustive import can_win
from tests.scoundrel.tables import names, played


def careless(game, seed):
    chance = Chance(seed)
    while game.outcome == "playing":
        game = game.play(chance.pick(game.legal_moves()))
    return game


def test_the_last_winnable_moment_is_the_one_that_brute_force_finds():
    moments = []
    for seed in range(40):
        settings = replace(NORMAL, health=12)
        game = careless(Game.deal(shuffled_deck(settings, str(seed))[:9], settings), seed)
        hindsight = finish(review(game)).hindsight
        assert (hindsight is None) == (game.outcome == "won")
        if hindsight:
            winnable = [turn for turn, position in enumerate(game.positions()) if can_win(position)]
            moments.append(hindsight.turn and hindsight.turn.number)
            assert (moments[-1], hindsight.proven) == (max(winnable, default=None), True)
            assert not hindsight.turn or hindsight.turn.position.play_all(hindsight.line).outcome == "won"
    assert {None, 0, 1, 2} <= set(moments)


def test_a_thrown_game_names_the_move_that_threw_it():
    found = finish(review(played("10D 14S 13S", "10D 14S:b 13S:b")))
    (mistake,) = found.mistakes
    assert (mistake.number, str(mistake.best.move), mistake.cost) == (2, "13S:w", 1)
    assert (found.hindsight.turn, names(found.hindsight.line)) == (mistake, "13S:w")


def test_following_the_coach_is_no_mistake():
    deal = Game.deal(shuffled_deck(NORMAL, "karczma"))
    game = deal.play_all(best.move for _, best in autoplay(deal))
    assert finish(review(game)).mistakes == []
    progress = list(review(game))
    assert progress == sorted(progress)


def test_a_search_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(reviewing, "BUDGET", 1)
    monkeypatch.setattr(reviewing, "LEAST_TURN_BUDGET", 1)
    hindsight = finish(review(careless(Game.deal(shuffled_deck(NORMAL, "karczma")), 1))).hindsight
    assert (hindsight.turn, hindsight.proven) == (None, False)


def test_win_rates_carry_their_wilson_interval():
    assert share(81, 263) == "30.80% (25.53%–36.62%)"
