"""What it takes to go back one move. People may have changed since, so it holds amounts and not their totals."""

from typing import Annotated, NamedTuple

from karczma.characters.effects import Effect
from karczma.fight.conditions import by_name
from karczma.fight.fighters import NOBODY
from karczma.fight.moves import Entrant
from karczma.fight.muster import following, reckoned
from karczma.fight.state import MAX_PARTICIPANTS, Count, Fight, Participant
from karczma.shapes import Limit


class Earlier(NamedTuple):
    one: Participant
    # The named effects that the move changed, and those of them that they had before it.
    changed: tuple[tuple[str, str], ...] = ()
    effects: tuple[Effect, ...] = ()


class WayBack(NamedTuple):
    # With nobody in it.
    fight: Fight
    size: Count
    # Those whom the move changed.
    participants: Annotated[tuple[Earlier, ...], Limit(MAX_PARTICIPANTS)] = ()


def bare(one: Participant) -> Participant:
    """Without what is their person's."""
    return one._replace(fighter=NOBODY, wounds=0, magic=0, missiles=0, effects=())


def way_back(before: Fight, after: Fight) -> WayBack:
    pairs = zip(before.participants, after.participants, strict=False)
    changed = tuple(_earlier(old, new) for old, new in pairs if old is not new and old != new)
    return WayBack(before._replace(seed="", participants=()), len(before.participants), changed)


def gone_back(fight: Fight, way: WayBack) -> Fight:
    everyone = list(fight.participants[: way.size])
    for earlier in way.participants:
        if earlier.one.id < len(everyone):
            everyone[earlier.one.id] = _restored(everyone[earlier.one.id], earlier)
    return reckoned(way.fight._replace(seed=fight.seed, participants=tuple(everyone)))


def _earlier(old: Participant, new: Participant) -> Earlier:
    had, has = by_name(old.effects), by_name(new.effects)
    changed = tuple(name for name in had | has if had.get(name) != has.get(name))
    return Earlier(bare(old), changed, tuple(effect for effect in old.effects if effect.name in changed))


def _restored(now: Participant, earlier: Earlier) -> Participant:
    wounds, magic, shots, _ = (new - old for new, old in zip(now.totals, earlier.one.totals, strict=True))
    kept = tuple(effect for effect in now.effects if effect.name not in earlier.changed)
    person = Entrant(
        now.fighter,
        max(0, now.wounds - wounds),
        now.magic + magic,
        now.missiles + shots,
        kept + earlier.effects,
    )
    return following(earlier.one, person)
