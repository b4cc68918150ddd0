"""The odds of the form's attributes, and how rare a rolled figure is. Importing this needs numpy."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, Job, operation
from karczma.app.dice.charts import Chart, chart, chart_for_target
from karczma.app.npc.arguments import AttributeIndex, FigureName
from karczma.app.npc.form import current_order
from karczma.app.people import PersonId
from karczma.characters.editing import figure_values
from karczma.characters.figures.figure_odds import figure_odds
from karczma.characters.figures.odds import OrderOdds, order_odds
from karczma.characters.generation.orders import Order
from karczma.shapes import Limit


class FormOdds(TypedDict):
    # How many different builds they are a mixture of.
    builds: int
    charts: list[Chart]


class RarityView(TypedDict):
    # None if no die bears on the figure.
    chart: Chart | None
    # Its dice were set by Waga.
    set: bool


@dataclass
class _Counted:
    order: Order | None = None
    odds: OrderOdds | None = None


def _form_odds(context: Context) -> Job[OrderOdds]:
    order, counted = current_order(context), context.remembered(_Counted)
    odds = counted.odds
    if odds is None or counted.order != order:
        odds = yield from order_odds(order)
        counted.order, counted.odds = order, odds
    return odds


@operation
def of_form(context: Context) -> Job[FormOdds]:
    odds = yield from _form_odds(context)
    return {"builds": odds.builds, "charts": [chart(attribute) for attribute in odds.attributes]}


@operation
def of_attribute(
    context: Context, index: AttributeIndex, target: Annotated[str, Limit(100)] = ""
) -> Job[Chart]:
    """One of the form's charts, marked at the target."""
    return chart_for_target((yield from _form_odds(context)).attributes[index], target)


@operation
def rarity(context: Context, member: PersonId, figure: FigureName) -> RarityView:
    """Among characters of the same race, sex, professions, levels and gear."""
    character = people.load(context, member)
    value = figure_values(character).get(figure)
    odds = None if value is None else figure_odds(character, figure)
    return {"chart": chart(odds, value) if odds else None, "set": character.weight is not None}
