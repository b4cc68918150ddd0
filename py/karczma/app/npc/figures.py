"""Any figure of a character: its sum, and writing over it."""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.npc.arguments import FigureName
from karczma.app.npc.members import keep_member
from karczma.app.npc.views import PageView
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters import editing
from karczma.characters.figures import explanations
from karczma.characters.figures.parts import total
from karczma.shapes import Limit


class PartView(TypedDict):
    label: str
    # How it was reckoned, as `3 × k10`.
    detail: str
    isDie: bool
    value: int


class SumView(TypedDict):
    parts: list[PartView]
    total: int


@operation
def explain(context: Context, member: PersonId, figure: FigureName) -> SumView:
    character, words = people.load(context, member), wording(context)
    parts = explanations.explain(character, figure)
    rows: list[PartView] = []
    for part in parts:
        label, detail = words.part(character, part)
        rows.append({"label": label, "detail": detail, "isDie": part.die is not None, "value": part.value})
    return {"parts": rows, "total": total(parts)}


@operation
def overwrite(
    context: Context,
    member: PersonId,
    figure: FigureName,
    text: Annotated[str, Limit(100)],
) -> PageView:
    """A blank gives the worked-out figure back."""
    character = editing.overwrite(people.load(context, member), figure, editing.read_figure(figure, text))
    return keep_member(context, character)
