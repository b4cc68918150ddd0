import random

import pytest

from karczma.errors import Refusal
from karczma.maze.board.tiles import Crystal, Pit, Plain, Portal, Spikes
from karczma.maze.bots import decide
from karczma.maze.heroes.classes import HEROES
from karczma.maze.moves import SHIFTS
from karczma.maze.rules.state import Seat, new_state, play
from karczma.maze.settings import DEFAULT_SETTINGS
from karczma.messages import translate
from tests.app.maze.player import Player, entrant, open_game
from tests.client import Client


def refused(act, *args, **options):
    with pytest.raises(Refusal) as caught:
        act(*args, **options)
    return caught.value.code


def test_a_first_visit_has_no_game_but_all_that_the_set_up_needs(player):
    player.send("resume")
    assert player.game is None
    assert list(player.view["choices"]["rules"]["heroes"]) == list(HEROES)
    assert player.client.storage == {}


def test_the_line_up_is_remembered(player):
    line_up = [entrant("ninja", name="Ala"), entrant("fairy", "hard"), entrant("thief", "easy")]
    player.start(*line_up, chests=2)
    assert player.view["choices"]["entrants"] == line_up
    assert player.view["choices"]["chests"] == player.game["chestsToWin"] == 2


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_reload_after_any_move_of_a_match_shows_the_same(player, count):
    heroes = random.Random(count).sample(list(HEROES), count)
    player.start(*(entrant(hero, "easy") for hero in heroes), chests=2 if count == 2 else 1)
    while not player.game["over"]:
        before = player.view
        player.client.reload()
        assert player.send("resume").view == before
        player.send("bot") if player.game["botToMove"] else player.act("next")
    assert player.game["players"][player.game["finder"]]["chests"] == player.game["chestsToWin"]


def test_but_for_its_omens_a_hidden_trap_changes_no_view_preview_or_hint():
    def seen(trap, cell):
        game = open_game(settings=DEFAULT_SETTINGS._replace(omens=False))
        game.position.tiles[cell] = trap(cell, 15)
        player = Player(Client()).load(game)
        moves = ["walk b1 c1", "shift b south", "swap b1 c3", "rotate b1 d3 cw"]
        previews = [player.ask("advice.preview", move=move) for move in moves]
        asked = [player.ask("advice.hint"), player.ask("advice.approach", cell=1)]
        return player.view, previews, asked, player.act("shift b south").events, player.view

    plain = seen(Plain, 1)
    assert [seen(Spikes, 1), seen(Portal, 2), seen(Pit, 12)] == [plain] * 3


def test_a_preview_changes_nothing_and_shows_the_new_tile_face_down(player):
    player.load(open_game())
    stored = dict(player.client.storage)
    preview = player.ask("advice.preview", move="shift 4 east")
    assert player.client.storage == stored
    assert preview["tiles"][33][1:] == [0, "unknown"]
    assert (preview["chest"], preview["cells"]) == (39, list(range(33, 44)))
    assert preview["lines"] == [["shift", 0, 33, 43], ["anchor", 0, 39, 0]]
    player.act("shift 4 east")
    assert player.game["tiles"][34:] == preview["tiles"][34:]
    assert player.game["options"]["routes"] == preview["routes"]


def test_the_options_are_those_that_the_rules_allow(player):
    game = open_game()
    game.position.player.energy = 0
    options = player.load(game).game["options"]
    assert len(options["shifts"]) == len(SHIFTS) - 8
    assert set(range(77)) - set(options["free"]) == {0, 38, 76}
    barred = {tool: reason and reason["key"] for tool, reason in options["disabledReason"].items()}
    no_energy = "error.maze.no_energy"
    assert barred == {"shift": None, "swap": no_energy, "rotate": no_energy, "power": "maze.no_aim"}
    assert (
        player.act("walk b1").game["options"]["disabledReason"]["shift"]["key"] == "error.maze.already_walked"
    )


def test_corridors_follow_only_open_ways(player):
    game = open_game()
    game.position.tiles[1], game.position.tiles[11] = Plain(1, 9), Plain(11, 10)
    assert player.load(game).game["corridors"]["own"] == [[0, 1]]


