"""The soldiers' and knights' manoeuvres (KG 108-130), worked out for whoever has them."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias, cast

from karczma.characters.gear.training import SHIELD_BASICS, SHIELD_MASTER, Training
from karczma.characters.rulebook import LATEST
from karczma.characters.skills.table import Known
from karczma.dice.named import evaluate

# A `stance` changes the round's blows. The others take the place of a blow: `parry` turns one blow aside on
# half the BG, `disarm` sets half the BG against the foe's, and `dodge` gives up the round for a test of ZR.
Form: TypeAlias = Literal["stance", "parry", "disarm", "dodge"]
Reach: TypeAlias = Literal["melee", "ranged", "any"]


class Manoeuvre(NamedTuple):
    name: str
    # In KG.
    page: int
    form: Form = "stance"
    reach: Reach = "any"
    # The one type of damage that it takes, if not any.
    kind: str = ""
    # It is twice as slow, and leaves half the blows.
    slow: bool = False
    to_hit: int = 0
    defence: int = 0
    # Multiplies the chance of a critical, and of a fumble with it.
    critical_times: int = 1
    # The target tests this current attribute, less `level`, when hit. Passing spares them the three that
    # follow, and if the blow is `evaded`, all of it.
    test: str = ""
    damage_times: int = 1
    absorb_divisor: int = 1
    state: str = ""
    rounds: int = 0
    evaded: bool = False
    level: int = 0


def manoeuvres(
    skills: Mapping[str, Known], training: Sequence[Training], parry: int, shield: int
) -> tuple[Manoeuvre, ...]:
    """`parry` and `shield` are the defence of the weapon in hand and of the shield.

    A manoeuvre that trades on one of them is left out without it.
    """
    found = []
    for name, row in _rows().items():
        known = skills.get(name)
        if known or (name == SHIELD_BASICS and Training(SHIELD_MASTER) in training):
            level, changes = (known.level, known.skill.changes) if known else (0, ())
            step = evaluate(changes[0].formula, {"POZ": level}) if "step" in row["to_hit"] else 0
            amounts = {"": 0, "step": step, "parry": parry, "shield": shield}
            if all(amounts[cell.lstrip("-")] for cell in (row["to_hit"], row["defence"]) if cell):
                found.append(_manoeuvre(row, amounts, level))
    return tuple(found)


def _manoeuvre(row: Mapping[str, str], amounts: Mapping[str, int], level: int) -> Manoeuvre:
    def amount(cell: str) -> int:
        return -amounts[cell[1:]] if cell.startswith("-") else amounts[cell]

    return Manoeuvre(
        row["name"],
        int(row["page"]),
        cast("Form", row["form"]),
        cast("Reach", row["reach"]),
        kind=row["kinds"],
        slow=row["slow"] == "1",
        to_hit=amount(row["to_hit"]),
        defence=amount(row["defence"]),
        critical_times=int(row["critical_x"]),
        test=row["test"],
        damage_times=int(row["damage_x"]),
        absorb_divisor=int(row["absorb_div"]),
        state=row["state"],
        rounds=int(row["rounds"] or 0),
        evaded=row["evaded"] == "1",
        level=level,
    )


@cache
def _rows() -> Mapping[str, Mapping[str, str]]:
    return {row["name"]: row for row in LATEST.table("manoeuvres")}
