"""Accuracy, habits and drills, from one game to the next."""

import json
from pathlib import Path

import pytest

from karczma.app.scoundrel import progress
from karczma.errors import Refusal
from karczma.scoundrel.coach.advice import best_option
from karczma.scoundrel.notation import unpack_game
from tests.app.scoundrel.player import DEADLY, H9, WINNING, Player
from tests.client import Client

STORED = Path(__file__).parents[2] / "stored" / "scoundrel"


def throw(player, seed="a"):
    """It takes the weapon, and dies bare-handed."""
    player.start(rules=DEADLY, seed=seed)
    player.play("2D", "2C:b")


def answer(player, course, *, right):
    drill = player.ask("drills.next_drill", course=course)
    game = unpack_game(drill["position"])
    args = {"course": course, "position": drill["position"]}
    move = str(best_option(game.knowledge()).move)
    if not right:
        spy = Player(Client(dict(player.client.storage)))
        move = spy.ask("drills.answer", **args, move=move)["options"][-1]["move"]
    verdict = player.ask("drills.answer", **args, move=move)
    assert verdict["right"] == right
    return drill["position"], verdict["state"]


def test_scores_chart_the_accuracy_and_name_the_costliest_habit(player):
    player.start(rules=DEADLY, seed="b")
    player.play(*WINNING)
    assert player.ask("progress.assess") == {"accuracy": 100, "mistakes": 0}
    throw(player)
    assert player.ask("progress.assess") == {"accuracy": 17, "mistakes": 1}
    table = player.board()
    assert [(game["accuracy"], game["trend"], game["won"]) for game in table["chart"]] == [
        (100, 100, True),
        (17, 58, False),
    ]
    assert table["habit"] == {"habit": "spares_weapon", "cost": 50, "games": 1}
    other = Player(Client(name="other"))
    other.load(player.ask("scores.save_file")["text"])
    assert [row["accuracy"] for row in other.board()["rows"]] == [100, 17]


def test_a_game_left_at_once_is_assessed_later_as_it_was_scored(player):
    throw(player)
    player.undo()
    player.play(*WINNING[1:])
    assert player.ask("progress.assess")["accuracy"] == 100
    assert (player.board()["unassessed"], player.board()["rows"][0]["accuracy"]) == (1, None)
    assert [player.ask("progress.catch_up") for _ in range(2)] == [True, False]
    assert (player.board()["unassessed"], player.board()["rows"][0]["accuracy"]) == (0, 17)


def test_the_first_release_s_results_count_without_an_accuracy(player):
    player.load((STORED / "records-v1.json").read_bytes())
    table = player.board()
    assert ([row["accuracy"] for row in table["rows"]], table["chart"], table["unassessed"]) == (
        [None, None],
        [],
        0,
    )
    assert player.ask("progress.catch_up") is False


def test_moves_that_cannot_be_replayed_cost_only_the_accuracy(player, client):
    throw(player)
    key = next(key for key in client.storage if key.startswith("scoundrel.result/"))
    record = json.loads(client.storage[key])
    record["data"]["game"] += "777"
    client.storage[key] = json.dumps(record)
    assert (player.ask("progress.catch_up"), player.board()["played"]) == (False, 1)


def test_a_mistake_becomes_a_drill_and_returns_until_it_is_answered_well(player):
    throw(player)
    with pytest.raises(Refusal, match="no_drills"):
        player.ask("drills.next_drill", course="own")
    player.ask("progress.assess")
    game = player.view
    states = [answer(player, "own", right=right)[1] for right in (False, True, False, True, True)]
    assert states == ["missed"] * 4 + ["mastered"]
    assert player.ask("drills.courses")[0] == {"course": "own", "drills": ["mastered"]}
    assert player.resume() == game


def test_the_costliest_mistake_returns_though_several_moves_were_good(player):
    player.start(seed="h9")
    player.play(*H9)
    player.ask("progress.assess")
    positions = [answer(player, "own", right=True)[0] for _ in range(2)]
    [position] = [one for one in positions if len(unpack_game(one).history) == 1]
    verdict = player.ask("drills.answer", course="own", position=position, move="9D")
    assert (verdict["right"], verdict["advice"]["rival"]["move"]) == (False, "9D")


def test_a_drill_that_release_2_rejected_is_offered_and_one_that_cannot_be_played_is_not(player, client):
    records = json.loads((STORED / "training-v1.json").read_bytes())["records"]
    key, record = next((key, record) for key, record in records.items() if record["data"].get("own"))
    client.storage[key] = json.dumps({"v": 1, "data": {**record["data"], "confirmed": False}})
    client.storage["scoundrel.drill/0"] = json.dumps(
        {"v": 1, "data": {**record["data"], "position": "9-2-2-2-2/a/77"}}
    )
    assert player.ask("drills.next_drill", course="own")["position"] == record["data"]["position"]


def test_a_missed_drill_comes_back_after_two_others(player):
    asked = [answer(player, "rogue", right=right) for right in (False, True, True, True)]
    assert [state for _, state in asked] == ["missed", "mastered", "mastered", "missed"]
    assert (asked[3][0], len({position for position, _ in asked})) == (asked[0][0], 3)


def test_an_answer_must_be_a_legal_move_in_a_drill_that_exists(player, client):
    position = player.ask("drills.next_drill", course="master")["position"]
    for code, args in (
        ("bad_move", {"move": "fly"}),
        ("not_in_room", {"move": "14D"}),
        ("no_drills", {"position": "x"}),
    ):
        with pytest.raises(Refusal, match=code):
            player.ask("drills.answer", **{"course": "master", "position": position, "move": "avoid", **args})
    assert client.storage == {}


def test_only_so_many_of_the_player_s_drills_are_kept(player, client, monkeypatch):
    monkeypatch.setattr(progress, "MOST_OWN_DRILLS", 2)
    for seed in "abcde":
        throw(player, seed)
        player.ask("progress.assess")
    assert sum(key.startswith("scoundrel.drill/") for key in client.storage) == 2
