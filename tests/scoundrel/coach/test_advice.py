import subprocess
import sys
from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given, settings

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.coach import advice
from karczma.scoundrel.coach.advice import advise, autoplay, best_option
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import with_weapon_on
from karczma.scoundrel.settings import DIFFICULTIES, NORMAL
from karczma.scoundrel.solver import Solver
from karczma.work import finish
from karczma_tools.scoundrel.evaluation import coach_game, deals
from tests.scoundrel.exhaustive import can_win
from tests.scoundrel.tables import played, random_games


def chances(game):
    return {str(option.move): option.chance for option in finish(advise(game.knowledge()))}


@settings(max_examples=30)
@given(random_games)
def test_every_legal_move_is_rated_once_and_the_best_comes_first(positions):
    for game in positions[:-1:2]:
        options = finish(advise(game.knowledge()))
        legal = with_weapon_on(game).legal_moves()
        assert sorted(str(option.move) for option in options) == sorted(map(str, legal))
        rates = [option.chance for option in options]
        assert rates == sorted(rates, reverse=True)
        assert all(0 < option.chance < 1 or option.exact for option in options)
        assert best_option(game.knowledge()).move == options[0].move


def test_it_looks_a_room_further_on_hard_alone():
    for level, further in (("normal", False), ("hard", True)):
        positions = [game.knowledge() for game in deals(DIFFICULTIES[level], 8, "further")]
        advised = [finish(advise(known))[0].chance for known in positions]
        for look_ahead in (False, True):
            chosen = [best_option(known, look_ahead=look_ahead).chance for known in positions]
            assert (advised == chosen) == (look_ahead == further)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_reshuffling_the_unseen_cards_never_changes_the_advice(level):
    for number, deal in enumerate(deals(DIFFICULTIES[level], 3, "peek")):
        for game, _ in autoplay(deal):
            seen = len(deal.deck) - game.unseen_count
            deck = (*deal.deck[:seen], *Chance(number, seen).shuffled(deal.deck[seen:]))
            twin = Game.deal(deck, deal.settings).play_all(game.history)
            assert finish(advise(twin.knowledge())) == finish(advise(game.knowledge()))


def test_endgame_chances_are_the_share_of_orders_that_brute_force_wins():
    found = set()
    for seed in range(30):
        rules = replace(NORMAL, health=6 + seed % 9, strict_wear=seed % 4 == 0)
        deck = shuffled_deck(rules, str(seed))[:11]
        games = [Game.deal(deck[:8] + order, rules).play("avoid") for order in permutations(deck[8:])]
        for option in finish(advise(games[0].knowledge())):
            wins = sum(can_win(game.play(option.move)) for game in games)
            assert (option.chance, option.exact) == (wins / len(games), True)
            found.add(option.chance)
    assert {0, 1} < found


def test_the_order_of_avoided_cards_counts():
    game = next(
        game for game, _ in autoplay(Game.deal(shuffled_deck(NORMAL, "karczma"))) if game.unseen_count < 15
    )
    known = game.knowledge()
    assert finish(advise(replace(known, buried=known.buried[::-1]))) != finish(advise(known))


def test_a_fatal_move_has_no_chance_and_a_hopeless_room_is_faced_gently():
    assert chances(played("14S 13S 2D", "14S:b")) == {"2D": 0, "13S:b": 0}
    assert str(best_option(played("14S 13S 2D", "14S:b").knowledge()).move) == "2D"


def test_the_last_room_is_played_for_the_highest_score():
    game = played("5H 9S 4D")
    assert game.play_all(best.move for _, best in autoplay(game)).score == 20


def test_once_the_cards_are_known_it_plays_for_a_score_that_it_can_keep():
    promised = []
    for seed in range(20):
        game = Game.deal(shuffled_deck(NORMAL, str(seed))[:9]).play("avoid")
        best, possible = best_option(game.knowledge()), finish(Solver(NORMAL).best_score(game))
        assert best.score == (possible.score or 0)
        assert max(0, coach_game(game).score) == best.score
        promised.append(best.score)
    assert len(set(promised)) > 5


def test_without_a_budget_an_endgame_is_estimated_and_says_so(monkeypatch):
    monkeypatch.setattr(advice, "BUDGET", 1)
    monkeypatch.setattr(advice, "SCORE_RIVALS", 0)
    options = finish(advise(played("2C 3C 4C 5C 6H 7H 8D 9D", "avoid").knowledge()))
    assert not all(option.exact for option in options)
    assert all(0 < option.chance < 1 for option in options if not option.exact)


def test_the_shipped_coach_wins_most_deals_with_health_to_spare():
    scores = [coach_game(deal).score for deal in deals(NORMAL, 25, "strength")]
    wins = [score for score in scores if score > 0]
    assert (len(wins) >= 20, fmean(wins) > 10) == (True, True)


@pytest.mark.parametrize("module", ["karczma.scoundrel.solver", "karczma.app.scoundrel.coach"])
def test_numpy_waits_until_advice_is_asked_for(module):
    code = f"import sys, {module}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
