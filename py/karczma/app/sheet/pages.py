"""What a sheet shows, and what only it changes."""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.fight.cards import CardView, card_view
from karczma.app.npc.arguments import printable
from karczma.app.npc.players.sheets import SheetView, sheet_view
from karczma.app.party.members import MemberView, member_view
from karczma.app.people import PersonId
from karczma.app.sheet.blows import alone
from karczma.app.sheet.records import OWN
from karczma.app.sheet.sending import has_news, own_sheet
from karczma.app.store import fingerprint
from karczma.app.wording import wording
from karczma.characters.character import MAX_NOTE_LENGTH
from karczma.shapes import Limit


class ShownSheet(TypedDict):
    paper: SheetView
    vitals: MemberView
    combat: CardView
    isOwn: bool
    hasNews: bool


class SheetPage(TypedDict):
    sheet: ShownSheet | None
    # The user's own, by id and name, the latest to arrive first.
    own: list[tuple[str, str]]


def own_names(context: Context) -> list[tuple[str, str]]:
    ids = [own.person for own in sorted(context.store.all(OWN).values(), reverse=True)]
    return [(key, wording(context).name_of(one)) for key, one in people.find_all(context, ids).items()]


@operation
def show(context: Context, person: Annotated[str, Limit(1000)] = "") -> SheetPage:
    """With no `person`, the latest of the user's own."""
    own = own_names(context)
    character = people.find(context, person or own[0][0]) if person or own else None
    if not character:
        return {"sheet": None, "own": own}
    sheet: ShownSheet = {
        "paper": sheet_view(context, character._replace(secret="")),
        "vitals": member_view(wording(context), character),
        "combat": card_view(context, alone(character)),
        "isOwn": own_sheet(context, character.id) is not None,
        "hasNews": has_news(context, character),
    }
    return {"sheet": sheet, "own": own}


@operation
def write_note(context: Context, person: PersonId, text: Annotated[str, Limit(MAX_NOTE_LENGTH)]) -> None:
    people.put(context, people.load(context, person)._replace(note=printable(text).strip()[:MAX_NOTE_LENGTH]))


@operation
def forget(context: Context, person: PersonId) -> None:
    context.offer_undo()
    context.store.delete(OWN, fingerprint(person))
