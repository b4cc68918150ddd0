"""The exact odds of a dice expression. Importing this needs numpy."""

import re
from functools import lru_cache

from karczma.app.context import Context, operation
from karczma.app.dice.charts import chart
from karczma.app.dice.table import expression_of
from karczma.dice.odds import distribution
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

MAX_TARGET = 999_999

# Trying one target after another asks for the same distribution.
_last_distribution = lru_cache(maxsize=1)(distribution)


@operation
def of_expression(context: Context, args: Untrusted) -> Json:
    """`target` is the N of "N or more", as it was typed. Left blank, it is the median."""
    expression = expression_of(args)
    target = args["target"].default("").text(100).strip().replace("−", "-")
    if target and not (re.fullmatch("[+-]?[0-9]+", target) and abs(int(target)) <= MAX_TARGET):
        raise Refusal("dice.target", limit=MAX_TARGET)
    odds = _last_distribution(expression)
    return chart(odds, int(target) if target else odds.quantile(0.5))
