import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.app.scoundrel.lessons import LESSONS
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.messages import explain
from karczma.scoundrel.cards import full_deck
from karczma.scoundrel.notation import parse_move
from karczma.scoundrel.settings import DIFFICULTIES
from tests.app.scoundrel.player import DEADLY, SHORT, WINNING, Player
from tests.client import Client
from tests.scoundrel.tables import played

STORED = Path(__file__).parents[2] / "stored" / "scoundrel"


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_a_difficulty_sets_deck_and_health_and_is_remembered(player, level):
    assert player.view["table"] is None
    view = player.start(difficulty=level, name="  Ala   Łotr ")
    assert view["table"]["health"] == DIFFICULTIES[level].health
    assert view["table"]["dungeon"] == len(full_deck(DIFFICULTIES[level])) - 4
    assert (view["choices"]["difficulty"], view["choices"]["name"]) == (level, "Ala Łotr")


def test_custom_settings_are_checked_and_travel_in_the_rules_text(player):
    custom = {**player.view["choices"]["custom"]["settings"], "health": 7, "hearts": 14, "strict_wear": True}
    view = player.start(difficulty="custom", custom=custom, seed="żółw")
    assert (view["game"]["rules"], view["choices"]["custom"]["cards"]) == ("7-14-14-10-14s", 48)
    assert Player(Client()).start(rules="7-14-14-10-14s", seed="z\u0307o\u0301łw ")["table"] == view["table"]
    with pytest.raises(Refusal, match="out_of_range"):
        player.start(difficulty="custom", custom={**custom, "health": 0})


def test_the_daily_deal_follows_the_local_date(player, client):
    today = player.start(daily=True, difficulty="hard")
    assert (today["game"]["daily"], today["game"]["difficulty"]) == ("2026-12-25", "normal")
    assert Player(Client(name="other")).start(daily=True)["table"] == today["table"]
    client.now = "2026-12-26T00:00:01"
    assert player.start(daily=True)["table"] != today["table"]


def test_a_reload_or_a_file_resumes_at_any_point(player, client):
    player.start(seed="resume", difficulty="easy")
    while player.view["table"]["outcome"] == "playing":
        table = player.play_any()["table"]
        client.reload()
        assert player.resume()["table"] == table
        elsewhere = Player(Client(name="other"))
        elsewhere.load(player.save())
        assert (elsewhere.view["table"], elsewhere.view["game"]["aids"]) == (table, [])


def test_a_quick_restart_deals_four_cards_and_no_more(player):
    for _ in range(3):
        table = player.start()["table"]
        assert (table["dungeon"], sum(map(bool, table["places"])), table["discard"]) == (40, 4, [])
        player.play("avoid")


def test_an_illegal_doubled_or_stale_move_changes_nothing(player, client):
    old = player.start(rules=SHORT)["stamp"]
    player.play("2C:b")
    stored = dict(client.storage)
    for code, op, args in [
        ("not_in_room", "act", {"move": "2C:b"}),
        ("no_weapon", "act", {"move": "2S:w"}),
        ("bad_move", "act", {"move": "fly"}),
        ("stale", "act", {"move": "2D", "stamp": old}),
        ("stale", "start", {"stamp": old}),
        ("seed_too_long", "start", {"setup": {"seed": "x" * 101}}),
        ("bad_settings", "start", {"setup": {"rules": "nightmare"}}),
    ]:
        with pytest.raises(Refusal, match=code):
            player.ask(f"play.{op}", **args)
        assert client.storage == stored


def test_undo_goes_back_move_by_move_and_marks_the_game(player):
    dealt = player.start(rules=SHORT)["table"]
    player.play("2D", "off", "on", "2C:w")
    player.undo()
    view = player.undo()
    assert (view["table"], view["game"]["aids"], view["game"]["canUndo"]) == (dealt, ["undo"], False)


