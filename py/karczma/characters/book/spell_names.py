"""Spells by the names that people write."""

from collections.abc import Iterable, Mapping

from karczma.characters.book.spells import Spell, all_spells, casters
from karczma.characters.editing import MAX_FIGURE
from karczma.characters.figures.plan import Build
from karczma.characters.names import english, spelling
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal


def spells_by_spelling(build: Build, known: Iterable[Spell] = ()) -> Mapping[str, Spell]:
    """In either language. Of a spell that several lists have, the `known` one or else the character's own."""
    lists = {caster.circles[0][0].spell_list for caster in casters(build, MAX_FIGURE)}
    ordered = sorted(all_spells(build.rules.book), key=lambda spell: spell.spell_list in lists)
    return {
        spelling(name): spell for spell in (*ordered, *known) for name in (english(spell.name), spell.name)
    }


def find_spells(build: Build, names: Iterable[str], known: Iterable[Spell] = ()) -> tuple[Spell, ...]:
    by_spelling, spells = spells_by_spelling(build, known), []
    for name in filter(None, map(str.strip, names)):
        if spelling(name) not in by_spelling:
            raise Refusal("players.unknown_spell", name=name[:MAX_NAME_LENGTH])
        spells.append(by_spelling[spelling(name)])
    return tuple(dict.fromkeys(spells))
