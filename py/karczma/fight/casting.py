"""A spell in the order of moments (KG 64-65, 160)."""

from karczma.errors import Refusal
from karczma.fight.changes import Changes
from karczma.fight.events import Cast, LifeChange, Note
from karczma.fight.moves import BeginSpell, CastSpell
from karczma.fight.odds import ALWAYS_MISSES

WOUNDS_FOR_A_POINT = 10


def begin(changes: Changes, move: BeginSpell) -> None:
    """The PM are paid at once. What the caster lacks may come from their body."""
    one, spell = changes.able(move.who), move.spell
    lacking = max(0, spell.cost - one.magic)
    if lacking and not move.from_body:
        raise Refusal("fight.no_magic", name=one.fighter.name, cost=spell.cost, left=one.magic)
    changes.break_spell(one.id)
    changes.spend_magic(one.id, spell.cost - lacking)
    changes.tell(Note("casting", one.id, text=spell.name))
    if lacking:
        changes.tell(LifeChange(one.id, "body", lacking * WOUNDS_FOR_A_POINT))
        changes.wound(one.id, lacking * WOUNDS_FOR_A_POINT)
    # Time carried over was spent on a blow, and is of no use for a spell.
    changes.put(changes[one.id]._replace(casting=spell, left=min(one.left, one.speed), limbs=()))
    if not changes[one.id].can_act:
        changes.break_spell(one.id)


def cast(changes: Changes, move: CastSpell) -> None:
    fight, turn = changes.fight, changes.take_turn("spell")
    caster = fight.participants[turn.who]
    spell, skill = caster.casting, changes.require(turn.who, "UM")
    assert spell
    roll = changes.rolls.roll("cast")
    worked = roll <= min(skill, ALWAYS_MISSES - 1)
    changes.tell(Cast(caster.id, turn.moment, spell.name, spell.cost, skill, roll, worked))
    figure = f"Odp{spell.resistance}"
    for who in dict.fromkeys(move.targets) if worked and spell.resistance else ():
        changes.require(who, figure)
        changes.test(who, figure, f"test.{who}", -caster.fighter.level * (skill // 100))
