"""The hunt, the warnings and the ladder, through the real protocol."""

import pytest

from karczma.app.maze.ladder import FIRST_RATING
from karczma.maze.board.tiles import Pit, Plain
from karczma.maze.rivals import LADDER
from karczma.maze.settings import HUNT_SETTINGS, LEVELS
from karczma.messages import LANGUAGES, catalogue
from tests.app.maze.player import Player, entrant, open_game
from tests.client import Client


def placed(own, rival, *seats, **more):
    game = open_game(*seats, **more)
    game.position.players[0].cell, game.position.players[1].cell = own, rival
    for player in game.position.players:
        player.energy = 0
    return game


def test_the_next_chest_appears_with_the_move_that_takes_one(player):
    player.load(placed(37, 76, chests=3, settings=HUNT_SETTINGS)).act("walk f4")
    assert [event["type"] for event in player.events if event["type"] != "told"] == [
        "move",
        "chest",
        "appear",
        "turn",
    ]
    game = player.game
    assert (game["finder"], game["seat"], game["round"], game["crumbleRound"]) == (None, 1, 2, 13)
    assert game["log"][-1] == ["appear", None, game["chest"], 0] and player.ask("advice.hint")["plan"]
    assert player.act("end").game["log"][-1] == ["round", None, 3, 0]


def test_a_hunt_is_remembered_saved_and_reviewed_chest_by_chest(player):
    player.start(entrant("mage", "easy"), entrant("ninja", "runner"), chests=3, hunt=True)
    while player.game["board"] == 0:
        player.send("bot")
    loaded = Player(Client()).send("follow", save=player.ask("play.link"))
    assert loaded.game["tiles"] == player.game["tiles"] and player.view["choices"]["hunt"]
    key = player.finish().game["review"]
    outline = player.ask("review.outline", key=key)
    assert len(outline["boards"]) == sum(each["chests"] for each in player.game["players"]) >= 3
    assert outline["turns"][-1]["round"] == player.game["round"]
    assert player.ask("review.analyse", key=key, board=1)["prospects"]
    assert player.ask("review.play_on", key=key, board=0, stop=999)
    assert (player.send("resume").game["board"], player.game["finder"]) == (1, None)


def test_cards_say_how_near_and_the_warning_lasts_until_the_threat_is_met(player):
    player.load(placed(0, 40))
    assert player.game["outlook"] == {
        "ways": [{"steps": 8, "walls": 0}, {"steps": 2, "walls": 0}],
        "threats": [1],
    }
    assert player.game["lesson"] == "threat"
    assert player.send("prefer", warnings=False).game["outlook"] is None and player.game["lesson"] == "walk"
    game = placed(0, 40, "warrior", "thief")
    game.position.players[1].cooldown = 3
    assert player.send("prefer", warnings=True).load(game).game["outlook"]["threats"] == [1]
    assert player.act("shift f north").game["outlook"]["threats"] == []


@pytest.mark.parametrize(
    ("own", "rival", "why"), [(36, 76, "takes"), (0, 40, "stops"), (34, 76, "threatens"), (0, 76, "nears")]
)
def test_a_hint_says_why(player, own, rival, why):
    reason = player.load(placed(own, rival, "warrior", "warrior")).ask("advice.hint")["reason"]
    assert (reason["why"], reason["seat"]) == (why, 1 if why == "stops" else None)


def test_the_lesson_on_omens_comes_when_a_suspect_is_in_reach(player):
    game = open_game()
    game.position.tiles[12] = Pit(12, 15)
    assert player.load(game).act("walk b1").game["lesson"] == "omens" and 12 in player.game["suspects"]
    assert len(player.game["omens"]) == 2 and player.game["tiles"][12] == [12, 15, Plain.kind]


def test_every_rival_has_a_name_a_style_and_a_higher_rating_than_the_last():
    ratings = [rival.rating for rival in LADDER.values()]
    assert set(LADDER) == set(LEVELS) and ratings == sorted(set(ratings))
    assert len({rival.style for rival in LADDER.values()}) == len(LADDER) >= 8
    for language in LANGUAGES:
        assert {f"maze.rival.{level}{part}" for level in LADDER for part in ("", ".text")} <= set(
            catalogue(language)
        )


def test_a_rating_follows_one_persons_games_against_one_bot_on_any_device(player):
    def win_against(*seats):
        game = placed(37, 75, "warrior", *seats)
        player.load(game._replace(seed=len(player.client.storage))).act("walk f4")
        return player.ask("ladder.standing")

    assert [player.ask("ladder.standing")[key] for key in ("rating", "next")] == [FIRST_RATING, "goose"]
    first = win_against("mage:easy")
    expected = 1 / (1 + 10 ** ((LADDER["easy"].rating - FIRST_RATING) / 400))
    assert (first["change"], first["next"], first["rungs"][1]["won"]) == (
        round(80 * (1 - expected)),
        "runner",
        1,
    )
    assert win_against("mage") == win_against("mage:dragon", "thief:dragon") == first
    player.client.now = "2026-12-26T10:00:00"
    lost = player.load(placed(0, 39, "warrior", "mage:goose")).act("end").finish().ask("ladder.standing")
    assert lost["rating"] == first["rating"] + lost["change"] < first["rating"]
    assert player.ask("ladder.standing", name="Ala")["rating"] == FIRST_RATING
    other = Player(Client(name="other"))
    other.client.drop({"a.json": player.ask("results.save_file")["text"]})
    assert other.ask("ladder.standing") == lost
