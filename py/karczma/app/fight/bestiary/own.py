"""Making a creature of one's own, by changing a copy."""

from typing import Annotated, TypeAlias, TypedDict

from karczma.app.context import Context, operation
from karczma.app.fight.bestiary.recipes import OWN, Key, shown_name, source_of
from karczma.app.fight.bestiary.records import CREATURE
from karczma.app.wording import wording
from karczma.errors import Refusal
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import MAX_COLUMNS, MAX_NAME, PRINTED, Fields, Source, read_entry
from karczma.shapes import Limit
from karczma.untrusted import Untrusted

MAX_OWN = 200
# What only the book's own rows have.
_NOT_COPIED = ("page", "doubt", "monster", "alignment", "armour_wear")

Columns: TypeAlias = Annotated[dict[str, str], Limit(MAX_COLUMNS)]


class CreatureForm(TypedDict):
    # Blank for one that has not been saved yet.
    key: Key
    like: Key
    fields: Columns
    attacks: Annotated[list[Columns], Limit(100)]


@operation
def form(context: Context, key: Key, copy: bool) -> CreatureForm:
    """A blank key gives an empty form for a stat block, to be typed in as it is printed."""
    words = wording(context)
    if not key:
        attack = {"attack": words.say("bestiary.editor.attack", number=1), "attacks": "1", "limbs": "1"}
        return CreatureForm(
            key="", like="", fields={"category": "potwór", "growth": PRINTED}, attacks=[attack]
        )
    source, name = source_of(context, key), shown_name(context, key)
    if copy:
        name = words.say("bestiary.copy_name", name=name[: MAX_NAME - 8])
    attacks = [{**_tidy(attack), "attack": words.name(attack["attack"])} for attack in source.attacks]
    fields = {**_tidy(source.fields), "name": name}
    return {"key": "" if copy else key, "like": source.like, "fields": fields, "attacks": attacks}


@operation
def save(context: Context, creature: CreatureForm) -> str:
    """Answers with its key. One that another tab has removed meanwhile is made anew."""
    source = Source(creature["like"], _tidy(creature["fields"]), [_tidy(one) for one in creature["attacks"]])
    name, own_id = read_entry(source).name, creature["key"].removeprefix(OWN) or context.entropy
    others = [one.fields["name"] for key, one in context.store.all(CREATURE).items() if key != own_id]
    if name.casefold() in (other.casefold() for other in others) or tables.find(name):
        raise Refusal("bestiary.name_taken", field="name")
    if len(others) >= MAX_OWN and not creature["key"]:
        raise Refusal("bestiary.too_many_own", limit=MAX_OWN)
    if creature["key"]:
        context.offer_undo()
    context.store.put(CREATURE, CREATURE.read(Untrusted(CREATURE.write(source))), own_id)
    return OWN + own_id


@operation
def remove(context: Context, key: Key) -> None:
    context.offer_undo()
    context.store.delete(CREATURE, key.removeprefix(OWN))


def _tidy(fields: Fields) -> dict[str, str]:
    return {
        column: " ".join(text.split())
        for column, text in fields.items()
        if text.strip() and column not in _NOT_COPIED
    }
