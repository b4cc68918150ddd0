"""Gaining one level (KG 63): its dice alone are rolled, and nothing else of the character changes."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from karczma.characters.book.experience import level_for, min_experience
from karczma.characters.book.spells import Spell, casters
from karczma.characters.cells import PREMIUM, SIDES, Cell, Die
from karczma.characters.character import Character, LevelTaken, proficiency_die, roll_dice
from karczma.characters.editing import MAX_LEARNED, figure_range, figure_values, unlearn
from karczma.characters.effects import ADVANCE, Effect
from karczma.characters.figures.growth import GROWING, growth_factor
from karczma.characters.figures.plan import BASES, COMMONERS_SLOW_GAINS, MAX_LEVEL, Build, contributions
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear.schooling import affordable, free_slots, proficiency_count
from karczma.characters.gear.training import Training
from karczma.characters.generation.outfitting import STYLE_CHOICES, WI, Outfitter
from karczma.characters.generation.styles import style_of
from karczma.characters.templates import ADVANCEMENT, ATTRIBUTES
from karczma.dice.chance import Chance
from karczma.errors import Refusal

MAX_PREMIUM_ROLL = 1000


class LevelDie(NamedTuple):
    # The figure that it adds to (`CH`, `BG`), or `base`, `mental`, `physical` or `proficiency`. A figure's
    # second die has a 2 after it.
    name: str
    die: Die


class LevelOffer(NamedTuple):
    level: int
    # What it gives without dice, by the names in ADVANCEMENT, before ŻYW and SF are multiplied.
    gains: Mapping[str, int]
    dice: Sequence[LevelDie]
    # The base that gains unless the player chooses the other. None if there is no such choice.
    base: str | None
    # To learn one of, if a new proficiency is due.
    groups: Sequence[str]
    # What the free proficiencies would buy in place of a group, and how many those are.
    trainings: Sequence[Training]
    slots: int
    # To learn one of, if a new circle opens.
    spells: Sequence[Spell]


class LevelChoices(NamedTuple):
    """What is left open is rolled or picked as for an NPC."""

    # Its place among the character's professions.
    career: int = 0
    base: str | None = None
    group: str | None = None
    # By name.
    spells: Sequence[str] = ()
    # Real dice, by the names in the offer.
    rolls: Mapping[str, int] = MappingProxyType({})
    # In place of a new group: a training, or nothing for now, so as to save up for one.
    training: Training | None = None
    saves_slot: bool = False


def levels_due(character: Character, career: int = 0) -> int:
    """How many its PD would buy."""
    careers = character.build.careers
    return max(0, level_for(character.experience or 0) - careers[career].level) if careers else 0


def level_offer(character: Character, career: int = 0) -> LevelOffer:
    build, raised = character.build, _raised(character.build, career)
    level, gains, dice = raised.careers[career].level, {}, []
    for name, cells in zip(ADVANCEMENT, _cells(build, career), strict=True):
        slow_gain = (
            build.is_commoner and name in COMMONERS_SLOW_GAINS and level > build.level and level % 2 == 0
        )
        gains[name] = sum(cell.constant for cell in cells) + slow_gain
        own = [cell.die for cell in cells if cell.die]
        dice += [LevelDie(name + "2" * place, die) for place, die in enumerate(own)]
    base = None
    if level > build.level:
        base = BASES[level % 2 == 0] if build.rules.by_the_book else None
        dice += [LevelDie(name, "k10") for name in (("base",) if base else BASES)]
    groups, trainings, slots = [], [], 0
    if build.learns_groups:
        is_due = proficiency_count(raised) > proficiency_count(build)
        slots = max(int(is_due), free_slots(character._replace(build=raised)))
    if slots:
        trainings = affordable(character._replace(build=raised), slots)
        known = [one.group for one in character.learned]
        groups = [
            group for group in style_of(build).further[-1] if group not in known and len(known) < MAX_LEARNED
        ]
    dice += [LevelDie("proficiency", proficiency_die(build))] if groups else []
    gains = {name: gain for name, gain in gains.items() if gain}
    return LevelOffer(
        level, gains, dice, base, groups, trainings, slots, _new_spells(character, raised, gains.get("WI", 0))
    )


def gain_level(character: Character, chance: Chance, choices: LevelChoices | None = None) -> Character:
    choices = choices or LevelChoices()
    offer = level_offer(character, choices.career)
    rolls = {one.name: _rolled(one, choices.rolls.get(one.name), chance) for one in offer.dice}
    gains = {
        name: offer.gains.get(name, 0) + rolls.get(name, 0) + rolls.get(f"{name}2", 0)
        for name in (*ADVANCEMENT, *BASES)
    }
    if offer.base:
        gains[choices.base if choices.base in BASES else offer.base] = rolls["base"]
    calculator = character.calculator()
    for at, name in enumerate(ATTRIBUTES):
        percent = 100 + sum(one.amount for one in calculator.modifiers_of(f"aw_{name}"))
        factor = (
            growth_factor(calculator.start_and_value(at)[1])
            if character.build.rules.by_the_book and at in GROWING
            else 1
        )
        gains[name] = gains[name] * max(0, percent) // 100 * factor
    profession = character.build.careers[choices.career].profession.name
    after = character._replace(
        build=_raised(character.build, choices.career),
        modifiers=_with_gains(character.modifiers, gains, profession),
    )
    if choices.training:
        if choices.training not in offer.trainings:
            raise Refusal("arms.training_not_offered")
        after = after._replace(training=(*after.training, choices.training))
    after = _with_typed_figures_moved(character, after)
    if character.experience is not None:
        after = after._replace(experience=max(character.experience, min_experience(offer.level)))
    if offer.groups and not (choices.training or choices.saves_slot):
        after = after._replace(
            learned=(*after.learned, Proficiency(_group(after, offer, choices, chance), rolls["proficiency"]))
        )
    if offer.spells:
        after = _with_new_spells(after, offer, choices, chance)
    taken = LevelTaken(
        choices.career,
        tuple(sorted(pair for pair in gains.items() if pair[1])),
        tuple(one.group for one in after.learned[len(character.learned) :]),
        tuple(one.name for one in after.spells[len(character.spells) :]),
        after.magic_points - character.magic_points,
        (after.experience or 0) - (character.experience or 0),
        after.training[len(character.training) :],
    )
    return after._replace(last_level=taken)


def lose_level(character: Character) -> Character:
    """Takes back what the latest level gave. All that has happened since stays."""
    taken, careers = character.last_level, list(character.build.careers)
    if taken is None or taken.career >= len(careers) or not careers[taken.career].gained:
        raise Refusal("players.no_level_to_take_back")
    own = careers[taken.career]
    careers[taken.career] = own._replace(level=own.level - 1, gained=own.gained - 1)
    losses = {name: -gain for name, gain in taken.gains}
    after = character._replace(
        build=character.build._replace(careers=tuple(careers)),
        modifiers=_with_gains(character.modifiers, losses, own.profession.name),
        training=tuple(one for one in character.training if one not in taken.training),
    )
    after = _with_typed_figures_moved(character, after)._replace(
        spells=tuple(one for one in after.spells if one.name not in taken.spells),
        magic_points=max(0, after.magic_points - taken.magic_points),
        experience=after.experience and max(0, after.experience - taken.experience),
        last_level=None,
    )
    for group in taken.groups:
        after = unlearn(after, group)
    return after


def _raised(build: Build, career: int) -> Build:
    if not 0 <= career < len(build.careers):
        raise Refusal("npc.no_profession_to_advance")
    careers, own = list(build.careers), build.careers[career]
    if own.level == MAX_LEVEL:
        raise Refusal("npc.level_too_high", limit=MAX_LEVEL)
    careers[career] = own._replace(level=own.level + 1, gained=own.gained + 1)
    return build._replace(careers=tuple(careers))


def _cells(build: Build, career: int) -> list[list[Cell]]:
    """At a level that the other profession has already, only what the two together give beyond that one."""
    own, others = build.careers[career], build.careers[:career] + build.careers[career + 1 :]
    if not others or others[0].level <= own.level:
        return [[cell] for cell in own.profession.advancement]
    pairs = zip(others[0].profession.advancement, own.profession.advancement, strict=True)
    return [
        [
            Cell(max(0, cell.constant - had.constant), cell.die)
            for place, cell in contributions(had, new)
            if place
        ]
        for had, new in pairs
    ]


def _rolled(wanted: LevelDie, typed: int | None, chance: Chance) -> int:
    if typed is None:
        return roll_dice(chance, wanted.die, 1)
    highest = MAX_PREMIUM_ROLL if wanted.die == PREMIUM else SIDES[wanted.die]
    if not 1 <= typed <= highest:
        raise Refusal("npc.figure_range", low=1, high=highest)
    return typed


def _with_gains(modifiers: Sequence[Effect], gains: Mapping[str, int], profession: str) -> tuple[Effect, ...]:
    """A profession's levels add up in one modifier a figure."""
    earlier = {
        one.target: one.amount for one in modifiers if (one.source, one.label) == (ADVANCE, profession)
    }
    others = [one for one in modifiers if (one.source, one.label) != (ADVANCE, profession)]
    totals = {name: earlier.get(name, 0) + gain for name, gain in gains.items()}
    return *others, *(Effect(name, amount, ADVANCE, profession) for name, amount in totals.items() if amount)


