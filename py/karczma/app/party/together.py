"""Awards and payments, for several people at once."""

from collections.abc import Sequence
from typing import Literal

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party.chronicle import add_entry
from karczma.app.party.fields import Typed, in_field, number_in
from karczma.app.party.records import Entry, Id, Title
from karczma.app.party.seating import Picked, load_party, picked
from karczma.app.party.words import Done, done
from karczma.app.wording import wording
from karczma.characters.advancement import levels_due
from karczma.characters.character import Character
from karczma.characters.ledger.accounts import Line
from karczma.characters.players.numbers import MAX_EXPERIENCE
from karczma.characters.players.rewards import with_experience
from karczma.characters.things.money import pooled_shares, read_money, shares
from karczma.errors import Refusal

Split = Literal["shared", "each"]


def has_level_due(character: Character) -> bool:
    return any(levels_due(character, place) for place in range(len(character.build.careers)))


def charged(context: Context, payer: Character, silver: int) -> Character:
    if silver > max(0, payer.purse):
        words = wording(context)
        raise Refusal(
            "party.too_poor",
            name=words.name_of(payer),
            purse=words.money(payer.purse),
            price=words.money(silver),
        )
    return payer._replace(purse=payer.purse - silver)


def pooled(context: Context, payers: Sequence[Character], silver: int) -> list[Character]:
    """Whoever has too little is helped out by the others."""
    purses = [max(0, one.purse) for one in payers]
    if silver > sum(purses):
        words = wording(context)
        raise Refusal("party.all_too_poor", purse=words.money(sum(purses)), price=words.money(silver))
    return [
        charged(context, one, part) for one, part in zip(payers, pooled_shares(silver, purses), strict=True)
    ]


def names_unless_all(context: Context, party_id: str, characters: Sequence[Character]) -> tuple[str, ...]:
    is_all = len(characters) > 1 and {one.id for one in characters} == set(load_party(context, party_id).ids)
    return () if is_all else tuple(wording(context).name_of(one) for one in characters)


@operation
def award(
    context: Context,
    party: Id,
    who: Picked,
    split: Split,
    experience: Typed = "",
    money: Typed = "",
    reason: Title = "",
) -> Done:
    """The journal has the totals."""
    words, heroes = wording(context), picked(context, who)
    points = number_in("experience", experience, 0, MAX_EXPERIENCE) if experience.strip() else 0
    with in_field("money"):
        silver = read_money(money) if money.strip() else 0
    if not points and not silver:
        raise Refusal("party.nothing_to_award", input="experience")
    points, silver = (amount * (len(heroes) if split == "each" else 1) for amount in (points, silver))
    risen = []
    for hero, gain, pay in zip(heroes, shares(points, len(heroes)), shares(silver, len(heroes)), strict=True):
        after = (with_experience(hero, str(gain)) if gain else hero)._replace(purse=hero.purse + pay)
        people.put(context, after, Line("award", reason.strip()))
        risen += [words.name_of(hero)] if has_level_due(after) and not has_level_due(hero) else []
    names, moment = names_unless_all(context, party, heroes), load_party(context, party).moment
    add_entry(context, party, Entry("", 0, moment, "award", reason.strip(), names, 0, points, silver))
    return done(context, "party.awarded_level" if risen else "party.awarded", names=", ".join(risen))


@operation
def pay(context: Context, party: Id, who: Picked, split: Split, money: Typed, reason: Title = "") -> Done:
    payers = picked(context, who)
    with in_field("money"):
        silver = read_money(money)
        if not silver:
            raise Refusal("party.money")
        after = (
            [charged(context, one, silver) for one in payers]
            if split == "each"
            else pooled(context, payers, silver)
        )
    for payer in after:
        people.put(context, payer, Line("payment", reason.strip()))
    total = silver * (len(payers) if split == "each" else 1)
    names, moment = names_unless_all(context, party, payers), load_party(context, party).moment
    add_entry(context, party, Entry("", 0, moment, "payment", reason.strip(), names, silver=total))
    return done(context, "party.paid", price=wording(context).money(total))
