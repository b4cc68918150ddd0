"""A fighter's figures as the fields of a form: for typing one in, and for changing one."""

from collections.abc import Mapping

from karczma.app.fight.inputs import MAX_TYPED, number, optional_number
from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.errors import Refusal
from karczma.fight.fighters import Attack, Fighter
from karczma.fight.storage import FIGURES, MAX_BLOWS, MAX_DELAY, MAX_NAME

# These two are among the fighter's main fields.
_OTHER_FIGURES = tuple(figure for figure in FIGURES if figure not in ("ŻYW", "SZ"))
BLANK = Fighter("", 1, 0, (Attack("", 0, {}, 1),))


def fields_of(fighter: Fighter, held: int) -> dict[str, str]:
    attack = fighter.attacks[held]
    figures = {
        "life": fighter.life,
        "speed": fighter.speed,
        "level": fighter.level,
        "to_hit": attack.to_hit,
        "delay": attack.delay,
        "attacks": attack.attacks,
        "near": fighter.near,
        "far": fighter.far,
        "magic": fighter.magic_points,
        **{f"damage_{kind}": amount for kind, amount in attack.damage.items()},
        **{f"absorb_{kind}": amount for kind, amount in fighter.absorb.items()},
        **{name: value for name, value in fighter.figures.items() if name in _OTHER_FIGURES},
    }
    return {"name": fighter.name, **{name: str(value) for name, value in figures.items()}}


def with_fields(fighter: Fighter, held: int, fields: Mapping[str, str], *, player: bool) -> Fighter:
    """The attack's fields are those of the one in hand. What the form does not hold stays as it was."""

    def needed(field: str, low: int, high: int = MAX_TYPED) -> int:
        return number(fields.get(field, ""), field, low, high)

    def given(field: str, low: int = 0, high: int = MAX_TYPED) -> int | None:
        return optional_number(fields.get(field, ""), field, low, high)

    def by_type(prefix: str) -> dict[str, int]:
        return {kind: amount for kind in DAMAGE_TYPES if (amount := given(f"{prefix}_{kind}")) is not None}

    life, speed = needed("life", 1), needed("speed", 1)
    attack = fighter.attacks[held]._replace(
        to_hit=needed("to_hit", -MAX_TYPED),
        damage=by_type("damage"),
        delay=needed("delay", 1, MAX_DELAY),
        attacks=given("attacks", 1, MAX_BLOWS) or 1,
    )
    if not attack.damage and fighter is BLANK:
        raise Refusal("fight.no_damage")
    near, far = given("near", -MAX_TYPED) or 0, given("far", -MAX_TYPED)
    far = near if far is None else far
    others = {name: optional_number(fields.get(name, ""), "figures", -MAX_TYPED) for name in _OTHER_FIGURES}
    figures = {name: value for name, value in others.items() if value is not None}
    return fighter._replace(
        name=" ".join(fields.get("name", "").split())[:MAX_NAME],
        life=life,
        speed=speed,
        attacks=(*fighter.attacks[:held], attack, *fighter.attacks[held + 1 :]),
        near=near,
        far=far,
        absorb=by_type("absorb"),
        armour_defence=max(0, far) if fighter is BLANK else fighter.armour_defence,
        figures={**figures, "ŻYW": life, "SZ": fighter.full_speed if speed == fighter.speed else speed},
        level=given("level", 0, 999) or 0,
        player=player,
        magic_points=given("magic") or 0,
    )
