"""`karczma fight`: two sides fight it out in melee, a JSON line for each blow."""

import argparse
from collections.abc import Iterator
from itertools import islice

from karczma.cli.character_files import read_characters
from karczma.cli.console import complain, language, whole_number
from karczma.cli.seeds import seed_of
from karczma.errors import Refusal
from karczma.fight.entrants import entrant_of
from karczma.fight.events import Blow, Harm
from karczma.fight.moves import Entrant
from karczma.fight.play import draw_up
from karczma.fight.state import MAX_FIGHTERS, Fight
from karczma.fight.tactics import MAX_ROUNDS, play_out
from karczma.messages import translate
from karczma.untrusted import Json, dump_json

MAX_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="A.json", help="side 0, as `karczma npc --format json` prints it")
    parser.add_argument("second", metavar="B.json", help="side 1")
    parser.add_argument("--seed", metavar="S", help="any text; the same seed plays the same fight")
    parser.add_argument(
        "--games",
        type=whole_number(1, MAX_GAMES),
        metavar="N",
        help="play N fights, and print only how they ended",
    )


def run(options: argparse.Namespace) -> int:
    fight = draw_up(seed_of(options.seed), [_side(options.first), _side(options.second)])
    if options.games:
        from karczma.fight.simulation.summary import summary  # One fight has no need of numpy.

        print(dump_json(summary(fight, options.games)))
        return 0
    for line in _blow_lines(fight):
        print(dump_json(line))
    return 0


def _side(path: str) -> list[Entrant]:
    characters = list(islice(read_characters(path), MAX_FIGHTERS + 1))
    if len(characters) > MAX_FIGHTERS:
        raise Refusal("fight.too_many", limit=MAX_FIGHTERS)
    # The same person may stand on both sides.
    return [entrant_of(character._replace(id="")) for character in characters]


def _blow_lines(fight: Fight) -> Iterator[Json]:
    # Each fighter's place in their side's file.
    places = [
        sum(other.side == one.side for other in fight.participants[: one.id]) for one in fight.participants
    ]
    after = fight
    for after, events in play_out(fight):
        yield from (_blow_line(after, places, event) for event in events if isinstance(event, Blow))
    if not after.decided:
        complain(translate(language(), "fight.undecided", {"limit": MAX_ROUNDS}))


def _blow_line(fight: Fight, places: list[int], blow: Blow) -> Json:
    attacker, target = fight.participants[blow.who], fight.participants[blow.target]
    harm = blow.harms[0] if blow.hit and blow.harms else None

    def stray(strayed: Harm) -> Json:
        side = fight.participants[strayed.victim].side
        return {"side": side, "victim": places[strayed.victim], "wounds": strayed.wounds}

    return {
        "round": blow.round,
        "moment": blow.moment,
        "side": attacker.side,
        "attacker": places[attacker.id],
        "target": places[target.id],
        "attacker_name": attacker.fighter.name,
        "target_name": target.fighter.name,
        "weapon": blow.weapon,
        "type": blow.type,
        "chance": blow.odds.chance,
        "roll": blow.roll,
        "hit": blow.hit,
        "special": blow.special,
        "damage_roll": harm.damage_roll if harm else None,
        "wounds": harm.wounds if harm else 0,
        "target_life": target.life_left,
        "strays": [] if blow.hit else [stray(strayed) for strayed in blow.harms],
    }
