"""Running games of the first format, which held positions, keep their log and their undo."""

from pathlib import Path

from tests.app.maze.player import Player

STORED = Path(__file__).parents[2] / "stored" / "maze"


def test_a_maze_game_of_the_first_format_goes_on_from_its_last_swap(client):
    client.drop({"game.json": (STORED / "undoable-v1.json").read_bytes()})
    player = Player(client).send("resume")
    swapped = player.game
    assert (swapped["canUndo"], swapped["log"][-1]) == (False, ["swap", 0, 24, 47])
    assert (swapped["tiles"][24][0], swapped["tiles"][47][0]) == (47, 24)
    assert player.act("end").game["seat"] == 1
