"""What a file says of a character beyond its figures: race, professions, levels, PD, magic and traits."""

from karczma.characters import bundled
from karczma.characters.advancement import LevelChoices, gain_level
from karczma.characters.book.spell_names import find_spells
from karczma.characters.character import MAX_TRAIT_LENGTH, Character, Trait
from karczma.characters.figures.plan import MAX_LEVEL, Build, Career
from karczma.characters.generation.traits import TraitKind, trait_words
from karczma.characters.generation.updating import on_build
from karczma.characters.names import spelling
from karczma.characters.rulebook import Rulebook
from karczma.characters.storage.packing import MAX_POINTS
from karczma.characters.templates import MAX_NAME_LENGTH, Profession, Race
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.untrusted import Untrusted

MAX_SPELLS = 1000


def build_in(data: Untrusted, known: Build) -> Build:
    """A race or profession that `known` has under the same name stays the same, the user's own too."""
    book, race = known.rules.book, known.race
    if _states(data, "race"):
        name, sex = (
            data["race"].default("").text(MAX_NAME_LENGTH),
            data["sex"].default("m").choice(bundled.SEXES),
        )
        is_own = race is not None and not race.origin and race.name == name
        if not is_own and (race_id := bundled.find(bundled.race_names(book), name)):
            is_same = race is not None and race.origin == race_id and data["sex"].missing
            race = race if is_same else bundled.race(race_id, sex, book)
        elif not is_own:
            race = Race(name) if name else None
    listed = data["professions"].default([]).items(2) if _states(data, "professions") else None
    careers = known.careers if listed is None else [_career(one, known, book) for one in listed]
    if race != known.race:
        limits = (
            bundled.level_limit(race.origin if race else "", one.profession.origin, book) for one in careers
        )
        careers = [one._replace(limit=limit) for one, limit in zip(careers, limits, strict=True)]
    return known._replace(race=race, careers=tuple(careers))


def _career(data: Untrusted, known: Build, book: Rulebook) -> Career:
    name, level = data["name"].text(MAX_NAME_LENGTH), data["level"].default(0).integer(0, MAX_LEVEL)
    if same := [one for one in known.careers if spelling(one.profession.name) == spelling(name)]:
        return next((one for one in same if one.level == level), same[0]._replace(level=level))
    key = bundled.find({**bundled.profession_names(book), **bundled.trade_names(book)}, name)
    limit = bundled.level_limit(known.race.origin if known.race else "", key or "", book)
    return Career(bundled.profession(key, book) if key else Profession(name), level, limit)


def with_build_in(character: Character, data: Untrusted) -> Character:
    """A higher level is gained, as in play. Any other change works the same person out again, as Aktualizuj does."""
    old, new = character.build, build_in(data, character.build)
    if new == old:
        return character
    for field, before, after in _renamed(old, new):
        if after.name and not after.origin and after not in before:
            raise Refusal("npc.unknown_in_file", field=data[field].path, name=after.name)
    # The same file always gives the same dice.
    chance, pairs = Chance(str(character.rolls)), list(zip(old.careers, new.careers, strict=False))
    if new._replace(careers=tuple(one._replace(level=had.level) for had, one in pairs)) != old or (
        len(old.careers) != len(new.careers) or any(one.level < had.level for had, one in pairs)
    ):
        return on_build(character, new.rolled_at_once(), character.person.sex, chance)
    for place, (had, one) in enumerate(pairs):
        for _ in range(one.level - had.level):
            character = gain_level(character, chance, LevelChoices(place))
    return character


def _renamed(old: Build, new: Build) -> list[tuple[str, list[object], Race | Profession]]:
    """Each template of the new build, with its field and the old build's."""
    had: list[object] = [old.race, *(one.profession for one in old.careers)]
    return [
        ("race", had, new.race or Race("")),
        *(("professions", had, one.profession) for one in new.careers),
    ]


def with_details_in(character: Character, data: Untrusted, printed: Character) -> Character:
    """`printed` is the character as the file was written. What is as it was follows a new level or profession."""
    if _states(data, "experience") and data["experience"].raw != printed.experience:
        points = data["experience"]
        character = character._replace(experience=None if points.missing else points.integer(0, 2**31))
    if _states(data, "magic"):
        magic = data["magic"].default({})
        names = [one["name"].text(MAX_NAME_LENGTH) for one in magic["spells"].default([]).items(MAX_SPELLS)]
        if names != [spell.name for spell in printed.spells]:
            character = character._replace(spells=find_spells(character.build, names, printed.spells))
        if (points_left := magic["PM"].default(0).integer(0, MAX_POINTS)) != printed.magic_points:
            character = character._replace(magic_points=points_left)
    look, manner = (_trait(data, kind, printed, character) for kind in ("look", "manner"))
    return character._replace(look=look, manner=manner)


def _trait(data: Untrusted, kind: TraitKind, printed: Character, character: Character) -> Trait:
    """One of our own phrases, left as it was in either language, goes on being translated."""
    text, book = data[kind].default("").line(MAX_TRAIT_LENGTH), printed.build.rules.book
    as_printed = (trait_words(kind, getattr(printed, kind), language, book) for language in ("pl", "en"))
    own: Trait = getattr(character, kind)
    return own if not _states(data, kind) or text in as_printed else text or 0


def _states(data: Untrusted, key: str) -> bool:
    """A null says that there is none. A key that is left out says nothing."""
    return isinstance(data.raw, dict) and key in data.raw
