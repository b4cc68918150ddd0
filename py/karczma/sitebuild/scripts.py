"""The page's modules joined into one script, and the worker's into another: each request delays the start."""

import subprocess

from karczma.errors import Refusal
from karczma.resources import site_dir
from karczma.sitebuild.downloads import node_tool, npm_packages

# Names are kept, so that a stack trace from a user can be read.
FLAGS = ("--bundle", "--format=esm", "--charset=utf8", "--minify-whitespace", "--minify-syntax")


def bundled(entry: str) -> bytes:
    """`entry` is a module in `site/js/`."""
    # 3rd party: npm esbuild
    esbuild = [node_tool("node"), str(npm_packages() / "esbuild/bin/esbuild")]
    done = subprocess.run([*esbuild, entry, *FLAGS], cwd=site_dir() / "js", capture_output=True)
    if done.returncode:
        detail = " ".join(done.stderr.decode(errors="replace").split())
        raise Refusal("build.compile_failed", detail=detail[:200])
    return done.stdout
