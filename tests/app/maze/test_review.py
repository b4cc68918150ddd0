import pytest

from karczma.errors import Refusal
from karczma.maze.board.tiles import Plain, Portal
from karczma.maze.settings import DEFAULT_SETTINGS
from tests.app.maze.player import Player, entrant, open_game
from tests.app.maze.test_saves import STORED
from tests.client import Client

BOARD = ("round", "seat", "tiles", "players")


def near_the_chest():
    game = open_game("warrior", "thief")
    game.position.players[0].cell, game.position.players[1].cell = 36, 40
    return game


def analysis(player):
    return player.ask("review.analyse", key=player.game["review"], board=0)


def test_any_finished_game_is_replayed_as_it_was_played_on_every_board(player):
    seen = [player.start(entrant("mage", "easy", "Ala"), entrant("ninja", "easy"), chests=2).game]
    while not player.game["over"]:
        seen.append((player.send("bot") if player.game["botToMove"] else player.act("next")).game)
    played = iter([{key: game[key] for key in BOARD} for game in seen])
    player.start().client.reload()
    [listed] = player.ask("results.table")["reviewable"]
    key = listed["key"]
    last = player.ask("review.outline", key=key)
    assert last["boards"] == list(range(1, seen[-1]["board"] + 2)) and last["finder"] == listed["winner"]
    for board in range(last["board"] + 1):
        for stop, lines in enumerate(player.ask("review.outline", key=key, board=board)["stops"]):
            view = player.ask("review.position", key=key, board=board, stop=stop)["view"]
            assert {key: view[key] for key in BOARD} in played
            assert view["options"] is None and bool(lines) == bool(stop)
    assert next(played, None) is None


def test_a_missed_win_is_the_turning_point_and_its_better_turn_takes_the_chest(player):
    found = analysis(player.load(near_the_chest()).act("end", "walk g4 f4"))
    [verdict] = found["verdicts"]
    assert (found["turningPoint"], verdict["turn"], verdict["flaw"]) == (0, 0, "missed_win")
    assert verdict["better"]["pawns"][0] == 38 and verdict["better"]["plan"][-1] == ["walk", 0, 38, 0]
    assert found["prospects"][0][0] > 0.9 > 0.1 > found["prospects"][1][0]
    assert found["prospects"][-1] == [0, 1]


def test_a_hidden_trap_is_bad_luck_and_is_unseen_until_it_springs():
    def reviewed(tile, *moves):
        game = open_game(
            "warrior", "mage", settings=DEFAULT_SETTINGS._replace(omens=False, portal_crosses=False)
        )
        game.position.players[0].cell, game.position.players[1].cell = 36, 40
        game.position.tiles[37] = tile(37, 15)
        return analysis(Player(Client()).load(game).act(*moves))

    unlucky = reviewed(Portal, "walk e4 f4", "end", "walk g4 f4")
    assert [(verdict["flaw"], verdict["better"]) for verdict in unlucky["verdicts"]] == [("trap", None)]
    assert unlucky["prospects"][0] == reviewed(Plain, "walk e4 f4")["prospects"][0]


def test_playing_on_keeps_the_history_and_gets_no_result(player):
    key = player.load(near_the_chest()).act("walk e4", "end", "walk g4 f4").game["review"]
    table = player.ask("results.table")
    assert player.ask("review.play_on", key=key, board=0, stop=1)
    assert player.send("resume").game["log"][-1] == ["walk", 0, 37, 0]
    assert player.act("end", "walk f4").game["scoring"] == "practice"
    assert player.ask("results.table") == table
    assert len(player.ask("review.outline", key=player.game["review"])["turns"]) == 3


def test_playing_on_from_a_game_of_bots_hands_over_the_seat_on_turn(player):
    key = player.start(entrant("mage", "easy"), entrant("ninja", "easy")).finish().game["review"]
    player.ask("review.play_on", key=key, board=0, stop=0)
    assert [each["bot"] for each in player.send("resume").game["players"]] == [None, "easy"]


def test_the_analysis_reports_its_progress_and_can_be_cancelled(player, monkeypatch):
    key = player.start().finish().game["review"]
    stored = dict(player.client.storage)
    monkeypatch.setattr("karczma.app.protocol.SLICE_SECONDS", 0)
    replies = [player.client.send("maze.review.analyse", key=key, board=0)]
    while replies[-1]["progress"] < 0.5:
        replies.append(player.client.send("job.step", job=replies[-1]["job"]))
    progress = [reply["progress"] for reply in replies]
    assert progress == sorted(progress) and len(set(progress)) > 5
    player.client.send("job.cancel", job=replies[-1]["job"])
    assert "error" in player.client.send("job.step", job=replies[-1]["job"])
    assert player.client.storage == stored


def test_an_unfinished_game_and_a_result_without_moves_have_no_review(player):
    player.client.drop({"a.json": (STORED / "records-v1.json").read_bytes()})
    [old] = [key.partition("/")[2] for key in player.client.storage if key.startswith("maze.result/")]
    assert player.ask("results.table")["reviewable"] == [] and player.send("resume").game["review"] is None
    for key in (old, "@" + player.view["stamp"], "", "no such game"):
        with pytest.raises(Refusal, match="no_review"):
            player.ask("review.outline", key=key)


def test_a_stored_result_with_its_moves_still_opens(player):
    player.client.drop({"a.json": (STORED / "result-with-moves-v1.json").read_bytes()})
    [listed] = player.ask("results.table")["reviewable"]
    assert player.ask("review.outline", key=listed["key"])["finder"] == listed["winner"]
