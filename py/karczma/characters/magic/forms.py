"""The terms in which a spell is written, the book's and a user's own alike.

Every figure is a formula of `dice.named`, over the caster's figures and the `PM` spent.
"""

import re
from typing import Annotated, Literal, NamedTuple, TypeAlias

from karczma.characters.templates import ATTRIBUTES
from karczma.dice.named import MAX_LENGTH
from karczma.shapes import Between, Limit, OneOf

MAX_CHANGES = 24
MAX_NAME = 60
MAX_COST = 999_999

ROUNDS = {"round": 1, "minute": 6, "hour": 360, "day": 8640, "year": 365 * 8640}
# The share of its wounds that a spell still gives after a save, as a divisor. 0 is none.
SAVE_DIVISORS = {"none": 0, "tenth": 10, "third": 3, "half": 2, "full": 1}

RESISTANCES = tuple(f"Odp{number}" for number in range(1, 11))
# What a change can name, besides the targets of an effect.
GROUPS = {"mental": RESISTANCES[:5], "physical": RESISTANCES[5:]}
FIGURES = (
    *("TR", "defence", "near", "absorb", "damage", "attacks", "BG", "skills"),
    *ATTRIBUTES,
    *("Odp", *GROUPS, *RESISTANCES),
    *("taken", "taken.blows", "taken.shots", "taken.spells", *(f"taken.{number}" for number in range(1, 11))),
    *("ward", "wounds", "antiresistance", "overpower", "evasion.blows", "evasion.shots", "rest", "daily"),
)
# They take no turn, and the second kind have only their armour to defend them.
IDLE = ("dazed", "fleeing", "charmed")
HELPLESS = (
    *("stunned", "asleep", "paralysed", "exhausted", "humbled"),
    *("hallucinating", "lethargy", "mindless", "petrified"),
)
# `doom` kills when its rounds run out. `dead` and `banished` are over at once, and `agony` can only be lifted.
STATES = (
    *(*IDLE, *HELPLESS, "blind", "silenced", "held", "invisible", "untouchable", "polymorphed"),
    *("pain", "festering", "poisoned", "diseased", "bleeding", "amnesia", "shadowless", "doom"),
    *("dead", "banished", "agony"),
)
ENDINGS = ("wounded", "attacks", "casts", "rested")

Text: TypeAlias = Annotated[str, Limit(MAX_LENGTH)]
Operation: TypeAlias = Literal["+", "-", "*", "/", "gives", "lifts"]
# `for_good` leaves nothing to count down. `until_ended` stays until something or someone ends it.
TimeUnit: TypeAlias = Literal[
    "instant", "round", "minute", "hour", "day", "year", "for_good", "until_ended", "special"
]
# `darts` are shared out among the targets. `radius`, `square`, `cube` and `path` are in metres, a field is 2 m
# by 2 m, and `made` counts what the spell makes or summons.
AreaUnit: TypeAlias = Literal[
    "creatures", "darts", "caster", "front", "radius", "fields", "square", "cube", "path",
    "object", "made", "kg", "litres", "cm2", "m2", "km2", "m3", "special",
]  # fmt: skip
OnSave: TypeAlias = Literal["", "none", "tenth", "third", "half", "full"]
# Whom it touches. The rules know the first three; the game master picks the others' targets.
Only: TypeAlias = Literal[
    "", "living", "not_mortal", "undead", "aligned", "animal", "outsider", "light_shy", "shade", "bodiless",
    "minded", "fiery", "golem", "wood", "stone", "metal", "material", "light", "bare", "armoured", "bound",
    "occasion",
]  # fmt: skip


class Change(NamedTuple):
    """`TR UM +WI/10`, `stunned for k10` or `lifts poisoned`."""

    targets: Annotated[tuple[Annotated[str, OneOf((*FIGURES, *STATES))], ...], Limit(12, at_least=1)]
    operation: Operation
    amount: Text = ""
    # If not for as long as the spell lasts.
    rounds: Text = ""


Changes: TypeAlias = Annotated[tuple[Change, ...], Limit(MAX_CHANGES)]


class Form(NamedTuple):
    """One way to cast a spell. Most have one; some can be reversed, or made stronger with more PM."""

    name: Annotated[str, Limit(MAX_NAME)] = ""
    cost: Text = "0"
    # More PM can be spent, in such steps and up to so many.
    cost_step: Annotated[int, Between(0, MAX_COST)] = 0
    cost_most: Text = ""
    needs_skill_over: Annotated[int, Between(0, 999)] = 0
    # In metres, or `self`, `touch` or `special`.
    range: Text = "touch"
    lasts: Text = ""
    lasts_unit: TimeUnit = "instant"
    area: Text = ""
    area_unit: AreaUnit = "creatures"
    only: Only = ""
    # The caster must first hit, with current ZR less the target's whole defence, or what dodging gives of it.
    aim: Literal["", "defence", "dodge"] = ""
    # Over the target's figures, but for POZ, which is the caster's.
    save: Text = ""
    damage: Text = ""
    on_save: OnSave = ""
    # Or `all`.
    healing: Text = ""
    # In each round that it lasts: with a save each time, or with none, on those `caught` by the first.
    repeats: Literal["", "each", "caught"] = ""
    # It waits with its caster, like a trap or a burning hand, and strikes `once` or `again` for no more PM.
    stays: Literal["", "once", "again"] = ""
    # A second save, against the effect alone.
    effect_save: Text = ""
    effect: Changes = ()
    saved_effect: Changes = ()
    # `RANY` in it is the wounds that the spell gave.
    caster_effect: Changes = ()
    backlash: Text = ""
    # Early: at one of ENDINGS, or when its bearer passes this save, tried in each round.
    ends: Text = ""

    @property
    def touches(self) -> bool:
        """Whether it does anything to a target that the rules can count."""
        return bool(self.damage or self.healing or self.effect or self.saved_effect)


_CHANGE = re.compile(
    r"(?P<lifts>lifts )?(?P<targets>.+?)(?: (?P<sign>[-+*/])(?P<amount>\S+))?(?: for (?P<rounds>\S+))?"
)


def read_changes(text: str) -> tuple[Change, ...]:
    """As the table writes them.

    >>> read_changes("TR UM /2; stunned for k10")[1]
    Change(targets=('stunned',), operation='gives', amount='', rounds='k10')
    """
    changes = []
    for written in filter(None, text.split("; ")):
        found = _CHANGE.fullmatch(written)
        assert found
        operation: Operation = found["sign"] or ("lifts" if found["lifts"] else "gives")  # type: ignore[assignment]
        changes.append(
            Change(tuple(found["targets"].split()), operation, found["amount"] or "", found["rounds"] or "")
        )
    return tuple(changes)
