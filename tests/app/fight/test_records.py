"""A fight stores its outcomes, and a state to resume from."""

import json
import random

import pytest

from karczma.app.fight import records
from karczma.errors import Refusal
from karczma.fight import odds
from tests.app.fight.master import HIT, Master
from tests.client import Client


def presses(master, count=25):
    """Yields after each, with the operation and its arguments."""
    chance = random.Random(1)
    master.type_in(0, True, "3", life="400").type_in(1, False, "4", speed="90", attacks="2").begin()
    while count and (turn := master.fight["turn"]):
        strike = "play.strike", {"target": chance.choice(turn["aims"])["target"]}
        stun = "actions.impose", {"who": [chance.randrange(7)], "kind": "stunned", "rounds": "1"}
        op, args = chance.choice([*[strike] * 6, stun, ("play.pass_turn", {}), ("play.next_round", {})])
        before, count = master.view, count - 1
        yield before, op, args, master.send(op, **args)


def test_a_reload_a_save_and_an_undo_all_show_the_very_position(master):
    for before, *_ in presses(master):
        reloaded, elsewhere = Master(Client(dict(master.client.storage))), Master(Client(name="other"))
        file = master.ask("play.save_file")
        elsewhere.client.drop({file["name"]: file["text"]})
        assert reloaded.view == elsewhere.resume().view == master.view
        assert reloaded.send("play.undo").fight == elsewhere.send("play.undo").fight == before["fight"]


def test_a_move_sent_twice_is_made_once(master):
    for before, op, args, _ in presses(master, 8):
        stored = dict(master.client.storage)
        for again, again_args in ((op, args), ("play.undo", {})):
            with pytest.raises(Refusal, match="stale"):
                master.ask(again, stamp=before["stamp"], **again_args)
        assert master.client.storage == stored


def test_a_later_rule_changes_nothing_that_a_fight_has_shown(duel, monkeypatch):
    shown = duel.strike(rolls=HIT).fight
    monkeypatch.setattr(odds, "spread", lambda roll, own: 40)
    again = Master(Client(dict(duel.client.storage))).fight
    assert (again["log"], again["fighters"]) == (shown["log"], shown["fighters"])


def test_a_long_fight_drops_its_oldest_steps_and_goes_on(duel, monkeypatch):
    monkeypatch.setattr(records, "KEPT_CHARACTERS", 4000)
    monkeypatch.setattr(records, "_SWEEP_EVERY", 500)
    for _ in range(60):
        duel.send("play.pass_turn")
    steps = [text for key, text in duel.client.storage.items() if key.startswith("fight.step/")]
    assert 3000 < sum(map(len, steps)) < 5000
    assert duel.send("ending.finish", awards={}).fight["ended"]
    while duel.fight["canUndo"]:
        duel.send("play.undo")
    assert 10 < duel.fight["round"] < 25


def test_a_wound_writes_the_fight_one_step_and_one_person_and_the_hall_reads_the_fight_alone(duel):
    writes = duel.client.send("fight.play.strike", stamp=duel.view["stamp"], target=1, rolls=HIT)["writes"]
    assert sorted(key.partition("/")[0] for key in writes) == ["fight.game", "fight.step", "npc.person"]
    alone = Client({"fight.game": duel.client.storage["fight.game"]})
    assert alone.call("shell.hall.summaries")["fight"]["values"] == {"round": 1, "count": 2}


def test_a_fight_opens_without_a_person_or_a_step_that_is_damaged(duel):
    storage = dict(duel.type_in(1).strike(rolls=HIT).client.storage)
    latest = json.loads(storage["fight.game"])["data"]["latest"]
    storage |= {f"npc.person/{duel.fighter(1)['person']}": "{", f"fight.step/{latest}": "{"}
    fight = Master(Client(storage)).fight
    assert ([one["id"] for one in fight["fighters"]], fight["canUndo"]) == ([0, 2], False)
