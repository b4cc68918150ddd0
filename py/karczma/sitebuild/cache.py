"""The user's cache of downloads and compiled files, each named by a hash of what it was made from."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

# A folder in memory: relative path, with forward slashes, to content.
Files = dict[str, bytes]


def cache_dir() -> Path:
    if chosen := os.environ.get("KARCZMA_CACHE"):
        folder = Path(chosen).resolve()
    elif sys.platform == "win32":
        folder = Path(os.environ.get("LOCALAPPDATA", Path.home())) / "karczma"
    else:
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "karczma"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode() + hashlib.sha256(files[name]).digest())
    return total.hexdigest()[:16]


def cached_folder(name: str, inputs: Mapping[str, bytes], fill: Callable[[Path], None]) -> Path:
    """Filled aside and renamed, so neither an interrupted build nor two at once leave half a folder."""
    folder = cache_dir() / f"{name}-{digest(inputs)}"
    if not folder.is_dir():
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=cache_dir()))
        try:
            fill(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def read_folder(folder: Path, pattern: str = "**/*", prefix: str = "") -> Files:
    paths = sorted(
        path for path in folder.glob(pattern) if path.is_file() and "__pycache__" not in path.parts
    )
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
