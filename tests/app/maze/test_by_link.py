import base64
import json
import random
import zlib
from pathlib import Path

import pytest

from karczma.app.links import bytes_to_link, link_to_bytes
from karczma.app.maze import turn_links
from karczma.errors import Refusal
from tests.app.maze.player import Player, entrant
from tests.client import Client

STORED = Path(__file__).parents[2] / "stored/maze"
PAIR = (entrant("mage", name="Ala"), entrant("thief", name="Żaneta"))


def host(*entrants, remote=(1,), **more):
    return Player(Client(name="host")).start(*(entrants or PAIR), remote=remote, **more)


def guest():
    return Player(Client(name="guest")).send("resume")


def sent(player):
    turn = player.game["link"]["turn"]
    player.take("by_link.mark_sent")
    return turn


def receive(player, turn):
    """What the player is told, if anything."""
    player.take("by_link.receive", turn=turn)
    notices = [event["message"]["key"] for event in player.events if event["type"] == "notice"]
    return "".join(notices).removeprefix("maze.link.")


def position(player):
    return {key: player.game[key] for key in ("board", "round", "seat", "tiles", "players", "over")}


def play_out(one, other):
    """Every link of the match, in order."""
    links = []
    while one.finish().game["link"]["unsent"]:
        links.append(sent(one))
        receive(other, links[-1])
        assert position(other) == position(one) and other.client.questions == []
        one, other = other, one
    return links


@pytest.mark.parametrize(
    ("entrants", "remote", "chests"),
    [
        (PAIR, [1], 2),
        (PAIR, [0], 1),
        ((entrant("ninja", "easy"), *PAIR, entrant("fairy", "easy")), [2], 1),
    ],
)
def test_two_devices_play_a_whole_match_and_agree_on_one_result(entrants, remote, chests):
    one, other = host(*entrants, remote=remote, chests=chests), guest()
    links = play_out(one, other)
    assert one.game["over"] and len(links) > 3
    assert one.ask("results.table")["players"] == other.ask("results.table")["players"]
    one.client.drop({"results.json": other.ask("results.save_file")["text"]})
    assert one.ask("results.table")["games"] == 1


def test_a_turn_is_replayed_move_by_move_and_then_handed_over():
    one, other = host().act("shift 3 east", "end"), guest()
    assert one.game["options"] is None and one.game["link"]["unsent"]
    with pytest.raises(Refusal, match="remote_to_move"):
        one.act("end")
    assert receive(other, sent(one)) == "joined"
    assert not one.game["link"]["unsent"] and other.game["options"] and other.game["link"]["turn"] is None
    receive(one, sent(other.act("shift 2 west", "end")))
    for events in (one.events, one.take("by_link.show_again").events):
        frames = events[0]["frames"]
        assert [[event["type"] for event in frame["events"][1:2]] for frame in frames] == [
            [],
            ["shift"],
            ["turn"],
        ]
        assert [frame["game"]["options"] for frame in frames] == [None] * 3
        assert frames[-1]["game"]["tiles"] == one.game["tiles"]


def test_old_repeated_and_own_links_are_named_and_change_nothing():
    one, other = host(), guest()
    receive(other, first := sent(one.act("end")))
    assert receive(other, first) == "repeated"
    receive(one, second := sent(other.act("end")))
    receive(other, third := sent(one.act("end")))
    other.act("shift 3 east")
    stored = dict(other.client.storage)
    assert [receive(other, link) for link in (first, second, third)] == ["old", "own", "old"]
    assert (other.client.storage, other.client.questions) == (stored, [])


def test_any_link_opened_again_at_any_time_harms_nothing():
    one, other = host(), guest()
    chance, links = random.Random(1), []
    while one.finish().game["link"]["unsent"]:
        links.append(sent(one))
        receive(other, links[-1])
        for player in (one, other):
            stored = dict(player.client.storage)
            assert receive(player, chance.choice(links)) in ("old", "own", "repeated")
            assert player.client.storage == stored
        one, other = other, one
    running = one.start().game
    assert {receive(one, link) for link in links} == {"finished"} and one.game == running


