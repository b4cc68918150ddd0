import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from karczma.dice.chance import MAX_SEED_LENGTH, Chance
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import Model, gear_of, moves_of, pile, with_weapon_on
from karczma.scoundrel.settings import NORMAL, Settings
from karczma.scoundrel.solver import Solver, solve, winnable_seed
from karczma.work import finish
from tests.scoundrel.exhaustive import can_win, is_covered, room_ends
from tests.scoundrel.tables import names, played, random_games

DEALS = [json.loads(line) for line in (Path(__file__).parent / "cases/deals.jsonl").read_text().splitlines()]
# Recorded as unwinnable, yet this line wins it with 1 health, by avoiding at almost every chance.
NARROW_DEAL = 62
NARROW_WIN = """7C:b 5C:b 2H avoid 7S:b 2C:b 8H avoid 9H 6S:b 6H avoid 5D 9C:w 5H avoid 9S:w 3S:w 3D avoid
10H 8D 14C:w avoid 4S:w 2S:w 10D 14S:w 12C:w 11C:w avoid 10C:w 2D 7H 7D 13C:w 8C:w avoid 4C:w 3C:w 4H avoid
4D 6D 8S:w avoid 3H 6C:w 9D 13S:w 12S:w 11S:w 10S:w 5S:w"""


@given(random_games)
def test_the_model_ends_a_room_as_the_real_rules_do(positions):
    for game in map(with_weapon_on, positions[:-1:3]):
        model, real = Model(game.settings), room_ends(game)
        found = [model.first_outcomes(game.knowledge())]
        if len(game.room) == game.room_size:
            found.append(model.face(pile(game.room), game.hero.health, *gear_of(game.knowledge())))
        for ways in found:
            ends = {(*rest, health) for rest, health, _ in ways}
            assert ends <= real
            assert all(is_covered(end, ends) for end in real)
            for (_, *gear), health, steps in ways:
                after = game.play_all(moves_of(game, steps))
                assert (*gear_of(after.knowledge()), after.hero.health) == (*gear, health)


def test_known_deals_get_their_verdict_and_every_line_wins():
    assert len(DEALS) == 67
    for number, case in enumerate(DEALS):
        game = played(names(case["deck"]))
        verdict = finish(solve(game))
        assert verdict.winnable is (case["winnable"] or number == NARROW_DEAL)
        assert (game.play_all(verdict.moves).outcome == "won") is verdict.winnable


def test_the_deal_wrongly_recorded_as_unwinnable_is_won_under_the_real_rules():
    game = played(names(DEALS[NARROW_DEAL]["deck"]), NARROW_WIN)
    assert (game.outcome, game.hero.health) == ("won", 1)


def test_short_decks_agree_with_brute_force_from_any_point_of_a_game():
    verdicts = []
    for seed in range(120):
        chance = Chance(seed)
        settings = replace(NORMAL, health=chance.die(20), strict_wear=seed % 3 == 0)
        game = Game.deal(shuffled_deck(settings, str(seed))[: chance.die(10)], settings)
        positions, solver = [game], Solver(settings)
        while len(positions) < 4 and game.outcome == "playing":
            positions.append(game := game.play(chance.pick(game.legal_moves())))
        # One solver, backwards, as in a review: what it remembers must not mislead it.
        for position in reversed(positions):
            verdicts.append(finish(solver.solve(position)).winnable)
            assert verdicts[-1] is can_win(position)
    assert min(verdicts.count(True), verdicts.count(False)) > 80


@pytest.mark.parametrize("budget", [0, 1, 30, 1000])
def test_a_spent_budget_is_undecided_and_never_unwinnable(budget):
    solver = Solver(NORMAL)
    assert finish(solver.solve(played(names(DEALS[NARROW_DEAL]["deck"])), budget)).winnable is None
    assert solver.expanded == budget


def test_a_weapon_taken_off_is_put_back_on():
    game = played("10D 14S 14C", "10D off")
    assert names(finish(solve(game)).moves) == "14S:w 14C:w"


def test_a_winnable_seed_is_the_one_asked_for_or_a_later_one():
    assert finish(winnable_seed(NORMAL, "karczma")) == "karczma"
    harsh = Settings(health=8)
    seeds = [finish(winnable_seed(harsh, letter * MAX_SEED_LENGTH)) for letter in "abcdef"]
    assert any("-" in seed for seed in seeds)
    for seed in seeds:
        assert len(seed) <= MAX_SEED_LENGTH
        assert finish(solve(Game.deal(shuffled_deck(harsh, seed), harsh))).winnable


def test_the_search_for_a_winnable_deal_gives_up_with_rising_progress():
    hopeless = Settings(health=5, diamonds=2, hearts=2)
    assert finish(winnable_seed(hopeless, "karczma")) is None
    progress = list(winnable_seed(hopeless, "karczma"))
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1


def most_health(game):
    if game.outcome != "playing":
        return game.score if game.outcome == "won" else 0
    return max(most_health(game.play(move)) for move in game.legal_moves())


def test_a_proven_best_score_is_the_best_that_brute_force_finds():
    scores = set()
    for seed in range(25):
        rules = Settings(health=14)
        game = Game.deal(shuffled_deck(rules, str(seed))[:6], rules)
        found = finish(Solver(rules).best_score(game))
        assert (found.score or 0, found.proven) == (most_health(game), True)
        assert found.score == game.play_all(found.moves).score
        scores.add(found.score)
    assert {None, 14} < scores


def test_a_best_score_cut_short_is_not_proven():
    rules = Settings(health=16, hearts=2)
    assert not finish(Solver(rules).best_score(Game.deal(shuffled_deck(rules, "a"), rules), budget=1)).proven
