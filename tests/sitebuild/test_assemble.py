import re

from karczma.sitebuild.assemble import publish
from karczma.sitebuild.scripts import page_scripts
from karczma.sitebuild.styles import style_sheets


def test_a_new_build_replaces_the_old_one_and_spares_other_files(tmp_path):
    old, new = "app-" + "0" * 16, "app-" + "1" * 16
    publish(tmp_path, {"index.html": b"old", f"{old}/a.js": b"", "CNAME": b"", "app-notes/a.txt": b""})
    publish(tmp_path, {"index.html": b"new", f"{new}/a.js": b""})
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", new, "CNAME", "app-notes"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_styles_suit_the_oldest_browsers():
    sheets = style_sheets(page_scripts().folders)
    rules = b"".join(sheets.values()).decode()
    assert ":has(" not in rules, "Firefox has it only from 121"
    for name in ("user-select", "mask-image"):
        assert len(re.findall(f"[{{;]{name}:", rules)) == rules.count(f"-webkit-{name}:")


def test_a_page_takes_few_requests():
    scripts = page_scripts()
    assert len(scripts.shell) == 1
    assert max(len(scripts.pages[route]) for route in ("dice", "scoundrel", "maze", "guide")) <= 4
    # The table's pages share parts in many combinations, and each is a file. They are all asked for at once.
    assert max(map(len, scripts.pages.values())) <= 18


def test_a_page_is_not_fetched_with_another():
    scripts = page_scripts()
    with_generator = b"".join(scripts.files[name] for name in (*scripts.shell, *scripts.pages["npc"]))
    assert b"npc.generate.show" in with_generator
    for operation in (b"maze.play.resume", b"scoundrel.play.resume"):
        assert operation not in with_generator
        assert operation in b"".join(scripts.files.values())
