import base64
import json
import random
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.app.links import link_to_bytes
from karczma.app.maze.saves import LINK_BYTES, NAMES_MARK, read_save, write_save
from karczma.errors import Refusal
from karczma.maze.game import Game
from karczma.maze.moves import EndTurn, Swap, Walk
from karczma.maze.saves.packing import MAX_BYTES, POSITION_BYTES, pack, pack_state
from karczma.maze.settings import DEFAULT_SETTINGS
from tests.app.maze.player import Player, entrant, open_game
from tests.client import Client

STORED = Path(__file__).parents[2] / "stored/maze"
NAMED = (entrant("mage", name="<b>Żaneta</b>"), entrant("thief", "easy"), entrant("fairy", name="NAME"))


def saved(player):
    return base64.b64decode(player.ask("play.save_file")["data"])


def position(player):
    return {key: value for key, value in player.game.items() if key not in ("id", "log", "lesson", "review")}


def test_a_save_without_names_is_the_bare_packed_game(player):
    game = open_game("mage", "ninja", "fairy", "thief")
    assert saved(player.load(game)) == pack_state(game)
    assert len(saved(player)) <= POSITION_BYTES


def test_a_file_and_a_link_carry_a_game_in_mid_turn_with_its_names(player):
    player.start(*NAMED).act("shift 3 east")
    by_file, by_link = Player(Client()), Player(Client())
    assert by_file.client.drop({"any name.bin": saved(player)})[0]["key"] == "maze.file.loaded"
    by_link.send("follow", save=player.ask("play.link"))
    assert position(by_file.send("resume")) == position(by_link) == position(player)
    assert position(by_file.finish()) == position(player.finish())


def test_loading_the_game_that_is_on_the_table_changes_nothing(player):
    player.start(*NAMED).act("shift 3 east")
    stored = dict(player.client.storage)
    assert player.client.drop({"a.maze": saved(player)})[0]["key"] == "files.nothing_new"
    assert player.client.storage == stored


def test_any_damage_is_refused_and_leaves_the_running_game(player):
    whole = saved(Player(Client()).start(*NAMED))
    damaged = [whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :] for at in range(4, len(whole))]
    bare = len(pack(read_save(whole)[0]))
    damaged += [whole[:length] for length in range(4, len(whole)) if length != bare] + [whole + b"\n"]
    stored = dict(player.start().act("end").client.storage)
    assert {player.client.drop({"a.maze": data})[0]["key"] for data in damaged} == {"error.maze.save_damaged"}
    for link in ("", "!", "abcd", "A" * 19_000):
        with pytest.raises(Refusal):
            player.send("follow", save=link)
    assert player.client.storage == stored


@given(st.binary(max_size=120))
def test_any_names_under_a_right_checksum_are_read_or_refused(names):
    packed = pack_state(open_game())
    try:
        _, read = read_save(
            packed + names + len(packed).to_bytes(2) + zlib.crc32(names).to_bytes(4) + NAMES_MARK
        )
    except Refusal as refusal:
        assert refusal.code == "input.too_long"
    else:
        assert len(read) == 4 and all(len(name) <= 20 and "\n" not in name for name in read)


@pytest.mark.parametrize("way", ["start", "link", "file", "backup"])
def test_a_game_that_gives_way_can_be_had_back_even_after_a_bot_has_moved(player, way):
    other = Player(Client(name="other")).start(entrant("mage", "easy"), entrant("ninja"), seed="other")
    first = player.start(*NAMED).act("shift 3 east").game
    if way == "start":
        player.start(entrant("mage", "easy"), entrant("ninja"))
    elif way == "link":
        player.send("follow", save=other.ask("play.link"))
    else:
        records = {key: json.loads(text) for key, text in other.client.storage.items()}
        bundle = json.dumps({"format": "karczma", "version": 1, "records": records})
        player.client.drop({"a": saved(other) if way == "file" else bundle})
    assert player.send("resume").send("bot").view["choices"]["shelved"]
    assert player.unshelve().game == first


