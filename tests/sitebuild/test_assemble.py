from karczma.sitebuild.assemble import publish


def test_a_new_build_replaces_the_old_one_and_spares_other_files(tmp_path):
    old, new = "app-" + "0" * 16, "app-" + "1" * 16
    publish(tmp_path, {"index.html": b"old", f"{old}/a.js": b"", "CNAME": b"", "app-notes/a.txt": b""})
    publish(tmp_path, {"index.html": b"new", f"{new}/a.js": b""})
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", new, "CNAME", "app-notes"}
    assert (tmp_path / "index.html").read_bytes() == b"new"
