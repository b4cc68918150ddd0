"""Builds the site of an earlier release from git history, to update from and to measure beside."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

RELEASE_1 = "99b6007"


def build_release(commit: str, folder: Path) -> None:
    archive = subprocess.run(
        ["git", "archive", "--format=zip", commit, "py", "site", "data"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    with tempfile.TemporaryDirectory() as source:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(source)
        command = [sys.executable, "-m", "karczma", "build", str(folder)]
        environment = os.environ | {"PYTHONPATH": str(Path(source) / "py")}
        subprocess.run(command, cwd=source, env=environment, capture_output=True, check=True)
