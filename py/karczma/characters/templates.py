"""What a race or a profession gives a character."""

from typing import NamedTuple, TypeAlias

from karczma.characters.cells import Cell, Die

ATTRIBUTES = ("ŻYW", "SF", "ZR", "SZ", "INT", "MD", "UM", "CH", "PR", "WI", "ZW")
STANDARD_DICE: tuple[Die | None, ...] = (None, "k100", *("k50",) * 8, "k5")
RESISTANCES = (
    *("iluzja", "sugestia", "zaklęcia", "szok", "energia"),
    *("trucizny", "gazy", "temperatura", "elektryczność", "polimorfia"),
)
MENTAL_RESISTANCES = 5
# What grows with each level: the attributes, then all proficiencies at once.
ADVANCEMENT = (*ATTRIBUTES, "BG")
WEAPONS = 6

# A commoner's trade stands in for a profession, and its id starts so.
TRADE = "trade-"

UNKNOWN_NAME = "Nieznana"
MAX_NAME_LENGTH = 60


class WeaponLine(NamedTuple):
    name: str
    bonus: Cell = Cell()


class Race(NamedTuple):
    name: str = UNKNOWN_NAME
    attributes: tuple[Cell, ...] = (Cell(),) * len(ATTRIBUTES)
    resistances: tuple[Cell, ...] = (Cell(),) * len(RESISTANCES)
    weapons: tuple[WeaponLine, ...] = ()
    # The bundled entry that it is, such as `elf`. A data file does not hold this.
    origin: str = ""
    # For a user's own race, the bundled one whose names, sizes and skin it takes.
    like: str = ""
    # Whose figures those are, if the other sex differs from them as it does in `like`.
    sex: str = ""

    def __hash__(self) -> int:
        """Plans and stored rows are looked up by it for each character, and hashing every cell is slow."""
        return hash(self.name)

    @property
    def kin(self) -> str:
        return self.origin or self.like

    def six_weapons(self) -> tuple[WeaponLine, ...]:
        padding = (WeaponLine(f"Broń {place + 1}") for place in range(len(self.weapons), WEAPONS))
        return (*self.weapons, *padding)


class Profession(NamedTuple):
    name: str = UNKNOWN_NAME
    attributes: tuple[Cell, ...] = (Cell(),) * len(ATTRIBUTES)
    resistances: tuple[Cell, ...] = (Cell(),) * len(RESISTANCES)
    # `bg_min` and `premia`: the least that a proficiency's k100 counts, and what is added to it.
    minimum: Cell = Cell()
    bonus: Cell = Cell()
    advancement: tuple[Cell, ...] = (Cell(),) * len(ADVANCEMENT)
    # Only a bundled profession has these: its entry, and how many proficiencies it keeps.
    origin: str = ""
    allowance: int = 0

    def __hash__(self) -> int:
        """As a race's."""
        return hash(self.name)

    @property
    def is_trade(self) -> bool:
        return self.origin.startswith(TRADE)


Template: TypeAlias = Race | Profession