@pytest.mark.parametrize(
    ("cell", "code"),
    [(0, "already_here"), (76, "occupied"), (5, "too_far"), (38, "too_far"), (10, "no_way")],
)
def test_a_tile_out_of_reach_says_why(player, cell, code):
    game = open_game()
    game.position.tiles[10] = Plain(10, 3)
    assert refused(player.load(game).ask, "advice.approach", cell=cell) == f"maze.{code}"


def test_undo_takes_back_a_swap_and_its_log_line_but_never_a_shift_or_a_step(player):
    before = player.load(open_game()).game
    assert player.act("swap c3 d5").game["log"][-1] == ["swap", 0, 24, 47]
    assert player.send("undo").game == before
    for move in ("shift 3 east", "walk b1"):
        assert not player.act(move).game["canUndo"]
        assert refused(player.send, "undo") == "game.nothing_to_undo"


def test_the_log_tells_of_what_a_walk_met(player):
    game = open_game("mage", "ninja")
    game.position.tiles[1], game.position.tiles[2] = Crystal(1, 15), Pit(2, 15)
    game.position.player.energy = 0
    player.load(game).act("walk b1 c1", "end", "end")
    assert [line[0] for line in player.game["log"]] == [
        "round",
        "walk",
        "crystal",
        "walk",
        "pit",
        "round",
        "stuck",
    ]


def test_a_stale_or_illegal_move_leaves_the_game_alone(player):
    stamp = player.start().view["stamp"]
    player.act("end")
    stored = dict(player.client.storage)
    assert refused(player.send, "act", move="end", stamp=stamp) == "game.stale"
    assert refused(player.act, "shift 1 east") == "maze.figure_on_line"
    assert refused(player.act, "dance") == "maze.malformed_move"
    assert player.client.storage == stored


def test_a_bot_plays_as_it_does_natively_and_nobody_plays_for_it(player):
    player.start(entrant("thief", "normal"), entrant("mage"), seed="7")
    assert refused(player.act, "end") == "maze.bot_to_move"
    game = new_state("7", [Seat("thief", "normal"), Seat("mage")])
    while game.position.seat == 0:
        game, events, _ = play(game, decide(game, "normal"))
        assert player.send("bot").events[1:] == events
    assert player.send("bot").events == []


def test_a_bot_that_another_tab_outran_makes_no_second_move(player, monkeypatch):
    monkeypatch.setattr("karczma.app.protocol.SLICE_SECONDS", 0)
    player.start(entrant("thief", "normal"), entrant("mage"))
    reply = player.client.send("maze.play.bot", stamp=player.view["stamp"])
    other = Player(Client(player.client.storage, name="other")).send("resume").send("bot")
    while "job" in reply:
        reply = player.client.send("job.step", job=reply["job"])
    assert reply["result"] == {"view": other.view, "events": []}


def test_a_hint_finds_a_win_and_can_be_played(player):
    game = open_game()
    game.position.player.cell = 36
    player.load(game)
    while not player.game["over"]:
        assert player.game["seat"] == 0
        player.act(player.ask("advice.hint")["move"])
    assert refused(player.ask, "advice.hint") == "maze.game_over"


def test_lessons_come_one_by_one_and_can_be_turned_off_and_on(player):
    player.load(open_game("mage", "mage"))
    taught = []
    for move in ("end", "walk j7 i7", "end", "end", "shift 3 east", "end", "end", "end", "end"):
        taught.append(player.game["lesson"])
        player.act(move)
    assert taught == ["walk", "walk", "end", "shift", "shift", "power", "corridors", "energy", None]
    assert all(
        translate("pl", f"maze.lesson.{lesson}", {"power": "", "effect": ""}) for lesson in taught[:-1]
    )
    assert player.send("prefer", teaching=True).game["lesson"] == "walk"
    assert player.send("prefer", teaching=False).game["lesson"] is None


def test_the_hall_offers_only_an_unfinished_game(player):
    player.start()
    assert player.client.call("shell.hall.summaries")["maze"]["values"] == {"round": 1, "count": 2}
    assert player.finish().client.call("shell.hall.summaries") == {}
