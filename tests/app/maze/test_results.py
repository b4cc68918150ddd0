from karczma.maze.settings import DEFAULT_SETTINGS
from tests.app.maze.player import Player, entrant, open_game
from tests.client import Client


def one_step_from_the_chest(*seats, chests=1):
    game = open_game(*seats, chests=chests)
    game.position.player.cell = 37
    return game


def test_results_add_up_by_player_and_by_class(player):
    won = 0
    for seed, hero in enumerate(("mage", "mage", "ninja")):
        player.start(entrant(hero, name="Ala"), entrant("thief", "easy"), seed=str(seed)).finish()
        won += player.game["finder"] == 0
    table = player.ask("results.table")
    rows = {row["name"] or row["bot"]: row for row in table["players"]}
    assert [(rows[who]["played"], rows[who]["won"]) for who in ("Ala", "easy")] == [(3, won), (3, 3 - won)]
    assert {row["hero"]: row["played"] for row in rows["Ala"]["heroes"]} == {"mage": 2, "ninja": 1}
    heroes = {row["hero"]: row for row in table["heroes"]}
    assert (heroes["thief"]["share"], heroes["fairy"]["share"]) == ((3 - won) / 3, None)


def test_a_save_counts_once_but_a_seed_dealt_again_is_a_new_game(player):
    save = player.start().ask("play.link")
    player.finish().send("follow", save=save).finish()
    assert player.ask("results.table")["games"] == 1
    assert player.start().finish().ask("results.table")["games"] == 2


def test_a_match_counts_only_when_it_is_won(player):
    player.load(one_step_from_the_chest(chests=2)).act("walk f4")
    assert (player.game["finder"], player.game["over"], player.ask("results.table")["games"]) == (0, False, 0)
    assert (player.act("next").game["board"], player.game["seat"]) == (1, 1)


def test_a_draw_is_played_by_all_and_won_by_none(player):
    game = open_game()
    game.position.round, game.position.seat = DEFAULT_SETTINGS.draw_round - 1, 1
    assert player.load(game).act("end").game["log"][-1][0] == "draw"
    assert [(row["played"], row["won"]) for row in player.ask("results.table")["players"]] == [(1, 0)] * 2


def test_results_travel_in_a_file_and_clearing_can_be_undone(player):
    table = player.load(one_step_from_the_chest()).act("walk f4").ask("results.table")
    other = Player(Client())
    other.client.drop({"results.json": player.ask("results.save_file")["text"]})
    assert other.ask("results.table") == table
    player.ask("results.clear")
    assert player.ask("results.table")["games"] == 0
    player.client.undo()
    assert player.ask("results.table") == table


def test_a_match_counts_once_for_bots_of_one_level_and_for_one_class(player):
    player.start(entrant("mage", "easy"), entrant("mage", "easy"), entrant("thief", "easy")).finish()
    table = player.ask("results.table")
    [bots] = table["players"]
    assert (bots["played"], bots["won"], [row["played"] for row in bots["heroes"]]) == (1, 1, [1, 1])
    assert {row["hero"]: row["played"] for row in table["heroes"] if row["played"]} == {"mage": 1, "thief": 1}


def test_a_loaded_game_that_only_shares_a_seed_with_a_finished_one_counts(player):
    player.start().act("shift 3 east").finish()
    other_moves = Player(Client(name="other")).start().act("shift 6 west")
    other_heroes = Player(Client(name="other")).start(entrant("ninja"), entrant("fairy"))
    for games, other in enumerate((other_moves, other_heroes), 2):
        for scoring in ("counted", "repeated"):
            assert player.send("follow", save=other.ask("play.link")).finish().game["scoring"] == scoring
            assert player.ask("results.table")["games"] == games