def test_the_first_game_teaches_each_rule_once(player):
    lessons = [player.start(rules=SHORT)["game"]["lesson"]]
    lessons += [player.play(move)["game"]["lesson"] for move in WINNING]
    assert lessons == ["goal", "fight", "wear", "potion", None]
    assert player.start(rules=DEADLY)["game"]["lesson"] == "weapon"
    assert player.ask("play.teach", on=False)["view"]["game"]["lesson"] is None
    assert player.ask("play.teach", on=True)["view"]["game"]["lesson"] == "goal"


@pytest.mark.parametrize("seed", range(25))
def test_no_tip_comes_later_than_the_move_after_its_rule_was_first_used(player, seed):
    subjects = {"monster": {"bare"}, "weapon": {"take", "swap"}, "potion": {"drink", "full", "wasted"}}
    subjects |= {"fight": {"armed"}, "wear": {"armed"}, "avoid": {"avoid"}, "twice": {"avoid"}}
    assert subjects.keys() < LESSONS.conditions.keys()
    chance, done = Chance(seed), []
    view = player.start(rules="60-14-14-10-10", seed=str(seed))
    while view["table"]["outcome"] == "playing":
        assert not subjects.get(view["game"]["lesson"], set()) & set(done[:-1])
        options = [option for place in view["table"]["places"] if place for option in place["options"]]
        option = chance.pick(options + [{"move": "avoid", "how": "avoid"}] * view["table"]["canAvoid"])
        done.append(option["how"])
        view = player.play(option["move"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-20],
        lambda text: text.replace("2C:b", "2C:w"),
        lambda text: text.replace("2S", "2C"),
        lambda text: text.replace('"v":2', '"v":99'),
        lambda text: '{"deck": ["2C"]}',
    ],
)
def test_a_damaged_or_foreign_save_leaves_the_running_game_alone(player, client, damage):
    player.start(rules=SHORT)
    player.play("2C:b")
    text = damage(player.save())
    player.start(seed="running")
    stored = dict(client.storage)
    assert player.load(text)["refused"]
    assert client.storage == stored


def _paths(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from _paths(child, (*path, key))


_SAMPLE = (STORED / "records-v1.json").read_text(encoding="utf-8")
_junk = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=30)
    | st.lists(st.text(max_size=3), max_size=2)
)


@given(st.sampled_from(list(_paths(json.loads(_SAMPLE)))), _junk)
def test_whatever_a_file_holds_the_table_still_opens(path, junk):
    bundle = parent = json.loads(_SAMPLE)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = junk
    player = Player(Client())
    player.load(json.dumps(bundle))
    assert len(player.ask("scores.board")) == 8
    if player.view["game"] and player.view["game"]["canUndo"]:
        try:
            player.undo()
        except Refusal as refusal:
            assert refusal.code.startswith("scoundrel.")
    assert player.start()["table"]["outcome"] == "playing"


def test_the_first_released_records_still_open(player):
    player.load(_SAMPLE)
    view = player.view
    assert (view["game"]["seed"], view["game"]["aids"], view["choices"]["name"]) == (
        "karczma",
        ["retry"],
        "Żmija",
    )
    assert (view["table"]["turn"], view["table"]["dungeon"], len(view["table"]["buried"])) == (1, 40, 4)
    assert [(row["name"], row["score"]) for row in player.board()["rows"]] == [("Żmija", 20), ("Żmija", -2)]
    assert player.undo()["table"]["buried"] == []


def test_the_hall_offers_only_a_game_that_is_still_running(player, client):
    player.start(rules=DEADLY)
    assert client.call("shell.hall.summaries")["scoundrel"]["values"] == {
        "difficulty": "custom",
        "room": 1,
        "health": 2,
    }
    player.play("2C:b")
    assert client.call("shell.hall.summaries") == {}


@pytest.mark.parametrize(("language", "name"), [("en", "Werewolf"), ("pl", "Wilkołak")])
def test_a_refusal_calls_a_card_by_its_name(language, name):
    worn = played("5D 2C 11C", "5D 2C:w")
    for game in (worn, played("5D 2C")):
        with pytest.raises(Refusal) as refused:
            game.play(parse_move("11C:w"))
        assert name in explain(language, refused.value)
