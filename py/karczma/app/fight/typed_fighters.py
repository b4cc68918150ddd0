"""A fighter's figures as the fields of a form: for typing one in, and for changing anyone's."""

from collections.abc import Mapping

from karczma.app.fight.inputs import MAX_TYPED, number, one_line, optional_number
from karczma.characters.character import Character
from karczma.characters.editing import typed_character
from karczma.characters.figures.combat import RANGED
from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.characters.printed import Printed, PrintedAttack
from karczma.errors import Refusal
from karczma.fight.entrants import finished_fighter
from karczma.fight.fighters import FIGURES, MAX_BLOWS, MAX_DELAY, Attack
from karczma.fight.printed import is_stat_block
from karczma.fight.state import MAX_DISTANCE

MAX_TYPED_ATTACKS = 6
MAX_LIMBS = 10
# These two are among the fighter's main fields.
_OTHER_FIGURES = tuple(figure for figure in FIGURES if figure not in ("ŻYW", "SZ"))
_ATTACK_FIELDS = ("to_hit", "delay", "attacks", *(f"damage_{kind}" for kind in DAMAGE_TYPES))


def typed_fighter(fields: Mapping[str, str]) -> Character:
    """The fields of each further attack start with its number and a dot: `2.to_hit`."""
    further = (
        {
            name.removeprefix(f"{place}."): text
            for name, text in fields.items()
            if name.startswith(f"{place}.")
        }
        for place in range(2, MAX_TYPED_ATTACKS + 1)
    )
    blank = typed_character("", {})._replace(printed=Printed((PrintedAttack(),)))
    character = _changed(blank, 0, fields, {})
    attacks = [_whole_attack(own) for own in (fields, *further) if any(text.strip() for text in own.values())]
    # Several attacks in melee all strike in each round, as a beast's do.
    together = sum(attack.limbs for attack in attacks if not attack.ranged) > 1
    own = tuple(attack._replace(natural=together and not attack.ranged) for attack in attacks)
    return character._replace(printed=(character.printed or Printed())._replace(attacks=own))


def _whole_attack(fields: Mapping[str, str]) -> PrintedAttack:
    attack, metres = _attack(fields), optional_number(fields.get("range", ""), "range", 1, MAX_DISTANCE) or 0
    if not attack.damage:
        raise Refusal("fight.no_damage")
    limbs = optional_number(fields.get("limbs", ""), "limbs", 1, MAX_LIMBS) or 1
    return attack._replace(
        name=one_line(fields.get("attack", "")), limbs=limbs, ranged=metres > 0, range=metres
    )


def fields_of(person: Character, held: int) -> dict[str, str]:
    """As they are with no effect on them. The attack is the one in hand."""
    fighter = finished_fighter(person._replace(effects=()))
    attack, is_block = fighter.attacks[held], is_stat_block(person)
    figures = {
        "life": fighter.life,
        "speed": fighter.speed,
        "to_hit": attack.to_hit,
        "delay": attack.delay,
        "attacks": attack.attacks,
        "near": fighter.near,
        "magic": person.magic_points,
        **({"level": fighter.level} if is_block else {}),
        # A stat block with one defence keeps one.
        **({} if is_block and fighter.far == fighter.near else {"far": fighter.far}),
        **{f"damage_{kind}": amount for kind, amount in attack.damage.items()},
        **{f"absorb_{kind}": amount for kind, amount in fighter.absorb.items()},
        **{name: value for name, value in fighter.figures.items() if name in _OTHER_FIGURES},
    }
    return {"name": person.person.name, **{name: str(value) for name, value in figures.items()}}


def with_fields(person: Character, held: int, fields: Mapping[str, str]) -> Character:
    """Only what differs from the form as it opened is written, so the rest goes on following the rules."""
    return _changed(person, held, fields, fields_of(person, held))


