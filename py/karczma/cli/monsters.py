"""What `karczma npc` takes from the fight's rules: `--monster`, and what anyone is worth."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from karczma.characters import bundled
from karczma.characters.character import Character
from karczma.characters.exports import EXPORTERS, as_json
from karczma.characters.figures.plan import Rules
from karczma.characters.gear.items import Item, Slot
from karczma.characters.generation.orders import MAX_CHARACTERS
from karczma.characters.generation.outfitting import with_wanted_gear
from karczma.characters.names import english, spelling
from karczma.characters.templates import Profession
from karczma.characters.wording import Wording
from karczma.cli.console import complain
from karczma.errors import Refusal
from karczma.fight.attacks import natural_attacks
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import Creature, Entry
from karczma.fight.bestiary.rolling import USUAL_RACE, MonsterRoller, Recipe
from karczma.fight.bestiary.wording import with_note
from karczma.fight.characters import fighter_of
from karczma.untrusted import Json

SUGGESTIONS = 4


def monster_texts(
    options: argparse.Namespace,
    seed: str,
    rules: Rules,
    professions: Sequence[Profession | str],
    gear: Sequence[tuple[Slot, Item | None]],
    words: Wording,
) -> Iterator[str]:
    profession = professions[0] if professions else None
    if len(professions) > 1 or len(options.levels) > 1 or isinstance(profession, str):
        raise Refusal("bestiary.one_profession")
    entry = _entry(options.monster)
    if options.race is not None and isinstance(entry, Creature):
        raise Refusal("bestiary.not_a_template", name=entry.name)
    recipe = Recipe(entry, USUAL_RACE if options.race is None else _living(options.race), profession)
    if profession and not recipe.takes_profession:
        raise Refusal("bestiary.no_profession", name=options.race or entry.name)
    if options.sex:
        complain(words.say("npc.sex_ignored"))
    levels = list(next(iter(options.levels.values()), range(1)))
    if len(levels) * options.count > MAX_CHARACTERS:
        raise Refusal("npc.too_many", found=len(levels) * options.count, limit=MAX_CHARACTERS)
    roller = MonsterRoller(seed, options.weight, rules)
    rolled = (roller.roll(recipe, level, number) for number, level in enumerate(levels * options.count))
    geared = (with_wanted_gear(one._replace(overwritten=()), gear) if gear else one for one in rolled)
    return exported((with_note(one, words) for one in geared), options.format, words)


def exported(characters: Iterable[Character], form: str, words: Wording) -> Iterator[str]:
    return (
        as_json(characters, words, more=in_a_fight)
        if form == "json"
        else EXPORTERS[form](characters, words, "")
    )


def _entry(name: str) -> Entry:
    if entry := tables.find(name):
        return entry
    known = {spelling(word): word for polish in tables.sources() for word in (english(polish), polish)}
    holding = [letters for letters in known if spelling(name) in letters]
    near = holding[:SUGGESTIONS] or get_close_matches(spelling(name)[:100], known, SUGGESTIONS, 0)
    raise Refusal("bestiary.unknown", name=name[:100], near=", ".join(known[letters] for letters in near))


def _living(name: str) -> Creature | str:
    living = bundled.find(bundled.race_names(), name) or tables.find(name)
    if not isinstance(living, Creature | str):
        raise Refusal("bestiary.not_living", name=name[:100])
    return living


def in_a_fight(character: Character) -> dict[str, Json]:
    """The keys of its JSON that only the fight's rules can give."""
    fighter, nature = fighter_of(character), character.nature
    if nature is None:
        return {"worth": fighter.worth}
    shown = ("name", "proficiency", "to_hit", "damage", "delay", "attacks", "limbs")
    pairs = zip(nature.attacks, natural_attacks(character), strict=True)
    wards = fighter.wards
    monster: dict[str, Json] = {
        "attacks": [
            {**{key: getattr(attack, key) for key in shown}, "poison": own.poison} for own, attack in pairs
        ],
        "takes": {"kl": 100, "tn": 100, **wards.takes},
        "undead": nature.unliving,
        "harmed_by": wards.harmed_by,
        "antimagic": wards.antimagic,
        "immune": sorted(wards.immune),
        "hardness": wards.hardness,
        "barrier": wards.barrier,
        "regeneration": wards.regeneration,
        "powers": [
            {"name": name, "kind": kind, "page": page}
            for name, page, kind in dict.fromkeys(power[:3] for power in fighter.powers)
        ],
    }
    return {"worth": fighter.worth, "monster": monster}
