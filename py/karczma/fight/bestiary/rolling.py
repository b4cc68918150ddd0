"""Rolls a creature at a level: as a character, and then by what the bestiary says otherwise."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from karczma.characters import bundled
from karczma.characters.cells import PREMIUM, SIDES, Cell, Die
from karczma.characters.character import Character, roll_dice
from karczma.characters.effects import ADVANCE, Effect
from karczma.characters.figures.combat import proficiency_with, skin_of
from karczma.characters.figures.growth import GROWING, grown, growth_factor
from karczma.characters.figures.plan import ONCE, Build, Career, Rules
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear.items import Armour, Gear
from karczma.characters.generation.outfitting import MAX_WEIGHT, STYLE_CHOICES, Outfitter
from karczma.characters.nature import NaturalAttack, Nature
from karczma.characters.templates import ATTRIBUTES, MAX_NAME_LENGTH, WEAPONS, Profession, Race, WeaponLine
from karczma.dice.chance import Chance
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.arming import armed, unarmed
from karczma.fight.bestiary.entries import BODY, DRAGON, FIXED, PRINTED, UNDEAD, Creature, Entry, Template
from karczma.fight.bestiary.unrolled import SKIN, SOURCE, fixed, printed
from karczma.fight.fighters import RESISTANCES

USUAL_RACE = "czlowiek"
MAX_ATTRIBUTE = 100_000_000
_BY_THE_BOOK = Rules()
# A dragon's ŻYW and SF grow by these percentages a level: up to level 5, up to 10, and beyond.
_DRAGON_GROWTH = {"ŻYW": (40, 20, 10), "SF": (20, 10, 5)}


class Recipe(NamedTuple):
    entry: Entry
    # What a template is laid over: a creature, or a playable race by its id.
    living: Creature | str = USUAL_RACE
    # For whoever takes a profession, in place of the usual one.
    profession: Profession | None = None

    @property
    def takes_profession(self) -> bool:
        living = self.entry if isinstance(self.entry, Creature) else self.living
        return isinstance(living, str) or not living.growth


def usual_profession(living: Creature | str) -> str:
    return tables.usual_profession(living.profession if isinstance(living, Creature) else "")


def usual_levels(creature: Creature, chance: Chance) -> list[int]:
    """One for each creature of a usual encounter."""
    return [chance.pick(creature.levels or (0,)) for _ in range(chance.pick(creature.number or (1,)))]


class MonsterRoller:
    """With `weight`, the dice are set at that many of 100 rather than rolled."""

    def __init__(self, seed: str, weight: int | None = None, rules: Rules = _BY_THE_BOOK) -> None:
        self._seed, self._weight, self._rules = seed, weight, rules
        shared = Chance(seed, "monsters")
        self._uniform = [shared.fraction() for _ in range(STYLE_CHOICES)]

    def roll(self, recipe: Recipe, level: int, number: int = 0) -> Character:
        """The same `number` is the same individual at any level.

        >>> wolf = MonsterRoller("any", weight=50).roll(Recipe(tables.entry("Wilk leśny")), 2)
        >>> wolf.figures().attributes[:4]
        [105, 115, 95, 101]
        """
        streams = (Chance(self._seed, "monsters", number, name) for name in ("start", "levels", "gear"))
        self._start, self._levels, self._gear = streams
        entry, living, profession = recipe
        if isinstance(entry, Creature):
            return self._creature(entry, profession, level)
        lived = 0 if entry.kind == UNDEAD else level
        if isinstance(living, Creature):
            return self._laid_over(entry, self._creature(living, profession, lived), living, level)
        career = Career(profession or bundled.profession(usual_profession(living)), lived)
        person = self._rolled(bundled.race(living, bundled.SEXES[0]), career)
        return self._laid_over(entry, self._outfitted(person), living, level)

    def _die(self, die: Die, count: int = 1, span: int = ONCE) -> int:
        if self._weight is None:
            return roll_dice(self._start if span == ONCE else self._levels, die, count)
        return SIDES[die] * self._weight // MAX_WEIGHT * count

    def _rolled(self, race: Race, career: Career) -> Character:
        build = Build(race, (career,), self._rules)
        rolls = tuple(
            self._die(throw.die, build.repeats[throw.span], throw.span) for throw in build.plan.throws
        )
        return Character(build, rolls, weight=self._weight)

    def _outfitted(self, character: Character) -> Character:
        return Outfitter(character, self._gear, self._uniform, self._weight).untrained()

    def _creature(self, creature: Creature, profession: Profession | None, level: int) -> Character:
        if creature.growth in (FIXED, PRINTED):
            return (fixed if creature.growth == FIXED else printed)(creature, level, self._rules)
        attributes = (*creature.attributes, *[0] * (len(ATTRIBUTES) - len(BODY)))
        weapons = [WeaponLine(one.group, Cell(one.bonus)) for one in creature.weapons if not one.only]
        race = Race(creature.name, _cells(attributes), _cells(creature.resistances), tuple(weapons))
        is_dragon = creature.growth == DRAGON
        if creature.growth:
            monster = self._beast(
                self._rolled(race, Career(tables.growth(creature.growth), level)), is_dragon
            )
        else:
            monster = self._rolled(
                race, Career(profession or bundled.profession(usual_profession(creature)), level)
            )
            monster = self._outfitted(monster)
        if is_dragon:
            monster = _grown_dragon(monster)
        elif creature.magical:
            start, gain = _start(monster, "ŻYW"), monster.build.careers[0].profession.advancement[0].constant
            monster = _reaching(monster, "ŻYW", grown(start, 2 * gain, level))
        monster = _modified(monster, "BG", creature.weapons_bonus, creature.name)
        monster = monster._replace(skin=_skin(creature, level))
        if not creature.growth:
            monster = armed(monster, creature, self._gear)
        antimagic = min(100, creature.antimagic + level * is_dragon)
        nature = Nature(creature.like, "", creature.attacks, antimagic=antimagic)
        return self._with_attacks(monster, creature.attacks)._replace(nature=nature)

    def _beast(self, beast: Character, is_dragon: bool) -> Character:
        """It has no faith and none of the six weapons, and only a dragon has a full die of wits."""
        dice = {
            "WI": 0,
            **({"ZW": 0} if is_dragon else {name: self._die("k10") for name in ("INT", "MD", "UM")}),
        }
        beast = _with_standard_dice(beast, dice)._replace(struck=frozenset(range(WEAPONS)))
        return _modified(beast, "ZW", self._die(PREMIUM, 2), DRAGON) if is_dragon else beast

    def _with_attacks(
        self, monster: Character, attacks: tuple[NaturalAttack, ...], least: int = 0
    ) -> Character:
        """Each is a proficiency. The first is in hand, unless the monster holds a weapon."""
        for weapon, bonus, *_ in attacks:
            learned = (*monster.learned, Proficiency(weapon.group, max(least, self._die("k100"))))
            monster = _modified(monster._replace(learned=learned), f"BG:{weapon.group}", bonus, weapon.name)
        if monster.gear.weapon or not attacks:
            return monster
        return unarmed(monster, attacks)

    def _laid_over(
        self, template: Template, living: Character, kind: Creature | str, level: int
    ) -> Character:
        is_undead, alive = template.kind == UNDEAD, living.build.race or Race()
        name = template.name if kind == USUAL_RACE else f"{template.name} ({alive.name})"[:MAX_NAME_LENGTH]
        race = Race(name, resistances=alive.resistances)
        monster = self._rolled(race, Career(Profession(template.kind.capitalize()), level))
        monster = _with_standard_dice(monster, dict.fromkeys(ATTRIBUTES[1:], 0))
        figures = living._replace(gear=Gear()).figures()
        for attribute, value, times in zip(BODY, figures.attributes, template.multipliers, strict=False):
            monster = _modified(
                monster, attribute, max(attribute == "ŻYW", int(value * times)), template.name
            )
        monster = monster._replace(struck=frozenset(range(WEAPONS)), skin=_scaled(skin_of(living), template))
        if is_undead:
            monster, least = _risen(monster, template, level), 0
        else:
            calculator = living.calculator()
            least = min(100, calculator.total(calculator.plan.minimum))
            monster = _modified(monster, "BG", calculator.total(calculator.plan.training), alive.name)
            pairs = zip(RESISTANCES, figures.resistances, monster.figures().resistances, strict=True)
            for figure, had, has in pairs:
                monster = _modified(monster, figure, had - has, alive.name)
        for figure, bonus in zip(RESISTANCES, template.resistances, strict=True):
            monster = _modified(monster, figure, bonus, template.name)
        monster = self._with_attacks(monster, template.attacks, least)
        weapon, spare = living.gear.weapon, ""
        if is_undead and template.skill is not None and weapon and weapon.rarity:
            monster = monster._replace(learned=(*monster.learned, Proficiency(weapon.group, 1)))
            skill = int((proficiency_with(living, weapon) + _undead_gain("BG") * level) * template.skill)
            change = skill - proficiency_with(monster, weapon)
            monster, spare = _modified(monster, f"BG:{weapon.group}", change, template.name), weapon.name
        nature = Nature(
            *(
                kind.like if isinstance(kind, Creature) else "",
                template.like,
                template.attacks,
                template.takes,
            ),
            unliving=is_undead,
            harmed_by=template.harmed_by,
            antimagic=template.antimagic,
            spare_weapon=spare,
        )
        return monster._replace(nature=nature)


def _cells(numbers: Sequence[int]) -> tuple[Cell, ...]:
    return tuple(Cell(number) for number in numbers)


def _start(monster: Character, attribute: str) -> int:
    return monster.calculator().start_and_value(ATTRIBUTES.index(attribute))[0]


def _modified(monster: Character, target: str, amount: int, label: str, source: str = SOURCE) -> Character:
    added = [Effect(target, min(amount, MAX_ATTRIBUTE), source, label)] if amount else []
    return monster._replace(modifiers=(*monster.modifiers, *added))


def _reaching(monster: Character, attribute: str, value: int) -> Character:
    """By its levels, so that its resistances stay those of level 0."""
    return _modified(monster, attribute, value - monster.attribute(ATTRIBUTES.index(attribute)), "", ADVANCE)


def _with_standard_dice(monster: Character, dice: dict[str, int]) -> Character:
    rolls = list(monster.rolls)
    for attribute, roll in dice.items():
        for term in monster.build.plan.starts[ATTRIBUTES.index(attribute)]:
            if term.source == "standard" and term.throw is not None:
                rolls[term.throw] = roll
    return monster._replace(rolls=tuple(rolls))


def _grown_dragon(dragon: Character) -> Character:
    level = dragon.build.level
    for attribute, percents in _DRAGON_GROWTH.items():
        value = _start(dragon, attribute)
        for gained in range(level):
            value += value * percents[min(2, gained // 5)] // 100
        dragon = _reaching(dragon, attribute, value)
    return dragon


def _skin(creature: Creature, level: int) -> Armour | None:
    defence, *hardening = (5, 5, 10, 15) if creature.growth == DRAGON else (0, 0, 0, 0)
    gains = (creature.absorb_per_level + more for more in hardening)
    absorb = tuple(start + gain * level for start, gain in zip(creature.absorb, gains, strict=True))
    skin = Armour(SKIN, defence=creature.skin_defence + defence * level, absorb=absorb)
    if creature.growth == DRAGON:
        stiffness = min(5, 1 + level // 4)
        return skin._replace(dexterity_divisor=stiffness, speed_divisor=stiffness)
    return skin if skin.defence or any(absorb) else None


def _scaled(skin: Armour | None, template: Template) -> Armour | None:
    if skin is None:
        return None
    absorb = tuple(int(amount * template.skin) for amount in skin.absorb)
    return skin._replace(defence=int(skin.defence * template.skin), absorb=absorb)


def _undead_gain(figure: str) -> int:
    return tables.growth(UNDEAD.capitalize()).advancement[(*ATTRIBUTES, "BG").index(figure)].constant


def _risen(monster: Character, template: Template, level: int) -> Character:
    """An undead's levels, in which its resistances gain 2 each in place of the dice."""
    unrolled = {terms[-1].throw for terms in monster.build.plan.bases}
    monster = monster._replace(
        rolls=tuple(0 if at in unrolled else roll for at, roll in enumerate(monster.rolls))
    )
    for attribute, times in zip(BODY, template.multipliers, strict=True):
        start, gain = _start(monster, attribute), _undead_gain(attribute) * times
        multiplies = ATTRIBUTES.index(attribute) in GROWING and monster.build.rules.by_the_book
        value = Fraction(start)
        for _ in range(level):
            value += gain * (growth_factor(int(value)) if multiplies else 1)
        monster = _reaching(monster, attribute, int(value))
    for base in ("mental", "physical"):
        monster = _modified(monster, base, 10 + 5 * template.rank + 2 * level, template.name)
    monster = _modified(monster, "BG", _undead_gain("BG") * level, "", ADVANCE)
    return _modified(monster, "defence", 10, template.name)
