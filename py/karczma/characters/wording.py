"""A character in words, for cards and exports. The messages are handed in: the rules hold no prose."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from karczma.characters.book import professions
from karczma.characters.book.spells import Spell
from karczma.characters.cells import PREMIUM
from karczma.characters.character import Character
from karczma.characters.figures.parts import Part
from karczma.characters.figures.plan import UNAVAILABLE
from karczma.characters.gear.combat import BARE_HANDS
from karczma.characters.gear.fitting import Problem, gear_problems
from karczma.characters.gear.items import SILVER_IN_GOLD, Item, Metal, Weapon
from karczma.characters.gear.smithing import Enchantment, enchantment_of
from karczma.characters.gear.training import Training, highest
from karczma.characters.generation.presets import ROLES
from karczma.characters.generation.traits import TraitKind, trait_words
from karczma.characters.names import english
from karczma.characters.skills.table import known_skills
from karczma.characters.templates import Template

# Looks a message up in the user's language.
Messages: TypeAlias = Callable[[str, Mapping[str, str | int]], str]

_QUARTERS = ("", "¼", "½", "¾")


class Wording:
    """With `translates`, English also gets the bundled names in English. A user's own stay as they are."""

    def __init__(self, language: str, say: Messages, translates: bool = True) -> None:
        self.language = language
        self._say = say
        self._translates = translates and language == "en"
        self._plain: dict[str, str] = {}

    def say(self, key: str, **values: str | int) -> str:
        if values:
            return self._say(key, values)
        if key not in self._plain:
            self._plain[key] = self._say(key, {})
        return self._plain[key]

    def name(self, name: str) -> str:
        return english(name) if self._translates else name

    def money(self, silver: int) -> str:
        gold, rest = divmod(abs(silver), SILVER_IN_GOLD)
        parts = [self.say("players.gold", amount=gold)] if gold or not rest else []
        parts += [self.say("players.silver", amount=rest)] if rest else []
        return "−" * (silver < 0) + " ".join(parts)

    def by_type(self, amounts: Iterable[tuple[str, int]], between: str = " / ") -> str:
        """Damage, or what armour absorbs: `80 kl / 120 tn`."""
        return between.join(f"{amount}\u00a0{self.say(f'npc.text.{kind}')}" for kind, amount in amounts)

    def template(self, template: Template) -> str:
        return self.name(template.name) if template.origin else template.name

    def race(self, character: Character) -> str:
        """A monster's is its creature, or `Zombie (Warg)`."""
        race = character.build.race
        if not (race and character.nature):
            return self.template(race) if race else ""
        kind, bracket, living = race.name.removesuffix(")").partition(" (")
        return f"{self.name(kind)} ({self.name(living)})" if bracket else self.name(race.name)

    def item(self, item: Item | None) -> str:
        """No weapon is bare hands."""
        if item is None:
            return english(BARE_HANDS.name) if self.language == "en" else BARE_HANDS.name
        name, marks = self.name(item.name) if item.rarity else item.name, [*map(self.name, item.marks)]
        if isinstance(item, Weapon):
            marks = [*self.forging(item.metal, enchantment_of(item)), *marks]
        return f"{name} ({', '.join(marks)})" if marks else name

    def weapon(self, character: Character) -> str:
        """What it has in hand. Damage typed in for someone with no weapon is not that of bare hands."""
        is_typed = any(name.startswith("damage.") for name, _ in character.overwritten)
        return (
            self.say("fight.typed_attack")
            if is_typed and not character.gear.weapon
            else self.item(character.gear.weapon)
        )

    def forging(self, metal: Metal, enchantment: Enchantment) -> list[str]:
        magic, to_hit, damage = enchantment
        bonus = f"{to_hit:+}/{damage:+}" if to_hit or damage else ""
        power = f"{self.say(f'arms.magic.{magic}') if magic else ''} {bonus}".strip()
        return [*([self.say(f"arms.metal.{metal}")] if metal else []), *([power] if power else [])]

    def training(self, training: Training) -> str:
        return ": ".join(self.name(word) for word in training if word)

    def trainings(self, character: Character) -> list[str]:
        return [self.training(one) for one in highest(character.training)]

    def line_names(self, character: Character) -> list[str]:
        names = zip(
            character.weapon_names(), (*character.renamed, *[""] * len(character.learned)), strict=False
        )
        return [name if name == own else self.name(name) for name, own in names]

    def calling(self, character: Character) -> str:
        """`Elf, Łowca 2 / Zabójca 1`. A commoner's level shows only once there is one."""
        careers = character.build.careers
        levels = " / ".join(
            (self.name(one.profession.name) if character.nature else self.template(one.profession))
            + (f" {one.level}" if one.level or not one.profession.is_trade else "")
            for one in careers
        )
        return ", ".join(filter(None, (self.race(character), levels))) or self.say("npc.nobody")

    def name_of(self, character: Character) -> str:
        return character.person.name or self.calling(character)

    def role(self, character: Character) -> str:
        """Its part in a preset, such as the sergeant."""
        return self.say(f"npc.role.{character.role}") if character.role in ROLES else ""

    def particulars(self, character: Character) -> str:
        _, sex, height, mass = character.person
        facts = [sex and self.say(f"npc.sex.{sex}"), height and f"{height} cm", mass and f"{mass} kg"]
        if character.weight is not None:
            facts.append(self.say("npc.set_at", weight=character.weight))
        return ", ".join(str(fact) for fact in facts if fact)

    def trait(self, character: Character, kind: TraitKind) -> str:
        trait = character.look if kind == "look" else character.manner
        return trait_words(kind, trait, self.language, character.build.rules.book)

    def notes(self, character: Character) -> list[str]:
        """Where its race, professions and levels go against the book."""
        race, careers, rules = character.build
        notes = [
            self.say(
                "npc.limit.closed" if limit == UNAVAILABLE else "npc.limit.level",
                race=self.template(race),
                profession=self.template(profession),
                limit=limit,
            )
            for profession, level, limit, _ in careers
            if race and level > limit
        ]
        pair = [one.profession for one in careers if one.profession.origin and not one.profession.is_trade]
        if rules.by_the_book and len(pair) == 2:
            first, second = pair
            access = (
                "twice" if first == second else professions.pair_access(first.name, second.name, rules.book)
            )
            if access != "yes":
                notes.append(
                    self.say(f"npc.pair.{access}", first=self.template(first), second=self.template(second))
                )
        return notes

    def misfit(self, problem: Problem) -> str:
        return self.say(f"npc.misfit.{problem.code}", item=self.name(problem.item), needed=problem.needed)

    def misfits(self, character: Character) -> list[str]:
        return [self.misfit(problem) for problem in gear_problems(character)]

    def skills(self, character: Character) -> list[str]:
        return [self.name(name) for name in known_skills(character.build)]

    def spell(self, spell: Spell) -> tuple[str, str, str, str]:
        """Its name, cost, time and range. A plus marks the least of what varies."""
        time = spell.time.replace("*", "×") + "+" * spell.time_varies
        cost = f"{spell.cost}{'+' * spell.cost_varies} PM"
        unit = self.say(f"npc.spell.unit.{spell.unit}")
        return self.name(spell.name), cost, f"{time} {unit}", self.say(f"npc.spell.range.{spell.range}")

    def effect(self, source: str, label: str) -> str:
        """The name of a named effect: the message `<source>.condition.<label>`, if there is one."""
        try:
            return self.say(f"{source}.condition.{label}")
        except KeyError:
            return self.name(label) or self.say("npc.part.other")

    def part(self, character: Character, part: Part) -> tuple[str, str]:
        """What a part of a sum is, and how it was reckoned."""
        source, owner, _, die, times, basis, origin = part
        if source == "effect":
            return self.effect(origin, owner), ""
        race, careers, _ = character.build
        own = [
            one.name for one in (race, *(career.profession for career in careers)) if one and not one.origin
        ]
        own += [item.name for item in character.gear if item and not item.rarity]
        key = "level_base" if source == "level" and not owner else source
        label = self.say(f"npc.part.{key}", owner=owner if owner in own else self.name(owner))
        die_name = self.say("npc.part.premium") if die == PREMIUM else die or ""
        formulas = {
            "level": f"{times} × {die_name or basis}",
            "share": f"{basis} ÷ {times}",
            "current_share": f"{basis} ÷ {times}" if times > 1 else "",
            "weapon": f"{basis} × {times // 4 or ''}{_QUARTERS[times % 4]}",
            "agility": f"{basis} − {times}",
            "minimum": self.say("npc.part.lifted", basis=basis),
            "overwritten": f"= {basis}",
        }
        return label or self.say("npc.part.other"), formulas.get(source, die_name)
