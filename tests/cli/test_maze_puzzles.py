import io
import json

import pytest

from karczma.cli import main


@pytest.fixture
def maze(capsys, monkeypatch):
    def run(*arguments, lines=()):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        monkeypatch.setattr("sys.stdin", io.StringIO(text))
        status = main(["maze", *arguments])
        printed = capsys.readouterr()
        return status, [json.loads(line) for line in printed.out.splitlines()], printed.err

    return run


def test_every_listed_solution_replays_to_a_win_at_par(maze):
    days = ("0001-01-01", "2026-12-25", "2028-02-29", "9999-12-31")
    puzzles = maze("puzzles")[1] + [maze("puzzles", "--daily", day)[1][0] for day in days]
    assert [puzzle["id"] for puzzle in puzzles[60:]] == [f"daily-{day}" for day in days]
    assert all(list(puzzle) == ["id", "hero", "par", "solution"] for puzzle in puzzles)
    status, replies, _ = maze(
        "replay", lines=[{"puzzle": each["id"], "moves": each["solution"]} for each in puzzles]
    )
    assert (status, replies) == (
        0,
        [{"outcome": "won", "turn": each["par"], "legal": []} for each in puzzles],
    )


def test_in_a_puzzle_with_a_rival_the_replay_plays_the_rivals_turn(maze):
    listed = maze("puzzles", "--rivals")[1]
    stop, force = listed[0], listed[16]
    attempts = [(stop, stop["solution"]), (stop, ["end"]), (force, force["solution"])]
    replies = maze("replay", lines=[{"puzzle": each["id"], "moves": moves} for each, moves in attempts])[1]
    assert [(each["outcome"], each["turn"], bool(each["legal"])) for each in replies] == [
        ("won", 1, False),
        ("lost", 1, False),
        ("playing", 2, True),
    ]


def test_turns_count_from_one_and_every_listed_move_is_taken(maze):
    attempts = [{"puzzle": "warrior-2", "moves": ["end"] * count} for count in range(3)]
    replies = maze("replay", lines=attempts)[1]
    assert [(reply["outcome"], reply["turn"]) for reply in replies] == [
        ("playing", 1),
        ("playing", 2),
        ("lost", 2),
    ]
    tried = maze("replay", lines=[{"puzzle": "warrior-2", "moves": [move]} for move in replies[0]["legal"]])[
        1
    ]
    assert len(tried) > 32 and all("error" not in reply for reply in tried)


def test_a_bad_attempt_gets_an_error_and_the_next_line_its_answer(maze):
    bad = [{"puzzle": "nope"}, *({"puzzle": "warrior-1", "moves": [move]} for move in ("walk a1", "dance"))]
    status, replies, _ = maze("replay", lines=[*bad, {"puzzle": "warrior-1"}])
    assert (status, [next(iter(reply)) for reply in replies]) == (0, ["error"] * 3 + ["outcome"])
    status, replies, complaint = maze("replay", lines=["{", {"moves": []}, {"puzzle": "warrior-1"}])
    assert (status, [next(iter(reply)) for reply in replies]) == (2, ["error", "error", "outcome"])
    assert complaint.startswith("karczma: Line 1: ")


@pytest.mark.parametrize("day", ["", "2026-02-30", "20261225", "25.12.2026", "2026-1-1"])
def test_a_day_that_is_no_date_is_refused(maze, day):
    status, printed, complaint = maze("puzzles", "--daily", day)
    assert (status, printed) == (2, []) and "YYYY-MM-DD" in complaint
