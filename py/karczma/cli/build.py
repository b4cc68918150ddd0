"""`karczma build DIR`"""

import argparse
from pathlib import Path

from karczma.cli.console import language
from karczma.messages import translate
from karczma.sitebuild.assemble import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write the site")


def run(options: argparse.Namespace) -> int:
    build_site(options.folder)
    print(translate(language(), "cli.built", {"folder": str(options.folder)}))
    return 0
