"""A spell's changes, as the effects that a person bears."""

from collections.abc import Iterator

from karczma.characters.effects import Effect
from karczma.characters.gear.combat import CLUMSY, NIMBLE
from karczma.characters.magic.forms import GROUPS, HELPLESS, IDLE, Change
from karczma.characters.magic.reading import Reading
from karczma.dice.chance import Chance
from karczma.fight.state import Participant

SOURCE = "spell"
_LARGEST = 10**9
# What a state brings with it. Blindness is as KG 165 has it.
_BRINGS = {
    **dict.fromkeys((*IDLE, "banished"), (Effect("idle"),)),
    **dict.fromkeys(HELPLESS, (Effect("idle"), Effect("helpless"))),
    "asleep": (Effect("idle", until="wounded"), Effect("helpless")),
    "blind": tuple(Effect(target, 2, operation="/") for target in ("TR", "defence", "skills")),
}


def agility(target: Participant) -> int:
    """What their current ZR gives to their defence."""
    dexterity = target.figure("aZR")
    return 0 if dexterity is None else dexterity - min(max(dexterity, CLUMSY), NIMBLE)


def names_of(target: Participant) -> dict[str, int]:
    """`reading.TARGET_NAMES`."""
    fighter = target.fighter
    return {
        "ZBROJA": fighter.armour_defence,
        "TARCZA": fighter.shield_defence,
        "BROŃ": max(0, fighter.near - fighter.far),
        "OSTRZE": max(target.in_hand.own_damage.values(), default=0),
        "WYP": fighter.absorb.get("tn", 0),
        "UNIK": agility(target),
        "aZR": target.figure("aZR") or 0,
    }


def effects_of(
    reading: Reading, change: Change, rounds: int | None, chance: Chance, names: dict[str, int]
) -> Iterator[Effect]:
    """With no source or label yet. Dice in an amount are rolled once, for all of the change."""
    if own := reading.dice(change.rounds, **names):
        rounds = own.roll(chance).total
    if change.operation == "lifts" or (rounds is not None and rounds <= 0):
        return
    if change.operation == "gives":
        for state in change.targets:
            yield from (one._replace(rounds=rounds) for one in (Effect(state), *_BRINGS.get(state, ())))
        return
    dice = reading.dice(change.amount, **names)
    amount = max(-_LARGEST, min(dice.roll(chance).total if dice else 0, _LARGEST))
    for target in (each for one in change.targets for each in GROUPS.get(one, (one,))):
        if amount or change.operation == "*":
            yield Effect(target, amount, operation=change.operation, rounds=rounds)


def named(effects: list[Effect], source: str, label: str) -> tuple[Effect, ...]:
    return tuple(effect._replace(source=source, label=label) for effect in effects)


def names_with(target: Participant, state: str) -> list[tuple[str, str]]:
    """Their named effects that give the state, whether a spell, a monster or a blow put them there."""
    states = (state, "afraid") if state == "fleeing" else (state,)
    found = (one.name for one in target.effects if one.target in states or one.label in states)
    return list(dict.fromkeys(found))