def test_crossed_links_ask_and_lose_neither_version():
    one, other = host(), guest()
    receive(other, sent(one.act("end")))
    twin = Player(Client(dict(other.client.storage), name="twin")).send("resume")
    receive(one, sent(other.act("shift 3 east", "end")))
    crossed, ours = sent(twin.act("shift 4 west", "end")), one.game
    one.client.answer = False
    assert (receive(one, crossed), one.client.questions, one.game) == (
        "ignored",
        ["maze.link.ask_crossed"],
        ours,
    )
    one.client.answer = True
    receive(one, crossed)
    assert position(one) == position(twin) and one.game["options"]
    assert one.unshelve().game == ours


def test_moves_made_for_our_side_elsewhere_need_our_word():
    one, other = host(), guest()
    receive(other, sent(one.act("end")))
    laptop = Player(Client(dict(one.client.storage), name="laptop")).send("resume")
    receive(one, sent(other.act("end")))
    receive(other, sent(one.act("shift 3 east", "end")))
    receive(laptop, sent(other.act("end")))
    assert laptop.client.questions == ["maze.link.ask_ahead"]
    assert position(laptop) == position(other) and laptop.game["options"]
    assert laptop.view["choices"]["shelved"] == 0


def test_a_turn_finds_its_game_among_those_put_aside():
    one, other = host(), guest()
    receive(other, sent(one.act("end")))
    local = one.start(seed="local").act("end").game
    answer = sent(other.act("end"))
    one.client.answer = False
    assert (receive(one, answer), one.game) == ("not_opened", local)
    one.client.answer = True
    receive(one, answer)
    assert position(one) == position(other)
    assert [game["remoteTurn"] for game in one.ask("shelf.games")] == [None]


def test_a_link_of_any_length_of_game_leaves_room_for_an_address(monkeypatch):
    names = [entrant("mage", name="🐉" * 20)] * 4
    one, other = host(*names, remote=[1], chests=3), guest()
    assert len(bytes_to_link(bytes(turn_links.LINK_BYTES))) <= 1750
    # So small a limit is soon reached, and the links begin to leave out the oldest moves.
    monkeypatch.setattr(turn_links, "LINK_BYTES", 550)
    links = play_out(one, other)
    assert max(len(link_to_bytes(link)) for link in links) <= 550
    assert turn_links.read_turn(links[-1]).play.skipped > 0 and one.game["over"]


def test_a_damaged_or_senseless_link_is_refused():
    data, other = link_to_bytes(sent(host().act("end"))), guest()
    spoiled = [data[:at] for at in range(len(data))]
    spoiled += [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in range(len(data))]
    # Under a right checksum: no seat, every seat, a seat that is not there, and fewer moves than it holds.
    for at, value in ((7, 0), (7, 3), (7, 6), (9, 0)):
        body = data[:at] + bytes([value]) + data[at + 1 : -4]
        spoiled.append(body + zlib.crc32(body).to_bytes(4))
    for each in spoiled:
        with pytest.raises(Refusal, match=r"link\.damaged"):
            receive(other, bytes_to_link(each))
    assert other.client.storage == {}


@pytest.mark.parametrize(
    ("remote", "reason"), [([0, 1], "link_needs_two"), ([2], "link_needs_two"), ([-1], "out_of_range")]
)
def test_a_game_by_link_needs_a_person_on_each_device(remote, reason):
    with pytest.raises(Refusal, match=reason):
        host(*PAIR, entrant("ninja", "easy"), remote=remote)


