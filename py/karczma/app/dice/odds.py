"""The exact odds of a dice expression. Importing this needs numpy."""

from functools import lru_cache

from karczma.app.context import Context, operation
from karczma.app.dice.charts import chart_for_target
from karczma.app.dice.table import expression_of
from karczma.dice.odds import distribution
from karczma.untrusted import Json, Untrusted

# Trying one target after another asks for the same distribution.
_last_distribution = lru_cache(maxsize=1)(distribution)


@operation
def of_expression(context: Context, args: Untrusted) -> Json:
    return chart_for_target(_last_distribution(expression_of(args)), args["target"])
