import pytest

from karczma.errors import Refusal
from tests.app.scoundrel.player import DEADLY, H9, SHORT, WINNING

HOPELESS = "5-14-14-2-2"


def lose(player):
    player.start(seed="karczma")
    return player.finish()


def test_a_hint_rates_each_option_on_the_table_and_marks_the_game_as_assisted(player):
    view = player.start(seed="karczma")
    hint = player.ask("coach.hint")
    offered = [option["move"] for place in view["table"]["places"] for option in place["options"]]
    assert sorted(option["move"] for option in hint["options"]) == sorted([*offered, "avoid"])
    assert all(0 < option["percent"] < 100 for option in hint["options"])
    assert (hint["approximate"], hint["needsWeapon"]) == (False, False)
    assert player.play(hint["options"][0]["move"])["game"]["aids"] == ["hint"]


def test_outside_normal_a_hint_is_approximate_and_it_asks_for_a_weapon_that_is_off(player):
    player.start(rules="2-2-2-2-2")
    player.play("2D", "2H", "off")
    hint = player.ask("coach.hint")
    assert (hint["approximate"], hint["needsWeapon"]) == (True, True)
    assert (hint["options"][0]["how"], hint["options"][0]["percent"]) == ("armed", 100)


def test_a_hint_overtaken_by_a_move_does_not_count(player, monkeypatch):
    monkeypatch.setattr("karczma.app.protocol.SLICE_SECONDS", 0)
    player.start(rules=SHORT)
    reply = player.client.send("scoundrel.coach.hint", stamp=player.view["stamp"])
    player.play("2D")
    while "job" in reply:
        reply = player.client.send("job.step", job=reply["job"])
    assert reply["error"]["code"] == "game.stale"
    assert player.resume()["game"]["aids"] == []


def test_a_winnable_deal_is_found_or_given_up_on(player):
    assert player.ask("coach.winnable_seed", setup={"seed": "karczma"}) == {
        "seed": "karczma",
        "changed": False,
    }
    with pytest.raises(Refusal, match="no_winnable_deal") as caught:
        player.ask("coach.winnable_seed", setup={"rules": HOPELESS})
    assert caught.value.values == {"count": 50}


@pytest.mark.parametrize(("difficulty", "seed"), [("hard", "w3"), ("normal", "b5kp3pu")])
def test_on_a_winnable_deal_the_starred_move_keeps_the_win(player, difficulty, seed):
    def follow(*, winnable):
        player.start(difficulty=difficulty, seed=seed, winnable=winnable)
        while player.view["table"]["outcome"] == "playing":
            hint = player.ask("coach.hint")
            assert hint["sure"] is (winnable or None)
            best = hint["advice"]["best"]
            player.play(*[step["move"] for step in best["plan"]] or [best["move"]])
        return player.view["table"]["outcome"]

    assert (follow(winnable=False), follow(winnable=True)) == ("lost", "won")


def test_a_review_holds_the_best_move_against_the_one_played(player):
    player.start(seed="h9")
    player.play(*H9)
    turn = player.ask("coach.review")["turns"][1]
    advice = turn["advice"]
    assert (turn["cost"], advice["rival"], advice["grounds"]) == (40, turn["played"], "facts")
    assert [step["move"] for step in advice["best"]["plan"]] == ["10C:b", "7H"]
    assert [(fact["kind"], *fact["values"].values()) for fact in advice["gains"]] == [
        ("weapon", 10, 9),
        ("wear", 8),
        ("weapon_kept", "9D", 9),
    ]


def test_the_review_is_of_the_game_on_the_table_though_another_had_its_stamp(player):
    player.start(rules=DEADLY)
    saved = player.save()
    first = player.play("2C:b")["stamp"], player.ask("coach.review")["turns"][0]["played"]["move"]
    player.load(saved)
    second = player.play("2S:b")["stamp"], player.ask("coach.review")["turns"][0]["played"]["move"]
    assert (first, second) == ((first[0], "2C:b"), (first[0], "2S:b"))


@pytest.mark.parametrize("op", ["coach.review", "coach.line", "progress.assess", "daily.rivals"])
def test_hindsight_is_never_given_on_a_running_game(player, op):
    player.start(seed="karczma")
    with pytest.raises(Refusal, match="game_running"):
        player.ask(op, turn=0, moves=[])


def test_the_review_of_a_loss_leads_to_a_line_that_wins_and_changes_nothing(player):
    view = lose(player)
    stored = dict(player.client.storage)
    review = player.ask("coach.review")
    assert [turn["played"]["move"] for turn in review["turns"]] == [
        move["move"] for move in view["table"]["ending"]["moves"]
    ]
    costs = [review["turns"][number]["cost"] for number in review["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] > 0
    hindsight = review["hindsight"]
    frames = player.ask("coach.line", turn=hindsight["turn"], moves=hindsight["line"])
    assert frames[0]["table"]["turn"] == hindsight["turn"]
    assert frames[1]["last"] == hindsight["instead"]
    assert frames[-1]["table"]["outcome"] == "won"
    assert player.client.storage == stored


def test_a_win_is_reviewed_without_the_solver_and_takes_no_hint(player):
    player.start(rules=SHORT)
    player.play(*WINNING)
    review = player.ask("coach.review")
    assert (review["outcome"], review["hindsight"], review["mistakes"]) == ("won", None, [])
    with pytest.raises(Refusal, match="game_over"):
        player.ask("coach.hint")
