"""The exact odds of a dice expression. Importing this needs numpy."""

from functools import lru_cache

from karczma.app.context import Context, operation
from karczma.app.dice.charts import Chart, chart_for_target, check_odds
from karczma.app.dice.rolls import DiceText
from karczma.dice.formula import Formula
from karczma.dice.formula_odds import formula_distribution
from karczma.dice.notation import parse_formula

# Trying one target after another asks for the same distribution.
_last_distribution = lru_cache(maxsize=1)(formula_distribution)


@operation
def of_expression(context: Context, expression: DiceText, target: str = "") -> Chart:
    """A test has its own target."""
    formula = parse_formula(expression)
    odds, check = _last_distribution(Formula(formula.compared)), formula.check
    if check is None:
        return chart_for_target(odds, target)
    return {**chart_for_target(odds, str(check.value)), "check": check_odds(odds, check)}
