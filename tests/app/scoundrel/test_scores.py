from tests.app.scoundrel.player import DEADLY, SHORT, WINNING, Player
from tests.client import Client

# Four cards can lie in few orders. These seeds give different ones, so that none is a second try.
SEEDS = "abcde"


def counts(table):
    return table["played"], table["won"], table["streak"], table["bestStreak"]


def win(player, seed, **setup):
    player.start(rules=SHORT, seed=seed, **setup)
    return player.play(*WINNING)


def test_wins_losses_and_abandoning_make_the_statistics(player):
    win(player, SEEDS[0], name="<b>Ala</b>")
    win(player, SEEDS[1])
    player.start(rules=SHORT, seed=SEEDS[2])
    assert player.play("2D")["game"]["atStake"]
    player.start(rules=DEADLY, seed=SEEDS[3])
    assert counts(player.board()) == (3, 2, 0, 2)
    player.play("2C:b")
    win(player, SEEDS[4])
    table = player.board()
    assert (counts(table), table["winRate"]) == ((5, 3, 1, 2), 60)
    assert [(row["score"], row["seed"], row["own"]) for row in table["rows"]] == [
        (20, SEEDS[0], False),
        (20, SEEDS[1], False),
        (20, SEEDS[4], True),
        (-2, SEEDS[3], False),
    ]
    assert (table["rows"][0]["name"], table["rows"][0]["ended"]) == ("<b>Ala</b>", "2026-12-25T18:30:00")


def test_an_untouched_deal_is_not_abandoned(player):
    player.start(seed="same")
    assert player.start(seed="same")["game"]["aids"] == []
    assert player.board("normal")["played"] == 0


def test_a_second_try_and_a_winnable_deal_are_ranked_apart(player):
    win(player, SEEDS[0])
    win(player, SEEDS[0])
    win(player, SEEDS[1], winnable=True)
    assert len(player.board()["rows"]) == 1
    assert [row["aids"] for row in player.board(assisted=True)["rows"]] == [["retry"], ["winnable"]]


def test_an_aid_does_not_shield_the_streak_from_abandoning(player):
    win(player, SEEDS[0])
    player.start(rules=SHORT, seed=SEEDS[1])
    player.play("2D")
    player.undo()
    player.start()
    assert counts(player.board()) == (1, 1, 0, 1)


def test_a_game_scores_once_whether_undone_or_loaded_again(player):
    player.start(rules=DEADLY)
    saved = player.save()
    player.play("2C:b")
    player.undo()
    assert player.play(*WINNING)["table"]["outcome"] == "won"
    player.load(saved)
    player.play(*WINNING)
    assert [row["score"] for row in player.board()["rows"]] == [-2]
    assert player.board(assisted=True)["played"] == 0


def test_going_back_to_an_earlier_save_is_a_second_try(player):
    player.start(rules=SHORT)
    saved = player.save()
    player.load(saved)
    assert player.play("2C:b")["game"]["aids"] == []
    player.load(saved)
    assert player.view["game"]["aids"] == ["retry"]


def test_loading_another_game_abandons_this_one_until_that_is_undone(player, client):
    other = Player(Client(name="other"))
    other.start(rules=SHORT)
    player.start()
    running = player.play("avoid")["table"]
    player.load(other.save())
    assert player.board("normal")["played"] == 1
    client.undo()
    assert (player.resume()["table"], player.board("normal")["played"]) == (running, 0)


def test_a_scoreboard_file_merges_once_and_clearing_can_be_undone(player, client):
    win(player, SEEDS[0])
    player.ask("play.sign", name="Ola")
    other = Player(Client(name="other"))
    win(other, SEEDS[1], name="Jan")
    text = other.ask("scores.save_file")["text"]
    assert [player.load(text)["key"] for _ in range(2)] == ["files.merged", "files.nothing_new"]
    assert len(player.board()["rows"]) == 2
    kept = dict(client.storage)
    for difficulty, assisted in (("normal", False), ("custom", True)):
        player.ask("scores.clear", difficulty=difficulty, assisted=assisted)
    assert client.storage == kept
    player.ask("scores.clear", difficulty="custom", assisted=False)
    assert player.board()["rows"] == []
    client.undo()
    assert {row["name"] for row in player.board()["rows"]} == {"Ola", "Jan"}


def test_a_loaded_game_keeps_the_name_that_it_was_played_under(player):
    other = Player(Client(name="other"))
    other.start(rules=SHORT, name="Jan")
    player.start(name="Ola")
    player.load(other.save())
    assert player.play(*WINNING)["game"]["name"] == player.board()["rows"][0]["name"] == "Jan"


def test_two_tabs_keep_each_others_scores(player, client):
    win(player, SEEDS[0])
    win(Player(Client(client.storage, name="other")), SEEDS[1])
    assert player.board()["won"] == 2
