"""What a fighter brings to a fight: finished figures, whoever they came from."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.figures.parts import share
from karczma.characters.gear.manoeuvres import Manoeuvre
from karczma.characters.magic.reading import Known
from karczma.characters.templates import ATTRIBUTES
from karczma.fight.powers import Power
from karczma.fight.wards import Edge, Wards
from karczma.shapes import Between, Limit

MAX_FORMS = 9
RESISTANCES = tuple(f"Odp{number}" for number in range(1, 11))
FIGURES = (*ATTRIBUTES, *RESISTANCES)
MAX_NAME = 100
MAX_ATTACKS = 40
MAX_BLOWS = 50
MAX_DELAY = 1000
# A weapon's own damage outside these halves or doubles the random part of its wounds.
LIGHT_DAMAGE, HEAVY_DAMAGE = 30, 200

Name: TypeAlias = Annotated[str, Limit(2 * MAX_NAME)]

_NOTHING: Mapping[str, int] = MappingProxyType({})


class Attack(NamedTuple):
    name: str
    to_hit: int
    # SKUT by type. An attack with none only entangles or holds.
    damage: Mapping[str, int]
    delay: int
    # It strikes at most `attacks` times in `per_rounds` rounds, each time with all its limbs at one moment.
    attacks: int = 1
    per_rounds: int = 1
    limbs: int = 1
    # The weapon's own damage, before skill and strength. A type that is left out counts as an ordinary one.
    own_damage: Mapping[str, int] = _NOTHING
    proficiency: int = 0
    ranged: bool = False
    # The delay of an extra first shot, from a crossbow that is already spanned.
    ready_delay: int = 0
    halves_shield: bool = False
    critical_times: int = 1
    # The natural attacks of a creature all strike in each round. Of weapons, only the one in hand does.
    natural: bool = False
    # It is in the other hand, and strikes in each round besides the first of their attacks.
    off_hand: bool = False
    edge: Edge = Edge()
    # In metres, of a shot or a throw. 0 is no known limit.
    range: int = 0
    # A net: armour is no defence against it, and a hit entangles.
    ignores_armour: bool = False
    # A pick: freeing it after a hit takes the next blow.
    sticks: bool = False
    # What it adds to near defence.
    parry: int = 0


class Order(NamedTuple):
    """What a caster declares."""

    # Of the spell, and the place of its form.
    key: Annotated[str, Limit(100)]
    form: Annotated[int, Between(0, MAX_FORMS)] = 0
    # None for its basic cost.
    points: int | None = None
    targets: tuple[Annotated[int, Between(0, 10_000)], ...] = ()
    from_body: bool = False


class Casting(NamedTuple):
    """A spell under way. Its PM have been paid."""

    name: Name
    cost: int
    # In segments.
    delay: Annotated[int, Between(0, 10**6)]
    order: Order


class Origin(NamedTuple):
    """How the fighter is pictured. The rules never look into it."""

    race: str = ""
    sex: str = ""
    professions: tuple[str, ...] = ()


class Fighter(NamedTuple):
    name: str
    # Full ŻYW, and current SZ: what is left of it in armour.
    life: int
    speed: int
    # The first is in hand at the start.
    attacks: tuple[Attack, ...]
    near: int = 0
    far: int = 0
    absorb: Mapping[str, int] = _NOTHING
    # Two parts of the defence: what a flail halves, and what is left to the helpless.
    shield_defence: int = 0
    armour_defence: int = 0
    # Full attributes and `Odp1` to `Odp10`, as far as they are known.
    figures: Mapping[str, int] = _NOTHING
    level: int = 0
    # It neither bleeds nor lies in agony, and no critical kills it outright.
    unliving: bool = False
    origin: Origin = Origin()
    wards: Wards = Wards()
    powers: tuple[Power, ...] = ()
    manoeuvres: tuple[Manoeuvre, ...] = ()
    # Current ZR, if it is known.
    dexterity: int | None = None
    # The segments that a metre takes in melee.
    step: int = 2
    # In centimetres, or 0.
    height: int = 0
    infravision: bool = False
    # A buckler, which meets one attack a round.
    one_parry_shield: bool = False
    # The PD for defeating them.
    worth: int = 0
    role: str = ""
    known_spells: tuple[Known, ...] = ()
    # The resistances, by name, on which a skill gives a second try against a spell.
    second_saves: frozenset[str] = frozenset()
    # The house rule that they were made under.
    rounds_up: bool = False

    def share(self, figure: int, divisor: int) -> int:
        """For a test against a half or a tenth of one of their figures."""
        return share(figure, divisor, self.rounds_up)

    @property
    def full_speed(self) -> int:
        return self.figures.get("SZ", self.speed)


# Stands for someone until their person has been read.
NOBODY = Fighter("", 1, 0, (Attack("", 0, {}, 1),))
