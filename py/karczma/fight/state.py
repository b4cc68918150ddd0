"""A fight as it stands. Nothing here changes once made: each rule gives a new fight."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.effects import Effect, applied, has
from karczma.characters.gear.manoeuvres import Manoeuvre
from karczma.characters.health import Health, health_at
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.fight.fighters import MAX_ATTACKS, NOBODY, Attack, Casting, Fighter, Name
from karczma.shapes import Between, Checked, Coded, Limit

MAX_FIGHTERS = 200
# With those who have left.
MAX_PARTICIPANTS = 2000
MAX_SIDES = 4
MAX_DISTANCE = 1000
EVEN_CHANCE = 50

Id: TypeAlias = Annotated[int, Between(0, MAX_PARTICIPANTS - 1)]
Side: TypeAlias = Annotated[int, Between(0, MAX_SIDES - 1)]
Count: TypeAlias = Annotated[int, Between(0, 2**52)]
Sum: TypeAlias = Annotated[int, Between(-(2**52), 2**52)]
AttackPlace: TypeAlias = Annotated[int, Between(0, MAX_ATTACKS)]


class Totals(NamedTuple):
    """All that this fight has done to a person. They are sent these, so no amount counts twice."""

    wounds: Sum = 0
    magic_spent: Sum = 0
    shots: Sum = 0
    experience: Sum = 0


class Tick(NamedTuple):
    """When a named effect that was given in mid-round next loses a round. Others do at the round's end."""

    source: str
    label: str
    round: int
    moment: int


class Alias(NamedTuple):
    """A name that release 2 let the user type for one fight. It gives way if the person is renamed."""

    name: Name
    in_place_of: Annotated[str, Limit(1000)]


class Participant(NamedTuple):
    """A person in a fight. `id` is their place in `Fight.participants`."""

    id: Id
    # These five are the person's, as they are now, and are never stored with the fight.
    fighter: Annotated[Fighter, Coded(lambda data: NOBODY, lambda fighter: None)] = NOBODY
    wounds: int = 0
    magic: int = 0
    missiles: int = 0
    effects: tuple[Effect, ...] = ()

    person: Annotated[str, Limit(200)] = ""
    alias: Alias | None = None
    side: Side = 0
    # The side on which they took the field.
    first_side: Side = 0
    # Their blows wait for whoever plays them, and they share the experience.
    player: bool = False
    # They have lain since before this fight, which therefore gives no PD for them.
    came_down: bool = False
    totals: Totals = Totals()
    ticks: tuple[Tick, ...] = ()

    # What is left of their SZ in this round, and the SZ that this was counted from.
    left: Sum = 0
    pace: Count = 0
    # The attack in hand, by its place among theirs.
    held: AttackPlace = 0
    # For each attack: how much of a round's allowance of blows is used up. See `order.Tempo`.
    used: tuple[Annotated[int, Between(-(2**16))], ...] = ()
    # The blows that they have struck in this round, and the limbs that have yet to land with the last.
    struck: Count = 0
    limbs: tuple[AttackPlace, ...] = ()
    # They have yet to make the quick first shot of a spanned crossbow.
    ready: bool = True
    # Whether a blow that does not fit goes over into the next round. None: when that pays.
    carries: bool | None = None
    # The name of the one that they have declared.
    manoeuvre: Name = ""
    # What works once a round and has been used: `buckler`, `parry`, `dodge`.
    guards_used: tuple[str, ...] = ()
    # Whom they last struck at.
    target: Id | None = None
    casting: Casting | None = None
    # Each use of a power of theirs, with its round; and the auras that frighten only once and have had their try.
    powers_used: tuple[tuple[Name, Count], ...] = ()
    faced: tuple[str, ...] = ()

    # Their place on the line between the sides, and the metres from there to the nearest standing foe.
    at: int = 0
    gap: int = 0
    # The round in which they left the fight, and whether they were taken out as if they had never come.
    gone_in: Count | None = None
    dismissed: bool = False

    @property
    def gone(self) -> bool:
        return self.gone_in is not None

    @property
    def life_left(self) -> int:
        return self.fighter.life - self.wounds

    @property
    def health(self) -> Health:
        return health_at(self.life_left, self.fighter.life, self.fighter.unliving)

    @property
    def standing(self) -> bool:
        return self.gone_in is None and self.wounds < self.fighter.life

    @property
    def can_act(self) -> bool:
        return self.standing and not (self.effects and has(self.effects, "idle"))

    @property
    def speed(self) -> int:
        return max(1, self.changed(self.fighter.speed, "speed"))

    @property
    def in_hand(self) -> Attack:
        return self.fighter.attacks[self.held]

    def has(self, state: str) -> bool:
        return bool(self.effects) and has(self.effects, state)

    def changed(self, value: int, *targets: str) -> int:
        """A figure under their effects."""
        return applied(value, self.effects, *targets) if self.effects else value

    def figure(self, name: str) -> int | None:
        """An attribute, a resistance, or `aZR` or `aSZ` for the current one. None if it was never typed in."""
        if name == "aSZ":
            return self.speed
        if name == "aZR":
            known = self.fighter.dexterity
            known = self.fighter.figures.get("ZR") if known is None else known
            return None if known is None else self.changed(known, "dexterity")
        value = self.fighter.figures.get(name)
        if value is not None and name.startswith("Odp"):
            return self.changed(value, name, "Odp")
        return self.changed(value, name) if value is not None and name == "UM" else value

    def chance(self, figure: str) -> int:
        """For a test that the rules call for, which cannot wait for a figure that was never typed in."""
        return EVEN_CHANCE if (value := self.figure(figure)) is None else value

    def declared(self, attack: Attack | None = None) -> Manoeuvre | None:
        """Their manoeuvre, if it goes with this attack, or else with the one in hand."""
        if not self.manoeuvre:
            return None
        return next((one for one in self.manoeuvres(attack) if one.name == self.manoeuvre), None)

    def manoeuvres(self, attack: Attack | None = None) -> list[Manoeuvre]:
        attack = attack or self.in_hand
        return [
            one
            for one in self.fighter.manoeuvres
            if one.reach in ("any", "ranged" if attack.ranged else "melee")
            and (not one.kind or one.kind in attack.damage)
        ]


