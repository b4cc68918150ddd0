from statistics import fmean

import pytest

from karczma.dice.chance import Chance
from karczma.messages import catalogue
from karczma.scoundrel.coach.accuracy import HABITS, accuracy, habit_costs, habit_of
from karczma.scoundrel.coach.review import rate_turns
from karczma.scoundrel.settings import DIFFICULTIES, Settings
from karczma.work import finish
from karczma_tools.scoundrel.evaluation import coach_game, deals, greedy_move, played_by, random_move
from tests.scoundrel.tables import played


def accuracy_of(game):
    return accuracy(finish(rate_turns(game)))


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_it_ranks_the_coach_the_greedy_player_and_the_random_one_on_kind_deals_and_cruel(level):
    games, chance = list(deals(DIFFICULTIES[level], 3, "accuracy")), Chance("players")
    players = (greedy_move, random_move)
    greedy, blind = (
        fmean(accuracy_of(played_by(game, player, chance)) for game in games) for player in players
    )
    assert {accuracy_of(coach_game(game)) for game in games} == {100}
    assert 100 > greedy > blind + 20


def test_a_hopeless_deal_is_no_fault_and_a_thrown_one_is():
    assert accuracy_of(played("14S 13S 12S", "14S:b 13S:b")) == 100
    assert accuracy_of(played("10D 14S 13S", "10D 14S:b 13S:b")) < 20


@pytest.mark.parametrize(
    ("habit", "health", "deck", "moves"),
    [
        ("faces_bad_rooms", 9, "9S 9C 8S 8C 10D 9D 10H 9H", "8S:b"),
        ("avoids_good_rooms", 9, "10D 9D 10H 9H 9S 9C 8S 8C", "avoid"),
        ("wears_weapon", 9, "10D 2S 10S", "10D 2S:w"),
        ("spares_weapon", 9, "10D 9S", "10D 9S:b"),
        ("wastes_potions", 9, "6H 6S 6C", "6H"),
        ("swaps_weapon", 3, "10D 2D 9S 9C 8S", "10D 2D"),
        ("leaves_wrong_card", 20, "10S 2H 3H 10D 14S 14C 13S", "2H 3H 10S:b"),
        ("wrong_order", 9, "10D 9S", "9S:b"),
    ],
)
def test_each_habit_is_told_by_its_mistake(habit, health, deck, moves):
    turns = finish(rate_turns(played(deck, moves, Settings(health=health))))
    assert (turns[-1].is_mistake, habit_of(turns[-1])) == (True, habit)
    assert habit_costs(turns[-1:]) == {habit: round(100 * turns[-1].cost)}


def test_every_habit_has_a_name_and_advice():
    assert {f"coach.habit.{habit}{end}" for habit in HABITS for end in ("", ".advice")} <= catalogue(
        "pl"
    ).keys()
