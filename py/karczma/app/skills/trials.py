"""The test of a skill, an attribute or a resistance, for one person or several."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.people import PersonId
from karczma.app.skills.entries import MAX_TARGETS, SkillName
from karczma.app.skills.words import formula_words, subject_name
from karczma.app.wording import wording
from karczma.characters.figures.named import CURRENT
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.folding import fold
from karczma.characters.skills.trials import SIDES, Divisor, Prospects, Trial, passes
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.typed_numbers import whole_number

MAX_MODIFIER = 999

Tested: TypeAlias = Annotated[list[PersonId], Limit(MAX_TARGETS)]
Typed: TypeAlias = Annotated[str, Limit(40)]


class TrialChoice(TypedDict):
    subject: SkillName
    use: Typed
    divisor: Divisor
    modifier: Typed


class TrialRow(TypedDict):
    person: str
    name: str
    # None for someone who lacks the skill.
    chance: int | None
    # What each part is, how it was reckoned, and what it adds.
    parts: list[tuple[str, str, int]]
    die: int | None
    passed: bool | None
    # After a failed save, the skill that grants another.
    secondSave: str


class TrialView(TypedDict):
    # Each with its words, if there is a choice.
    uses: list[tuple[str, str]]
    rows: list[TrialRow]


@operation
def subjects(context: Context, tested: Tested) -> dict[str, list[tuple[str, str]]]:
    """What at least one of them can roll for, by kind."""
    words, everyone = wording(context), [Prospects(people.load(context, one)) for one in tested]
    skills = {name for one in everyone for name in one.skills if one.can_try(name)}
    kinds: dict[str, Sequence[str]] = {
        "attributes": (*ATTRIBUTES, *CURRENT.values()),
        "resistances": RESISTANCE_FIGURES,
        "skills": sorted(skills, key=lambda name: fold(words.name(name))),
    }
    return {kind: [(name, subject_name(words, name)) for name in names] for kind, names in kinds.items()}


@operation
def judge(
    context: Context, tested: Tested, trial: TrialChoice, dice: dict[str, Typed], rolls: bool = False
) -> TrialView:
    """`dice` are by person, as typed. If it `rolls`, those who have none get one. Nothing is stored."""
    words, chance = wording(context), Chance(context.entropy, "test")
    asked = Trial(trial["subject"], trial["use"], trial["divisor"], read_modifier(trial["modifier"]))
    rows: list[TrialRow] = []
    uses: dict[str, str] = {}
    for person in tested:
        character = people.load(context, person)
        prospects = Prospects(character)
        uses |= prospects.rolls(asked.subject)
        die = read_die(dice.get(person, "")) or (chance.die(SIDES) if rolls else None)
        rows.append(_row(words, person, words.name_of(character), prospects, asked, die))
    return {
        "uses": [(use, words.say(f"skills.use.{use}")) for use in uses if use],
        "rows": rows,
    }


def read_modifier(text: str) -> int:
    """A lone sign is a number still being typed."""
    modifier = whole_number(text, -MAX_MODIFIER, MAX_MODIFIER) if text.strip(" +-−") else 0
    if modifier is None:
        raise Refusal("skills.modifier", limit=MAX_MODIFIER)
    return modifier


def read_die(text: str) -> int | None:
    """Two tens that both show 0 are a hundred. One 0 is the start of `07`."""
    if text.strip() in ("", "0"):
        return None
    die = SIDES if text.strip() == "00" else whole_number(text, 1, SIDES)
    if die is None:
        raise Refusal("skills.die")
    return die


def _row(
    words: Wording, person: str, name: str, prospects: Prospects, trial: Trial, die: int | None
) -> TrialRow:
    chance = prospects.chance(trial) if prospects.can_try(trial.subject) else None
    passed = None if chance is None or die is None else passes(die, chance)
    second = prospects.second_save(trial.subject) if passed is False else None
    return {
        "person": person,
        "name": name,
        "chance": chance,
        "parts": [] if chance is None else _parts(words, prospects, trial),
        "die": None if chance is None else die,
        "passed": passed,
        "secondSave": words.name(second.name) if second else "",
    }


def _parts(words: Wording, prospects: Prospects, trial: Trial) -> list[tuple[str, str, int]]:
    parts = []
    for text, basis, times, divisor, value in prospects.terms(trial):
        reckoning = f"{basis}{f' × {times}' * (times > 1)}{f' ÷ {divisor}' * (divisor > 1)}"
        label = words.say("skills.part.book") if text[1:].isdigit() else formula_words(words, text)
        parts.append((label, "" if times == divisor else reckoning, value))
    parts += [(words.name(effect.label), "", change) for effect, change in prospects.effects(trial)]
    whole, divided = prospects.whole(trial), prospects.divided(trial)
    further = (
        (words.say(f"skills.share.{trial.divisor}"), f"{whole} ÷ {trial.divisor}", divided - whole),
        (words.say("skills.modifier"), "", trial.modifier),
        (words.say("skills.part.least"), "", prospects.chance(trial) - divided - trial.modifier),
    )
    return parts + [part for part in further if part[2]]
