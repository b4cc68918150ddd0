"""The fight and its people: it reads them as they are now, and sends them what it does to them."""

from collections.abc import Collection, Iterable
from itertools import zip_longest

from karczma.app import people
from karczma.app.context import Context
from karczma.app.fight.names import name_for
from karczma.app.fight.records import Game
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.effects import Effect, with_effects
from karczma.characters.ledger.accounts import Amounts, Ledger
from karczma.characters.ledger.recording import overlaid
from karczma.characters.things.ammunition import after_shots
from karczma.fight.conditions import is_of_the_place, shaping_figures
from karczma.fight.entrants import entrant_of, finished_fighter
from karczma.fight.fighters import NOBODY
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
    if last and last[1] == shape:
        fighter = last[2].fighter
    else:
        fighter = finished_fighter(person)._replace(name=name_for(wording(context), person))
    if len(known) > 2 * MAX_PARTICIPANTS:
        known.clear()
    known[key] = person, shape, entrant_of(person, fighter)
    return known[key][2]


def peopled(context: Context, game: Game) -> Fight:
    """Someone whose record cannot be read is out of the fight, for as long as that lasts."""
    shown = dict(game.shown_at_end)

    def read(one: Participant) -> Participant:
        person = people.find(context, one.person)
        if person is None:
            return one._replace(gone_in=0, dismissed=True)
        if one.alias and one.alias.in_place_of == person.person.name:
            person = person._replace(person=person.person._replace(name=one.alias.name))
        if one.id in shown:
            person = person._replace(effects=with_effects(person.effects, *shown[one.id]))
        return following(one, entrant(context, person))

    return reckoned(game.fight._replace(participants=tuple(map(read, game.fight.participants))))


def stored(game: Game, fight: Fight) -> Game:
    everyone = (
        game.fight.participants[one.id] if one.fighter is NOBODY else bare(one) for one in fight.participants
    )
    return game._replace(
        fight=fight._replace(participants=tuple(everyone)),
        standing=sum(one.standing for one in fight.participants),
        conditions=tuple((one.id, one.effects) for one in fight.participants if one.effects),
        shown_at_end=(),
    )


def send(context: Context, before: Fight, after: Fight) -> None:
    """For a press, or for its undoing. It may have brought someone in and touched them too."""
    for old, new in zip_longest(before.participants, after.participants):
        if new is None:
            change_effects(context, old.person, [one.name for one in old.effects if is_of_the_place(one)], ())
            settle(context, after.seed, old.person, Totals())
            continue
        is_changed = old is None or old.effects != new.effects or before.ended
        if is_changed and (person := people.find(context, new.person)):
            people.put(context, person._replace(effects=new.effects))
        if new.totals != (old.totals if old else Totals()):
            settle(context, after.seed, new.person, new.totals)


def edit(context: Context, pairs: Iterable[tuple[Character, Character]]) -> None:
    """Each person takes the fields in which the second of a pair differs from the first, and keeps the rest."""
    for old, new in pairs:
        if person := people.find(context, old.id):
            points = max(0, person.magic_points + new.magic_points - old.magic_points)
            people.put(context, overlaid(person, old, new)._replace(magic_points=points))


def change_effects(
    context: Context, person_id: str, over: Collection[tuple[str, str]], new: Iterable[Effect]
) -> None:
    if person := people.find(context, person_id):
        kept = tuple(effect for effect in person.effects if effect.name not in over)
        people.put(context, person._replace(effects=with_effects(kept, *new)))


def settle(context: Context, fight_id: str, person_id: str, totals: Totals) -> None:
    if person := people.find(context, person_id):
        receipt = person.ledger.latest_receipts().get(fight_id)
        things = after_shots(receipt.total.things if receipt else (), totals.shots, person.shooting)
        amounts = Amounts(totals.wounds, -totals.magic_spent, totals.experience, things=things)
        people.settle(context, person_id, fight_id, amounts)
