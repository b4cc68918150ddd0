"""A fight that comes from a file: its people get what it had done to them by then, and nothing that it did later."""

from karczma.app.context import Context
from karczma.app.fight.persons import change_effects, settle
from karczma.app.fight.records import Game, history
from karczma.app.npc.records import PERSON
from karczma.app.party.aftermath import follow_ending
from karczma.characters.effects import Effect
from karczma.fight.conditions import OWN_SOURCE, SOURCE, by_name, is_of_the_place
from karczma.fight.events import EffectChange
from karczma.fight.state import Totals

_Name = tuple[str, str]


def give_way(context: Context, ours: Game, loaded: Game) -> None:
    is_same = ours.fight.seed == loaded.fight.seed
    _swap_effects(context, ours, loaded, is_same=is_same)
    totals = {one.person: Totals() for one in ours.fight.participants if is_same}
    for person_id, total in (totals | {one.person: one.totals for one in loaded.fight.participants}).items():
        settle(context, loaded.fight.seed, person_id, total)
    if not loaded.fight.ended:
        follow_ending(context, loaded.fight)


def take_up_converted(context: Context, game: Game) -> None:
    conditions = dict(game.conditions)
    for one in game.fight.participants:
        change_effects(context, one.person, (), conditions.get(one.id, ()))
        settle(context, game.fight.seed, one.person, one.totals)


def _swap_effects(context: Context, ours: Game, loaded: Game, *, is_same: bool) -> None:
    """Of another fight, only the conditions of its place go. Of the same one, all that differs between the two."""
    had, has = (_effects_in(game, whole=is_same) for game in (ours, loaded))
    given = _given_since(context, ours, loaded.latest) if is_same else set()
    for person_id in had | has:
        old, new = had.get(person_id, {}), has.get(person_id, {})
        over = [
            name
            for name in old.keys() - new.keys()
            if name[0] in (SOURCE, OWN_SOURCE) or (person_id, name) in given
        ]
        back = [effect for name, effects in new.items() if effects != old.get(name) for effect in effects]
        # One whom the file has just changed came with their own effects, which are later than the fight's.
        change_effects(context, person_id, over, () if PERSON.key(person_id) in context.reversals else back)


def _effects_in(game: Game, *, whole: bool) -> dict[str, dict[_Name, tuple[Effect, ...]]]:
    """By person and name."""
    conditions = dict(game.conditions)
    return {
        one.person: by_name(effect for effect in conditions[one.id] if whole or is_of_the_place(effect))
        for one in game.fight.participants
        if one.id in conditions
    }


def _given_since(context: Context, game: Game, step_id: str) -> set[tuple[str, _Name]]:
    """A spell that was cast on another page meanwhile is not the fight's to take back."""
    persons, given = {one.id: one.person for one in game.fight.participants}, set()
    for each, step in history(context.store, game):
        if each == step_id:
            break
        changes = (event for event in step.events if isinstance(event, EffectChange) and event.begins)
        given |= {(persons.get(one.who, ""), effect.name) for one in changes for effect in one.effects}
    return given
