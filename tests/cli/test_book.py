import json

import pytest

from karczma.cli import main


def lines(capsys, *arguments):
    assert main(["book", *arguments]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def character_file(capsys, folder, profession, *flags):
    assert (
        main(["npc", "--race", "elf", "--profession", profession, "--seed", "a", "--format", "json", *flags])
        == 0
    )
    (folder / "one.json").write_text(text := capsys.readouterr().out, encoding="utf-8")
    return str(folder / "one.json"), json.loads(text)[0]


def test_each_shelf_has_its_fields_on_every_line(capsys):
    skills, spells, goods = (lines(capsys, shelf) for shelf in ("skills", "spells", "goods"))
    assert (len(skills), len(spells)) == (420, 640)
    assert all(one["name"] and one["page"] and "chance" not in one for one in skills)
    assert all({"name", "list", "circle", "page", "PM"} <= one.keys() for one in spells)
    assert goods and all(one["name"] and one["page"] and one["silver"] > 0 for one in goods)


def test_a_thief_has_only_their_own_skills_with_chances(capsys, tmp_path):
    path, thief = character_file(capsys, tmp_path, "zlodziej")
    chances = {one["name"]: one["chance"] for one in lines(capsys, "skills", "--for", path)}
    assert list(chances) == thief["skills"]
    assert chances["Otwieranie zamków"] == thief["current"]["ZR"] // 2 + thief["attributes"]["INT"] // 10
    assert chances["Przystawienie"] is None


def test_of_several_the_first_casts_every_spell(capsys, tmp_path):
    path, _ = character_file(capsys, tmp_path, "mag", "--count", "2")
    assert main(["book", "spells", "--for", path]) == 0
    printed = capsys.readouterr()
    assert printed.out.count('"range_m"') >= len(printed.out.splitlines()) == 640
    assert len(printed.err.splitlines()) == 1


@pytest.mark.parametrize("content", [None, "", "[]", '{"attributes": 3}'])
def test_a_file_with_no_character_is_refused_by_name(capsys, tmp_path, content):
    if content is not None:
        (tmp_path / "x.json").write_text(content)
    assert main(["book", "skills", "--for", str(tmp_path / "x.json")]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and "x.json" in printed.err
