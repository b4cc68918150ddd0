"""Keeping a caster up: PM, and spells that are found, bought, learned and forgotten. Each can be undone."""

from typing import Annotated, Literal

from karczma.app import people
from karczma.app.context import Context, Report, ReportView, operation
from karczma.app.fight.inputs import percentile
from karczma.app.magic.book import Key, Percent, spell_of
from karczma.app.people import PersonId
from karczma.app.wording import wording
from karczma.characters.book.spells import MAX_CIRCLE, Spell
from karczma.characters.character import Character
from karczma.characters.ledger.accounts import Line
from karczma.characters.magic import learning
from karczma.characters.magic.table import book_spell
from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount
from karczma.errors import Refusal
from karczma.shapes import Between, Limit


def _done(
    context: Context, after: Character, key: str, line: Line | None = None, **values: str | int
) -> ReportView:
    people.put(context, after, line)
    context.offer_undo()
    return Report(key, values).view()


def _name(context: Context, spell: Spell) -> str:
    return wording(context).name(spell.name)


@operation
def points(
    context: Context,
    person: PersonId,
    how: Literal["gain", "lose", "buy", "sell"],
    amount: Annotated[str, Limit(100)],
    percent: Percent = 100,
) -> ReportView:
    """The amount may be dice, as a treasure's is."""
    character, count = people.load(context, person), roll_amount(amount, Chance(context.entropy)).total
    if count <= 0:
        raise Refusal("magic.no_amount")
    change = count if how in ("gain", "buy") else -count
    if how in ("gain", "lose"):
        return _done(context, learning.with_points(character, change), f"magic.done.{how}", count=count)
    line = Line("purchase" if how == "buy" else "sale", f"{count} PM")
    return _done(
        context, learning.trade_points(character, change, percent), f"magic.done.{how}", line, count=count
    )


@operation
def acquire(
    context: Context,
    person: PersonId,
    spell: Key,
    how: Literal["learn", "find", "buy"],
    percent: Percent = 100,
) -> ReportView:
    character, found = people.load(context, person), book_spell(spell)
    name = _name(context, found)
    if how == "buy":
        after = learning.buy(character, found, percent)
        return _done(context, after, "magic.done.bought", Line("purchase", found.name), name=name)
    after = learning.learn(character, found) if how == "learn" else learning.find(character, found)
    return _done(context, after, f"magic.done.{how}", name=name)


@operation
def buy_unseen(
    context: Context, person: PersonId, circle: Annotated[int, Between(1, MAX_CIRCLE)], percent: Percent = 100
) -> ReportView:
    character = people.load(context, person)
    after, spell = learning.buy_unseen(character, circle, Chance(context.entropy), percent)
    key = "magic.done.bought_again" if after.formulas == character.formulas else "magic.done.bought"
    return _done(context, after, key, Line("purchase", spell.name), name=_name(context, spell))


@operation
def study(context: Context, person: PersonId, spell: Key, die: Annotated[str, Limit(20)] = "") -> ReportView:
    """`die` is a real k100, if one was rolled."""
    roll = percentile(die) if die.strip() else Chance(context.entropy).die(100)
    after, needed, days, learned = learning.study(people.load(context, person), spell, roll)
    key = "magic.done.studied" if learned else "magic.done.not_understood"
    return _done(
        context, after, key, name=_name(context, book_spell(spell)), roll=roll, needed=needed, count=days
    )


@operation
def forget(context: Context, person: PersonId, spell: Key) -> ReportView:
    character = people.load(context, person)
    name = _name(context, spell_of(character, spell))
    return _done(context, learning.forget(character, spell), "magic.done.forgot", name=name)
