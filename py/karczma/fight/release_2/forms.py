"""Fighters and moves, as release 2 stored them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Literal, NamedTuple, TypeAlias

from karczma.shapes import Between, Limit, OneOf, Tagged

# What each condition added to TR and to defence, and its divisors; and its states.
CONDITIONS: Mapping[str, Mapping[str, int]] = {
    "surprised": {"idle": 0, "helpless": 0},
    "stunned": {"idle": 0, "helpless": 0},
    "helpless": {"idle": 0, "helpless": 0},
    "half_light": {"TR": -10, "defence": -10},
    "high_ground": {"TR": 10},
    "slowed": {"speed/": 2},
    "bleeding": {},
    "tended": {"tended": 0},
    "other": {},
    "half_blind": {"TR": -20, "defence": -20},
    "crippled": {"speed/": 10},
    "exposed": {"defence/": 2, "absorb/": 2},
    "sprained": {"defence": -10, "TR/": 2, "damage/": 2},
    "blunted": {"TR": -10, "damage/": 2},
    "off_balance": {"idle": 0},
    "weak": {"weak": 0},
}

Figure: TypeAlias = Annotated[int, Between(-(10**9), 10**9)]
Count: TypeAlias = Annotated[int, Between(0, 10**9)]
Few: TypeAlias = Annotated[int, Between(1, 1000)]
Side: TypeAlias = Annotated[int, Between(0, 3)]
Text: TypeAlias = Annotated[str, Limit(200)]
DamageType: TypeAlias = Literal["kl", "tn", "ob"]
ByType: TypeAlias = Mapping[DamageType, Figure]
Who: TypeAlias = Annotated[tuple[Count, ...], Limit(200)]
Typed: TypeAlias = Mapping[str, Figure]

_NONE: Mapping[str, int] = MappingProxyType({})
_NO_TYPES: Mapping[DamageType, int] = MappingProxyType({})


class Attack(NamedTuple):
    delay: Few
    name: Text = ""
    to_hit: Figure = 0
    damage: ByType = _NO_TYPES
    attacks: Annotated[int, Between(1, 50)] = 1
    per_rounds: Few = 1
    limbs: Annotated[int, Between(1, 50)] = 1
    own_damage: ByType = _NO_TYPES
    proficiency: Figure = 0
    ranged: bool = False
    ready_delay: Count = 0
    halves_shield: bool = False
    critical_times: Few = 1
    natural: bool = False


class Spell(NamedTuple):
    delay: Few
    name: Text = ""
    cost: Count = 0
    resistance: Annotated[int, Between(0, 10)] = 0


class Origin(NamedTuple):
    group: Text = ""
    member: Text = ""
    race: Text = ""
    sex: Text = ""
    professions: Annotated[tuple[Text, ...], Limit(10)] = ()
    fingerprint: Text = ""


class Fighter(NamedTuple):
    name: Text
    life: Annotated[int, Between(1, 10**9)]
    speed: Count
    attacks: Annotated[tuple[Attack, ...], Limit(20, at_least=1)]
    near: Figure = 0
    far: Figure = 0
    absorb: ByType = _NO_TYPES
    shield_defence: Figure = 0
    armour_defence: Figure = 0
    figures: Mapping[str, Figure] = _NONE
    level: Count = 0
    player: bool = False
    takes: ByType = _NO_TYPES
    unliving: bool = False
    magic_points: Count = 0
    spells: tuple[Spell, ...] = ()
    origin: Origin = Origin()


class Condition(NamedTuple):
    kind: Annotated[str, OneOf(CONDITIONS)]
    rounds: Few | None = None
    loss: Count = 0
    label: Text = ""
    to_hit: Figure = 0
    defence: Figure = 0


class Entrant(NamedTuple):
    fighter: Fighter
    wounds: Count = 0


class Circumstances(NamedTuple):
    behind: bool = False
    modifier: Figure = 0
    attackers: Few | None = None


class Join(NamedTuple):
    side: Side
    entrants: Annotated[tuple[Entrant, ...], Limit(200)]


class Revise(NamedTuple):
    fighter: Fighter
    who: Count = 0


class Round(NamedTuple):
    pass


class Pass(NamedTuple):
    pass


class Strike(NamedTuple):
    target: Count = 0
    type: DamageType | None = None
    how: Circumstances = Circumstances()
    rolls: Typed = _NONE
    wounds: Count | None = None


class Hold(NamedTuple):
    who: Count = 0
    attack: Count = 0
    delay: Count = 0


class BeginSpell(NamedTuple):
    spell: Spell
    who: Count = 0


class Cast(NamedTuple):
    targets: Who = ()
    rolls: Typed = _NONE


class Lift(NamedTuple):
    who: Count = 0
    condition: Count = 0


class End(NamedTuple):
    awards: Annotated[tuple[tuple[Count, Count], ...], Limit(200)] = ()


class Leave(NamedTuple):
    who: Who


class ChangeSide(NamedTuple):
    who: Who
    side: Side


class Act(NamedTuple):
    who: Who
    name: Text = ""
    delay: Count = 0


class Life(NamedTuple):
    who: Who
    cause: Literal["wound", "heal", "correction"]
    wounds: Figure = 0
    text: Text = ""


class Test(NamedTuple):
    who: Who
    figure: Text
    modifier: Figure = 0
    rolls: Typed = _NONE


class Surprise(NamedTuple):
    who: Who
    ambush: bool = False
    rolls: Typed = _NONE


class Impose(NamedTuple):
    who: Who
    condition: Condition


ForEach: TypeAlias = Leave | ChangeSide | Act | Life | Test | Surprise | Impose
Move: TypeAlias = Annotated[
    ForEach | Join | Revise | Round | Pass | Strike | Hold | BeginSpell | Cast | Lift | End,
    Tagged("do", {ChangeSide: "side", BeginSpell: "spell"}),
]
