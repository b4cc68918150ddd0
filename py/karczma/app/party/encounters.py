"""Fights prepared beforehand."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.fight import game
from karczma.app.fight.bestiary.joining import rolled_monsters
from karczma.app.fight.bestiary.recipes import OWN, Key, shown_name
from karczma.app.fight.bestiary.records import CREATURE
from karczma.app.fight.persons import entrant
from karczma.app.fight.play import start_fight
from karczma.app.fight.typed_fighters import typed_fighter
from karczma.app.party.constants import MAX_FOES
from karczma.app.party.fields import Typed, in_field, number_in, title_in
from karczma.app.party.members import Face, face
from karczma.app.party.records import ENCOUNTER, Encounter, Id, Surprised, Text, Title
from karczma.app.party.revisions import put_revised
from karczma.app.party.seating import encounter_ids, encounters_in, found, load_party, put_party
from karczma.app.party.words import Done, done
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.characters.folding import fold
from karczma.errors import Refusal
from karczma.fight.bestiary import tables
from karczma.fight.state import MAX_DISTANCE
from karczma.shapes import Limit

Band = Literal["foes", "allies"]


class Combatant(Face):
    is_down: bool
    is_hurt: bool


class EncounterView(TypedDict):
    id: str
    name: str
    notes: str
    foes: list[Combatant]
    allies: list[Combatant]
    metres: int
    surprised: Surprised


def load_encounter(context: Context, encounter_id: str) -> Encounter:
    encounter = context.store.get(ENCOUNTER, encounter_id)
    if encounter is None:
        raise Refusal("party.encounter_gone")
    return encounter


def _put(context: Context, encounter_id: str, encounter: Encounter) -> None:
    if len(encounter.listed) > MAX_FOES:
        raise Refusal("fight.too_many", limit=MAX_FOES)
    put_revised(context, ENCOUNTER, encounter, encounter_id)


def _party_id(encounter_id: str) -> str:
    return encounter_id.rpartition(".")[0]


def _set_ready(context: Context, encounter_id: str, is_ready: bool) -> None:
    party = load_party(context, _party_id(encounter_id))
    others = [one for one in party.ready if one != encounter_id]
    put_party(context, _party_id(encounter_id), party._replace(ready=(*others, *[encounter_id] * is_ready)))


def _combatant(context: Context, character: Character) -> Combatant:
    """Named and pictured as on the field."""
    fighter = entrant(context, character).fighter
    level = wording(context).say("party.of_level", level=character.build.level) if character.nature else ""
    return {
        "id": character.id,
        "name": fighter.name,
        "calling": level or face(wording(context), character)["calling"],
        "race": fighter.origin.race,
        "sex": fighter.origin.sex,
        "professions": list(fighter.origin.professions),
        "is_down": character.life <= 0,
        "is_hurt": character.wounds > 0,
    }


def _view(context: Context, encounter_id: str, encounter: Encounter) -> EncounterView:
    def band(ids: Sequence[str]) -> list[Combatant]:
        return [_combatant(context, one) for one in found(context, ids)]

    return {
        "id": encounter_id,
        "name": encounter.name,
        "notes": encounter.notes,
        "foes": band(encounter.foes),
        "allies": band(encounter.allies),
        "metres": encounter.metres,
        "surprised": encounter.surprised,
    }


@operation
def show(context: Context, party: Id) -> list[EncounterView]:
    """Those that lie ahead, in the order in which they were prepared."""
    return [
        _view(context, *pair) for pair in encounters_in(context, load_party(context, party).ready).items()
    ]


@operation
def fought(context: Context, party: Id) -> list[tuple[str, str, str]]:
    """Each one's id, name and notes."""
    ready = load_party(context, party).ready
    past = encounters_in(context, [key for key in encounter_ids(context, party) if key not in ready])
    return sorted(((key, one.name, one.notes) for key, one in past.items()), key=lambda row: fold(row[1]))


@operation
def create(context: Context, party: Id) -> str:
    name = wording(context).say("party.encounter_name", number=len(encounter_ids(context, party)) + 1)
    _put(context, encounter_id := f"{party}.{context.entropy}", Encounter(name))
    _set_ready(context, encounter_id, True)
    return encounter_id


@operation
def bring_back(context: Context, encounter: Id) -> Done:
    """Its foes are as the fight left them."""
    _set_ready(context, encounter, True)
    return done(context, "party.brought_back", name=load_encounter(context, encounter).name)


@operation
def describe(
    context: Context,
    encounter: Id,
    name: Title | None = None,
    notes: Text | None = None,
    metres: Typed | None = None,
    surprised: Surprised | None = None,
) -> None:
    old = load_encounter(context, encounter)
    new = old._replace(
        name=old.name if name is None else title_in("name", name),
        notes=old.notes if notes is None else notes,
        metres=old.metres if metres is None else number_in("metres", metres.strip() or "0", 0, MAX_DISTANCE),
        surprised=surprised or old.surprised,
    )
    _put(context, encounter, new)


