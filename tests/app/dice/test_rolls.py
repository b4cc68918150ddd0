import json
import subprocess
import sys
from pathlib import Path

import pytest

from karczma.errors import Refusal
from tests.client import Client

TESTS = Path(__file__).parents[2]
STORED = (TESTS / "stored/dice/records-v1.json").read_text(encoding="utf-8")


def history(client):
    return [(line["expression"], line["total"]) for line in client.call("dice.rolls.view")["history"]]


def test_a_roll_shows_faces_that_add_up_and_is_there_after_a_reload(client):
    view = client.call("dice.rolls.roll", expression="30d2! - k6 + 5")
    assert view["history"][0]["total"] == 5 + sum(
        die["face"] * (-1 if die["minus"] else 1) for die in view["dice"]
    )
    assert sum(not die["again"] for die in view["dice"]) == 31 < len(view["dice"])
    assert view["outline"] == {
        "expression": "30k2!-k6+5",
        "lowest": 29,
        "highest": None,
        "mean": 91.5,
        "note": None,
    }
    client.reload()
    assert client.call("dice.rolls.view") == view


def test_the_history_keeps_the_last_fifty_even_if_the_clock_goes_back(client):
    for sides in range(1, 56):
        client.now = f"2026-10-25T02:{59 - sides:02}:00"
        client.call("dice.rolls.roll", sides=str(sides))
    assert [expression for expression, _ in history(client)] == [f"k{sides}" for sides in range(55, 5, -1)]
    assert len(client.storage) == 50


def test_clearing_can_be_undone_and_a_refused_roll_changes_nothing(client):
    client.call("dice.rolls.roll", expression="k1+6")
    for typed, code in (("k1!", "endless"), ("k6" * 9000, "too_long")):
        with pytest.raises(Refusal, match=code):
            client.call("dice.rolls.roll", expression=typed)
    assert client.call("dice.rolls.clear") == {"history": [], "dice": [], "outline": None, "named": []}
    client.now = "2026-12-25T18:30:05"
    client.call("dice.rolls.roll", expression="k1")
    client.undo()
    assert history(client) == [("k1", 1), ("k1+6", 7)]


def test_two_tabs_and_a_backup_only_add_to_the_history(client):
    other = Client(client.storage, name="other")
    for tab, expression in ((client, "k1"), (other, "k1+1"), (client, "k1+2")):
        tab.call("dice.rolls.roll", expression=expression)
    assert history(other) == [("k1+2", 3), ("k1+1", 2), ("k1", 1)]
    client.drop({"old.json": STORED})
    client.drop({"old.json": STORED})
    assert len(history(client)) == 5


def test_the_first_format_still_opens(client):
    client.drop({"dice.json": STORED})
    assert history(client) == [("k10!-k6", 21), ("3k10+5", 25)]
    pieces = client.call("dice.rolls.view")["history"][0]["workings"]
    assert " ".join(text for text, _ in pieces).split() == ["10", "+", "10", "+", "3", "−", "2"]


def test_the_second_format_and_named_rolls_still_open(client):
    client.drop(
        {
            name: (TESTS / "stored/dice" / name).read_text("utf-8")
            for name in ("records-v2.json", "named-v1.json")
        }
    )
    view = client.call("dice.rolls.view")
    assert history(client) == [("4k6kh3>=12", 13)]
    assert (view["history"][0]["label"], view["history"][0]["passed"]) == ("Siła", True)
    assert [die["dropped"] for die in view["dice"]] == [False, True, False, False]
    assert [(one["label"], one["expression"]) for one in view["named"]] == [("Łup", "2k10*10")]


def test_named_rolls_are_kept_replaced_by_name_and_removed_with_an_undo(client):
    def named():
        return [(one["label"], one["expression"]) for one in client.call("dice.rolls.view")["named"]]

    client.call("dice.rolls.keep", label=" Miecz ", expression="2d10+5 # ignored")
    client.now = "2026-12-25T18:31:00"
    client.call("dice.rolls.keep", label="", expression="k100<=45 # Cisza")
    client.call("dice.rolls.keep", label="miecz", expression="3k10")
    assert named() == [("miecz", "3k10"), ("Cisza", "k100<=45")]
    client.undo()
    first = client.call("dice.rolls.view")["named"][0]["id"]
    client.call("dice.rolls.keep", label="Topór", expression="k8", replacing=first)
    assert named() == [("Topór", "k8"), ("Cisza", "k100<=45")]
    client.undo()
    client.call("dice.rolls.forget", named=client.call("dice.rolls.view")["named"][1]["id"])
    assert named() == [("Miecz", "2k10+5")]
    client.undo()
    client.call("dice.rolls.clear")
    client.reload()
    assert named() == [("Miecz", "2k10+5"), ("Cisza", "k100<=45")]
    with pytest.raises(Refusal, match="unnamed"):
        client.call("dice.rolls.keep", label=" ", expression="k6")
    with pytest.raises(Refusal, match="too_many_named"):
        for number in range(59):
            client.call("dice.rolls.keep", label=str(number), expression="k6")
    assert len(named()) == 60


@pytest.mark.parametrize(
    "damage",
    [
        {"results": [23]},
        {"results": [20, 2]},
        {"results": [23, 7]},
        {"results": [10**9 + 1, 2]},
        {"expression": "k1!"},
        {"time": "<b>yesterday</b>"},
        {"number": "2"},
    ],
)
def test_a_damaged_roll_is_set_aside_and_the_rest_loads(client, damage):
    records = json.loads(STORED)["records"]
    records["dice.roll/b3ztn8e5rc6u"]["data"] |= damage
    client.storage |= {key: json.dumps(record) for key, record in records.items()}
    assert history(client) == [("3k10+5", 25)]
    assert len(client.call("shell.backup.overview")["aside"]) == 1


def test_only_the_odds_ask_for_numpy():
    script = """
import sys
sys.modules["numpy"] = None
from tests.client import Client
client = Client()
print(client.call("dice.rolls.roll", expression="k1+4")["history"][0]["total"])
print(client.send("dice.odds.of_expression", expression="k6"), client.send("npc.odds.of_form"))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=TESTS.parent, text=True)
    assert printed == "5\n{'needs': 'numpy'} {'needs': 'numpy'}\n"