def _with_typed_figures_moved(before: Character, after: Character) -> Character:
    """A figure from a paper sheet grows by as much as a worked-out one would, attributes first."""
    if not before.overwritten:
        return after
    typed, order = dict(before.overwritten), list(figure_values(before))

    def worked_out(character: Character, figures: Mapping[str, int], name: str) -> int:
        others = tuple(pair for pair in figures.items() if pair[0] != name)
        return figure_values(character._replace(overwritten=others, effects=())).get(name, 0)

    moved = dict(typed)
    for name in [name for name in order if name in typed]:
        low, high = figure_range(name)
        gain = worked_out(after, moved, name) - worked_out(before, typed, name)
        moved[name] = max(low, min(high, typed[name] + gain))
    return after._replace(overwritten=tuple(moved.items()))


def _group(character: Character, offer: LevelOffer, choices: LevelChoices, chance: Chance) -> str:
    if choices.group:
        if choices.group in [one.group for one in character.learned]:
            raise Refusal("npc.group_known")
        return choices.group
    tiers = ([one for one in tier if one in offer.groups] for tier in style_of(character.build).further)
    return chance.pick(next(filter(None, tiers)))


def _new_spells(character: Character, raised: Build, faith_gain: int) -> list[Spell]:
    faith = character._replace(effects=()).attribute(WI)
    reached = {caster.profession: caster.circle for caster in casters(character.build, faith)}
    opened = [
        caster.circles[reached.get(caster.profession, 0) :] for caster in casters(raised, faith + faith_gain)
    ]
    return [
        spell for circles in opened for circle in circles for spell in circle if spell not in character.spells
    ]


def _with_new_spells(
    character: Character, offer: LevelOffer, choices: LevelChoices, chance: Chance
) -> Character:
    """One that has only now become a caster starts as any does, with k5 spells and 2k10 PM."""
    offered = {spell.name: spell for spell in offer.spells}
    if unknown := [name for name in choices.spells if name not in offered]:
        raise Refusal("npc.spell_not_offered", name=unknown[0][:60])
    chosen = [offered[name] for name in dict.fromkeys(choices.spells)]
    picked, points = Outfitter(character, chance, [0.0] * STYLE_CHOICES).magic([*character.spells, *chosen])
    new = [spell for spell in picked if spell in offer.spells]
    is_first = not character.spells and not character.magic_points
    return character._replace(
        spells=(*character.spells, *new), magic_points=points if is_first else character.magic_points
    )
