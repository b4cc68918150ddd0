"""Takes the pictures of the guide and the README: `python -m karczma_tools.pictures [NAME ...]`."""

import sys
from importlib import import_module

from tests.browser.harness import running_site

NAMES = ("npc", "players", "party", "fight", "bestiary", "sheet", "scoundrel", "maze", "puzzles", "readme")

with running_site() as (browser, host):
    for name in sys.argv[1:] or NAMES:
        import_module(f"karczma_tools.pictures.{name}").take(browser, host)
        for context in browser.contexts:
            context.close()
