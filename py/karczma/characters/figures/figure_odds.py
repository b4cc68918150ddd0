"""The exact odds of any figure, among all who share a character's build and gear. Importing this needs numpy."""

import numpy as np

from karczma.characters.cells import SIDES
from karczma.characters.character import Character, proficiency_die
from karczma.characters.figures.combat import RANGED, SF, SZ, ZR, combatant, line_for, weapon_bonus
from karczma.characters.figures.distributions import Values, added, combined, expression_of, mapped, odds_of
from karczma.characters.figures.odds import attribute_odds
from karczma.characters.figures.parts import share, total
from karczma.characters.figures.plan import Build, Terms
from karczma.characters.figures.stats import (
    BASE_SHARES,
    CURRENT_DIVISOR,
    CURRENT_SHARES,
    RESISTANCE_FIGURES,
    line_figure,
)
from karczma.characters.gear.combat import combat_line
from karczma.characters.templates import ATTRIBUTES, MENTAL_RESISTANCES
from karczma.dice.expression import Die, Expression, Group
from karczma.dice.odds import Distribution


def figure_odds(character: Character, figure: str) -> Distribution | None:
    """By the dice alone: what was typed in or modified is left out. None if no die bears on the figure."""
    plain = character._replace(modifiers=(), overwritten=())
    plain = plain.rebuilt(character.build.rolled_at_once(), character.dice_by_name())
    lines = [line_figure(place) for place in range(len(plain.weapon_names()))]
    odds: Distribution | None
    if figure in ATTRIBUTES:
        odds = attribute_odds(plain.build, ATTRIBUTES.index(figure))
    elif figure in RESISTANCE_FIGURES:
        odds = _resistance(plain.build, RESISTANCE_FIGURES.index(figure))
    elif figure in lines:
        odds = _proficiency(plain, lines.index(figure))
    else:
        odds = _combat(plain, figure.removeprefix(RANGED), figure.startswith(RANGED))
    return odds if odds and len(odds.chances) > 1 else None


def _sum(build: Build, terms: Terms) -> Distribution:
    return odds_of(expression_of(build.plan, terms, build.repeats))


def _resistance(build: Build, index: int) -> Distribution:
    plan, base, round_up = build.plan, index >= MENTAL_RESISTANCES, build.rules.round_up
    at_start = dict(BASE_SHARES[base])
    now = CURRENT_SHARES[index] if build.rules.by_the_book and index < len(CURRENT_SHARES) else None

    def shares(value: Values, divisor: int) -> Values:
        return -(-value // divisor) if round_up else value // divisor

    def of_attribute(attribute: int) -> Distribution:
        start, divisor = _sum(build, plan.starts[attribute]), at_start.get(attribute)
        if attribute != now:
            return mapped(start, lambda value: share(value, at_start[attribute], round_up))
        return combined(
            start,
            _sum(build, plan.gains[attribute]),
            lambda first, gain: (
                shares(first + gain, CURRENT_DIVISOR) + (shares(first, divisor) if divisor else 0)
            ),
        )

    attributes = sorted({*at_start, *([] if now is None else [now])})
    return added([_sum(build, plan.bases[base] + plan.resistances[index]), *map(of_attribute, attributes)])


def _proficiency(character: Character, place: int) -> Distribution:
    """Of one roll, whichever group it went to."""
    build, plan = character.build, character.build.plan
    six = len(plan.line_dice)
    if place < six:
        die, bonus = _sum(build, (plan.line_dice[place],)), plan.line_bonuses[place]
    else:
        die = odds_of(Expression((Group(Die(SIDES[proficiency_die(build)], False), 1),), 0))
        bonus = character.calculator().group_bonuses(character.learned[place - six].group)
    return added([combined(die, _sum(build, plan.minimum), np.maximum), _sum(build, bonus + plan.training)])


def _combat(character: Character, figure: str, ranged: bool) -> Distribution | None:
    """Each of the line's figures is a sum of what BG, SF, ZR and SZ give, each by itself."""
    who, build = combatant(character, ranged), character.build
    if (ranged and not who.weapon) or figure not in combat_line(who).sums:
        return None
    line, bonus = line_for(character, who.weapon), weapon_bonus(character, who.weapon)
    proficiency = _proficiency(character, line[0]) if line else _sum(build, build.plan.minimum)
    inputs = [attribute_odds(build, attribute) for attribute in (SF, ZR, SZ)]
    inputs.append(mapped(proficiency, lambda value: value + bonus if line else value))
    own = who.strength, who.dexterity, who.speed, who.proficiency

    def value_with(place: int, value: int) -> int:
        strength, dexterity, speed, skill = (value if at == place else one for at, one in enumerate(own))
        changed = who._replace(strength=strength, dexterity=dexterity, speed=speed, proficiency=skill)
        return total(combat_line(changed).sums[figure])

    def change_by(place: int) -> Distribution:
        odds = inputs[place]
        lowest, highest = value_with(place, odds.first), value_with(place, odds.last)
        return mapped(odds, lambda value: (lowest if lowest == highest else value_with(place, value)) - usual)

    usual = value_with(0, own[0])
    return mapped(added([change_by(place) for place in range(len(inputs))]), lambda change: usual + change)
