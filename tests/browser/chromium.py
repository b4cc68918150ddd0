"""Finds Chromium: in `KARCZMA_CHROMIUM`, on PATH, or among Playwright's. Run as a module, it installs one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Each new window would load the address bar's two hidden pages, which costs as much as starting Python.
# This switch replaces Playwright's own, so it repeats what keeps the browser from calling home.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    f"--disable-features={UNWANTED_FEATURES}",
]
# The same engine without the browser's windows. Tests take about a quarter less of the processor in it.
SHELL = "chromium-headless-shell"


def find(playwright, shell_will_do):
    names = [SHELL] * shell_will_do + ["chromium", "chromium-browser", "google-chrome"]
    paths = [
        os.environ.get("KARCZMA_CHROMIUM"),
        *map(shutil.which, names),
        playwright.chromium.executable_path,
    ]
    return next((path for path in paths if path and Path(path).is_file()), None)


def launch(playwright, *flags, shell_will_do=False):
    path = find(playwright, shell_will_do)
    assert path, "No Chromium: run `python3 build.py test`, or set KARCZMA_CHROMIUM"
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def apt_install(*packages):
    if shutil.which("apt-get") and os.geteuid() == 0:
        quiet = {"stdout": subprocess.DEVNULL, "env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}}
        subprocess.run(["apt-get", "update"], **quiet)
        subprocess.run(["apt-get", "install", "-y", "--no-install-recommends", *packages], **quiet)


def install(shell_will_do):
    if shell_will_do and not shutil.which(SHELL) and "KARCZMA_CHROMIUM" not in os.environ:
        apt_install(SHELL)
    with sync_playwright() as playwright:
        if find(playwright, shell_will_do):
            return
        print("Installing Chromium...", flush=True)
        download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if subprocess.run(download, capture_output=True).returncode:
            apt_install("chromium")
        if not find(playwright, shell_will_do):
            sys.exit("Chromium could not be installed. Install it, or name its program in KARCZMA_CHROMIUM.")


if __name__ == "__main__":
    install(shell_will_do="--whole" not in sys.argv)
