import json

import pytest

from karczma.cli import main


def simulate(capsys, *arguments):
    status = main(["maze", "simulate", *arguments])
    printed = capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err


def test_a_seed_plays_the_same_games_one_a_line(capsys):
    status, games, _ = simulate(
        capsys, "--players", "battle-mage:normal,thief:easy", "--games", "6", "--seed", "ż"
    )
    assert (status, len(games)) == (0, 6)
    assert all(set(game) == {"winner", "rounds"} and game["winner"] in (0, 1) for game in games)
    assert len({game["rounds"] for game in games}) > 1
    assert (
        simulate(capsys, "--players", "Battle-Mage, thief:EASY", "--games", "3", "--seed", "ż")[1]
        == games[:3]
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "mage"], "2 to 4 players"),
        (["--players", "mage,mage,mage,mage,mage"], "2 to 4 players"),
        (["--players", "bard:hard,mage"], "no class “bard”"),
        (["--players", "mage:,mage"], "no bot level"),
        (["--players", "mage,thief", "--games", "0"], "from 1 to"),
        (["--players", "mage,thief", "--seed", "x" * 101], "--seed"),
        (["--players", "mage,thief", "--mode", "chase"], "--mode"),
        ([], "--players"),
    ],
)
def test_bad_input_is_one_line_naming_the_cause(capsys, monkeypatch, arguments, cause):
    monkeypatch.setenv("LC_ALL", "C")
    status, games, complaint = simulate(capsys, *arguments)
    assert (status, games, complaint.count("\n")) == (2, [], 1)
    assert cause in complaint


def test_a_hunt_lasts_longer_than_the_race_that_begins_it(capsys):
    race, hunt = (
        simulate(capsys, "--players", "mage:runner,thief:goose", "--seed", "a", "--mode", mode)[1][0]
        for mode in ("race", "hunt")
    )
    assert hunt["winner"] in (0, 1) and hunt["rounds"] > race["rounds"] + 2
