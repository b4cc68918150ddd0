"""Python as bytecode: most of a stock Pyodide start goes on compiling source."""

import subprocess
import tempfile
from pathlib import Path

from karczma.errors import Refusal
from karczma.sitebuild.archives import read_zip, write_zip
from karczma.sitebuild.cache import Files, cache_dir, digest
from karczma.sitebuild.downloads import node_tool, npm_packages

COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, *, keep_docstrings: bool) -> Files:
    """The same files with each `.py` turned into a `.pyc`. Only sources not seen before are compiled."""
    level = "0" if keep_docstrings else "2"
    pyodide = npm_packages() / "pyodide"
    setup = {"pyodide": (pyodide / "package.json").read_bytes(), level: COMPILER.read_bytes()}
    folder = cache_dir() / f"bytecode-{digest(setup)}"
    folder.mkdir(exist_ok=True)
    cached = {name: folder / digest({name: files[name]}) for name in files if name.endswith(".py")}
    if new := {name: files[name] for name, path in cached.items() if not path.exists()}:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            sources, output, draft = (Path(scratch) / name for name in ("in.zip", "out.zip", "draft"))
            sources.write_bytes(write_zip(new))
            command = [node_tool("node"), str(COMPILER), str(pyodide), str(sources), str(output), level]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace")
            if done.returncode:
                lines = [
                    line.strip() for line in done.stderr.splitlines() if "Error" in line or "File " in line
                ]
                raise Refusal(
                    "build.compile_failed", detail=" ".join(line for line in lines if len(line) < 200)
                )
            for name, bytecode in read_zip(output.read_bytes()).items():
                draft.write_bytes(bytecode)
                draft.replace(cached[name])
    others = {name: content for name, content in files.items() if name not in cached}
    return others | {f"{name}c": path.read_bytes() for name, path in cached.items()}
