import json

import pytest

from karczma.cli import main
from karczma.cli.character_files import read_characters
from tests.app.npc.table import keep_guards


@pytest.fixture
def side(tmp_path, capsys):
    def write(name, count, level=0, change=lambda characters: characters):
        options = f"--race polork --profession gwardzista --levels {level} --count {count} --format json"
        assert main(["npc", *options.split(), "--seed", name]) == 0
        path = tmp_path / name
        path.write_text(json.dumps(change(json.loads(capsys.readouterr().out))), encoding="utf-8")
        return path

    return write


def fight(capsys, *arguments):
    status = main(["fight", *map(str, arguments)])
    printed = capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err


def test_each_blow_follows_from_the_files_figures(side, capsys):
    files = side("a", 4, 5), side("b", 9)
    people = [json.loads(file.read_bytes()) for file in files]
    status, blows, _ = fight(capsys, *files, "--seed", "ż")
    assert (
        (status, blows)
        == fight(capsys, *files, "--seed", "ż")[:2]
        != fight(capsys, *files, "--seed", "z")[:2]
    )
    times = [(blow["round"], -blow["moment"]) for blow in blows]
    assert times == sorted(times) and blows[-1]["target_life"] <= 0
    assert sum(check_blows(people, fight(capsys, *files, "--seed", seed)[1]) for seed in "abcd") > 10


def check_blows(people, blows):
    checked = 0
    for blow in blows:
        assert blow["hit"] == (blow["roll"] <= min(95, max(5, blow["chance"])))
        # What a critical or a fumble leaves behind changes the figures.
        if blow["special"]:
            break
        attacker, target = people[blow["side"]][blow["attacker"]], people[1 - blow["side"]][blow["target"]]
        crowding = blow["chance"] - attacker["combat"]["to_hit"] + target["combat"]["defence"]["near"]
        assert crowding in range(0, 45, 5) and blow["attacker_name"] == attacker["name"]
        if roll := blow["damage_roll"]:
            through = attacker["combat"]["damage"][blow["type"]] - target["combat"]["absorb"][blow["type"]]
            assert blow["wounds"] == max(0, through + roll - (50 if roll > 50 else 51))
            checked += 1
    return checked


def test_many_games_give_one_line(side, capsys):
    status, [line], _ = fight(capsys, side("a", 6, 5), side("b", 2), "--games", 200, "--seed", "1")
    assert (status, sum(line["wins"]), len(line["wins"])) == (0, 200, 2) and line["wins"][0] > 180


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_saved_another_way_fights_the_same(side, capsys, encoding):
    first, second = side("a", 1), side("b", 1)
    clean = fight(capsys, first, second, "--seed", "1")
    text = json.dumps(json.loads(first.read_bytes()), ensure_ascii=False, indent=2)
    first.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert fight(capsys, first, second, "--seed", "1") == clean


def test_what_cannot_be_fought_is_refused_in_one_line(side, capsys, tmp_path):
    def in_a_shell(characters):
        return [
            {**one, "combat": {**one["combat"], "absorb": dict.fromkeys(("kl", "tn", "ob"), 900)}}
            for one in characters
        ]

    (tmp_path / "text").write_text("Ork")
    one, crowd, shell = (
        side("one", 1),
        side("crowd", 1, change=lambda listed: listed * 200),
        side("shell", 1, change=in_a_shell),
    )
    for files, words in [
        ((one, tmp_path / "gone"), "gone: No such file"),
        ((tmp_path / "text", one), "text: "),
        ((one, side("empty", 1, change=lambda listed: [])), "empty: expected one or more characters"),
        ((one, crowd), "at most 200 fighters"),
        ((shell, shell), "Nobody in this fight can hurt"),
    ]:
        status, blows, complaint = fight(capsys, *files)
        assert (status, blows, complaint.count("\n")) == (2, [], 1) and words in complaint


def test_the_pages_own_export_is_a_side(client, tmp_path):
    who = keep_guards(client)
    path = tmp_path / "straz.json"
    path.write_text(client.call("npc.sharing.export", group=who["group"], format="json"), encoding="utf-8")
    assert list(read_characters(str(path))) == client.members(who["group"])
