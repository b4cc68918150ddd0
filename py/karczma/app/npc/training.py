"""A character's training: what is on offer, and writing it on a sheet that already has it."""

from typing import Annotated, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.npc.gear import Choice
from karczma.app.npc.members import keep_member
from karczma.app.npc.views import PageView
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.gear.schooling import affordable, cost_of, free_slots
from karczma.characters.gear.training import (
    BOTH_HANDS,
    BOTH_HANDS_TWICE,
    MAX_TRAININGS,
    Training,
    courses,
    highest,
)
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.shapes import Limit

TrainingKey: TypeAlias = Annotated[str, Limit(200)]
# Its key, its name, and what it gives and costs.
TrainingOffer: TypeAlias = tuple[str, str, str]


class TrainingView(TypedDict):
    had: list[Choice]
    offers: list[TrainingOffer]
    # Proficiencies. Below 0, the game master has given more than the levels have.
    free: int


def key_of(training: Training) -> str:
    return "/".join(training)


def training_offers(words: Wording, character: Character, trainings: list[Training]) -> list[TrainingOffer]:
    return [(key_of(one), words.training(one), _facts(words, character, one)) for one in trainings]


def _facts(words: Wording, character: Character, training: Training) -> str:
    course = courses()[training.name]
    grips = ", ".join(words.say(f"npc.gear.grip.{grip}") for grip in course.extra_attack)
    kind = {BOTH_HANDS: "hands", BOTH_HANDS_TWICE: "hands_twice"}.get(
        course.name, "rank" if grips else "shield"
    )
    facts = (
        words.say(f"arms.gives.{kind}", bonus=course.proficiency, grips=grips),
        words.say("arms.costs", count=cost_of(character, training)),
        course.by_leave and words.say("arms.by_leave"),
    )
    return " ".join(fact for fact in facts if fact)


@operation
def show(context: Context, member: PersonId) -> TrainingView:
    character, words = people.load(context, member), wording(context)
    return {
        "had": [(key_of(one), words.training(one)) for one in highest(character.training)],
        "offers": training_offers(words, character, _open_to(character)),
        "free": free_slots(character),
    }


@operation
def grant(context: Context, member: PersonId, training: TrainingKey) -> PageView:
    """By the game master's word, whatever it costs."""
    character = people.load(context, member)
    chosen = [one for one in _open_to(character) if key_of(one) == training]
    if not chosen:
        raise Refusal("arms.training_not_offered")
    return keep_member(context, character._replace(training=(*character.training, *chosen)))


@operation
def withdraw(context: Context, member: PersonId, training: TrainingKey) -> PageView:
    character = people.load(context, member)
    latest = [one for one in highest(character.training) if key_of(one) == training]
    kept = tuple(one for one in character.training if one not in latest)
    return keep_member(context, character._replace(training=kept))


def _open_to(character: Character) -> list[Training]:
    has_room = character.build.learns_groups and len(character.training) < MAX_TRAININGS
    return affordable(character, MAX_TRAININGS) if has_room else []