def test_the_first_format_of_a_turn_and_its_record_still_open():
    other = guest()
    assert receive(other, (STORED / "turn-link-v1.txt").read_text()) == "joined"
    assert [player["name"] for player in other.game["players"]] == ["Ala", "Żaneta"]
    assert ["shift", 0, 22, 32] in other.game["log"]
    record = json.loads((STORED / "link-game-v2.json").read_bytes())["records"]["maze.game"]
    one = Player(Client({"maze.game": json.dumps(record)}))
    receive(one, sent(other.act("end")))
    assert position(one) == position(other)


def saved(player):
    return base64.b64decode(player.ask("play.save_file")["data"])


def test_two_devices_play_a_whole_hunt():
    easy = [entrant("ninja", "goose"), *PAIR]
    one, other = host(*easy, remote=[2], chests=2, hunt=True), guest()
    play_out(one, other)
    assert one.game["over"] and one.game["board"] > 0 and one.game["rules"]["hunt"]


def test_a_game_by_link_is_still_one_after_travelling_in_a_file():
    one, other = host(), guest()
    receive(other, sent(one.act("shift 3 east", "end")))
    laptop = Player(Client(name="laptop"))
    laptop.client.drop({"a.maze": saved(one)})
    assert laptop.send("resume").game["link"] == one.game["link"] and laptop.game["options"] is None
    assert receive(laptop, sent(other.act("end"))) == "" and position(laptop) == position(other)
    spoiled = saved(one)
    for at in range(len(spoiled) - 22, len(spoiled)):
        [report] = laptop.client.drop({"a.maze": spoiled[:at] + bytes([spoiled[at] ^ 1]) + spoiled[at + 1 :]})
        assert report["key"] == "error.maze.save_damaged"


def test_keeping_our_game_after_crossed_links_offers_a_link_that_settles_it():
    one, other = host(), guest()
    receive(other, sent(one.act("end")))
    twin = Player(Client(dict(other.client.storage), name="twin")).send("resume")
    receive(one, sent(other.act("shift 3 east", "end")))
    one.client.answer = False
    assert receive(one, sent(twin.act("end"))) == "ignored" and one.game["link"]["turn"] is None
    receive(twin, one.events[-1]["turn"])
    assert twin.client.questions == ["maze.link.ask_crossed"] and position(twin) == position(one)
    assert receive(twin, sent(one.act("end"))) == "" and twin.game["options"]


def test_an_old_link_leaves_a_game_put_aside_where_it_is():
    one, other = host(), guest()
    receive(other, first := sent(one.act("end")))
    receive(one, second := sent(other.act("end")))
    local = one.act("end").start(seed="local").act("end").game
    stored, one.client.questions = dict(one.client.storage), []
    assert [receive(one, link) for link in (second, first)] == ["old", "own"]
    assert (one.game, one.client.storage, one.client.questions) == (local, stored, [])


def test_the_link_passes_from_friend_to_friend_and_each_plays_one_seat():
    people = [
        host(*PAIR, entrant("ninja"), remote=[1, 2]),
        guest(),
        Player(Client(name="third")).send("resume"),
    ]
    for turn in range(6):
        mover, following, waiting = (people[(turn + step) % 3] for step in range(3))
        link = sent(mover.act("end"))
        assert receive(following, link) == ("joined" if turn < 2 else "")
        assert following.game["options"] and len(following.game["link"]["remote"]) == 2
        assert receive(mover, link) == "own"
        # As in a group's chat, where everyone opens every link.
        if turn > 2:
            assert receive(waiting, link) == "" and not waiting.game["link"]["unsent"]
    assert [each.client.questions for each in people] == [[]] * 3


def test_the_second_format_of_a_turn_and_a_save_by_link_still_open():
    other = guest()
    assert receive(other, (STORED / "turn-link-v2.txt").read_text()) == "joined"
    assert other.game["link"]["remote"] == [0, 2]
    one = Player(Client())
    one.client.drop({"a.maze": (STORED / "by-link-v3.maze").read_bytes()})
    assert one.send("resume").game["link"]["remote"] == [1, 2] and position(one) == position(other)
