import json
from pathlib import Path

import pytest

from karczma.app.scoundrel.deeds import MODES
from karczma.app.scoundrel.expedition.records import weekly_charter
from karczma.errors import Refusal
from karczma.messages import catalogue
from tests.app.scoundrel.explorer import LOST, WON, Explorer, bot_moves
from tests.app.scoundrel.player import Player
from tests.client import Client

STORED = Path(__file__).parents[2] / "stored" / "scoundrel" / "expedition-v1.json"


@pytest.fixture
def explorer(client):
    return Explorer(client)


def done(explorer):
    return {deed["name"] for deed in explorer.client.call("scoundrel.deeds.overview") if deed["done"]}


def test_a_win_is_scored_opens_the_next_rank_and_earns_deeds_which_outlast_clearing(explorer):
    with pytest.raises(Refusal, match="rank_shut"):
        explorer.start(rank=2)
    explorer.start(WON)
    run = explorer.follow_bot()["game"]
    assert run["score"] == sum(floor["points"] for floor in run["floors"]) == run["scored"]["score"]
    assert {"lair", "homecoming"} <= set(run["deeds"]) == done(explorer)
    explorer.ask("play.sign", name="Ola")
    [row] = explorer.ask("scores.board")[0]["rows"]
    assert (row["name"], row["score"], row["won"], row["own"]) == ("Ola", run["score"], True, True)
    explorer.ask("scores.clear", rank=2)
    assert explorer.ask("scores.board")[0]["won"] == 1
    explorer.ask("scores.clear", rank=1)
    camp = explorer.start(rank=2)["camp"]
    assert (camp["openRank"], [hero["laurels"] for hero in camp["heroes"]]) == (2, [0, 1, 0, 0])
    assert (explorer.ask("scores.board")[0]["played"], done(explorer)) == (0, set(run["deeds"]))


def test_undo_crosses_the_stairs_and_an_assisted_win_opens_a_rank_but_earns_no_deed(explorer):
    explorer.start(WON)
    first, *others = bot_moves(WON)
    stairs = explorer.play(*first[:-1])
    explorer.play(first[-1])
    assert (explorer.undo()["table"], len(explorer.view["game"]["offer"])) == (stairs["table"], 3)
    view = explorer.play(first[-1], *(move for floor in others for move in floor))
    assert (view["camp"]["openRank"], view["game"]["scored"]["assisted"], done(explorer)) == (2, True, set())


def test_a_loss_scores_once_and_the_same_seed_is_then_a_second_try(explorer):
    explorer.start(LOST)
    assert explorer.follow_bot()["game"]["outcome"] == "lost"
    with pytest.raises(Refusal, match="game_over"):
        explorer.play("avoid")
    explorer.undo()
    explorer.play(bot_moves(LOST)[-1][-1])
    assert (explorer.ask("scores.board")[0]["played"], explorer.view["camp"]["openRank"]) == (1, 1)
    assert explorer.start(LOST, hero="rogue")["game"]["aids"] == ["retry"]


def test_the_weekly_is_the_same_for_all_from_monday_to_sunday_and_is_resumed_not_dealt_again(
    explorer, client
):
    other = Explorer(Client(name="other"))
    client.now, other.client.now = "2026-12-28T00:00:00", "2027-01-03T23:59:00"
    assert explorer.start(weekly=True)["table"] == other.start(weekly=True)["table"]
    running = explorer.play("avoid")
    assert explorer.start(**running["game"]["charter"]) == explorer.start(weekly=True) == running
    assert running["game"]["week"] == 53
    assert weekly_charter("2027-01-11") == ("weekly-2027-W02", "herbalist", 2)
    score = other.follow_bot()["game"]["score"]
    assert other.view["camp"]["weekly"]["best"]["score"] == score
    other.client.now = "2027-01-04T00:00:00"
    assert other.resume()["camp"]["weekly"]["best"] is None
    assert other.start("weekly-2026-W53", rank=1)["game"]["week"] is None


def test_it_runs_beside_the_classic_game_and_the_hall_offers_the_one_played_last(explorer, client):
    classic = Player(client)
    classic.start(seed="a")
    table = classic.play("avoid")["table"]
    client.now = "2026-12-25T19:00:00"
    explorer.start(WON)
    explorer.play("avoid")
    assert classic.resume()["table"] == table
    assert "#/scoundrel/expedition" in json.dumps(client.call("shell.hall.summaries"))
    explorer.start(LOST)
    assert (explorer.ask("scores.board")[0]["played"], classic.board("normal")["played"]) == (1, 0)


def test_a_save_opens_elsewhere_and_going_back_to_it_is_a_second_try(explorer):
    explorer.start(WON)
    first, second, *_ = bot_moves(WON)
    view = explorer.play(*first, second[0])
    saved, other = explorer.save(), Explorer(Client(name="other"))
    other.load(saved)
    assert (other.view["game"], other.view["table"]) == (view["game"], view["table"])
    explorer.play(second[1])
    explorer.load(saved)
    assert explorer.view["game"]["aids"] == ["retry"]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"hero": "wizard"}, "no_such_hero"),
        ({"rank": "6"}, "no_such_rank"),
        ({"rank": "x"}, "no_such_rank"),
        ({"seed": "x" * 101}, "seed_too_long"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(explorer, client, plan, code):
    with pytest.raises(Refusal, match=code):
        explorer.start(**{"seed": "a", **plan})
    assert client.storage == {}


def test_a_stored_expedition_replays_to_the_score_that_it_had(explorer):
    """Its moves are replayed, so a change to any floor or figure needs a new version of the record."""
    explorer.load(STORED.read_bytes())
    run = explorer.view["game"]
    assert (run["outcome"], run["score"], explorer.view["camp"]["openRank"]) == (
        "won",
        run["scored"]["score"],
        2,
    )


def test_every_deed_has_words():
    names = [name for mode in MODES.values() for name in mode]
    assert {f"deeds.{name}{end}" for name in names for end in ("", ".text")} <= catalogue("pl").keys()
