"""Two devices that hold the same results agree, however they came by them."""

import json
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from hypothesis import given
from hypothesis import strategies as st

from karczma.app.games.results import Results, game_key
from karczma.app.store import Store
from tests.app.scoundrel.player import SHORT, WINNING, Player
from tests.client import Client

STORED = Path(__file__).parents[2] / "stored" / "games"


def totals(player):
    table = player.board()
    return table["played"], table["won"], [(row["name"], row["score"]) for row in table["rows"]]


def test_a_game_finished_on_another_device_is_not_also_abandoned():
    for order in permutations(("sync-1-laptop.json", "sync-2-phone.json")):
        player = Player(Client())
        for name in order:
            player.load((STORED / name).read_bytes())
        assert totals(player)[:2] == (2, 2)


@given(
    st.lists(
        st.tuples(st.integers(0, 1), st.sampled_from(["win", "scrape", "leave", "sign", "take"])), max_size=8
    )
)
def test_devices_that_exchange_results_agree_and_count_a_game_once(actions):
    devices = [Player(Client(name=name)) for name in ("laptop", "phone")]
    devices[0].start(rules=SHORT, seed="a")
    devices[0].play("2D")
    save, files = devices[0].save(), []
    for minute, (number, action) in enumerate(actions):
        device = devices[number]
        device.client.now = f"2026-12-25T18:{minute // 2:02}:00"
        if action == "take":
            device.load(devices[1 - number].ask("scores.save_file")["text"])
            continue
        device.load(save)
        if action == "leave":
            device.start()
        elif action == "sign":
            device.ask("play.sign", name=f"Player {minute}")
        else:
            device.play(*(WINNING[1:] if action == "win" else ("2H", "2C:b", "2S:b")))
        files.append(device.ask("scores.save_file")["text"])
    latecomer = Player(Client(name="third"))
    for player, order in (
        (devices[0], files),
        (devices[1], files[::-1]),
        (latecomer, files[1::2] + files[::2]),
    ):
        for file in order:
            player.load(file)
    boards = [
        [
            {**table, "rows": [{**row, "own": None} for row in table["rows"]]}
            for table in player.ask("scores.board")
        ]
        for player in (*devices, latecomer)
    ]
    assert boards[0] == boards[1] == boards[2]
    assert sum(table["played"] for table in boards[0]) == any(json.loads(file)["records"] for file in files)


def test_an_old_copy_does_not_undo_a_correction():
    player = Player(Client())
    player.start(rules=SHORT, name="Ala")
    player.play(*WINNING)
    old = player.ask("scores.save_file")["text"]
    player.ask("play.sign", name="Zenon")
    player.load(old)
    assert totals(player) == (1, 1, [("Zenon", 20)])


def test_a_game_ends_once():
    class Ended(NamedTuple):
        ended: str

    results, store = Results("test.result", Ended, "test.results"), Store()
    key = game_key("deal", "game")
    for ended, abandoned in (("first", False), ("second", False), ("third", True)):
        results.record(store, key, Ended(ended), abandoned=abandoned)
    assert (results.finished(store, key), results.ids_of_deal(store, "deal")) == (Ended("first"), [key])
