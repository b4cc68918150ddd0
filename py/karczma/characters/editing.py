"""What the game master may write over: any figure, and the list of proficiencies."""

from collections.abc import Mapping

from karczma.characters.cells import SIDES
from karczma.characters.character import Character, Person, proficiency_die, roll_dice
from karczma.characters.figures.combat import RANGED, combat_of, ranged_of
from karczma.characters.figures.parts import total
from karczma.characters.figures.plan import Build
from karczma.characters.figures.stats import RESISTANCE_FIGURES, Proficiency, line_figure
from karczma.characters.gear import combat
from karczma.characters.templates import ATTRIBUTES
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.typed_numbers import whole_number

MAX_FIGURE = 99_999
MAX_ATTACKS = 20
MAX_DELAY = 100
MAX_LEARNED = 60
RANGED_FIGURES = tuple(RANGED + name for name in combat.FIGURES[: combat.FIGURES.index("dexterity")])


def figure_values(character: Character) -> dict[str, int]:
    """Every figure that it has, by name: `SF`, `Odp3`, `BG1`, `to_hit`, `damage.tn`, `ranged.to_hit`."""
    attributes, resistances, proficiencies = character.figures()
    values = dict(zip((*ATTRIBUTES, *RESISTANCE_FIGURES), attributes + resistances, strict=True))
    values |= {line_figure(place): value for place, value in enumerate(proficiencies)}
    for prefix, line in (("", combat_of(character)), (RANGED, ranged_of(character))):
        sums = line.sums.items() if line else ()
        values |= {
            prefix + name: total(parts)
            for name, parts in sums
            if not prefix or prefix + name in RANGED_FIGURES
        }
    return values


def figure_names(character: Character) -> tuple[str, ...]:
    """All that can be typed in, such as a type of damage that its weapon lacks."""
    lines = map(line_figure, range(len(character.weapon_names())))
    return *ATTRIBUTES, *RESISTANCE_FIGURES, *lines, *combat.FIGURES, *RANGED_FIGURES


def figure_range(figure: str) -> tuple[int, int]:
    ranges = {
        "ŻYW": (1, MAX_FIGURE),
        "delay": (1, MAX_DELAY),
        "attacks": (1, MAX_ATTACKS),
        "far": (-999, MAX_FIGURE),
        "near": (-999, MAX_FIGURE),
    }
    return ranges.get(figure.removeprefix(RANGED), (0, MAX_FIGURE))


def overwrite(character: Character, figure: str, value: int | None) -> Character:
    """What derives from the figure follows it. None gives the worked-out figure back."""
    if figure not in figure_names(character):
        raise Refusal("npc.no_such_figure")
    typed = {name: own for name, own in character.overwritten if name != figure}
    if value is not None:
        low, high = figure_range(figure)
        if not low <= value <= high:
            raise Refusal("npc.figure_range", low=low, high=high)
        typed[figure] = value
    return character._replace(overwritten=tuple(sorted(typed.items())))


def read_figure(figure: str, text: str) -> int | None:
    """A figure as it was typed. Blank is None."""
    low, high = figure_range(figure)
    if (number := whole_number(text, low, high)) is None and text.strip():
        raise Refusal("npc.figure_range", low=low, high=high)
    return number


def typed_character(name: str, figures: Mapping[str, int], build: Build | None = None) -> Character:
    """One from a paper sheet. Wherever a figure is not given, each die counts half its sides."""
    build = build or Build()
    rolls = tuple(SIDES[throw.die] // 2 * build.repeats[throw.span] for throw in build.plan.throws)
    character = Character(build, rolls, Person(name))
    for figure, value in figures.items():
        character = overwrite(character, figure, value)
    return character


def learn(character: Character, group: str, roll: int) -> Character:
    if group in [one.group for one in character.learned]:
        raise Refusal("npc.group_known")
    if len(character.learned) == MAX_LEARNED:
        raise Refusal("npc.too_many_groups", limit=MAX_LEARNED)
    return character._replace(learned=(*character.learned, Proficiency(group, roll)))


def unlearn(character: Character, group: str) -> Character:
    """What was typed over or struck out of the later lines moves up with them."""
    groups = [one.group for one in character.learned]
    if group not in groups:
        return character
    gone, count = len(character.build.plan.line_dice) + groups.index(group), len(character.weapon_names())
    moved = {line_figure(place): line_figure(place - 1) for place in range(gone + 1, count)}
    typed = [
        (moved.get(name, name), value) for name, value in character.overwritten if name != line_figure(gone)
    ]
    return character._replace(
        learned=tuple(one for one in character.learned if one.group != group),
        struck=frozenset(place - (place > gone) for place in character.struck - {gone}),
        overwritten=tuple(sorted(typed)),
    )


def learn_by_roll(character: Character, group: str, chance: Chance) -> Character:
    return learn(character, group, roll_dice(chance, proficiency_die(character.build), 1))


def rename_line(character: Character, place: int, name: str) -> Character:
    """A blank name gives one of the six lines its race's back. A learned group has no other name, so it changes."""
    if place < len(character.build.plan.line_dice):
        return character._replace(renamed=(*character.renamed[:place], name, *character.renamed[place + 1 :]))
    return tie_line(character, place, name) if name else character


def tie_line(character: Character, place: int, group: str) -> Character:
    """The line counts for that group of weapons from now on. A blank unties one of the six."""
    at = place - len(character.build.plan.line_dice)
    if at < 0:
        return character._replace(tied=(*character.tied[:place], group, *character.tied[place + 1 :]))
    learned = list(character.learned)
    if group and group != learned[at].group:
        if group in [one.group for one in learned]:
            raise Refusal("npc.group_known")
        learned[at] = learned[at]._replace(group=group)
    return character._replace(learned=tuple(learned))