def test_a_record_with_any_field_spoiled_is_shown_or_set_aside(player):
    player.start(*NAMED).finish().start(*NAMED, seed="other").act("shift 3 east").start(*NAMED).act(
        "shift 2 east"
    )
    chance = random.Random(1)

    def spoiled(value):
        if not isinstance(value, dict | list) or not value or chance.random() < 0.15:
            return chance.choice([None, -1, 3, 76, 2**40, "", "x", [], {}, True, 1.5])
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = spoiled(value[key])
        return value

    set_aside = 0
    for _ in range(150):
        storage = dict(player.client.storage)
        key = chance.choice(sorted(storage))
        storage[key] = json.dumps(spoiled(json.loads(storage[key])))
        reader = Player(Client(storage)).send("resume")
        reader.ask("results.table")
        assert key in storage or any(other.startswith("aside/") for other in storage)
        set_aside += key not in storage
    assert set_aside > 75


def test_the_first_format_of_a_named_save_still_opens(player):
    player.client.drop({"a.maze": (STORED / "named-v1.maze").read_bytes()})
    players = player.send("resume").game["players"]
    assert [(each["name"], each["hero"], each["bot"]) for each in players] == [
        ("Żaneta", "mage", None),
        ("", "thief", "easy"),
    ]
    assert player.finish().game["finder"] is not None


def test_the_first_format_of_every_record_still_opens(player):
    [report] = player.client.drop({"a.json": (STORED / "records-v1.json").read_bytes()})
    assert ([detail["values"]["count"] for detail in report["details"]], report["warnings"]) == (
        [1, 1, 1],
        [],
    )
    assert player.send("resume").game["log"][-1] == ["shift", 0, 22, 32]
    assert player.view["choices"]["entrants"][0] == entrant("mage", name="Żaneta")
    assert player.ask("results.table")["games"] == 1
    assert player.unshelve().game["players"][0]["hero"] == "ninja"


def test_a_named_save_with_its_moves_still_opens(player):
    player.client.drop({"a.maze": (STORED / "named-v2.maze").read_bytes()})
    assert [each["name"] for each in player.send("resume").game["players"]] == ["Ala", "Żaneta"]
    assert ["shift", 0, 22, 32] in player.game["log"]


def test_a_save_carries_the_log_and_what_can_be_undone(player):
    player.load(open_game()).act("shift 3 east", "end", "swap c5 d5")
    other = Player(Client()).send("follow", save=player.ask("play.link"))
    assert other.game["log"] == player.game["log"]
    assert position(other.send("undo")) == position(player.send("undo"))


def test_an_unscored_game_stays_unscored_in_a_file_and_in_a_link(player):
    game = open_game()
    game.position.player.cell = 37
    player.ask("review.play_on", key=player.load(game).act("walk f4").game["review"], board=0, stop=0)
    by_file, by_link = Player(Client()), Player(Client())
    by_file.client.drop({"a.maze": saved(player)})
    for other in (by_file.send("resume"), by_link.send("follow", save=player.ask("play.link"))):
        assert other.act("walk f4").game["scoring"] == "practice" and other.ask("results.table")["games"] == 0


def test_a_long_games_file_keeps_every_move_though_its_link_cannot(player):
    game = Game(
        open_game("mage", "mage", "mage", "mage", settings=DEFAULT_SETTINGS._replace(steps=4, draw_round=63))
    )
    while game.state.position.round < 62:
        there = game.state.position.here
        aside = there + (1 if there % 11 == 0 else -1)
        moves = [Swap(24, 25)] * (game.state.position.player.energy > 2) + [Walk((aside,)), Walk((there,))]
        moves += [Walk((aside,)), Walk((there,))] * (len(moves) == 2)
        game = game.after_all([*moves, EndTurn()])
    player.client.drop({"a.maze": write_save(game, ("🐉" * 20,) * 4, MAX_BYTES)})
    assert len(saved(player)) > LINK_BYTES >= len(link_to_bytes(player.ask("play.link")))
    assert read_save(saved(player))[0] == game
