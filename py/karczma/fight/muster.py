"""Who is in a fight: coming, going, and following their person's changes."""

from karczma.errors import Refusal
from karczma.fight.changes import Changes
from karczma.fight.conditions import is_of_the_place
from karczma.fight.distance import measured, place_for
from karczma.fight.events import Note
from karczma.fight.moves import End, Entrant, Join
from karczma.fight.order import paced
from karczma.fight.state import MAX_FIGHTERS, MAX_PARTICIPANTS, Fight, Participant


def following(one: Participant, entrant: Entrant) -> Participant:
    """As their person now is."""
    fighter, wounds, magic, missiles, effects, _ = entrant
    return tidied(
        one._replace(fighter=fighter, wounds=wounds, magic=magic, missiles=missiles, effects=effects)
    )


def tidied(one: Participant) -> Participant:
    """Without whatever refers to an attack, an effect or a spell that they have lost."""
    if max((one.held, *one.limbs)) >= len(one.fighter.attacks):
        one = one._replace(held=0, limbs=())
    if one.ticks:
        names = {effect.name for effect in one.effects}
        one = one._replace(ticks=tuple(tick for tick in one.ticks if tick[:2] in names))
    if one.came_down and one.standing:
        one = one._replace(came_down=False)
    return one._replace(casting=None) if one.casting and not one.can_act else one


def reckoned(fight: Fight) -> Fight:
    """With what follows from everyone's figures and places brought up to date."""
    return measured(fight._replace(participants=tuple([paced(one) for one in fight.participants])))


def join(changes: Changes, move: Join) -> None:
    fight = changes.fight
    known = {one.person: one for one in fight.participants if one.person}
    entrants = [one for one in move.entrants if one.person not in known or known[one.person].gone]
    if sum(1 for _ in fight.present()) + len(entrants) > MAX_FIGHTERS:
        raise Refusal("fight.too_many", limit=MAX_FIGHTERS)
    everyone, at = list(fight.participants), place_for(fight, move.side)
    for entrant in entrants:
        before = known.get(entrant.person, Participant(len(everyone)))
        one = Participant(before.id, person=entrant.person, side=move.side, first_side=move.side, at=at)
        one = following(one._replace(player=move.players, totals=before.totals), entrant)
        came_down = before.came_down if entrant.person in known and fight.round else not one.standing
        one = one._replace(came_down=came_down)
        everyone[one.id : one.id + 1] = [one._replace(left=one.speed, pace=one.speed) if fight.round else one]
        if fight.round:
            changes.tell(Note("join", one.id, move.side))
    if len(everyone) > MAX_PARTICIPANTS:
        raise Refusal("fight.too_many_in_all", limit=MAX_PARTICIPANTS)
    changes.fight = fight._replace(participants=tuple(everyone))


def leave(changes: Changes, who: int, dismissed: bool) -> None:
    _quit_the_place(changes, who)
    number = changes.fight.round
    changes.put(changes[who]._replace(gone_in=number, dismissed=dismissed or number == 0))
    if number:
        changes.tell(Note("leave", who))


def change_side(changes: Changes, who: int, side: int) -> None:
    one = changes[who]._replace(side=side, target=None)
    changes.put(one if changes.fight.round else one._replace(first_side=side))
    if changes.fight.round:
        changes.tell(Note("side", who, side))


def end(changes: Changes, move: End) -> None:
    for one in list(changes.fight.present()):
        _quit_the_place(changes, one.id)
    for who, points in move.awards:
        one = changes.fight.participants[who]
        changes.put(one._replace(totals=one.totals._replace(experience=one.totals.experience + points)))
        changes.tell(Note("earned", who, points))
    changes.fight = changes.fight._replace(ended=True)
    changes.tell(Note("end"))


def _quit_the_place(changes: Changes, who: int) -> None:
    changes.break_spell(who)
    for effect in changes[who].effects:
        if is_of_the_place(effect):
            changes.lift(who, effect.name, quietly=True)
