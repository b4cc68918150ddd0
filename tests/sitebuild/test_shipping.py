"""The command line as it is installed, and what it says when the machine is not ready."""

import re
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from karczma.cli import main
from tests.browser.harness import SUB_PATH

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


def one_line(capsys, *arguments):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_installed_from_a_wheel_outside_the_checkout(tmp_path, site_root):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, encoding="utf-8").stdout

    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "wheel", str(ROOT))
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    tools = tmp_path / "venv" / Path(sys.executable).parent.name
    (wheel,) = (tmp_path / "wheel").glob("karczma-*.whl")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        str(tmp_path / "venv"),
        "install",
        "--no-deps",
        "--no-compile",
        str(wheel),
    )
    karczma = str(tools / "karczma")

    assert "Łowca" in run(karczma, "npc", "--race", "Elf", "--profession", "Łowca")
    run(karczma, "build", "installed")
    built = (tmp_path / "installed/sw.js").read_bytes()
    # The service worker lists every file's hash.
    assert built == (site_root / SUB_PATH / "sw.js").read_bytes()

    with subprocess.Popen(
        [karczma, "serve", "--port", "0", "--no-open"], cwd=tmp_path, stdout=subprocess.PIPE
    ) as server:
        try:
            server.stdout.readline()
            address = re.search(r"http://\S+", server.stdout.readline().decode())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(f"{address}sw.js").read() == built
            wasm = re.search(r'"([^"]+\.wasm)"', built.decode())[1]
            assert direct.open(address + wasm).headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is busy" in one_line(capsys, "serve", "--port", str(port), "--no-open")


def test_no_node(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("KARCZMA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js 20" in one_line(capsys, "build", str(tmp_path / "site"))


def test_no_network_leaves_nothing_half_downloaded(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("KARCZMA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    assert "needs the network" in one_line(capsys, "build", str(tmp_path / "site"))
    assert list((tmp_path / "cache").iterdir()) == []


def test_another_sites_folder_is_left_alone(capsys, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    assert "another site" in one_line(capsys, "build", str(tmp_path))
    assert (tmp_path / "index.html").read_text() == "my blog"
    assert "cannot write" in one_line(capsys, "build", str(tmp_path / "index.html"))


@pytest.mark.parametrize("arguments", [(), ("brew",), ("build",), ("serve", "--port", "99999")])
def test_wrong_arguments(capsys, arguments):
    assert one_line(capsys, *arguments).endswith("(see --help)")
