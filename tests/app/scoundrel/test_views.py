from dataclasses import replace

from hypothesis import given

from karczma.app.scoundrel.views import table_view
from karczma.scoundrel.cards import Hero, Weapon
from karczma.scoundrel.expedition.cards import MERCHANT, SMITH
from karczma.scoundrel.expedition.catalogue import BOONS, TWISTS
from karczma.scoundrel.expedition.traits import bend_of
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import parse_deck, parse_move
from karczma.scoundrel.settings import NORMAL, Settings
from tests.scoundrel.tables import played, random_games


def options(game):
    places = table_view(game)["places"]
    return {option["move"]: option for place in places if place for option in place["options"]}


@given(random_games)
def test_the_view_never_holds_the_order_of_unseen_cards(positions):
    for game in positions[:-1:3]:
        count = game.unseen_count
        hidden = game.dungeon[:count][::-1]
        deck = game.deck[: len(game.deck) - count] + hidden
        assert table_view(replace(game, deck=deck, dungeon=hidden + game.dungeon[count:])) == table_view(game)


@given(random_games)
def test_every_printed_cost_is_what_the_move_does(positions):
    for game in positions[::3]:
        offered = options(game)
        assert set(offered) == {str(move) for move in game.legal_moves()} - {"avoid"}
        for move, option in offered.items():
            after = game.play(parse_move(move))
            assert option["change"] == after.hero.health - game.hero.health
            assert option["fatal"] == (after.outcome == "lost")


def test_potions_that_heal_nothing_are_marked():
    assert options(played("2H 3H 9C 4C"))["2H"]["how"] == "full"
    assert options(played("2H 3H 9C 4C", "9C:b"))["2H"]["how"] == "drink"
    assert options(played("2H 3H 9C 4C", "9C:b 2H"))["3H"]["how"] == "wasted"


def test_a_fatal_move_asks_first_only_while_a_safe_one_exists():
    frail = Settings(health=5)
    assert not options(played("9C 8C 7C 6C", "", frail))["9C:b"]["askFirst"]
    assert options(played("9C 8C 7C 6C 2H", "", frail))["9C:b"]["askFirst"]
    assert options(played("9C 8C 7C 4C", "", frail))["9C:b"]["askFirst"]
    assert options(played("9C 8D", "8D off", frail))["9C:b"]["askFirst"]


def test_the_ending_adds_up_and_charts_every_move():
    ending = table_view(played("14C 2H 9S 5C 7S 3D", "2H 14C:b 9S:b"))["ending"]
    assert (ending["score"], ending["monsters"], ending["healths"]) == (-15, 12, [20, 20, 6, -3])
    assert [move["change"] for move in ending["moves"]] == [0, -14, -9]


def test_one_click_is_enough_where_bare_hands_are_no_real_choice():
    def obvious(deck, moves, health=20):
        places = table_view(played(deck, moves, Settings(health=health)))["places"]
        return [place["card"] for place in places if place and place["obvious"]]

    assert obvious("5D 9C 3C 2H 9S", "5D") == ["9C", "2H"]
    assert obvious("5D 9C 3C 2H 10S", "5D") == ["2H"]
    assert obvious("5D 9C 3C 2H 10S", "5D", health=9) == ["9C", "2H"]


def test_a_card_shows_what_a_bent_rule_makes_of_it():
    hero = Hero(6, Weapon(6, "d"), bend=bend_of([BOONS["feather"], BOONS["boots"], TWISTS["squeeze"]]))
    table = table_view(Game.deal([*parse_deck(["14C", "5S", "2H"]), SMITH, MERCHANT], NORMAL, hero))
    shown = [
        [(one["how"], one["change"], one["spared"]) for one in place["options"]] for place in table["places"]
    ]
    assert shown == [
        [("armed", 6, True), ("bare", 6, True)],
        [("armed", 0, False), ("bare", -1, False)],
        [("drink", 2, False)],
        [("hone", 0, False)],
    ]
    assert (table["avoidChange"], table["places"][3]["options"][0]["power"]) == (-2, 8)
    assert {"id": "6d", "value": 6, "suit": "D", "kind": "weapon", "where": "brought"} in table["cards"]
