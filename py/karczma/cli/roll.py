"""`karczma roll`: one total a line, and after a test its verdict."""

import argparse
import sys

from karczma.cli.console import complain, language, whole_number
from karczma.cli.seeds import seed_of
from karczma.dice.chance import Chance
from karczma.dice.formula import Roll
from karczma.dice.notation import could_be_repeats, parse_formula
from karczma.messages import translate

MAX_COUNT = 1_000_000
_VERDICTS = {None: "", True: " success", False: " failure"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("expression", metavar="EXPR", nargs="+", help="such as 3k10+5, 4d6kh3, 'k10!' or 'k100<=45'")
    add("--seed", metavar="S", help="any text; the same seed gives the same rolls")
    add("--count", metavar="N", type=whole_number(1, MAX_COUNT), default=1, help="how many times to roll")


def run(options: argparse.Namespace) -> int:
    formula = parse_formula(" ".join(options.expression))
    if could_be_repeats(formula) and "*" not in "".join(options.expression):
        complain(translate(language(), "dice.read_as.product", {"expression": formula.unlabelled}))
    chance = Chance(seed_of(options.seed), "dice")
    sys.stdout.writelines(_line(formula.roll(chance)) for _ in range(options.count))
    return 0


def _line(roll: Roll) -> str:
    return f"{roll.total}{_VERDICTS[roll.passed]}\n"
