"""Puzzles with a rival, and missed wins, through the real protocol."""

from pathlib import Path

import pytest

from karczma.app.maze.puzzles.missed import MOST_MISSED
from karczma.errors import Refusal
from karczma.maze.board.tiles import Pit
from tests.app.maze.player import Player, open_game
from tests.app.maze.puzzler import Puzzler


def missed(client):
    return [
        each for each in client.call("maze.puzzles.progress.overview")["duels"] if each["idea"] == "missed"
    ]


def two_steps_away():
    game = open_game("warrior", "thief")
    game.position.player.cell = 36
    return game


def follow_hints(puzzler):
    while puzzler.view["outcome"] == "playing":
        puzzler.act(puzzler.ask("hint")["preview"]["move"])
    return puzzler.view


def test_the_rival_answers_move_by_move_and_undo_takes_the_answer_back_too(client):
    puzzler = Puzzler(client, "stop-1")
    start = puzzler.view
    assert start["board"]["outlook"]["threats"] == [1]
    reply = puzzler.ask("act", move="end")
    assert [frame["view"]["board"]["options"] for frame in reply["before"]] == [None] * (
        reply["view"]["moves"] - 1
    )
    client.reload()
    puzzler = Puzzler(client, "stop-1")
    assert (puzzler.view["outcome"], puzzler.view["board"]["finder"]) == ("lost", 1)
    assert puzzler.ask("hint") == {"movesBack": 1, "preview": None}
    assert puzzler.send("undo").view == start
    solved = puzzler.solve().view["solved"]
    assert [solved[key] for key in ("stars", "next")] == [2, "stop-2"]
    with pytest.raises(Refusal, match="game_over"):
        puzzler.act("end")


def test_a_forced_win_takes_two_turns(client):
    puzzler = Puzzler(client, "force-1").solve()
    assert (puzzler.view["outcome"], puzzler.view["turn"]) == ("playing", 2)
    assert puzzler.act("end").view["outcome"] == "lost"
    assert follow_hints(puzzler.send("undo"))["solved"]["stars"] == 2


def test_a_missed_win_comes_back_as_a_puzzle_that_hides_nothing(player):
    game = two_steps_away()
    game.position.tiles[5] = Pit(5, 15)
    player.load(game).act("shift 2 east", "end", "end", "walk e4 f4")
    [entry] = missed(player.client)
    assert player.game["missed"] == 1
    puzzler = Puzzler(player.client, entry["id"])
    board = puzzler.view["board"]
    assert (board["players"][0]["cell"], board["steps"], board["omens"]) == (36, 2, [])
    assert puzzler.act("end").view["outcome"] == "lost"
    assert follow_hints(puzzler.send("undo"))["outcome"] == "won" and missed(player.client)[0]["stars"] == 2


def test_no_puzzle_comes_of_a_turn_with_no_win_in_it_or_one_that_met_a_trap(player):
    game = two_steps_away()
    game.position.tiles[37] = Pit(37, 15)
    player.load(game).act("walk e4 f4", "end", "end")
    assert missed(player.client) == []


def test_only_the_latest_missed_wins_are_kept(client):
    for number in range(MOST_MISSED + 2):
        client.now = f"2026-12-25T18:{number:02}:00"
        Player(client).load(two_steps_away()._replace(seed=number)).act("end")
    assert [int(each["id"].split("-")[1], 16) for each in missed(client)] == list(
        range(MOST_MISSED + 1, 1, -1)
    )


def test_the_first_format_of_a_missed_win_still_opens(client):
    client.drop({"a.json": (Path(__file__).parents[2] / "stored/maze/missed-v1.json").read_bytes()})
    [entry] = missed(client)
    assert Puzzler(client, entry["id"]).act("walk e4 f4").view["solved"]["stars"] == 3
