"""A skill's entry: its formulas, or its figures for someone who has it; and putting it to use."""

from collections.abc import Callable
from typing import Annotated, TypeAlias, TypedDict

from karczma.app import people
from karczma.app.company import company_of
from karczma.app.context import Context, operation
from karczma.app.people import PersonId
from karczma.app.skills.lists import SkillView, skill_views
from karczma.app.skills.words import figure_name, formula_words
from karczma.app.wording import wording
from karczma.characters.skills.table import Change, Skill, skills_by_name
from karczma.characters.skills.trials import Prospects
from karczma.characters.skills.using import skills_at_work, used_on, without_skill
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.shapes import Limit

MAX_TARGETS = 200

SkillName: TypeAlias = Annotated[str, Limit(100)]
Fact: TypeAlias = tuple[str, str]


class SkillVariant(TypedDict):
    """The skill as some professions have it."""

    # Each with the level that gives it, and its page.
    sources: list[tuple[str, int, int]]
    facts: list[Fact]


class SkillEntry(TypedDict):
    label: str
    # The person has it. Then there is one variant, worked out, whose own rolls are left to the test.
    known: bool
    rolled: bool
    variants: list[SkillVariant]
    # Whom the person can put it to use on: `self`, `other`, `companions` or `party`; or blank.
    on: str
    # Those at hand, by id and name, where it is not only for the person.
    company: list[tuple[str, str]]
    atWork: bool


@operation
def entry(context: Context, name: SkillName, person: PersonId | None = None) -> SkillEntry:
    words, character = wording(context), people.find(context, person) if person else None
    if name not in skills_by_name():
        raise Refusal("skills.not_used", name=name[:60])
    prospects = Prospects(character) if character else None
    known = prospects.skills.get(name) if prospects else None
    variants: dict[tuple[Fact, ...], list[Skill]] = {}
    if prospects and known:
        facts = _facts(words, known.skill, lambda formula: prospects.worked_out(known, formula))
        variants[facts] = [known.skill]
    else:
        for skill in skills_by_name()[name]:
            variants.setdefault((*_rolls(words, skill), *_facts(words, skill, str)), []).append(skill)
    on = known.skill.on if known else ""
    company = company_of(context, person) if person and on not in ("", "self") else []
    return {
        "label": words.name(name),
        "known": known is not None,
        "rolled": bool(known and known.skill.rolls),
        "variants": [
            {
                "sources": [(words.name(one.profession), one.from_level, one.page) for one in skills],
                "facts": list(facts),
            }
            for facts, skills in variants.items()
        ],
        "on": on,
        "company": [(one.id, words.name_of(one)) for one in company],
        "atWork": bool(character and name in skills_at_work(character)),
    }


@operation
def listing(context: Context, person: PersonId) -> list[SkillView]:
    return skill_views(wording(context), people.load(context, person))


@operation
def use(
    context: Context,
    name: SkillName,
    person: PersonId,
    targets: Annotated[list[PersonId], Limit(MAX_TARGETS)],
) -> None:
    if not targets:
        raise Refusal("skills.no_target")
    context.offer_undo()
    user = people.load(context, person)
    for target in dict.fromkeys(targets):
        people.put(context, used_on(user, name, people.load(context, target)))


@operation
def stop(context: Context, name: SkillName, person: PersonId) -> None:
    context.offer_undo()
    people.put(context, without_skill(people.load(context, person), name))


def _rolls(words: Wording, skill: Skill) -> list[Fact]:
    return [
        (words.say(f"skills.use.{use}" if use else "skills.roll"), formula_words(words, formula))
        for use, formula in skill.rolls
    ]


def _facts(words: Wording, skill: Skill, worked_out: Callable[[str], str]) -> tuple[Fact, ...]:
    def amount(formula: str) -> str:
        return formula_words(words, worked_out(formula))

    def change(one: Change) -> str:
        figure = figure_name(words, one.target)
        if one.operation == "=":
            return words.say("skills.immune", figure=figure)
        text = amount(one.formula)
        sign = formula_words(words, f"{one.operation}1")[0]
        return f"{figure} {sign}\u00a0{f'({text})' if ' ' in text else text}"

    penalty = f" −\u00a0{amount(skill.foe_penalty)}" if skill.foe_penalty else ""
    foe_rolls = "; ".join(formula_words(words, roll) + penalty for roll in skill.foe_rolls)
    facts = (
        *(
            (words.say(f"skills.modifier.{key}"), formula_words(words, f"{int(step):+}"))
            for key, step in skill.modifiers
        ),
        (words.say("skills.foe_rolls"), foe_rolls),
        (words.say("skills.changes"), ", ".join(map(change, skill.changes))),
        *((words.say(f"skills.amount.{key}"), amount(formula)) for key, formula in skill.amounts),
    )
    return tuple(fact for fact in facts if fact[1])
