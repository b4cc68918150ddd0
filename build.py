#!/usr/bin/env python3
"""A checkout's one entry point. It sets up `.venv`, then runs one of:

serve [--port N] [--no-open]   build the site and open it
site [DIR]                     write the static site (default: dist)
test [--all]                   the checks and the tests; with --all, the long walks too
test PYTEST ARGUMENTS          only those tests
lint                           the static checks alone
bench [AREA ...] [--against REV]
                               measure speed and memory in Chromium, in turns with a revision
firefox | webkit               the walk through the site in that browser
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SITE = ROOT / "site"
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / "python"
TESTED_SITE = VENV / "site"
REQUIREMENTS = ROOT / "tests" / "requirements.txt"
# Compiling every module would take longer than the rest of an install, and few of them are ever imported.
PIP_INSTALL = (PYTHON, "-m", "pip", "install", "--no-compile")


def fail(message: str) -> None:
    print(f"build.py: {message}", file=sys.stderr)
    sys.exit(2)


def run(*command: str | Path, folder: Path = ROOT) -> None:
    if status := subprocess.run(command, cwd=folder).returncode:
        sys.exit(status)


def together(*steps: Callable[[], None]) -> None:
    with ThreadPoolExecutor() as threads:
        for started in [threads.submit(step) for step in steps]:
            started.result()


def install(what: str, *command: str | Path, folder: Path = ROOT) -> None:
    print(f"Installing {what}...", flush=True)
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        causes = [line.strip() for line in done.stderr.splitlines() if "error" in line.lower()]
        offline = re.search(
            r"NewConnectionError|ProxyError|timed out|ENOTFOUND|ECONN|EAI_AGAIN|ENOTCACHED", done.stderr
        )
        version = ".".join(map(str, sys.version_info[:2]))
        hint = "is the network up?" if offline else f"it may not support Python {version} on this system."
        fail(f"could not install {what}; {hint} {causes[0][:200] if causes else ''}")


def when_changed(stamp: Path, source: Path, step: Callable[[], None]) -> None:
    fingerprint = hashlib.sha256(source.read_bytes() + str(ROOT).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        step()
        stamp.write_text(fingerprint)


def set_up_package() -> None:
    def step() -> None:
        install("the virtual environment", sys.executable, "-m", "venv", VENV)
        install("Karczma", *PIP_INSTALL, "-c", REQUIREMENTS, "-e", ROOT)

    when_changed(VENV / "package.stamp", ROOT / "pyproject.toml", step)


def set_up_checks() -> None:
    npm = shutil.which("npm") or ""
    if not npm:
        fail("Node.js 20 or later, with npm, is needed: https://nodejs.org/")
    python_checks = partial(install, "the Python checks", *PIP_INSTALL, "-r", REQUIREMENTS)
    script_checks = partial(
        install, "the JavaScript checks", npm, "ci", "--ignore-scripts", "--no-audit", folder=SITE
    )
    together(
        lambda: when_changed(VENV / "checks.stamp", REQUIREMENTS, python_checks),
        lambda: when_changed(SITE / "node_modules/checks.stamp", SITE / "package-lock.json", script_checks),
    )


def set_up_browser(*options: str) -> None:
    set_up_checks()
    run(PYTHON, "-m", "tests.browser.chromium", *options)


def set_up_all_browsers() -> None:
    set_up_browser("--whole")
    run(PYTHON, "-m", "tests.other_browsers.driver")


def lint_python() -> None:
    run(TOOLS / "ruff", "check")
    run(TOOLS / "ruff", "format", "--check")
    run(TOOLS / "mypy")
    run(TOOLS / "lint-imports", "--no-logo")


def lint_scripts() -> None:
    run("node", SITE / "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    run(PYTHON, "-m", "karczma.sitebuild.page_types", SITE / "types" / "generated.d.ts")
    for project in ("tsconfig.json", "tsconfig.workers.json"):
        run("node", SITE / "node_modules/typescript/bin/tsc", "--checkJs", "-p", SITE / project)


def lint(arguments: list[str]) -> None:
    set_up_checks()
    together(lint_python, lint_scripts)


def test(arguments: list[str]) -> None:
    set_up_checks()
    if arguments not in ([], ["--all"]):
        set_up_browser()
        return run(PYTHON, "-m", "pytest", *arguments)

    def prepare() -> None:
        (set_up_all_browsers if arguments else set_up_browser)()
        site([str(TESTED_SITE)])

    together(prepare, lint_python, lint_scripts)
    # The tests fill the cores already, and numpy's spare threads would spin beside them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sharing = ("-n", "2", "--dist", "worksteal", f"--site={TESTED_SITE}")
    return run(PYTHON, "-m", "pytest", *sharing, "--durations", "10", "-rs", *arguments)


def bench(arguments: list[str]) -> None:
    set_up_browser("--whole")
    run(PYTHON, "-m", "karczma_tools.bench", *arguments)


def walk_in(browser: str) -> None:
    set_up_checks()
    run(PYTHON, "-m", "tests.other_browsers.driver")
    run(PYTHON, "-m", "pytest", "-rs", "--all", "tests/other_browsers", "-k", f"test_walk and {browser}")


def firefox(arguments: list[str]) -> None:
    walk_in("firefox")


def webkit(arguments: list[str]) -> None:
    walk_in("webkit")


def serve(arguments: list[str]) -> None:
    run(PYTHON, "-m", "karczma", "serve", *arguments)


def site(arguments: list[str]) -> None:
    run(PYTHON, "-m", "karczma", "build", *(arguments or [str(ROOT / "dist")]), folder=Path.cwd())


def main() -> None:
    commands = {command.__name__: command for command in (serve, site, test, lint, bench, firefox, webkit)}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        print(__doc__)
        sys.exit(0 if sys.argv[1:] in (["-h"], ["--help"]) else 2)
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything has checked the version)
        fail("Python 3.11 or later is needed")
    try:
        set_up_package()
        commands[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
