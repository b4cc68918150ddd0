"""Aktualizuj: which of the people in view it rests on, and what becomes of each."""

from collections.abc import Container, Iterator, Mapping

from karczma.app import people
from karczma.app.context import Context, Job
from karczma.app.npc.groups import new_ids
from karczma.app.npc.laying_out import (
    Made,
    agreed,
    ids_worked_on,
    lay_out,
    make_characters,
    surviving,
)
from karczma.app.npc.output import load_output
from karczma.app.npc.records import KEPT, Form
from karczma.app.npc.shown import THE_OUTPUT, load_group, members_of
from karczma.app.npc.views import group_on_show, page_view
from karczma.characters.character import Character, roll_dice
from karczma.characters.figures.plan import ONCE, RACE, Throw
from karczma.characters.generation.orders import Order
from karczma.characters.generation.rolling import KeptRolls, Updated
from karczma.characters.generation.updating import update_character
from karczma.dice.chance import Chance
from karczma.errors import Refusal


def update(context: Context, form: Form, order: Order, seed: str, kept: KeptRolls) -> Job[Made]:
    """In the output the updated ones are new people, so that whoever was saved to a group stays as they were."""
    if group_id := group_on_show(context):
        return (yield from _update_group(context, group_id, order, seed))
    shown, worked_on = members_of(context, THE_OUTPUT), ids_worked_on(context, load_output(context))
    left_alone = [key for key, one in shown.items() if not _follows_the_form(one)]
    replaced = shown.keys() - surviving(load_output(context), form, left_alone).members
    everyone = _one_of_each(_candidates(shown, worked_on))
    sources = dict(list(everyone.items())[-order.copies :])
    dropped = replaced.intersection(everyone).difference(sources)
    if dropped and context.ask("npc.update_all", count=len(everyone), copies=len(sources)):
        sources = everyone
    updater = Updater(order, seed, kept, {key: one.as_stranger() for key, one in sources.items()})
    form = agreed(context, form, updater.size, {*sources, *dropped, *left_alone})
    characters = yield from make_characters(updater, new_ids(context))
    if people.find_all(context, sources) != sources:
        raise Refusal("record.changed_elsewhere")
    context.store.put(KEPT, updater.kept)
    edited = [one.id for one, origin in zip(characters, updater.origins, strict=True) if origin in worked_on]
    return lay_out(context, form, characters, carried=sources, edited=edited, left_alone=left_alone)


def _update_group(context: Context, group_id: str, order: Order, seed: str) -> Job[Made]:
    """Everyone stays the same person, and nobody comes or goes."""
    shown = members_of(context, group_id)
    sources = _candidates(shown, shown)
    if order.is_series:
        raise Refusal("npc.update_series_in_group")
    if not sources:
        raise Refusal("npc.nobody_to_update")
    updater = Updater(order._replace(copies=1), seed, KeptRolls(), sources)
    if not context.ask("npc.update_group", count=len(sources), name=load_group(context, group_id).name):
        return {"view": page_view(context), "first": "", "count": 0, "replacedEdited": 0, "leftAlone": 0}
    characters = yield from make_characters(updater, iter(sources))
    if people.find_all(context, sources) != sources:
        raise Refusal("record.changed_elsewhere")
    context.offer_undo()
    for character in characters:
        people.put(context, character)
    first, count = characters[0].id, len(characters)
    view = page_view(context)
    return {
        "view": view,
        "first": first,
        "count": count,
        "replacedEdited": 0,
        "leftAlone": len(shown) - count,
    }


def _follows_the_form(character: Character) -> bool:
    """A player's character, a monster and a printed stat block were not made by the form, and it leaves them be."""
    return not (character.profile or character.nature or character.printed)


def _candidates(shown: Mapping[str, Character], worked_on: Container[str]) -> dict[str, Character]:
    """One made by Ustawione is nobody in particular, until the user has worked on them."""
    return {
        key: one
        for key, one in shown.items()
        if _follows_the_form(one) and (one.weight is None or key in worked_on)
    }


def _one_of_each(shown: Mapping[str, Character]) -> dict[str, Character]:
    """A series that Aktualizuj has made shows one person at several levels. The last stands for them all."""
    alike: dict[object, list[str]] = {}
    for key, one in shown.items():
        alike.setdefault(_starting_self(one), []).append(key)
    series = (keys for keys in alike.values() if len({shown[key].build for key in keys}) == len(keys))
    earlier = {key for keys in series for key in keys[:-1]}
    return {key: one for key, one in shown.items() if key not in earlier}


def _starting_self(character: Character) -> object:
    dice = zip(character.build.plan.throws, character.rolls, strict=True)
    written = character.person, character.note, character.secret, character.overwritten, character.wounds
    return written, tuple(roll for throw, roll in dice if throw.span == ONCE)


class Updater:
    """Each of the `sources` is worked out again on their own dice. If the order has more copies, the rest are new.

    With no source, the first new one takes the starting dice of the last character that Losuj made.
    """

    def __init__(self, order: Order, seed: str, kept: KeptRolls, sources: Mapping[str, Character]) -> None:
        self._order, self._seed = order._replace(copies=max(order.copies, len(sources))), seed
        self.size, self.kept, self.sources = self._order.size(), kept, sources
        self._chance = Chance(seed, "npc", "update")
        # For each character made, the id of the member that it comes from.
        self.origins: list[str | None] = []

    def __iter__(self) -> Iterator[Character]:
        career = self._order._replace(copies=1)
        loaded = self._loaded_holders()
        for key, person in self.sources.items():
            for step, order in enumerate(_steps(career)):
                updated = update_character(person, order, self._chance)
                if not step:
                    person = updated = self._with_new_dice(updated, loaded)
                self.origins.append(key)
                yield updated
            if updated.weight is None:
                self._keep_dice(updated)
        for copy in range(len(self.sources), self._order.copies):
            seed = f"{self._seed}/{copy}" if copy else self._seed
            roller = Updated(career, seed, KeptRolls() if copy else self.kept)
            for character in roller:
                self.origins.append(None)
                yield character
            self.kept = roller.kept

    def _holder(self, throw: Throw) -> int:
        return self._order.requests[throw.holder].slot if throw.holder < RACE else throw.holder

    def _loaded_holders(self) -> set[int]:
        """Loading a race or a profession takes its dice out of those that are kept."""
        held = {key.partition("/")[0] for key in self.kept.rolls}
        return {holder for holder in range(RACE + 1) if str(holder) not in held} if held else set()

    def _with_new_dice(self, character: Character, holders: set[int]) -> Character:
        if character.weight is not None:
            return character
        locked = {throw for attribute in character.locked for throw in character.throws_of(attribute)}
        rolls = list(character.rolls)
        for at, throw in enumerate(character.build.plan.throws):
            if throw.span == ONCE and self._holder(throw) in holders and at not in locked:
                rolls[at] = roll_dice(self._chance, throw.die, 1)
        return character._replace(rolls=tuple(rolls))

    def _keep_dice(self, character: Character) -> None:
        pairs = zip(character.build.plan.throws, character.rolls, strict=True)
        rolls = {f"{self._holder(one)}/{one.key}": roll for one, roll in pairs if one.span == ONCE and roll}
        self.kept = self.kept._replace(rolls={**self.kept.rolls, **rolls})


def _steps(career: Order) -> Iterator[Order]:
    """An order for each level of a series."""
    for choices in career.level_choices():
        pairs = zip(career.requests, choices, strict=True)
        requests = tuple(
            request._replace(levels=range(levels[0], levels[-1] + 1)) for request, levels in pairs
        )
        yield career._replace(requests=requests, is_series=False)
