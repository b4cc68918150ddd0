"""`karczma roll`: one total a line."""

import argparse
import sys

from karczma.cli.console import whole_number
from karczma.cli.seeds import seed_of
from karczma.dice.chance import Chance
from karczma.dice.expression import parse_expression

MAX_COUNT = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("expression", metavar="EXPR", nargs="+", help="such as 3k10+5, 2d6-1 or 'k10!'")
    add("--seed", metavar="S", help="any text; the same seed gives the same rolls")
    add("--count", metavar="N", type=whole_number(1, MAX_COUNT), default=1, help="how many times to roll")


def run(options: argparse.Namespace) -> int:
    expression = parse_expression(" ".join(options.expression))
    chance = Chance(seed_of(options.seed), "dice")
    sys.stdout.writelines(f"{expression.roll(chance).total}\n" for _ in range(options.count))
    return 0
