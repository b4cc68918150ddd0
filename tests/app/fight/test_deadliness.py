import pytest

from karczma.errors import Refusal
from tests.app.fight.master import Master, party_and_patrol


def add(master, entry, count, level=0):
    choice = {"entry": entry, "living": "", "profession": ""}
    return master.send("bestiary.joining.add", side=0, choice=choice, level=level, count=str(count))


@pytest.fixture
def master(client):
    """The players are on the second side."""
    return Master(party_and_patrol(client)).add_group(1, "Party", players=True)


def test_a_forecast_is_of_the_fight_as_it_stands_and_changes_nothing(master, client):
    before = master.add_group(0, "Patrol").ask("simulation.forecast.forecast")
    assert (before["party"], before["fittable"], before["immune"]) == (1, ["number"], [])
    assert sum(wins for _, wins in before["wins"]) + before["draws"] == before["games"] == 2000
    assert [risk["id"] for risk in before["risks"]] == [0, 1, 2, 3]
    assert all(risk["died"] <= risk["fell"] for risk in before["risks"])
    stored = dict(client.storage)
    assert master.ask("simulation.forecast.forecast") == before and client.storage == stored
    after = master.begin().send("sides.leave", who=[0, 1, 2]).ask("simulation.forecast.forecast")
    assert after["wins"][1][1] < before["wins"][1][1]


def test_it_runs_in_slices_and_can_be_cancelled(master, client):
    add(master, "Wilkołak", 2)
    reply = client.send("fight.simulation.forecast.forecast", stamp=master.view["stamp"], games=100_000)
    assert 0 <= reply["progress"] < 1
    client.send("job.cancel", job=reply["job"])
    assert "error" in client.send("job.step", job=reply["job"])
    assert master.ask("simulation.forecast.forecast", games=10)["immune"] == ["Werewolf"]


@pytest.mark.parametrize(("by", "count", "difficulty"), [("number", 4, "even"), ("level", 4, "easy")])
def test_the_foes_are_fitted_as_proposed_and_one_undo_takes_it_back(master, by, count, difficulty):
    drawn_up = add(master, "Ork", count, 3).fight["fighters"]
    proposal = master.ask("simulation.forecast.propose", difficulty=difficulty, by=by)
    assert proposal["reached"] and proposal["after"] > proposal["before"]
    master.send("simulation.foes.change", by=by, amount=proposal["after"])
    forecast = master.ask("simulation.forecast.forecast")
    assert (forecast["verdict"], forecast["wins"][1]) == (difficulty, [1, proposal["wins"]])
    assert master.send("play.undo").fight["fighters"] == drawn_up


def test_fitting_never_changes_a_group(master, client):
    patrol = master.add_group(0, "Patrol").stored("Patrol")
    master.send("simulation.foes.change", by="number", amount=12)
    assert len(master.fight["fighters"]) == 16
    master.send("simulation.foes.change", by="number", amount=3)
    assert [one["id"] for one in master.fight["fighters"] if one["side"] == 0] == [4, 5, 6]
    assert master.stored("Patrol") == patrol
    with pytest.raises(Refusal, match="no_monsters"):
        master.send("simulation.foes.change", by="level", amount=3)


def test_foes_that_cannot_be_made_easy_are_said_to_be_so(master):
    proposal = add(master, "Kobra pancerna", 2, 20).ask(
        "simulation.forecast.propose", difficulty="easy", by="number"
    )
    assert (proposal["after"], proposal["reached"]) == (1, False)


def test_fitting_by_level_keeps_what_the_game_master_changed(master, client):
    who = add(master, "Ork", 1, 1).fight["fighters"][-1]
    fields = master.ask("sides.figures", who=who["id"])
    master.send("sides.change_figures", who=who["id"], fields={**fields, "near": "77"}, player=False, side=0)
    master.send("simulation.foes.change", by="level", amount=8)
    card = master.ask("actions.sheet", who=who["id"])["card"]
    assert (card["level"], card["near"]) == (8, 77)
    assert master.fight["fighters"][-1]["life"] > who["life"]


def test_fitting_by_number_gives_each_newcomer_a_name(master):
    master.add_group(0, "Patrol").send("simulation.foes.change", by="number", amount=30)
    assert not any(one["number"] for one in master.fight["fighters"])
