"""Why this number: each figure as the parts that add up to it."""

from karczma.characters.cells import Die
from karczma.characters.character import Character, proficiency_die
from karczma.characters.figures.combat import (
    RANGED,
    combat_of,
    line_for,
    modifier_part,
    ranged_of,
    weapon_bonus,
)
from karczma.characters.figures.parts import Part, affected, overwritten, share, total
from karczma.characters.figures.plan import BASES, Terms
from karczma.characters.figures.stats import (
    BASE_SHARES,
    CURRENT_DIVISOR,
    CURRENT_SHARES,
    RESISTANCE_FIGURES,
    Calculator,
    line_figure,
)
from karczma.characters.templates import ATTRIBUTES, MENTAL_RESISTANCES
from karczma.errors import Refusal


def explain(character: Character, figure: str) -> list[Part]:
    """By a name that `editing.figure_values` gives."""
    if figure in ATTRIBUTES:
        return explain_attribute(character, ATTRIBUTES.index(figure))
    if figure in RESISTANCE_FIGURES:
        return explain_resistance(character, RESISTANCE_FIGURES.index(figure))
    lines = [line_figure(place) for place in range(len(character.weapon_names()))]
    if figure in lines:
        return explain_proficiency(character, lines.index(figure))
    return explain_combat(character, figure)


def explain_attribute(character: Character, index: int) -> list[Part]:
    calculator, name = character.calculator(), ATTRIBUTES[index]
    parts = _parts(calculator, calculator.plan.starts[index] + calculator.plan.gains[index])
    modifiers = _modifiers(calculator, name)
    if growth := character._replace(overwritten=()).calculator().start_and_value(index)[1] - total(
        parts + modifiers
    ):
        parts.append(Part("growth", name, growth))
    return _finished(calculator, parts + modifiers, name)


def explain_resistance(character: Character, index: int) -> list[Part]:
    calculator, rules = character.calculator(), character.build.rules
    plan, base, parts = calculator.plan, index >= MENTAL_RESISTANCES, []
    for attribute, divisor in BASE_SHARES[base]:
        start, _ = calculator.start_and_value(attribute)
        parts.append(
            Part("share", ATTRIBUTES[attribute], share(start, divisor, rules.round_up), None, divisor, start)
        )
    parts += _parts(calculator, plan.bases[base] + plan.resistances[index])
    if rules.by_the_book and index < len(CURRENT_SHARES):
        name, now = ATTRIBUTES[CURRENT_SHARES[index]], calculator.attribute(CURRENT_SHARES[index])
        parts.append(
            Part(
                "current_share", name, share(now, CURRENT_DIVISOR, rules.round_up), None, CURRENT_DIVISOR, now
            )
        )
    parts += _modifiers(calculator, BASES[base], RESISTANCE_FIGURES[index])
    return _finished(calculator, parts, RESISTANCE_FIGURES[index], "Odp")


def explain_proficiency(character: Character, index: int) -> list[Part]:
    calculator = character.calculator()
    plan, six = calculator.plan, len(calculator.plan.line_dice)
    if index < six:
        die, *rest = _parts(calculator, (plan.line_dice[index], *plan.line_bonuses[index], *plan.training))
        rest += _modifiers(calculator, "BG")
    else:
        group, roll = character.learned[index - six]
        die = Part("standard", "", roll, proficiency_die(character.build))
        rest = _parts(calculator, calculator.group_bonuses(group) + plan.training)
        rest += _modifiers(calculator, "BG", f"BG:{group}")
    minimum = calculator.total(plan.minimum)
    lift = [Part("minimum", "", minimum - die.value, basis=minimum)] if minimum > die.value else []
    return _finished(calculator, [die, *lift, *rest], line_figure(index), "BG")


def explain_combat(character: Character, figure: str) -> list[Part]:
    ranged, name = figure.startswith(RANGED), figure.removeprefix(RANGED)
    line = ranged_of(character) if ranged else combat_of(character)
    if line is None or name not in line.sums:
        raise Refusal("npc.no_such_figure")
    if name != "proficiency":
        return line.sums[name]
    whole, *typed = line.sums[name]
    weapon, race = character.gear.ranged if ranged else character.gear.weapon, character.build.race
    if not (found := line_for(character, weapon)):
        return [Part("untrained", "", whole.value), *typed]
    bonus = weapon_bonus(character, weapon)
    racial = [Part("race", race.name, bonus, basis=bonus)] if race and bonus else []
    return [*explain_proficiency(character, found[0]), *racial, *typed]


def _finished(calculator: Calculator, parts: list[Part], figure: str, *family: str) -> list[Part]:
    return affected(
        overwritten(parts, calculator.overwritten.get(figure)), calculator.effects, figure, *family
    )


def _modifiers(calculator: Calculator, *targets: str) -> list[Part]:
    return [modifier_part(modifier) for modifier in calculator.modifiers_of(*targets)]


def _parts(calculator: Calculator, terms: Terms) -> list[Part]:
    throws = calculator.plan.throws
    parts: dict[tuple[str, str, Die | None, int], Part] = {}
    for source, owner, span, constant, throw in terms:
        times = calculator.repeats[span]
        die, value = (
            (None, constant * times) if throw is None else (throws[throw].die, calculator.rolls[throw])
        )
        # The levels that a profession shares and those it has alone make one line if they give the same.
        if same := parts.get((source, owner, die, constant)):
            value, times = value + same.value, times + same.times
        if times:
            parts[source, owner, die, constant] = Part(source, owner, value, die, times, constant)
    return list(parts.values())
