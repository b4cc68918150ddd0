import pytest

from karczma.errors import Refusal
from tests.app.fight.master import Master, party_and_patrol


def with_monster(client, entry, profession="", **more):
    master = Master(party_and_patrol(client)).add_group(0, "Party", players=True)
    choice = {"entry": entry, "living": "", "profession": profession}
    return master.send("bestiary.joining.add", side=1, choice=choice, level=3, count="1", **more)


def test_a_breath_takes_the_players_own_saves_and_one_undo(client):
    master = with_monster(client, "Smok czerwony").begin()
    card, before = master.ask("actions.sheet", who=4)["card"], master.fight["fighters"]
    breath = master.ask("powers.ready", who=4)[0]
    assert breath["name"] in card["powers"] and "breath" in dict(card["traits"])
    with pytest.raises(Refusal, match="no_target"):
        master.send("powers.use", who=4, power=breath["key"], targets=[], saves={})
    master.send("powers.use", who=4, power=breath["key"], targets=[0, 1], saves={"0": "1", "1": "00"})
    lost = [one["left"] - now["left"] for one, now in zip(before, master.fight["fighters"], strict=True)]
    assert lost[0] < lost[1] and lost[2:] == [0, 0, 0]
    assert master.send("play.undo").fight["fighters"] == before


def test_a_band_shows_who_is_the_warlock(client):
    warlock = with_monster(client, "Ork", "czarnoksieznik").fight["fighters"][-1]
    assert (warlock["name"], warlock["role"]) == ("Orc warlock", "czarnoksieznik")
