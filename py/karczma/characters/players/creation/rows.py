"""One thing that a step settles, such as height or a flaw: the dice that it asks for, or a choice in their place."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from karczma.characters.effects import Effect
from karczma.characters.players.numbers import Dice, whole_number
from karczma.dice.chance import Chance
from karczma.errors import Refusal

# Between the parts of a choice of several.
SEPARATOR = "|"
NONE = "none"


class Roll(NamedTuple):
    key: str
    dice: Dice
    # None until it is rolled.
    total: int | None
    # Anything lower is rolled again.
    least: int = 0
    # It is asked for even if the row's result was chosen.
    follows_choice: bool = False
    dropped: bool = False


class Row:
    """Its entries are `<key>:<name of a die>` and `<key>=`, the choice."""

    def __init__(self, entries: Mapping[str, str], key: str, kind: str, subject: str = "") -> None:
        self.entries, self.key, self.kind, self.subject = entries, key, kind, subject
        self.choice_key = f"{key}="
        self.rolls: list[Roll] = []
        self.problems: dict[str, Refusal] = {}
        # What can be chosen: some of the options, a number between two, or any words.
        self.options: Sequence[str] = ()
        self.span: tuple[int, int] | None = None
        self.takes_words = False
        self.count = 1
        # Why each option that the tables do not allow is barred.
        self.barred: Mapping[str, Refusal] = {}
        # How the site chooses, where no dice decide and the options are not equally good.
        self.suggest: Callable[[Chance], str] | None = None
        self.is_optional = False
        # What its dice are added to.
        self.base: int | None = None
        self.result: str | int | None = None
        self.effects: tuple[Effect, ...] = ()

    @property
    def choice_text(self) -> str:
        return self.entries.get(self.choice_key, "").strip()

    @property
    def is_settled(self) -> bool:
        is_rolled = all(roll.total is not None for roll in self.rolls)
        return is_rolled and not self.problems and (self.is_optional or self.result is not None)

    def roll(self, name: str, dice: Dice, *, least: int = 0, follows_choice: bool = False) -> int | None:
        """Its key names the dice too, so that an earlier choice never gives it another die's total."""
        key, total = f"{self.key}:{name}:{dice}", None
        if text := self.entries.get(key, "").strip():
            try:
                total = dice.read(text)
            except Refusal as refusal:
                self.problems[key] = refusal
        if total is not None and total < least:
            self.problems[key], total = Refusal("players.must_be_noble", least=least), None
        self.rolls.append(Roll(key, dice, total, least, follows_choice))
        return total

    def roll_twice(self, name: str, dice: Dice) -> int | None:
        """The better one counts."""
        first, second = self.roll(name, dice), self.roll(f"{name}2", dice)
        if first is None or second is None:
            return None
        worse = -1 if second <= first else -2
        self.rolls[worse] = self.rolls[worse]._replace(dropped=True)
        return max(first, second)

    def chosen(self, options: Sequence[str], barred: Mapping[str, Refusal] | None = None) -> str | None:
        self.options, self.barred = options, barred or {}
        text = self.choice_text
        if text in self.barred:
            self.problems[self.choice_key] = self.barred[text]
        return text if text in options and text not in self.barred else None

    def chosen_several(self, options: Sequence[str], count: int, barred: Mapping[str, Refusal]) -> list[str]:
        self.options, self.barred, self.count = options, barred, count
        parts = dict.fromkeys(self.choice_text.split(SEPARATOR))
        chosen = [part for part in parts if part in options and part not in barred]
        if len(chosen) > count:
            self.problems[self.choice_key] = Refusal("players.too_many_chosen", limit=count)
        self.result = len(chosen) if len(chosen) == count else None
        return chosen

    def toggled(self, option: str) -> str:
        """The choice of several, with the option put in or taken out. A choice of one is replaced."""
        parts = self.choice_text.split(SEPARATOR)
        held = [part for part in parts if part in self.options and part not in self.barred]
        if option in held:
            return SEPARATOR.join(part for part in held if part != option)
        if len(held) >= self.count > 1:
            raise Refusal("players.too_many_chosen", limit=self.count)
        return SEPARATOR.join([*held, option][-self.count :])

    def chosen_number(self, low: int, high: int) -> int | None:
        self.span = low, high
        try:
            return whole_number(self.choice_text, low, high) if self.choice_text else None
        except Refusal as refusal:
            self.problems[self.choice_key] = refusal
            return None

    def chosen_words(self, limit: int) -> str:
        self.takes_words = True
        words = " ".join(self.choice_text.split())
        if len(words) > limit:
            self.problems[self.choice_key] = Refusal("players.too_long", limit=limit)
        return words[:limit]

    def rolled_by_site(self, chance: Chance) -> dict[str, str]:
        """Entries for whatever it still lacks."""
        entries = {roll.key: str(_at_least(roll, chance)) for roll in self.rolls if roll.total is None}
        if self.choice_key in self.problems:
            return {self.choice_key: ""}
        if entries or self.result is not None:
            return entries
        if self.suggest:
            return {self.choice_key: self.suggest(chance)}
        allowed = [option for option in self.options if option not in self.barred]
        return {self.choice_key: chance.pick(allowed)} if allowed and not self.is_optional else {}


def _at_least(roll: Roll, chance: Chance) -> int:
    while (total := roll.dice.roll(chance)) < roll.least:
        pass
    return total