def _numbered(everyone: tuple[Participant, ...]) -> tuple[Participant, ...]:
    if any(one.id != place or (one.target or 0) >= len(everyone) for place, one in enumerate(everyone)):
        raise ValueError
    return everyone


class Fight(NamedTuple):
    # It is also the fight's id.
    seed: Annotated[str, Limit(MAX_SEED_LENGTH)]
    participants: Annotated[tuple[Participant, ...], Limit(MAX_PARTICIPANTS), Checked(_numbered)] = ()
    # 0 while the sides are being drawn up.
    round: Count = 0
    # The moment of this round's latest turn, if there has been one. No turn comes above it any more.
    moment: Count | None = None
    # How many moves have been made. Each has dice of its own.
    moves: Count = 0
    ended: bool = False
    # The metres between the first side and the others at the start.
    distance: Annotated[int, Between(0, MAX_DISTANCE)] = 0
    name: Name = ""
    # Blank for a side that keeps its emblem's name.
    side_names: Annotated[tuple[Name, ...], Limit(MAX_SIDES, at_least=MAX_SIDES)] = ("",) * MAX_SIDES

    def participant(self, who: int) -> Participant:
        if not 0 <= who < len(self.participants) or self.participants[who].gone:
            raise Refusal("fight.no_such_fighter")
        return self.participants[who]

    def present(self) -> Iterator[Participant]:
        return (one for one in self.participants if not one.gone)

    def foes_of(self, one: Participant) -> list[Participant]:
        """Those still standing."""
        return [other for other in self.participants if other.side != one.side and other.standing]

    def standing_sides(self) -> set[int]:
        return {one.side for one in self.participants if one.standing}

    @property
    def decided(self) -> bool:
        return self.round > 0 and len(self.standing_sides()) < 2

    @property
    def is_under_way(self) -> bool:
        return self.round > 0 and not (self.ended or self.decided)

    def with_participant(self, one: Participant) -> "Fight":
        everyone = self.participants
        return self._replace(participants=(*everyone[: one.id], one, *everyone[one.id + 1 :]))
