"""`karczma npc`: the generator, for scripts."""

import argparse
import io
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from karczma.characters import bundled
from karczma.characters.exports import EXPORTERS
from karczma.characters.figures.plan import MAX_LEVEL, RULE_SETS, Rules
from karczma.characters.files.opening import MAX_FILE_KILOBYTES, read_sheet
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import SLOTS, Item, Slot
from karczma.characters.generation.orders import (
    ANY,
    COMMONER,
    MAX_CHARACTERS,
    Order,
    ProfessionRequest,
    series,
)
from karczma.characters.generation.outfitting import MAX_WEIGHT
from karczma.characters.generation.rolling import Fresh, KeptRolls, Weighted
from karczma.characters.templates import Profession, Race, Template
from karczma.characters.wording import Wording
from karczma.cli.console import complain, language, whole_number
from karczma.cli.monsters import exported, monster_texts
from karczma.cli.seeds import seed_of
from karczma.errors import Refusal
from karczma.messages import explain, translate

MAX_PROFESSIONS = 2


class _Levels(argparse.Action):
    """`--levels` belongs to the `--profession` before it. Before any, it is a monster's, at place -1."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: str | Sequence[Any] | None,
        option_string: str | None = None,
    ) -> None:
        place = len(namespace.profession) - 1
        if place in namespace.levels:
            raise Refusal("npc.levels_alone")
        namespace.levels = {**namespace.levels, place: values}


def _levels(text: str) -> range:
    numbers = [whole_number(0, MAX_LEVEL)(part.strip()) for part in text.split(",")]
    if len(numbers) not in (1, 3):
        raise argparse.ArgumentTypeError(f"expected START or START,STEP,STOP, found {text!r}")
    return series(*numbers) if len(numbers) == 3 else series(numbers[0], 0, 0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--race", metavar="R", help="a race file, a bundled race's name, or 'any'")
    add("--monster", metavar="NAME", help="a creature or template of the bestiary, in place of a race")
    add("--sex", choices=(*bundled.SEXES, ANY), help="of a bundled race: m (the default), k or any")
    add(
        "--profession",
        metavar="P",
        action="append",
        default=[],
        help="a file, a profession's or a trade's name, 'any' or 'commoner'; up to two",
    )
    add(
        "--levels",
        metavar="START[,STEP,STOP]",
        type=_levels,
        action=_Levels,
        default={},
        help="of the profession before it, or of the monster (default 0)",
    )
    add("--weight", metavar="W", type=whole_number(0, MAX_WEIGHT), help="Ustawione: set the dice at W of 100")
    add("--seed", metavar="S", help="any text; the page gives the same characters for it")
    add("--count", metavar="N", type=whole_number(1, MAX_CHARACTERS), default=1, help="repeat the series")
    add(
        "--rules",
        choices=RULE_SETS,
        default="book",
        help="the rulebook's formulas, or the simpler house rules",
    )
    add("--weapon", metavar="NAME", help="from the catalogue, in place of the one that would suit")
    for slot in ("ranged", "armour", "shield"):
        add(f"--{slot}", metavar="NAME", help="likewise, or 'none'")
    add("--format", choices=tuple(EXPORTERS), default="text")
    add(
        "--premium-everywhere", action="store_true", help="house rule: a premium k10 on all attributes but ZW"
    )
    add("--round-up", action="store_true", help="house rule: round fractions up")


def run(options: argparse.Namespace) -> int:
    if len(options.profession) > MAX_PROFESSIONS:
        raise Refusal("npc.too_many_professions", limit=MAX_PROFESSIONS)
    seed = seed_of(options.seed)
    rules = Rules(options.premium_everywhere, options.round_up, options.rules)
    if options.format == "csv" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # Its rows end in CRLF already.
    # Names stay as the flags take them and the JSON gives them.
    words = Wording(language(), partial(translate, language()), translates=False)
    if options.monster is not None:
        professions = [_profession(name) for name in options.profession]
        sys.stdout.writelines(monster_texts(options, seed, rules, professions, _gear(options), words))
        return 0
    if -1 in options.levels:
        raise Refusal("npc.levels_alone")
    race = None if options.race is None else _race(options.race)
    if options.sex and not isinstance(race, str):
        complain(translate(language(), "npc.sex_ignored"))
    requests = tuple(
        ProfessionRequest(_profession(name), options.levels.get(slot, range(1)), slot)
        for slot, name in enumerate(options.profession)
    )
    order = Order(
        race,
        options.sex or "m",
        requests,
        is_series=True,
        copies=options.count,
        rules=rules,
        gear=_gear(options),
    )
    weight = options.weight
    roller = Fresh(order, seed, KeptRolls()) if weight is None else Weighted(order, seed, KeptRolls(), weight)
    sys.stdout.writelines(exported(roller, options.format, words))
    return 0


def _gear(options: argparse.Namespace) -> tuple[tuple[Slot, Item | None], ...]:
    names = ((slot, name) for slot in SLOTS if (name := getattr(options, slot)) is not None)
    return tuple(
        (slot, None if name.lower() == "none" else catalogue.find(slot, name)) for slot, name in names
    )


def _race(name: str) -> Race | str:
    race = _find(name, bundled.race_names())
    if isinstance(race, Profession):
        raise Refusal("npc.not_a_race", file=name)
    return race


def _profession(name: str) -> Profession | str:
    profession = _find(name, bundled.profession_names(), {COMMONER: COMMONER, **bundled.trade_names()})
    if isinstance(profession, Race):
        raise Refusal("npc.not_a_profession", file=name)
    is_id = isinstance(profession, str) and profession not in (ANY, COMMONER)
    return bundled.profession(str(profession)) if is_id else profession


def _find(name: str, names: Mapping[str, str], unlisted: Mapping[str, str] | None = None) -> Template | str:
    """The file of that name if there is one, else a bundled entry's id, or ANY."""
    try:
        with Path(name).open("rb") as file:
            data = file.read(MAX_FILE_KILOBYTES * 1024 + 1)
    except OSError as error:
        if found := ANY if name.lower() == ANY else bundled.find({**(unlisted or {}), **names}, name):
            return found
        if isinstance(error, FileNotFoundError):
            raise Refusal("npc.unknown_entry", name=name, known=", ".join(names.values())) from None
        raise Refusal("npc.in_file", file=name, detail=error.strerror or str(error)) from None
    try:
        sheet, notices = read_sheet(data)
    except Refusal as refusal:
        raise Refusal("npc.in_file", file=name, detail=explain(language(), refusal)) from None
    for code, line, found in notices:
        complain(f"{name}: {translate(language(), code, {'line': line, 'found': found})}")
    return sheet
