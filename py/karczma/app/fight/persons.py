"""The fight and its people: it reads them as they are now, and sends them what it does to them."""

from collections.abc import Iterable

from karczma.app import people
from karczma.app.context import Context
from karczma.app.fight.names import name_for
from karczma.app.fight.records import Game
from karczma.characters.character import Character
from karczma.characters.ledger.accounts import Amounts, Ledger
from karczma.characters.things.ammunition import after_shots
from karczma.fight.conditions import OWN_SOURCE, SOURCE, shaping_figures
from karczma.fight.entrants import entrant_of, finished_fighter
from karczma.fight.fighters import Fighter
from karczma.fight.moves import Entrant
from karczma.fight.muster import following, reckoned
from karczma.fight.state import MAX_PARTICIPANTS, Fight, Participant, Totals
from karczma.fight.undoing import bare


class _Known(dict[tuple[str, str], tuple[Character, Character, Entrant]]):
    """By id and language: the person as last seen, that part of them which makes the figures, and the result."""


def entrant(context: Context, person: Character) -> Entrant:
    """A wound leaves the figures as they were, so they are worked out only when something else has changed."""
    known, key = context.remembered(_Known), (person.id, context.language)
    last = known.get(key)
    if last and last[0] is person:
        return last[2]
    shape = person._replace(
        wounds=0,
        magic_points=0,
        experience=0,
        pack=(),
        shoots_silver=person.shooting != person.gear.ranged,
        effects=shaping_figures(person.effects),
        ledger=Ledger(),
    )
    fighter: Fighter = last[2].fighter if last and last[1] == shape else _fighter(context, person)
    if len(known) > 2 * MAX_PARTICIPANTS:
        known.clear()
    known[key] = person, shape, entrant_of(person, fighter)
    return known[key][2]


def _fighter(context: Context, person: Character) -> Fighter:
    return finished_fighter(person)._replace(name=name_for(context, person))


def peopled(context: Context, fight: Fight) -> Fight:
    """Someone whose record cannot be read is out of the fight, for as long as that lasts."""

    def read(one: Participant) -> Participant:
        person = people.find(context, one.person)
        return following(one, entrant(context, person)) if person else one._replace(gone_in=0, dismissed=True)

    return reckoned(fight._replace(participants=tuple(map(read, fight.participants))))


def stored(game: Game, fight: Fight) -> Game:
    own = (
        (one.id, tuple(effect for effect in one.effects if effect.source in (SOURCE, OWN_SOURCE)))
        for one in fight.participants
        if one.effects
    )
    return game._replace(
        fight=fight._replace(participants=tuple(map(bare, fight.participants))),
        standing=sum(one.standing for one in fight.participants),
        conditions=tuple(pair for pair in own if pair[1]),
    )


def send(context: Context, before: Fight, after: Fight) -> None:
    """For a move, or for its undoing."""
    for old, new in zip(before.participants, after.participants, strict=False):
        if old.effects != new.effects and (person := people.find(context, new.person)):
            people.put(context, person._replace(effects=new.effects))
        if old.totals != new.totals:
            _settle(context, after.seed, new.person, new.totals)


def send_totals(context: Context, game: Game) -> None:
    """For a fight that is loaded: its people get what it had done to them by then, and nothing that it did later."""
    for one in game.fight.participants:
        _settle(context, game.fight.seed, one.person, one.totals)


def send_conditions(context: Context, game: Game) -> None:
    conditions = dict(game.conditions)
    for one in () if game.fight.ended else game.fight.present():
        if person := people.find(context, one.person):
            others = tuple(effect for effect in person.effects if effect.source not in (SOURCE, OWN_SOURCE))
            people.put(context, person._replace(effects=others + conditions.get(one.id, ())))


def take_back(context: Context, fight: Fight, latecomers: Iterable[Participant]) -> None:
    for one in latecomers:
        _settle(context, fight.seed, one.person, Totals())


def edit(context: Context, pairs: Iterable[tuple[Character, Character]]) -> None:
    """Each person takes the fields in which the second of a pair differs from the first, and keeps the rest."""
    for old, new in pairs:
        if person := people.find(context, old.id):
            differing = (field for field in Character._fields if getattr(old, field) != getattr(new, field))
            changed = {field: getattr(new, field) for field in differing if field != "ledger"}
            if "magic_points" in changed:
                changed["magic_points"] = max(0, person.magic_points + new.magic_points - old.magic_points)
            people.put(context, person._replace(**changed))


def _settle(context: Context, fight_id: str, person_id: str, totals: Totals) -> None:
    if person := people.find(context, person_id):
        receipt = person.ledger.latest_receipts().get(fight_id)
        things = after_shots(receipt.total.things if receipt else (), totals.shots, person.shooting)
        amounts = Amounts(totals.wounds, -totals.magic_spent, totals.experience, things=things)
        people.settle(context, person_id, fight_id, amounts)
