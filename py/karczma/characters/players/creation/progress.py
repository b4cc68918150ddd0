"""A character as far as its draft goes, and the rows of the steps that it has been through."""

from collections.abc import Mapping

from karczma.characters.character import Character
from karczma.characters.effects import Effect
from karczma.characters.figures.plan import Build, Rules
from karczma.characters.players.creation.rows import Row
from karczma.characters.players.tables import Calling, callings
from karczma.characters.profile import Profile
from karczma.characters.templates import ATTRIBUTES, Race
from karczma.errors import Refusal

# The entry by which the game master allows what the tables do not.
LEAVE = "leave"


class Progress:
    def __init__(self, entries: Mapping[str, str], rules: Rules) -> None:
        self.entries = entries
        self.has_leave = bool(entries.get(LEAVE))
        self.character = Character(Build(), ()).rebuilt(Build(rules=rules), {})
        self.profile = Profile()
        self.rows: dict[str, list[Row]] = {}
        self.step = ""

    def row(self, name: str, kind: str = "", subject: str = "") -> Row:
        row = Row(self.entries, f"{self.step}/{name}", kind or name, subject)
        self.rows[self.step].append(row)
        return row

    def is_done(self, step: str) -> bool:
        return step in self.rows and all(row.is_settled for row in self.rows[step])

    def unless_allowed(self, barred: Mapping[str, Refusal]) -> Mapping[str, Refusal]:
        return {} if self.has_leave else barred

    @property
    def race(self) -> Race:
        return self.character.build.race or Race()

    @property
    def callings(self) -> dict[str, Calling]:
        names = (career.profession.name for career in self.character.build.careers)
        return {name: callings()[name] for name in names}

    def attribute(self, name: str) -> int:
        return self.character.attribute(ATTRIBUTES.index(name))

    def set_dice(self, totals: Mapping[str, int]) -> None:
        """By the names of the plan's throws."""
        character = self.character
        self.character = character.rebuilt(character.build, {**character.dice_by_name(), **totals})

    def modify(self, target: str, amount: int, label: str) -> int:
        """Returns the change made: no attribute falls below 0, nor ŻYW below 1."""
        if target in ATTRIBUTES and amount < 0:
            amount = max(amount, min(0, (target == "ŻYW") - self.attribute(target)))
        if amount:
            modifiers = (*self.character.modifiers, Effect(target, amount, self.step, label))
            self.character = self.character._replace(modifiers=modifiers)
        return amount
