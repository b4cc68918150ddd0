"""The steps that are chosen before any die is rolled, and the name."""

from collections.abc import Mapping

from karczma.characters import bundled
from karczma.characters.book.professions import pair_access
from karczma.characters.character import MAX_TRAIT_LENGTH, Person
from karczma.characters.figures.plan import UNAVAILABLE, Career
from karczma.characters.generation.people import invent_name
from karczma.characters.generation.traits import TraitKind, suitable_traits
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import NONE
from karczma.characters.players.tables import ALIGNMENTS, callings, gods
from karczma.characters.rulebook import LATEST
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.dice.chance import Chance
from karczma.errors import Refusal


def choose_race(progress: Progress) -> None:
    sex_row, race_row = progress.row("sex"), progress.row("race")
    sex_row.suggest = lambda chance: chance.pick(bundled.SEXES)
    sex_row.is_optional = True
    sex_row.result = sex_row.chosen(bundled.SEXES)
    race_row.result = race_id = race_row.chosen(list(bundled.race_names()))
    sex, character = str(sex_row.result or bundled.SEXES[0]), progress.character
    character = character._replace(person=Person(sex=sex))
    race = bundled.race(race_id, sex) if race_id else None
    progress.character = character.rebuilt(character.build._replace(race=race), {})


def choose_professions(progress: Progress) -> None:
    race_id, names = progress.race.origin, bundled.profession_names()
    closed = {
        key: Refusal("players.closed_to_race")
        for key in names
        if bundled.level_limit(race_id, key) == UNAVAILABLE
    }
    row = progress.row("profession")
    row.result = first = row.chosen(list(names), progress.unless_allowed(closed))
    if first is None:
        return
    unpaired = {
        key: Refusal("players.no_pair") for key in names if not _go_together(names[first], names[key])
    }
    row = progress.row("second")
    row.is_optional = True
    others = [key for key in names if key != first]
    barred = {key: why for key, why in (unpaired | closed).items() if key != first}
    row.result = second = row.chosen(others, progress.unless_allowed(barred))
    careers = tuple(
        Career(bundled.profession(key), 0, bundled.level_limit(race_id, key))
        for key in (first, second)
        if key
    )
    progress.character = progress.character.rebuilt(progress.character.build._replace(careers=careers), {})


def _go_together(first: str, second: str) -> bool:
    shared_alignments = callings()[first].alignments & callings()[second].alignments
    return pair_access(first, second, LATEST) == "yes" and bool(shared_alignments)


def choose_faith(progress: Progress) -> None:
    barred = {
        alignment: Refusal("players.not_for_profession")
        for alignment in ALIGNMENTS
        if any(alignment not in calling.alignments for calling in progress.callings.values())
    }
    row = progress.row("alignment")
    row.result = alignment = row.chosen(ALIGNMENTS, progress.unless_allowed(barred))
    if alignment is None:
        return
    row = progress.row("god")
    row.result = god = row.chosen([*gods(), NONE], progress.unless_allowed(_barred_gods(progress, alignment)))
    progress.profile = progress.profile._replace(alignment=alignment, god="" if god == NONE else god or "")


def _barred_gods(progress: Progress, alignment: str) -> Mapping[str, Refusal]:
    barred = {
        name: Refusal("players.god_refuses") for name, god in gods().items() if alignment not in god.accepts
    }
    is_cleric = any("WI" in calling.key_attributes for calling in progress.callings.values())
    return {**barred, NONE: Refusal("players.needs_god")} if is_cleric else barred


def choose_name(progress: Progress) -> None:
    race_id, person = progress.race.origin, progress.character.person
    row = progress.row("name")
    row.suggest = lambda chance: invent_name(race_id, person.sex, [chance.fraction() for _ in range(3)])
    name = row.chosen_words(MAX_NAME_LENGTH)
    row.result = name or None
    look, manner = _trait(progress, "look"), _trait(progress, "manner")
    progress.character = progress.character._replace(
        person=person._replace(name=name), look=look, manner=manner
    )


def _trait(progress: Progress, kind: TraitKind) -> int | str:
    """One of our phrases is entered as `#` and its number, so that it follows the page's language."""
    numbers = suitable_traits(kind, progress.race.origin, progress.character.person.sex, LATEST)

    def suggest(chance: Chance) -> str:
        return f"#{chance.pick(numbers)}"

    row = progress.row(kind)
    row.is_optional, row.suggest = True, suggest
    words = row.chosen_words(MAX_TRAIT_LENGTH)
    is_ours = words.startswith("#") and words[1:].isascii() and words[1:].isdigit()
    row.result = (int(words[1:]) if int(words[1:]) in numbers else None) if is_ours else words or None
    return row.result or 0
