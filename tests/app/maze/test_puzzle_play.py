"""Puzzles through the real protocol: stars, hints, the streak, and what is kept."""

import json
from pathlib import Path

import pytest

from karczma.app.maze.puzzles.lookup import find_puzzle
from karczma.errors import Refusal
from tests.app.maze.puzzler import Puzzler
from tests.client import Client


def overview(client):
    return client.call("maze.puzzles.progress.overview")


def test_par_gives_three_stars_a_hint_two_and_lateness_one_and_the_best_is_kept(client):
    late = Puzzler(client, "warrior-2").act("end").solve()
    assert (late.view["turn"], late.view["solved"]["stars"]) == (3, 1)
    hinted = late.send("restart")
    hinted.ask("hint")
    assert hinted.solve().view["solved"]["stars"] == 2
    assert hinted.send("restart").solve().view["solved"] == {
        "stars": 3,
        "hinted": False,
        "next": "warrior-3",
        "streak": None,
    }
    assert hinted.send("restart").act("end").solve().view["puzzle"]["stars"] == 3
    client.reload()
    assert [entry["stars"] for entry in overview(client)["chapters"][0]["puzzles"][:3]] == [0, 3, 0]
    assert overview(client)["next"]["id"] == "warrior-1"


def test_starting_again_does_not_hide_a_hint(client):
    puzzler = Puzzler(client, "warrior-1")
    puzzler.ask("hint")
    assert puzzler.act("end").send("restart").solve().view["solved"]["stars"] == 2


def test_every_move_can_be_undone_even_out_of_turns_and_after_a_reload(client):
    puzzler = Puzzler(client, "warrior-1")
    start = puzzler.view
    assert puzzler.act("shift 1 east", "end", "end", "end").view["outcome"] == "lost"
    client.reload()
    puzzler = Puzzler(client, "warrior-1")
    assert puzzler.send("undo").view["outcome"] == "playing"
    assert puzzler.send("undo", moves=3).view == start
    with pytest.raises(Refusal, match="nothing_to_undo"):
        puzzler.send("undo")


def test_a_shift_brings_the_tile_that_was_shown(client):
    puzzler = Puzzler(client, "warrior-2")
    first, second = puzzler.view["incoming"]
    assert puzzler.ask("preview", move="shift 1 east")["tiles"][0][1] == first
    assert (puzzler.act("shift 1 east").view["board"]["tiles"][0][1], puzzler.view["incoming"]) == (
        first,
        [second],
    )


def test_following_the_hints_undoes_a_mistake_and_makes_par(client):
    puzzler = Puzzler(client, "thief-5").act("shift 1 east", "end")
    assert puzzler.ask("hint") == {"movesBack": 2, "preview": None}
    puzzler.send("undo", moves=2)
    while not puzzler.view["solved"]:
        puzzler.act(puzzler.ask("hint")["preview"]["move"])
    assert puzzler.view["turn"] == puzzler.view["puzzle"]["par"]


def test_a_move_meant_for_another_position_is_refused_but_other_puzzles_are_free(client):
    one, same, other = (Puzzler(client, name) for name in ("warrior-2", "warrior-2", "warrior-3"))
    one.act("end")
    with pytest.raises(Refusal, match="stale"):
        same.act("end")
    assert other.act("end").view["turn"] == 2


def test_the_streak_counts_dailies_solved_on_their_own_local_day(client):
    def streak_after(now, day):
        client.now = now
        Puzzler(client, day).solve()
        return tuple(overview(client)["streak"].values())

    assert streak_after("2026-12-23T23:59:00", "daily") == (1, 1)
    assert streak_after("2026-12-24T00:01:00", "daily") == (2, 2)
    assert streak_after("2026-12-26T12:00:00", "daily-2026-12-25") == (0, 2)
    assert streak_after("2026-12-26T12:00:00", "daily-2026-12-27") == (0, 2)
    client.now = "2026-12-26T23:58:00"
    begun = Puzzler(client, "daily").act("end").send("undo")
    begun.act(str(find_puzzle(begun.id).solution[0]))
    client.now = "2026-12-27T00:03:00"
    assert begun.act(*map(str, find_puzzle(begun.id).solution[1:])).view["solved"]["streak"] == {
        "current": 2,
        "best": 2,
    }
    assert [entry["stars"] for entry in overview(client)["days"]] == [0, 0, 3, 3, 3, 3, 3]


@pytest.mark.parametrize("name", ["", "warrior-11", "daily-2026-02-30", "daily-bread", "pool-0"])
def test_an_unknown_puzzle_is_named(client, name):
    with pytest.raises(Refusal, match="unknown_puzzle"):
        Puzzler(client, name)


def test_two_devices_merge_to_the_best_of_both(client):
    other = Client(name="other")
    Puzzler(client, "warrior-1").act("end").solve()
    Puzzler(client, "warrior-2").solve()
    Puzzler(other, "warrior-1").solve()
    Puzzler(other, "warrior-2").act("end")
    client.drop({"backup.json": other.call("shell.backup.export")["text"]})
    assert [entry["stars"] for entry in overview(client)["chapters"][0]["puzzles"][:2]] == [3, 3]


def test_moves_that_cannot_be_replayed_do_not_cost_the_stars(client):
    Puzzler(client, "warrior-1").solve()
    record = json.loads(client.storage["maze.puzzle/warrior-1"])
    record["data"]["moves"] = ["end", "walk a1"]
    view = Puzzler(Client({"maze.puzzle/warrior-1": json.dumps(record)}), "warrior-1").view
    assert (view["moves"], view["puzzle"]["stars"]) == (1, 3)


def test_the_first_format_of_progress_still_opens(client):
    client.drop({"a.json": (Path(__file__).parents[2] / "stored/maze/puzzles-v1.json").read_bytes()})
    assert Puzzler(client, "warrior-1").view["solved"]["stars"] == 3
    assert Puzzler(client, "warrior-2").view["moves"] == 1
    assert overview(client)["streak"]["best"] == 1
