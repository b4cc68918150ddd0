"""The party's people at a glance, and those who could join it or an encounter."""

from typing import Annotated, Literal, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.npc.groups import by_name, group_headings
from karczma.app.npc.output import load_output
from karczma.app.npc.records import GROUP
from karczma.app.party.constants import MAX_FOES, OUTPUT, PLAYERS
from karczma.app.party.fields import Typed, in_field
from karczma.app.party.records import Id
from karczma.app.party.together import has_level_due
from karczma.app.party.words import Done, done
from karczma.app.wording import wording
from karczma.app.wounding import wounded_by
from karczma.characters.book.experience import min_experience
from karczma.characters.character import Character
from karczma.characters.ledger.fields import counted_experience
from karczma.characters.magic.words import rounds_in_words
from karczma.characters.things.ammunition import shots_left
from karczma.characters.things.trade import is_overloaded
from karczma.characters.wording import Wording
from karczma.shapes import Limit


class Face(TypedDict):
    id: str
    name: str
    calling: str
    race: str
    sex: str
    professions: list[str]


class EffectView(TypedDict):
    source: str
    label: str
    name: str
    left: str


class MemberView(Face):
    life: int
    full_life: int
    health: Literal["standing", "agony", "dead"]
    # None for one who casts nothing and has none.
    magic_points: int | None
    purse: str
    experience: int
    # The PD of their level and of the next.
    span: tuple[int, int]
    level_due: bool
    effects: list[EffectView]
    overloaded: bool
    shots: int | None


class Candidates(TypedDict):
    # Each one's key and name.
    sources: list[tuple[str, str]]
    people: list[Face]
    more: int


def face(words: Wording, character: Character) -> Face:
    return {
        "id": character.id,
        "name": words.name_of(character),
        "calling": words.calling(character) if character.person.name else "",
        "race": character.build.kin,
        "sex": character.person.sex,
        "professions": [career.profession.origin for career in character.build.careers],
    }


def member_view(words: Wording, member: Character) -> MemberView:
    level = min((career.level for career in member.build.careers), default=0)
    rounds = {effect.name: effect.rounds for effect in member.effects}
    effects: list[EffectView] = [
        {
            "source": name[0],
            "label": name[1],
            "name": words.effect(*name),
            "left": rounds_in_words(words, left) if left else "",
        }
        for name, left in rounds.items()
    ]
    return {
        **face(words, member),
        "life": member.life,
        "full_life": member.attribute(0),
        "health": "dead" if member.is_dead else "agony" if member.life <= 0 else "standing",
        "magic_points": member.magic_points if member.spells or member.magic_points else None,
        "purse": words.money(member.purse),
        "experience": counted_experience(member),
        "span": (min_experience(level), min_experience(level + 1)),
        "level_due": has_level_due(member),
        "effects": effects,
        "overloaded": is_overloaded(member),
        "shots": shots_left(member.pack, member.shooting) if member.shooting else None,
    }


@operation
def candidates(context: Context, source: Id) -> Candidates:
    words, headings = wording(context), by_name(group_headings(context))
    if source == PLAYERS:
        offered = list(people.players(context).values())
    else:
        group = load_output(context) if source == OUTPUT else context.store.get(GROUP, source)
        offered = list(people.members(context, group).values()) if group else []
    own = [(key, words.say(f"party.source.{key}")) for key in (PLAYERS, OUTPUT)]
    return {
        "sources": [*own, *((key, heading.name) for key, heading in headings.items())],
        "people": [face(words, one) for one in offered[:MAX_FOES]],
        "more": max(0, len(offered) - MAX_FOES),
    }


@operation
def change_life(context: Context, person: Id, amount: Typed, healing: bool) -> Done:
    words, before = wording(context), people.load(context, person)
    with in_field("amount"):
        after = people.put(context, wounded_by(context, before, amount, healing))
    change = words.say("party.life_change", before=before.life, after=after.life)
    return done(context, "party.changed", name=words.name_of(after), change=change)


@operation
def lift(context: Context, person: Id, source: Typed, label: Annotated[str, Limit(120)]) -> Done:
    words, before = wording(context), people.load(context, person)
    people.put(context, before.lifted(source, label))
    change = words.say("party.effects_ended", names=words.effect(source, label))
    return done(context, "party.changed", name=words.name_of(before), change=change)