def _enlist(context: Context, encounter_id: str, band: Band, characters: Sequence[Character]) -> None:
    """Someone is in one band only."""
    old, ids = load_encounter(context, encounter_id), [one.id for one in people.keep(context, characters)]
    foes, allies = ([one for one in listed if one not in ids] for listed in (old.foes, old.allies))
    (foes if band == "foes" else allies).extend(ids)
    _put(context, encounter_id, old._replace(foes=tuple(foes), allies=tuple(allies)))
    context.offer_undo()


@operation
def add_people(
    context: Context, encounter: Id, band: Band, who: Annotated[list[Id], Limit(10 * MAX_FOES)]
) -> None:
    if not who:
        raise Refusal("party.nobody_picked")
    _enlist(context, encounter, band, found(context, who))


@operation
def creatures(context: Context) -> list[tuple[str, str]]:
    keys = [*tables.sources(), *(OWN + key for key in context.store.all(CREATURE))]
    return sorted(((key, shown_name(context, key)) for key in keys), key=lambda pair: fold(pair[1]))


@operation
def add_monsters(
    context: Context, encounter: Id, band: Band, creature: Key, count: Typed, level: Typed
) -> None:
    """With neither a count nor a level, as many and as strong as the book says that they are met."""
    at_level = number_in("level", level.strip() or "0", 0, MAX_LEVEL) if (count + level).strip() else None
    with in_field("count"):
        monsters = rolled_monsters(
            context, {"entry": creature, "living": "", "profession": ""}, at_level, count
        )
    _enlist(context, encounter, band, monsters)


@operation
def add_typed(context: Context, encounter: Id, band: Band, fields: dict[str, str], count: Typed) -> None:
    copies = number_in("count", count.strip() or "1", 1, MAX_FOES)
    _enlist(context, encounter, band, [typed_fighter(fields)] * copies)


@operation
def add_from_fight(context: Context, encounter: Id) -> None:
    """Whoever was typed in or fitted on the fight's page, and is on no player's side there."""
    present = list(game.current(context).state.present())
    members = load_party(context, _party_id(encounter)).ids
    ours = {one.side for one in present if one.player or one.person in members}
    foes = found(context, [one.person for one in present if one.side not in ours])
    if not foes:
        raise Refusal("party.no_foes_in_fight")
    _enlist(context, encounter, "foes", foes)


@operation
def remove(context: Context, encounter: Id, person: Id) -> None:
    old = load_encounter(context, encounter)
    foes, allies = (tuple(one for one in listed if one != person) for listed in (old.foes, old.allies))
    _put(context, encounter, old._replace(foes=foes, allies=allies))
    context.offer_undo()


@operation
def heal(context: Context, encounter: Id) -> Done:
    for foe in found(context, load_encounter(context, encounter).foes):
        people.put(context, foe._replace(wounds=0, effects=()))
    return done(context, "party.foes_healed")


@operation
def delete(context: Context, encounter: Id) -> Done:
    name = load_encounter(context, encounter).name
    context.store.delete(ENCOUNTER, encounter)
    _set_ready(context, encounter, False)
    return done(context, "party.deleted", name=name)


def sides_of(context: Context, encounter_id: str) -> list[list[Character]]:
    """Those who live: of the party, of its allies, and of the foes."""
    encounter, party = (
        load_encounter(context, encounter_id),
        load_party(context, _party_id(encounter_id)),
    )
    taken = set(encounter.foes)
    ours = ([one for one in ids if one not in taken] for ids in (party.ids, encounter.allies))
    heroes, allies, foes = (
        [one for one in found(context, ids) if not one.is_dead] for ids in (*ours, encounter.foes)
    )
    if not any(one.life > 0 for one in foes) or not any(one.life > 0 for one in (*heroes, *allies)):
        raise Refusal("party.two_sides")
    return [heroes, allies, foes]


@operation
def start(context: Context, encounter: Id) -> bool:
    """False if the user would rather keep the fight that is running."""
    heroes, allies, foes = sides_of(context, encounter)
    if game.current(context).game.is_at_stake and not context.ask("party.replace_fight"):
        return False
    prepared = load_encounter(context, encounter)
    bands = [(0, heroes, True), (0, allies, False), (1, foes, False)]
    ambushed = {"nobody": None, "party": 0, "foes": 1}[prepared.surprised]
    _set_ready(context, encounter, False)
    start_fight(context, bands, prepared.name, prepared.metres, ambushed)
    return True
