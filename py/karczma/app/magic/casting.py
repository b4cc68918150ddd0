"""Casting outside a fight. The fight's rules are run on a gathering that is never stored."""

from typing import Annotated, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.company import company_of
from karczma.app.context import Context, operation
from karczma.app.fight.names import fighter_names
from karczma.app.fight.persons import entrant
from karczma.app.magic.scenes import Choice, OrderFields, Scene, dice_of, luck_in_words, order_of, scene_of
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.magic.words import rounds_in_words
from karczma.characters.wording import Wording
from karczma.fight import events
from karczma.fight.changes import Changes
from karczma.fight.magic.casting import cast_at_once
from karczma.fight.muster import following
from karczma.fight.rolls import Rolls
from karczma.fight.state import MAX_FIGHTERS, Fight, Participant
from karczma.shapes import Limit

CASTER = 0

Among: TypeAlias = Annotated[list[PersonId], Limit(MAX_FIGHTERS)]


class Gathering(TypedDict):
    scene: Scene
    # The ids of those who are there. A target is named by their place in it, after the caster.
    among: list[str]


class RowView(TypedDict):
    name: str
    # What it did to their ŻYW, and what is left of it.
    change: int
    life: str
    lines: list[str]


class OutcomeView(TypedDict):
    worked: bool
    headline: str
    notes: list[str]
    rows: list[RowView]


def _gathered(context: Context, everyone: list[Character]) -> Fight:
    """Players are on one side, and everyone else on the other."""
    seats = (Participant(place, side=int(one.profile is None)) for place, one in enumerate(everyone))
    return Fight(
        context.entropy, tuple(following(seat, entrant(context, everyone[seat.id])) for seat in seats)
    )


@operation
def scene(context: Context, person: PersonId, among: Among | None, choice: Choice) -> Gathering:
    """With no list, they are the caster's companions."""
    found = company_of(context, person) if among is None else people.find_all(context, among).values()
    others = [one for one in found if one.id != person]
    fight = _gathered(context, [people.load(context, person), *others])
    return {
        "scene": scene_of(wording(context), fight, CASTER, choice),
        "among": [one.id for one in others],
    }


@operation
def cast(context: Context, person: PersonId, among: Among, order: OrderFields) -> OutcomeView:
    everyone = [people.load(context, one) for one in dict.fromkeys((person, *among))]
    fight, (rolls, amount) = _gathered(context, everyone), dice_of(order["rolls"])
    changes = Changes(fight, Rolls(fight, rolls))
    cast_at_once(changes, CASTER, order_of(order), amount)
    for character, before, after in zip(
        everyone, fight.participants, changes.fight.participants, strict=True
    ):
        if after != before:
            changed = character._replace(wounds=after.wounds, magic_points=after.magic, effects=after.effects)
            people.put(context, changed)
    context.offer_undo()
    return _outcome(wording(context), changes)


def _outcome(words: Wording, changes: Changes) -> OutcomeView:
    caster = changes.fight.participants[CASTER]
    view: OutcomeView = {"worked": True, "headline": words.say("magic.unleashed"), "notes": [], "rows": []}
    rows: dict[int, RowView] = {}
    names = fighter_names(changes.fight)
    for event in changes.events:
        if isinstance(event, events.Cast):
            key = "magic.worked" if event.worked else "magic.fizzled"
            view["worked"] = event.worked
            view["headline"] = words.say(key, roll=event.roll, needed=event.needed)
            view["notes"] += filter(None, [luck_in_words(words, event.luck)])
            view["notes"].append(words.say("magic.spent", cost=event.cost, left=caster.magic))
        elif isinstance(event, events.Note) and event.what == "rolled":
            view["notes"].insert(
                0, words.say("magic.rolled", dice=event.text.replace("*", "×"), total=event.number)
            )
        elif event.who is not None and (line := _line(words, event)) is not None:
            one = changes.fight.participants[event.who]
            life = f"{one.life_left}/{one.fighter.life} ŻYW"
            row = rows.setdefault(one.id, {"name": names[one.id], "change": 0, "life": life, "lines": []})
            row["lines"] += filter(None, [line])
            row["change"] -= event.wounds if isinstance(event, events.LifeChange) else 0
    view["rows"] = list(rows.values())
    return view


def _line(words: Wording, event: events.Event) -> str | None:
    match event:
        case events.Test(_, figure, needed, roll, passed):
            name = words.say("magic.antimagic") if figure == "antimagic" else figure
            return words.say(
                "magic.passed" if passed else "magic.failed", figure=name, roll=roll, needed=needed
            )
        case events.LifeChange(_, cause, _, text):
            return text if cause == "spell" else words.say(f"magic.cause.{cause}")
        case events.HealthChange(_, health):
            return words.say(f"magic.health.{health}")
        case events.EffectChange(_, effects, begins):
            name, times = words.effect(*effects[0].name), [one.rounds for one in effects]
            if not begins:
                return words.say("magic.lifted", name=name)
            return name if None in times else f"{name} ({rounds_in_words(words, max(filter(None, times)))})"
        case events.Note("barred", _, _, why):
            return words.say(f"magic.barred.{why}")
        case events.Note("immune"):
            return words.say("magic.immune")
    return None
