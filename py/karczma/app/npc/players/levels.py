"""Adding PD and gold to a stored character, and taking its next level."""

from typing import Annotated, NotRequired, TypedDict

from karczma.app import people
from karczma.app.context import Context, Report, ReportView, operation
from karczma.app.npc.players.sheets import SheetView, sheet_view
from karczma.app.npc.training import TrainingOffer, key_of, training_offers
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.advancement import LevelChoices, level_offer, levels_due, lose_level
from karczma.characters.book.experience import min_experience
from karczma.characters.book.spells import Spell
from karczma.characters.character import Character, LevelTaken
from karczma.characters.editing import figure_values
from karczma.characters.figures.plan import MAX_LEVEL
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.ledger.accounts import Amounts, Line
from karczma.characters.ledger.fields import counted_experience
from karczma.characters.ledger.words import line_in_words
from karczma.characters.magic.reading import readings
from karczma.characters.magic.words import SpellWords, telling
from karczma.characters.players.numbers import Dice
from karczma.characters.players.rewards import level_gains, take_level, with_experience, with_gold
from karczma.characters.templates import ATTRIBUTES
from karczma.characters.wording import Wording
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import Between, Limit

MAX_HISTORY = 200
SAVE = "save"


class NextLevel(TypedDict):
    """In one of the character's professions."""

    profession: str
    level: int
    # The PD of the present level and of this one.
    span: tuple[int, int]
    due: bool
    # Where the book would not allow it.
    warning: str
    gains: list[tuple[str, int]]
    # Each die's name and notation.
    dice: list[tuple[str, str]]
    base: str | None
    # Each one's name, and its words.
    groups: list[tuple[str, str]]
    # Each one's name, label and figures.
    spells: list[tuple[str, str, str]]
    # The free proficiencies, and what they would buy in place of a group.
    slots: int
    trainings: list[TrainingOffer]


class HistoryLine(TypedDict):
    day: str
    what: str
    amounts: str


class LevelsView(TypedDict):
    sheet: SheetView
    experience: int
    # By the professions' places. None at the highest level.
    levels: list[NextLevel | None]
    # The level that can be taken back.
    lastLevel: int | None
    history: list[HistoryLine]


class LevelReport(TypedDict):
    # Each figure that changed: its name, and its value before and after.
    figures: list[tuple[str, int, int]]
    learned: list[str]


class LevelsReply(TypedDict):
    view: LevelsView
    problems: dict[str, ReportView]
    report: NotRequired[LevelReport]


def _spell_offer(words: Wording, character: Character, spell: Spell) -> tuple[str, str, str]:
    name, cost, *_ = words.spell(spell)
    return spell.name, f"{name} ({cost})", SpellWords(words, telling(readings(character, spell))).summary()


def _next_level(words: Wording, character: Character, place: int) -> NextLevel | None:
    race, careers, _ = character.build
    profession, level, limit, _ = careers[place]
    if level == MAX_LEVEL:
        return None
    offer = level_offer(character, place)
    raised = character.build._replace(careers=(careers[place]._replace(level=offer.level),))
    at_level = character._replace(build=raised)
    return {
        "profession": words.template(profession),
        "level": offer.level,
        "span": (min_experience(level), min_experience(offer.level)),
        "due": levels_due(character, place) > 0,
        "warning": " ".join(words.notes(at_level)) if race and level >= limit else "",
        "gains": list(level_gains(character, place).items()),
        "dice": [(one.name, str(Dice.of(one.die))) for one in offer.dice],
        "base": offer.base,
        "groups": sorted(((group, words.name(group)) for group in offer.groups), key=lambda pair: pair[1]),
        "slots": offer.slots,
        "trainings": training_offers(words, at_level, list(offer.trainings)),
        "spells": [_spell_offer(words, at_level, spell) for spell in offer.spells],
    }


def _last_level(character: Character) -> int | None:
    careers = character.build.careers[character.last_level.career :] if character.last_level else ()
    return careers[0].level if careers and careers[0].gained else None


def _history_line(words: Wording, line: Line) -> HistoryLine:
    what, amounts = line_in_words(words, line)
    return {"day": line.when[:10], "what": what, "amounts": amounts}


