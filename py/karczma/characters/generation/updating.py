"""Aktualizuj for someone who is already on the table: the same person and starting dice, on the form as it now is."""

from collections.abc import Sequence

from karczma.characters import bundled
from karczma.characters.cells import SIDES
from karczma.characters.character import Character, Person, proficiency_die, roll_dice
from karczma.characters.editing import figure_names
from karczma.characters.effects import ADVANCE
from karczma.characters.figures.plan import ONCE, Build
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import ALL_SLOTS, Gear
from karczma.characters.generation.drilling import within_means
from karczma.characters.generation.orders import ANY, COMMONER, Option, Order
from karczma.characters.generation.outfitting import STYLE_CHOICES, Outfitter, with_wanted_gear
from karczma.characters.generation.people import describe_person, invent_name
from karczma.characters.generation.rolling import weighted_rolls
from karczma.characters.generation.traits import suitable_traits
from karczma.characters.templates import WEAPONS
from karczma.dice.chance import Chance


def update_character(character: Character, order: Order, chance: Chance) -> Character:
    """What the order leaves open stays as it is. The dice of levels are rolled again, unless they are locked."""
    return with_wanted_gear(on_build(character, *_settled(character, order, chance), chance), order.gear)


def on_build(character: Character, build: Build, sex: str, chance: Chance) -> Character:
    updated = character._replace(
        build=build,
        rolls=_rolls(character, build, chance)
        if character.weight is None
        else weighted_rolls(build, character.weight),
        person=_person(character, build, sex, chance),
        modifiers=tuple(one for one in character.modifiers if one.source != ADVANCE),
        last_level=None,
    )
    updated = _outfitted(character, _with_fitting_look(updated, chance), chance)
    figures, lines = figure_names(updated), len(updated.weapon_names())
    return updated._replace(
        struck=frozenset(place for place in updated.struck if place < lines),
        overwritten=tuple(pair for pair in updated.overwritten if pair[0] in figures),
    )


def _settled(character: Character, order: Order, chance: Chance) -> tuple[Build, str]:
    race, careers, _ = character.build
    had: dict[str, object] = {"race": race.origin if race else "", "sex": character.person.sex}
    for request, career in zip(order.requests, careers, strict=False):
        had |= {f"profession{request.slot}": career.profession.origin, f"level{request.slot}": career.level}

    def choose(name: str, options: Sequence[Option]) -> Option:
        same = [option for option in options if option == had.get(name)]
        return same[0] if same else chance.pick(options)

    # A level past the race's limit is noted on the card, and is no reason to become someone else.
    requests = list(order.requests)
    for at, (request, career) in enumerate(zip(order.requests, careers, strict=False)):
        key, is_trade = career.profession.origin, career.profession.is_trade
        if request.profession == (COMMONER if is_trade else ANY) and bundled.has_profession(key):
            requests[at] = request._replace(profession=bundled.profession(key))
    keeps_race = order.race == ANY and race is not None and race.origin in bundled.race_names()
    pinned = order._replace(race=str(had["race"]) if keeps_race else order.race, requests=tuple(requests))
    return pinned.settle_by([request.levels for request in requests], choose)


def _rolls(character: Character, build: Build, chance: Chance) -> tuple[int, ...]:
    old, repeats = character.build, build.repeats
    pairs = enumerate(zip(old.plan.throws, character.rolls, strict=True))
    locked = {throw for attribute in character.locked for throw in character.throws_of(attribute)}
    kept = {
        (throw.name, throw.die): (roll, old.repeats[throw.span])
        for at, (throw, roll) in pairs
        if throw.span == ONCE or at in locked
    }
    if old.learns_groups and not old.is_commoner:
        kept |= {
            (f"sw{place}", "k100"): (one.roll, 1) for place, one in enumerate(character.learned[:WEAPONS])
        }
    rolls = []
    for throw in build.plan.throws:
        roll, count = kept.get((throw.name, throw.die), (0, 0))
        if count > repeats[throw.span]:
            roll, count = roll * repeats[throw.span] // count, repeats[throw.span]
        rolls.append(roll + roll_dice(chance, throw.die, repeats[throw.span] - count))
    return tuple(rolls)


def _person(character: Character, build: Build, sex: str, chance: Chance) -> Person:
    """Another race or sex keeps the name, and gets a body of its own."""
    old, race_id = character.person, build.kin
    if not sex or (old.sex, character.build.race and character.build.kin) == (sex, race_id):
        return old if sex or build.race == character.build.race else Person(old.name)
    name = old.name or invent_name(race_id, sex, [chance.fraction() for _ in range(3)])
    return describe_person(race_id, sex, name, chance.fraction(), chance.fraction())


def _with_fitting_look(character: Character, chance: Chance) -> Character:
    looks = suitable_traits("look", character.build.kin, character.person.sex, character.build.rules.book)
    is_unfitting = character.look and isinstance(character.look, int) and character.look not in looks
    return character._replace(look=chance.pick(looks)) if is_unfitting else character


def _outfitted(old: Character, new: Character, chance: Chance) -> Character:
    """Gear, groups and spells stay with the professions that they were chosen for."""
    build = new.build
    if not build.careers:
        return new._replace(training=(), learned=() if old.build.learns_groups else new.learned)
    professions = [[career.profession.name for career in one.build.careers] for one in (old, new)]
    same_calling = professions[0] == professions[1] and old.build.learns_groups == build.learns_groups
    new = within_means(new) if same_calling else new._replace(training=())
    outfitter = Outfitter(
        new._replace(learned=()), chance, [chance.fraction() for _ in range(STYLE_CHOICES)], new.weight
    )
    if same_calling:
        learned = outfitter.proficiencies(old.learned) if build.learns_groups else old.learned
    else:
        learned = _on_old_dice(outfitter.proficiencies(), old, build) if build.learns_groups else ()
    spells, points = outfitter.magic(old.spells)
    races = [one.build.race and one.build.race.name for one in (old, new)]
    keeps_gear = professions[0] == professions[1] and races[0] == races[1] and any(old.gear)
    return new._replace(
        learned=learned,
        gear=old.gear if keeps_gear else _with_own_items(outfitter.gear(learned), old.gear, old.build),
        spells=spells,
        magic_points=old.magic_points if old.magic_points and (spells or same_calling) else points,
        struck=new.struck
        if old.build.learns_groups == build.learns_groups and (same_calling or not learned)
        else frozenset(),
    )


def _with_own_items(gear: Gear, old: Gear, build: Build) -> Gear:
    """What the user has made or changed is in no catalogue, and could not be had again."""
    for slot, item in zip(ALL_SLOTS, old, strict=True):
        if item and item not in catalogue.items("weapon" if slot == "second" else slot, build.rules.book):
            gear = gear.with_item(slot, item)
    return gear


def _on_old_dice(learned: Sequence[Proficiency], old: Character, build: Build) -> tuple[Proficiency, ...]:
    """The best of the old rolls goes where the best of the new ones was, and so on."""
    dice = old.dice_by_name()
    rolls = [dice[name] for place in range(WEAPONS) if (name := f"sw{place}") in dice] + [
        one.roll for one in old.learned
    ]
    rolls = [roll for roll in rolls if roll <= SIDES[proficiency_die(build)]][: len(learned)]
    rolls = sorted(rolls + [one.roll for one in learned[len(rolls) :]])
    ranks = sorted(range(len(learned)), key=lambda place: learned[place].roll)
    return tuple(one._replace(roll=rolls[ranks.index(place)]) for place, one in enumerate(learned))
