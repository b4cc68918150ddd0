"""One fighter's whole card, and what their next blow could do."""

from typing import TypedDict

from karczma.app.context import Context
from karczma.app.fight.names import calling
from karczma.app.wording import wording
from karczma.characters.gear.catalogue import weapons
from karczma.characters.gear.manoeuvres import Manoeuvre
from karczma.characters.wording import Wording
from karczma.fight import odds
from karczma.fight.afflictions import ready_powers
from karczma.fight.bestiary.wording import traits
from karczma.fight.fighters import Attack
from karczma.fight.manoeuvres import can_declare, half_skill
from karczma.fight.odds import ORDINARY, Circumstances
from karczma.fight.order import in_use, tempo
from karczma.fight.state import Participant


class AttackView(TypedDict):
    name: str
    # Its group of weapons, for a picture.
    group: str
    toHit: int
    damage: dict[str, int]
    delay: int
    attacks: int
    perRounds: int
    ranged: bool
    range: int
    natural: bool
    offHand: bool
    # It strikes in each round. Any other must first be taken up.
    inUse: bool


class ManoeuvreView(TypedDict):
    key: str
    name: str
    page: int
    form: str
    # What it does for this fighter.
    text: str


class CardView(TypedDict):
    """Its figures are as the fighter's effects leave them."""

    id: int
    calling: str
    level: int
    speed: int
    near: int
    far: int
    absorb: dict[str, int]
    attacks: list[AttackView]
    held: int
    figures: dict[str, int]
    magic: int
    # Arrows or bolts, for one who carries any.
    missiles: int
    manoeuvres: list[ManoeuvreView]
    manoeuvre: str
    canDeclare: bool
    knowsSpells: bool
    carries: bool | None
    # What is particular to a monster, each with its kind; and the names of the powers that it can use now.
    traits: list[tuple[str, str]]
    powers: list[str]


class Prospect(TypedDict):
    """The wounds of an ordinary hit of one type."""

    type: str
    least: int
    most: int


class AimView(TypedDict):
    target: int
    percent: int
    toHit: int
    defence: int
    attackers: int
    best: str | None
    prospects: list[Prospect]
    # The weapon cannot harm them, whatever gets through the armour.
    immune: bool


def card_view(context: Context, one: Participant, round_number: int = 0) -> CardView:
    words, fighter, declared = wording(context), one.fighter, one.declared()
    return {
        "id": one.id,
        "calling": calling(words, fighter.origin),
        "level": fighter.level,
        "speed": one.speed,
        "near": odds.under_effects(fighter.near, one, is_near=True),
        "far": odds.under_effects(fighter.far, one, is_near=False),
        "absorb": {kind: odds.absorb_of(one, kind) for kind in fighter.absorb},
        "attacks": [_attack_view(words, one, place) for place in range(len(fighter.attacks))],
        "held": one.held,
        "figures": {name: one.figure(name) or 0 for name in fighter.figures},
        "magic": one.magic,
        "missiles": one.missiles,
        "manoeuvres": [_manoeuvre_view(words, one, manoeuvre) for manoeuvre in one.manoeuvres()],
        "manoeuvre": declared.name if declared else "",
        "knowsSpells": bool(fighter.known_spells),
        "canDeclare": bool(one.manoeuvres()) and can_declare(one),
        "carries": one.carries,
        "traits": traits(fighter, words),
        "powers": [words.name(power.name) for power in ready_powers(one, round_number) if one.can_act],
    }


def aim_view(
    attacker: Participant, attack: Attack, target: Participant, others: int, how: Circumstances = ORDINARY
) -> AimView:
    chances, declared = odds.odds_of(attacker, attack, target, others, how), attacker.declared(attack)
    to_hit = sum([amount for _, amount in chances.to_hit])
    disarms = bool(declared and declared.form == "disarm")
    prospects = {} if disarms else odds.prospects(attacker, attack, target, how)
    wards = target.fighter.wards
    return {
        "target": target.id,
        "percent": max(0, half_skill(attacker, attack)) if disarms else chances.percent,
        "toHit": to_hit,
        "defence": to_hit - chances.chance,
        "attackers": others + 1,
        "best": odds.best_of(prospects),
        "prospects": [
            {"type": kind, "least": wounds.least, "most": wounds.most} for kind, wounds in prospects.items()
        ],
        "immune": bool(prospects) and not any(wards.share_taken(attack.edge, kind) for kind in prospects),
    }


def _attack_view(words: Wording, one: Participant, place: int) -> AttackView:
    attack, (delay, allowance, cost) = one.fighter.attacks[place], tempo(one, place)
    weapon = weapons().get(attack.name)
    return {
        "name": words.name(attack.name),
        "group": weapon.group if weapon else "",
        "toHit": one.changed(attack.to_hit, "TR"),
        "damage": {kind: odds.damage_of(one, attack, kind) for kind in attack.damage},
        "delay": delay,
        "attacks": allowance * attack.limbs,
        "perRounds": cost,
        "ranged": attack.ranged,
        "range": attack.range,
        "natural": attack.natural,
        "offHand": attack.off_hand,
        "inUse": place in in_use(one),
    }


def _manoeuvre_view(words: Wording, one: Participant, own: Manoeuvre) -> ManoeuvreView:
    needed = one.figure("aZR") if own.form == "dodge" else half_skill(one, one.in_hand)
    outcomes = (
        own.damage_times > 1 and words.say("fight.manoeuvre.damage", times=own.damage_times),
        own.absorb_divisor > 1 and words.say("fight.manoeuvre.absorb"),
        own.state and words.say("fight.manoeuvre.knocked_down"),
    )
    outcome = ", ".join(part for part in outcomes if part)
    facts = (
        own.form != "stance"
        and words.say(f"fight.manoeuvre.{own.form}", needed="?" if needed is None else needed),
        own.to_hit and f"TR {own.to_hit:+}",
        own.defence and f"{words.say('fight.term.defence')} {own.defence:+}",
        own.critical_times > 1 and words.say("fight.manoeuvre.critical"),
        own.test
        and words.say("fight.manoeuvre.test", figure=f"a{own.test}", level=own.level, outcome=outcome),
        own.slow and words.say("fight.manoeuvre.slow"),
    )
    text = " · ".join(fact for fact in facts if fact).replace(" -", " −")
    return {"key": own.name, "name": words.name(own.name), "page": own.page, "form": own.form, "text": text}
