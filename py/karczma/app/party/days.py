"""Rest, the passing of time, and the date."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party.chronicle import add_entry
from karczma.app.party.fields import Typed, number_in
from karczma.app.party.records import PARTY, Entry, Id
from karczma.app.party.seating import Picked, found, load_party, picked, put_party, seat
from karczma.app.party.together import names_unless_all, pooled
from karczma.app.party.words import Done, date_words, done, time_words
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.ledger.accounts import Line
from karczma.characters.things.inns import inn_prices
from karczma.characters.things.trade import fed
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.party import calendar
from karczma.party.rest import MAX_NIGHTS, Comfort, Rest, healing, nights_to_heal, rested

Shelter = Literal["rough", "camp", "home", "stable", "common_room", "room"]
Unit = Literal["rounds", "minutes", "hours", "days"]

_COMFORTS: dict[Shelter, Comfort] = {"rough": "rough", "camp": "dry", "stable": "dry"}
_ROUNDS: dict[Unit, int] = {
    "rounds": 1,
    "minutes": calendar.MINUTE,
    "hours": calendar.HOUR,
    "days": calendar.DAY,
}


class Stay(TypedDict):
    nights: Typed
    shelter: Shelter
    all_day: bool
    # An inn's meals, or else rations from the packs.
    meals: bool


class Prospect(TypedDict):
    name: str
    life: int
    after: int
    full: int


class RestPlan(TypedDict):
    sleepers: list[Prospect]
    # The nights after which all are healed who can be.
    until_healed: int
    price: str
    wakes: str


class Outcome(Done):
    """Besides the gist, a sentence for each to whom something happened."""

    lines: list[str]


class _Booking(NamedTuple):
    rest: Rest
    sleepers: list[Character]
    silver: int


def _booking(context: Context, who: Sequence[str], stay: Stay) -> _Booking:
    nights, shelter = number_in("nights", stay["nights"], 1, MAX_NIGHTS), stay["shelter"]
    sleepers = [one for one in picked(context, who) if not one.is_dead]
    prices = inn_prices(seat(context).percent)
    daily = prices[shelter] + prices["meals"] * stay["meals"] if shelter in prices else 0
    silver = daily * nights * len(sleepers)
    return _Booking(Rest(nights, _COMFORTS.get(shelter, "bed"), stay["all_day"]), sleepers, silver)


def _when(context: Context, moment: int) -> str:
    return f"{date_words(wording(context), moment)}, {time_words(moment)}"


@operation
def plan_rest(context: Context, party: Id, who: Picked, stay: Stay) -> RestPlan:
    """By natural healing alone: what poison will do is not known beforehand."""
    words, moment = wording(context), load_party(context, party).moment
    rest, sleepers, silver = _booking(context, who, stay)
    return {
        "sleepers": [
            {
                "name": words.name_of(one),
                "life": one.life,
                "after": one.wounded(-healing(one, rest)).life,
                "full": one.attribute(0),
            }
            for one in sleepers
        ],
        "until_healed": max((nights_to_heal(one, rest) or 0 for one in sleepers), default=0),
        "price": words.money(silver) if silver else "",
        "wakes": _when(context, min(calendar.LAST_MOMENT, moment + rest.rounds_from(moment))),
    }


@operation
def rest(context: Context, party: Id, who: Picked, stay: Stay) -> Outcome:
    """The time passes for those who keep watch too."""
    words, start = wording(context), load_party(context, party)
    taken, sleepers, silver = _booking(context, who, stay)
    rounds, hungry = taken.rounds_from(start.moment), []
    after = {}
    for sleeper in pooled(context, sleepers, silver):
        if stay["meals"] and stay["shelter"] in ("rough", "camp"):
            sleeper, days_without = fed(sleeper, taken.nights)
            hungry += [words.name_of(sleeper)] if days_without else []
        after[sleeper.id] = rested(sleeper, taken, rounds, Chance(context.entropy, sleeper.id))
    lines = _elapse(context, party, rounds, after)
    inn = seat(context).inn if silver else None
    names = names_unless_all(context, party, picked(context, who))
    where = inn.sign(context.language) if inn else ""
    add_entry(context, party, Entry("", 0, start.moment, "rest", where, names, taken.nights, silver=silver))
    lines += [words.say("party.paid", price=words.money(silver))] if silver else []
    lines += [words.say("party.hungry", names=", ".join(hungry))] if hungry else []
    return {**done(context, "party.now", when=_when(context, start.moment + rounds)), "lines": lines}


@operation
def pass_time(context: Context, party: Id, amount: Typed, unit: Unit) -> Outcome:
    """With no rest, and so no healing."""
    rounds = number_in("amount", amount, 1, 10_000) * _ROUNDS[unit]
    lines = _elapse(context, party, rounds, {})
    return {
        **done(context, "party.now", when=_when(context, load_party(context, party).moment)),
        "lines": lines,
    }


@operation
def set_date(context: Context, party: Id, year: Typed, month: Typed, day: Typed, hour: Typed) -> Done:
    """Only the calendar changes."""
    in_year = number_in("year", year, 1, calendar.MAX_YEAR)
    in_month = number_in("month", month, 1, len(calendar.MONTHS))
    on_day = number_in("day", day, 1, calendar.days_in(in_year, in_month))
    moment = calendar.Date(in_year, in_month, on_day, number_in("hour", hour, 0, 23)).moment
    put_party(context, party, load_party(context, party)._replace(moment=moment))
    return done(context, "party.now", when=_when(context, moment))


def _elapse(context: Context, party_id: str, rounds: int, sleepers: dict[str, Character]) -> list[str]:
    """`sleepers` have had their time already."""
    party, lines = load_party(context, party_id), []
    if party.moment + rounds > calendar.LAST_MOMENT:
        raise Refusal("party.end_of_time", year=calendar.MAX_YEAR)
    for before in found(context, [*party.ids, *sleepers]):
        after = sleepers.get(before.id) or before.after(rounds, Chance(context.entropy, before.id))
        people.put(context, after, Line("rest") if after.purse != before.purse else None)
        lines += _changes(context, before, after)
    put_party(context, party_id, party._replace(moment=party.moment + rounds))

    def turn_back(later: Context) -> None:
        now = load_party(later, party_id)
        put_party(later, party_id, now._replace(moment=max(0, now.moment - rounds)))

    context.reversals.setdefault(PARTY.key(party_id), []).append(turn_back)
    return lines


def _changes(context: Context, before: Character, after: Character) -> list[str]:
    words, left = wording(context), {effect.name for effect in after.effects}
    ended = dict.fromkeys(words.effect(*one.name) for one in before.effects if one.name not in left)
    parts = [words.say("party.life_change", before=before.life, after=after.life)] * (
        before.life != after.life
    )
    parts += [words.say("party.died")] * (after.is_dead and not before.is_dead)
    parts += [words.say("party.effects_ended", names=", ".join(ended))] if ended else []
    return [f"{words.name_of(after)}: {'; '.join(parts)}."] if parts else []