def _view(context: Context, character: Character) -> LevelsView:
    places = range(len(character.build.careers))
    return {
        "sheet": sheet_view(context, character),
        "experience": counted_experience(character),
        "levels": [_next_level(wording(context), character, place) for place in places],
        "lastLevel": _last_level(character),
        "history": [
            _history_line(wording(context), line) for line in people.history(character)[:MAX_HISTORY]
        ],
    }


def _reply(context: Context, character: Character, problems: dict[str, Refusal]) -> LevelsReply:
    worded = {field: Report.of(refusal).view() for field, refusal in problems.items()}
    return {"view": _view(context, character), "problems": worded}


@operation
def show(context: Context, member: PersonId) -> LevelsView:
    return _view(context, people.load(context, member))


@operation
def reward(context: Context, member: PersonId, experience: str = "", gold: str = "") -> LevelsReply:
    """Adds both, or takes them away if negative; neither, if one is wrong."""
    before = after = people.load(context, member)
    problems = {}
    for field, text, add in (("experience", experience, with_experience), ("gold", gold, with_gold)):
        try:
            after = add(after, text) if text.strip() else after
        except Refusal as refusal:
            problems[field] = refusal
    if problems or after == before:
        return _reply(context, before, problems)
    context.offer_undo()
    return _reply(context, people.put(context, after, Line("award")), {})


@operation
def take(
    context: Context,
    member: PersonId,
    career: Annotated[int, Between(0, 1)],
    level: int,
    fields: Annotated[dict[str, str], Limit(50)],
) -> LevelsReply:
    """`fields` has `base`, `group`, `spell`, and `die.<name>` for each real die. The site settles the blank ones.

    `group` may also name a training, or be SAVE.
    """
    before = people.load(context, member)
    offer = level_offer(before, career)
    if offer.level != level:
        raise Refusal("players.level_taken")
    rolls, problems = {}, {}
    for name, die in offer.dice:
        try:
            if text := fields.get(f"die.{name}", "").strip():
                rolls[name] = Dice.of(die).read(text)
        except Refusal as refusal:
            problems[f"die.{name}"] = refusal
    if problems:
        return _reply(context, before, problems)
    group = fields.get("group") if fields.get("group") in offer.groups else None
    training = next((one for one in offer.trainings if key_of(one) == fields.get("group")), None)
    spells = [spell.name for spell in offer.spells if spell.name == fields.get("spell")]
    choices = LevelChoices(
        career, fields.get("base"), group, spells, rolls, training, fields.get("group") == SAVE
    )
    after = take_level(before, Chance(context.entropy), choices)
    context.offer_undo()
    after = _keep_level(context, before, after, Line("level", str(level)), career)
    return {**_reply(context, after, {}), "report": _report(wording(context), before, after)}


@operation
def take_back(context: Context, member: PersonId, level: int) -> LevelsView:
    before = people.load(context, member)
    if _last_level(before) != level:
        raise Refusal("players.no_level_to_take_back")
    context.offer_undo()
    career = before.last_level.career if before.last_level else 0
    line = Line("level_taken_back", str(level))
    return _view(context, _keep_level(context, before, lose_level(before), line, career))


def _keep_level(context: Context, before: Character, after: Character, line: Line, career: int) -> Character:
    """The PD and PM that come with a level are settled as a fight's are, so two copies that take it count them once."""
    people.put(context, after._replace(experience=before.experience, magic_points=before.magic_points), line)
    taken = after.last_level or LevelTaken(career)
    given = Amounts(magic_points=taken.magic_points, experience=taken.experience)
    return people.settle(context, after.id, f"level-{career}-{line.subject}", given)


def _report(words: Wording, before: Character, after: Character) -> LevelReport:
    old, new = figure_values(before), figure_values(after)
    figures = [(name, old[name], new[name]) for name in (*ATTRIBUTES, *RESISTANCE_FIGURES)]
    lines, names = after.lines(), words.line_names(after)
    known = before.lines()
    figures += [
        (name, was.value, line.value)
        for name, was, line in zip(names, known, lines, strict=False)
        if not line.struck
    ]
    learned = [f"{name} {line.value}" for name, line in list(zip(names, lines, strict=True))[len(known) :]]
    learned += [words.training(one) for one in after.training[len(before.training) :]]
    learned += [words.name(spell.name) for spell in after.spells if spell not in before.spells]
    learned += [skill for skill in words.skills(after) if skill not in words.skills(before)]
    return {"figures": [figure for figure in figures if figure[1] != figure[2]], "learned": learned}
