"""What holds for every game: any tool whose `records` has `SESSIONS`.

Its `tests/app/<tool>/contract.py` says how to play it: `start(client, seed)`, and `next_move(client, view, chance)`,
which gives an operation of `<tool>.play` with its arguments, or None once the game is over. `position(view)` is
the part of a view that undo puts back and a save carries.
"""

import base64
import importlib
import json
import pkgutil
import random

import pytest

import karczma.app
from karczma.errors import Refusal
from tests.client import Client

MOST_MOVES = 60


def _sessions(tool):
    name = f"karczma.app.{tool}.records"
    return importlib.util.find_spec(name) and getattr(importlib.import_module(name), "SESSIONS", None)


GAMES = [
    tool.name for tool in pkgutil.iter_modules(karczma.app.__path__) if tool.ispkg and _sessions(tool.name)
]


class Table:
    def __init__(self, tool, client):
        self.tool, self.client = tool, client
        self.contract = importlib.import_module(f"tests.app.{tool}.contract")

    def call(self, op, **args):
        return self.client.call(f"{self.tool}.play.{op}", **args)

    def view(self):
        return self.call("resume")["view"]

    def session(self):
        return self.client.app.store.get(_sessions(self.tool).kind)

    def position(self):
        return self.contract.position(self.view())

    def play(self, seed):
        """Yields each move after making it, with the stamp that it carried."""
        chance = random.Random(seed)
        self.contract.start(self.client, seed)
        for _ in range(MOST_MOVES):
            view = self.view()
            if not (move := self.contract.next_move(self.client, view, chance)):
                break
            self.call(move[0], stamp=view["stamp"], **move[1])
            yield *move, view["stamp"]


@pytest.fixture(params=GAMES)
def table(request, client):
    return Table(request.param, client)


def test_the_games_are_found():
    assert {"maze", "scoundrel"} <= set(GAMES)


def test_the_record_is_a_start_and_its_moves(table):
    starts, lengths = set(), []
    for _ in table.play("a"):
        data = json.loads(table.client.storage[f"{table.tool}.game"])["data"]
        assert set(data) == {"id", "revision", "start", "moves", "meta"}
        lengths.append(len(data["moves"]))
        starts.add(json.dumps(data["start"]))
    assert len(lengths) > 3 and len(starts) == 1
    assert lengths == list(range(lengths[0], lengths[-1] + 1))


def test_a_move_sent_twice_is_made_once(table):
    for op, args, stamp in table.play("b"):
        stored = dict(table.client.storage)
        for again, again_args in ((op, args), ("undo", {})):
            try:
                table.call(again, stamp=stamp, **again_args)
            except Refusal as refusal:
                assert refusal.code == "game.stale"
            assert table.client.storage == stored


def test_a_reload_shows_the_same_after_any_move(table):
    for _ in table.play("c"):
        assert Table(table.tool, Client(dict(table.client.storage))).view() == table.view()


def test_undo_returns_to_the_very_position_even_after_a_reload(table):
    undone = 0
    for seed in "de":
        positions = {}
        for _ in table.play(seed):
            session = table.session()
            positions[len(session.steps)] = table.position()
            other = Table(table.tool, Client(dict(table.client.storage)))
            if not session.can_undo:
                with pytest.raises(Refusal, match="nothing_to_undo"):
                    other.call("undo", stamp=session.stamp)
            elif session.moves_after_undo in positions:
                assert other.call("undo", stamp=session.stamp)["view"]["stamp"] != session.stamp
                assert other.position() == positions[session.moves_after_undo]
                undone += 1
    assert undone


def test_a_save_opens_elsewhere_in_the_same_position(table):
    for number, _ in enumerate(table.play("f")):
        if number % 4 == 0:
            file = table.call("save_file")
            other = Table(table.tool, Client(name="other"))
            content = file["text"] if "text" in file else base64.b64decode(file["data"])
            [report] = other.client.drop({file["name"]: content})
            assert (report["refused"], other.position()) == (False, table.position())
