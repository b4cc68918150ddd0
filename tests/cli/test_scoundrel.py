import json
import os
import subprocess
import sys

import pytest

from tests.scoundrel.tables import GAMES, GAMES_FILE


def replay(data):
    command = [sys.executable, "-m", "karczma", "scoundrel", "replay"]
    done = subprocess.run(command, input=data, capture_output=True, env={**os.environ, "LC_ALL": "C"})
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr.decode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_replay_gives_the_recorded_results_however_the_file_was_saved(encoding):
    text = GAMES_FILE.read_text().replace("\n", "\r\n\r\n").rstrip()
    assert replay(text.encode(encoding)) == (0, [case["expect"] for case in GAMES], "")


def test_an_illegal_game_is_a_verdict_and_the_next_line_is_still_answered():
    status, replies, complaint = replay(
        b'{"deck":["2C"],"moves":["avoid"]}\n{"deck":["2C","3C"],"moves":["2C:b"]}\n'
    )
    assert (status, complaint) == (0, "")
    assert replies == [
        {"error": "A room cannot be avoided when the dungeon is empty."},
        {"outcome": "playing", "health": 18, "score": None},
    ]


def test_lines_that_are_no_request_get_errors_and_one_complaint():
    lines = [
        b'{"deck":["2H"]}',
        b"\xff\x00",
        b"[" * 5000,
        b"7" * 300_000,
        b" " * 200_000 + b"x",
        b'{"deck":7}',
    ]
    status, replies, complaint = replay(b"\n".join(lines))
    assert ["error" in reply for reply in replies] == [False, True, True, True, True, True]
    assert (status, complaint.count("\n")) == (2, 1)
    assert "Line 2" in complaint
