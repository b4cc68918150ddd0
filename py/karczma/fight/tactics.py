"""How fighters behave when nobody plays them: each closes in, and stays with one foe until that foe is down."""

from collections.abc import Iterator

from karczma.characters.gear.combat import BARE_HANDS
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.afflictions import in_range, ready_powers
from karczma.fight.distance import foes_in_reach
from karczma.fight.events import Outcome
from karczma.fight.fighters import Attack
from karczma.fight.magic.tactics import choose_spell, fresh_targets
from karczma.fight.odds import crowds, nobody_can_be_hurt
from karczma.fight.order import Turn, current_turn
from karczma.fight.play import play
from karczma.fight.powers import Power
from karczma.fight.state import Fight, Participant

# A fight that is played out and lasts longer than this is a draw.
MAX_ROUNDS = 200


def choose_move(fight: Fight, turn: Turn, *, counted_only: bool = False) -> moves.Move | None:
    """None for a turn that only the game master can play. `counted_only` is as in `choose_spell`."""
    one = fight.participants[turn.who]
    if turn.kind == "spell":
        return moves.CastSpell(fresh_targets(fight, one))
    if order := choose_spell(fight, one, counted_only=counted_only):
        return moves.BeginSpell(one.id, order)
    if turn.kind == "run":
        return moves.Run()
    assert turn.attack is not None
    attack, declared = one.fighter.attacks[turn.attack], one.declared()
    if declared and declared.form == "disarm":
        return None
    if takes_side_arm(fight, one, turn.attack):
        return moves.Hold(one.id, 0)
    target = choose_target(fight, one, attack)
    if not one.struck and (power := unbidden_power(one, fight.round)):
        foes = [foe.id for foe in in_range(fight, one, power)]
        caught = sorted(foes, key=lambda who: who < target)[: power.targets or None]
        return moves.UsePower(one.id, power.name, tuple(caught))
    return moves.Strike(target)


def takes_side_arm(fight: Fight, one: Participant, due: int) -> bool:
    """An archer whom a foe has reached does."""
    first, is_reached = one.fighter.attacks[0], bool(fight.distance) and one.gap == 0
    return (
        is_reached and one.fighter.attacks[due].ranged and not first.ranged and first.name != BARE_HANDS.name
    )


def unbidden_power(one: Participant, round_number: int) -> Power | None:
    """It takes the place of that round's blows, and catches the target and the foes who come next in order."""
    powers = ready_powers(one, round_number) if one.fighter.powers else ()
    return next((power for power in powers if power.when == "action"), None)


def choose_target(fight: Fight, one: Participant, attack: Attack) -> int:
    """The last target, if still a standing foe in reach. Else, at random, one with the fewest attackers."""
    foes = [foe.id for foe in foes_in_reach(fight, one, attack)]
    if one.target is not None and one.target in foes:
        return one.target
    crowd = crowds(fight, one.id)
    fewest = min(crowd[foe] for foe in foes)
    return Chance(fight.seed, fight.moves, "target").pick([foe for foe in foes if crowd[foe] == fewest])


def check_can_be_fought(fight: Fight) -> None:
    if nobody_can_be_hurt(fight):
        raise Refusal("fight.stalemate")


def play_out(fight: Fight, *, counted_only: bool = False) -> Iterator[Outcome]:
    """Every move until one side is left, or until MAX_ROUNDS. A turn that nobody can play is given up."""
    check_can_be_fought(fight)
    while not fight.decided and fight.round <= MAX_ROUNDS:
        turn = current_turn(fight)
        move = (
            moves.NextRound()
            if turn is None
            else choose_move(fight, turn, counted_only=counted_only) or moves.Pass()
        )
        outcome = play(fight, move)
        fight = outcome.fight
        yield outcome
