"""What the soldiers' manoeuvres roll for (KG 108-119). Their figures are in `odds`, and their pace in `order`."""

from typing import Literal

from karczma.characters.gear.manoeuvres import Manoeuvre
from karczma.errors import Refusal
from karczma.fight.changes import Changes
from karczma.fight.events import Note
from karczma.fight.fighters import Attack
from karczma.fight.odds import ALWAYS_MISSES, Circumstances, is_defenceless
from karczma.fight.order import with_blow_used
from karczma.fight.state import Participant


def can_declare(one: Participant) -> bool:
    """A round has one manoeuvre, so it is chosen before their first blow in it."""
    return one.can_act and not one.struck and not {"parry", "dodge"} & set(one.guards_used)


def declare(changes: Changes, who: int, name: str) -> None:
    """It holds until another is declared. A blank name goes back to plain blows."""
    one = changes.able(who)
    if name and name not in [manoeuvre.name for manoeuvre in one.manoeuvres()]:
        raise Refusal("fight.no_such_manoeuvre", name=one.fighter.name)
    if not can_declare(one):
        raise Refusal("fight.manoeuvre_too_late", name=one.fighter.name)
    changes.put(one._replace(manoeuvre=name))
    changes.tell(Note("manoeuvre" if name else "no_manoeuvre", who, text=name))


def use_guard(changes: Changes, who: int, guard: str) -> bool:
    """False if it has been used in this round already."""
    one = changes[who]
    if guard in one.guards_used:
        return False
    changes.put(one._replace(guards_used=(*one.guards_used, guard)))
    return True


def foil(
    changes: Changes, attack: Attack, declared: Manoeuvre | None, target: Participant, how: Circumstances
) -> Literal["", "parried", "dodged"]:
    """The target's one parry or dodge of the round, against a blow that has hit."""
    guard = target.declared()
    if not guard or not target.can_act or target.casting or how.behind or is_defenceless(target):
        return ""
    can_parry = guard.form == "parry" and not attack.ranged and not target.has("disarmed")
    if can_parry and use_guard(changes, target.id, "parry"):
        changes.put(with_blow_used(changes[target.id], target.held))
        needed = half_skill(target, target.in_hand)
        return "parried" if changes.roll_against(target.id, "BG", needed, "parry", 2) else ""
    is_foreseen = attack.ranged or how.charge or bool(declared and declared.evaded)
    if guard.form == "dodge" and is_foreseen and use_guard(changes, target.id, "dodge"):
        return "dodged" if changes.test(target.id, "aZR", "dodge") else ""
    return ""


def lands_in_full(
    changes: Changes, declared: Manoeuvre | None, target: Participant, how: Circumstances
) -> bool:
    """Whether the target fails the test that the attacker's manoeuvre allows. The defenceless get none."""
    if not (declared and declared.test) or how.behind or is_defenceless(target):
        return True
    return not changes.test(target.id, f"a{declared.test}", "evade", -declared.level)


def disarm(
    changes: Changes, attacker: Participant, attack: Attack, target: Participant, declared: Manoeuvre
) -> None:
    if target.in_hand.natural or target.has("disarmed"):
        raise Refusal("fight.nothing_to_disarm", name=target.fighter.name)
    if changes.roll_against(attacker.id, "BG", half_skill(attacker, attack), "hit", 2):
        grip = half_skill(target, target.in_hand) - declared.level
        if not changes.roll_against(target.id, "BG", grip, "grip", 2):
            changes.impose(target.id, "disarmed")


def half_skill(one: Participant, attack: Attack) -> int:
    """For a fighter who was typed in without a BG, TR stands for it."""
    return min(one.fighter.share(attack.proficiency or attack.to_hit, 2), ALWAYS_MISSES - 1)