def _changed(person: Character, held: int, fields: Mapping[str, str], shown: Mapping[str, str]) -> Character:
    def differs(*names: str) -> bool:
        return not shown or any(fields.get(name, "").strip() != shown.get(name, "") for name in names)

    def given(field: str, low: int = 0) -> int | None:
        return optional_number(fields.get(field, ""), "figures" if field in FIGURES else field, low)

    is_block, near = is_stat_block(person), given("near", -MAX_TYPED) or 0
    far = given("far", -MAX_TYPED)
    typed: dict[str, int | None] = dict(person.overwritten)
    if differs("life"):
        typed["ŻYW"] = number(fields.get("life", ""), "life", 1)
    if differs("speed"):
        typed["speed"] = number(fields.get("speed", ""), "speed", 1)
        typed |= {"SZ": typed["speed"]} if is_block else {}
    typed |= {"near": near} if differs("near") else {}
    if differs("far") or (far is None and differs("near")):
        typed["far"] = near if far is None else far
    typed |= {
        f"absorb.{kind}": given(f"absorb_{kind}") or 0 for kind in DAMAGE_TYPES if differs(f"absorb_{kind}")
    }
    typed |= {name: given(name, -MAX_TYPED) for name in _OTHER_FIGURES if differs(name)}
    if person.printed and is_block:
        armour = None if differs("near", "far") else person.printed.armour_defence
        level = optional_number(fields.get("level", ""), "level", 0, 999) or 0
        person = person._replace(printed=person.printed._replace(level=level, armour_defence=armour))
    person = person._replace(
        person=person.person._replace(name=one_line(fields.get("name", ""))),
        magic_points=given("magic") or 0,
        overwritten=tuple(sorted((name, value) for name, value in typed.items() if value is not None)),
    )
    return _with_attack(person, held, _attack(fields), shown) if differs(*_ATTACK_FIELDS) else person


def _attack(fields: Mapping[str, str]) -> PrintedAttack:
    damage = {
        kind: optional_number(fields.get(f"damage_{kind}", ""), f"damage_{kind}") for kind in DAMAGE_TYPES
    }
    return PrintedAttack(
        to_hit=number(fields.get("to_hit", ""), "to_hit", -MAX_TYPED),
        damage=tuple((kind, amount) for kind, amount in damage.items() if amount is not None),
        delay=number(fields.get("delay", ""), "delay", 1, MAX_DELAY),
        attacks=optional_number(fields.get("attacks", ""), "attacks", 1, MAX_BLOWS) or 1,
    )


def _with_attack(person: Character, held: int, typed: PrintedAttack, shown: Mapping[str, str]) -> Character:
    """What is typed belongs to that one weapon, and does not pass to another."""
    printed, attacks = person.printed or Printed(), finished_fighter(person._replace(effects=())).attacks
    attack, own = attacks[held], list(printed.attacks)
    # A weapon in hand comes before the printed attacks.
    place = held - (len(attacks) - len(own) if person.gear.weapon else 0)
    if 0 <= place < len(own):
        own[place] = own[place]._replace(
            to_hit=typed.to_hit, damage=typed.damage, delay=typed.delay, attacks=typed.attacks
        )
        return person._replace(printed=printed._replace(attacks=tuple(own)))
    prefix = _line_of(person, attack)
    if prefix is None or attack.damage.keys() - dict(typed.damage).keys():
        others = tuple(one for one in printed.corrected if one.name != attack.name)[-19:]
        return person._replace(
            printed=printed._replace(corrected=(*others, typed._replace(name=attack.name)))
        )
    figures = {"to_hit": typed.to_hit, "delay": typed.delay, "attacks": typed.attacks}
    figures |= {f"damage.{kind}": amount for kind, amount in typed.damage}
    changed = {
        prefix + name: value
        for name, value in figures.items()
        if str(value) != shown.get(name.replace(".", "_"))
    }
    return person._replace(overwritten=tuple(sorted((dict(person.overwritten) | changed).items())))


def _line_of(person: Character, attack: Attack) -> str | None:
    """The prefix of its figures on the person's own card, if it is there and not corrected by name already."""
    weapon = person.gear.ranged if attack.ranged else person.gear.weapon
    corrected = [one.name for one in person.printed.corrected] if person.printed else []
    if attack.off_hand or attack.name in corrected or not weapon or weapon.name != attack.name:
        return None
    return RANGED if attack.ranged else ""
