import re

import pytest

from karczma.sitebuild.assemble import publish
from karczma.sitebuild.scripts import page_scripts
from karczma.sitebuild.styles import style_sheets


@pytest.fixture(scope="module")
def scripts():
    return page_scripts()


def test_a_new_build_replaces_the_old_one_and_spares_other_files(tmp_path):
    old, new = "app-" + "0" * 16, "app-" + "1" * 16
    publish(tmp_path, {"index.html": b"old", f"{old}/a.js": b"", "CNAME": b"", "app-notes/a.txt": b""})
    publish(tmp_path, {"index.html": b"new", f"{new}/a.js": b""})
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", new, "CNAME", "app-notes"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_styles_suit_the_oldest_browsers(scripts):
    sheets = style_sheets(scripts.folders)
    rules = b"".join(sheets.values()).decode()
    assert ":has(" not in rules, "Firefox has it only from 121"
    for name in ("user-select", "mask-image"):
        assert len(re.findall(f"[{{;]{name}:", rules)) == rules.count(f"-webkit-{name}:")


def test_a_page_takes_few_requests(scripts):
    assert len(scripts.shell) == 1
    requests = {route: len(files) for route, files in scripts.pages.items()}
    # The hall has a scene from each tool, and the book has parts of the fight, the skills and the spells.
    assert max(requests.pop("hall"), requests.pop("book")) <= 8
    assert max(requests.values()) <= 6


def test_a_page_is_not_fetched_with_another(scripts):
    with_generator = b"".join(scripts.files[name] for name in (*scripts.shell, *scripts.pages["npc"]))
    assert b"npc.generate.show" in with_generator
    for operation in (b"maze.play.resume", b"scoundrel.play.resume"):
        assert operation not in with_generator
        assert operation in b"".join(scripts.files.values())
