import json
import re

from tests.app.fight.master import Master, keep_group, rolled
from tests.client import Client

FOE = {"name": "Zbój", "life": "7919", "speed": "13", "to_hit": "613", "damage_tn": "317", "absorb_tn": "83"}


def duel():
    master = Master(Client())
    master.type_in(
        0, player=True, name="Nodek", life="900", speed="60", to_hit="300", delay="6", damage_tn="200"
    )
    return master.type_in(1, **FOE, delay="1")


def screen(master):
    return Client(dict(master.client.storage)).call("screen.views.view")


def test_foes_are_unseen_until_the_first_round():
    assert screen(Master(Client()))["seats"] == []
    master = duel()
    assert [one["name"] for one in screen(master)["seats"]] == ["Nodek"]
    shown = screen(master.begin())
    assert [(one["name"], one["state"]) for one in shown["seats"]] == [
        ("Nodek", "unhurt"),
        ("Zbój", "unhurt"),
    ]
    assert shown["order"] == [who for who, _ in master.fight["order"]][:5]


def test_no_figure_of_a_foe_reaches_it_whoever_strikes():
    master, wounds = duel().begin(), {}
    while len(wounds) < 2:
        master.strike(rolls={"hit": "80", "damage": "51"})
        shown = screen(master)
        wounds[shown["blow"]["targetName"]] = shown["blow"]["wounds"]
        hidden = {*FOE.values(), str(left := master.fighter(1)["left"]), str(7919 - left or "")}
        assert not hidden & set(re.findall(r"(?<![\w.])\d+(?![\w.])", json.dumps(shown)))
    nodek, foe = shown["seats"]
    assert wounds == {"Zbój": None, "Nodek": 900 - nodek["figures"]["left"]}
    assert (foe["state"], foe["figures"]) == ("hurt", None)
    master.send("actions.change_life", who=[1], amount="9000")
    assert screen(master)["seats"][1]["state"] == "down"


def test_a_nameless_foe_is_not_called_by_their_level():
    master = duel()
    nameless = [one._replace(person=one.person._replace(name="")) for one in rolled("elf", "lowca", 17, 2)]
    keep_group(master.client, "Straż", nameless)
    master.add_group(1, "Straż").begin()
    assert [one["name"] for one in screen(master)["seats"]][2:] == ["Elf, Ranger 1", "Elf, Ranger 2"]
