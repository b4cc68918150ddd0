"""`karczma book`: the skills, spells or goods of the rulebook, a JSON line for each."""

import argparse
from collections.abc import Iterator
from itertools import islice

from karczma.characters.character import Character
from karczma.characters.magic.objects import spell_objects
from karczma.characters.names import english
from karczma.characters.skills.objects import skill_objects
from karczma.characters.things.goods import all_goods
from karczma.cli.character_files import read_characters
from karczma.cli.console import complain, language
from karczma.messages import translate
from karczma.untrusted import Json, dump_json


def _goods_objects(_: Character | None) -> Iterator[dict[str, Json]]:
    for name, listing in all_goods().items():
        yield {
            "name": name,
            "english": english(name),
            "group": listing.group,
            "page": listing.page,
            "silver": listing.silver,
            "most_silver": listing.most_silver,
            "pieces": listing.bundle,
            "weight": listing.piece.weight * listing.bundle if listing.piece else None,
        }


SHELVES = {"skills": skill_objects, "spells": spell_objects, "goods": _goods_objects}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shelf", choices=SHELVES)
    parser.add_argument(
        "--for",
        dest="path",
        metavar="CHARACTER.json",
        help="work them out for this character, as `karczma npc --format json` prints it",
    )


def run(options: argparse.Namespace) -> int:
    characters = [] if options.path is None else [*islice(read_characters(options.path), 2)]
    if len(characters) > 1:
        complain(translate(language(), "book.first_only"))
    for line in SHELVES[options.shelf](characters[0] if characters else None):
        print(dump_json(line))
    return 0
