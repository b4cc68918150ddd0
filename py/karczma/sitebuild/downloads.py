"""The pinned third-party packages. They come through npm and pip, so the user's mirrors apply."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from karczma.errors import Refusal
from karczma.resources import site_dir
from karczma.sitebuild.cache import cached_folder, read_folder, write_folder

WHEEL_PINS = Path(__file__).with_name("wheels.txt")
BROWSER_PYTHON = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
OLDEST_NODE = 20


def node_tool(name: str) -> str:
    node, tool = shutil.which("node"), shutil.which(name)
    if node and tool:
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
        major = version.lstrip("v").partition(".")[0]
        if major.isdigit() and int(major) >= OLDEST_NODE:
            return tool
    raise Refusal("build.no_node", version=OLDEST_NODE)


def _download(tool: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        raise Refusal("build.download_failed", tool=tool, detail=lines[0][:200] if lines else done.returncode)


def npm_packages() -> Path:
    """A `node_modules` holding Pyodide, esbuild, the typeface and the illustrations."""
    pins = read_folder(site_dir(), "package*.json")

    def install(folder: Path) -> None:
        write_folder(folder, pins)
        flags = ["--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"]
        _download("npm", [node_tool("npm"), "ci", *flags, "--fetch-retry-mintimeout=1000"], folder)

    return cached_folder("npm", pins, install) / "node_modules"


def browser_wheels() -> Path:
    """A folder holding the wheels of micropip, numpy and chardet."""

    def download(folder: Path) -> None:
        flags = ["--no-deps", "--only-binary=:all:", "--require-hashes", "--retries=1", *BROWSER_PYTHON]
        with tempfile.TemporaryDirectory() as scratch:
            pip = [_python_with_pip(Path(scratch)), "-m", "pip"]
            _download("pip", [*pip, "download", *flags, "-r", str(WHEEL_PINS)], folder)

    return cached_folder("wheels", {"pins": WHEEL_PINS.read_bytes()}, download)


def _python_with_pip(scratch: Path) -> str:
    """pipx and uv install into environments that have no pip."""
    if importlib.util.find_spec("pip"):
        return sys.executable
    _download("venv", [sys.executable, "-m", "venv", str(scratch)], scratch)
    return str(scratch / ("Scripts" if sys.platform == "win32" else "bin") / "python")
