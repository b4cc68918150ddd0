"""The one kind of effect. A gift, a level's gain, armour, a spell, poison and a fight's condition are all of it."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple, TypeAlias

from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount
from karczma.shapes import Between, Limit

MAX_EFFECTS = 1000
# The source of what levels gained one at a time have left.
ADVANCE = "advance"
# The target of an effect that wounds in each round, or with `-` heals.
WOUNDS = "wounds"
# The target of a venom that kills when its rounds are over.
DOOM = "doom"

# `%` leaves that many percent of the figure; `<=` and `>=` bound it.
Operation: TypeAlias = Literal["+", "-", "*", "%", "/", "=", ">=", "<="]
_ORDER = {"+": 0, "-": 0, "*": 1, "%": 1, "/": 2, "=": 3, ">=": 4, "<=": 5}


class Effect(NamedTuple):
    """Effects with the same source and label are one named effect, which comes and goes whole."""

    # An attribute, `Odp1`, `Odp`, `BG`, `TR`, `defence`, `near`, `absorb`, `damage`, `absorb.kl`, `delay`,
    # `attacks`, `speed`, `dexterity`, WOUNDS, a state such as `asleep`, or blank for one that only runs its time.
    target: Annotated[str, Limit(120)]
    amount: Annotated[int, Between(-(10**9), 10**9)] = 0
    source: Annotated[str, Limit(60)] = ""
    label: Annotated[str, Limit(120)] = ""
    operation: Operation = "+"
    # How many ends of a round it has still to see. None: until it is lifted.
    rounds: Annotated[int, Between(0, 2**53)] | None = None
    # Of WOUNDS: rolled in each round, and added to the amount.
    dice: Annotated[str, Limit(100)] = ""
    # What ends it sooner, such as `wounded` or `saved`.
    until: Annotated[str, Limit(40)] = ""
    # The k100 that passes the save of each round, and the percentage of that round's wounds left by it.
    save: int = 0
    on_save: Annotated[int, Between(0, 100)] = 0

    @property
    def name(self) -> tuple[str, str]:
        return self.source, self.label


Effects: TypeAlias = Annotated[tuple[Effect, ...], Limit(MAX_EFFECTS)]


def changes(value: int, effects: Iterable[Effect], *targets: str) -> Iterator[tuple[Effect, int]]:
    """What each adds to a figure: sums first, then factors, divisors and bounds, whatever order they came in."""
    fitting = [one for one in effects if one.target in targets]
    for effect in sorted(fitting, key=lambda one: (_ORDER[one.operation], one.amount)):
        change = _operated(value, effect.operation, effect.amount) - value
        value += change
        yield effect, change


def applied(value: int, effects: Iterable[Effect], *targets: str) -> int:
    """
    >>> applied(90, [Effect("TR", 2, operation="/"), Effect("TR", -10), Effect("SF", 50)], "TR")
    40
    """
    return value + sum([change for _, change in changes(value, effects, *targets)])


def _operated(value: int, operation: Operation, amount: int) -> int:
    match operation:
        case "+" | "-":
            return value + (amount if operation == "+" else -amount)
        case "*" | "%":
            return value * amount // (1 if operation == "*" else 100)
        case "/":
            return value // max(1, amount)
        case ">=" | "<=":
            return max(value, amount) if operation == ">=" else min(value, amount)
        case "=":
            return amount


def has(effects: Iterable[Effect], *states: str) -> bool:
    return any(effect.target in states for effect in effects)


def with_effects(effects: Effects, *new: Effect) -> Effects:
    """A named effect takes the place of its like."""
    names = {effect.name for effect in new}
    return (*(effect for effect in effects if effect.name not in names), *new)[-MAX_EFFECTS:]


def without(effects: Effects, source: str, label: str | None = None) -> Effects:
    """With no label, all that come from the source."""
    return tuple(one for one in effects if one.source != source or label not in (None, one.label))


def ended_by(effects: Effects, event: str) -> Effects:
    names = {effect.name for effect in effects if effect.until == event}
    return tuple(effect for effect in effects if effect.name not in names) if names else effects


def counted_down(effects: Effects, rounds: int = 1) -> Effects:
    return tuple(
        effect if effect.rounds is None else effect._replace(rounds=effect.rounds - rounds)
        for effect in effects
        if effect.rounds is None or effect.rounds > rounds
    )


def acts_each_round(effect: Effect) -> bool:
    return effect.target == WOUNDS or effect.until == "saved"


class RoundEnd(NamedTuple):
    effects: Effects
    # What each effect did. Healing is below 0.
    wounds: list[tuple[Effect, int]]


def end_round(effects: Effects, chance: Chance) -> RoundEnd:
    """A named effect has one save a round, for all its parts."""
    saves = {one.name: one.save for one in effects if one.save and acts_each_round(one)}
    saved = {name for name, needed in saves.items() if chance.die(100) <= needed}
    wounds = []
    for effect in effects:
        if effect.target == WOUNDS:
            amount = effect.amount + (roll_amount(effect.dice, chance).total if effect.dice else 0)
            amount = amount * effect.on_save // 100 if effect.name in saved else amount
            wounds.append((effect, -amount if effect.operation == "-" else amount))
    shaken_off = saved.intersection(one.name for one in effects if one.until == "saved")
    return RoundEnd(counted_down(tuple(one for one in effects if one.name not in shaken_off)), wounds)
