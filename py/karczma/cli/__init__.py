"""The command line. Each command is a module of this package with `add_arguments` and `run`."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from typing import NoReturn

from karczma import __version__
from karczma.cli.console import complain, language
from karczma.cli.streams import guard_streams
from karczma.errors import Refusal
from karczma.messages import explain

COMMANDS = {
    "build": "write the complete static site",
    "serve": "build the site, serve it on 127.0.0.1 and open the browser",
    "npc": "roll Kryształy Czasu characters",
    "fight": "play a fight between two sides, blow by blow or many times over",
    "book": "list the rulebook's skills, spells or goods, as JSON lines",
    "roll": "roll a dice expression",
    "scoundrel": "replay, solve or coach Scoundrel games, as JSON lines",
    "maze": "play maze games between bots",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("usage", detail=message)


def _run(arguments: Sequence[str]) -> int:
    parser = _Parser(prog="karczma", description="A tabletop companion for the browser.")
    parser.add_argument("--version", action="version", version=f"karczma {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if arguments and arguments[0] == name:
            module = importlib.import_module(f"karczma.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    try:
        options = parser.parse_args(arguments)
        status: int = options.run(options)
    finally:
        # Also after `--help`, which exits.
        sys.stdout.flush()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    guard_streams()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except Refusal as refusal:
        complain(explain(language(), refusal))
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader (`head`, say) has had enough.
        return 0
