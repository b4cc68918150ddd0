"""What the players' screen is told. Only a player's figures ever reach it."""

import re
from typing import Literal, TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.fight.game import Session, current
from karczma.app.fight.log import condition_view, lines_of
from karczma.app.fight.names import numbered_names, side_names
from karczma.fight.conditions import by_name
from karczma.fight.order import coming_turns
from karczma.fight.state import Participant

SHOWN_TURNS = 5
# How far back in the log the last blow is looked for.
SEARCHED_LINES = 60


class PlayerFigures(TypedDict):
    left: int
    life: int
    health: str
    effects: list[str]


class Seat(TypedDict):
    id: int
    name: str
    side: int
    state: Literal["unhurt", "hurt", "down"]
    race: str
    sex: str
    professions: list[str]
    figures: PlayerFigures | None


class LastBlow(TypedDict):
    id: str
    attacker: str
    target: int
    targetName: str
    weapon: str
    outcome: str
    # Of a player. What a foe took would give their armour away.
    wounds: int | None


class ScreenView(TypedDict):
    round: int
    ended: bool
    sides: list[str]
    seats: list[Seat]
    # Who acts, and who follows.
    order: list[int]
    blow: LastBlow | None


@operation
def view(context: Context) -> ScreenView:
    """Until the first round there are only the players: an ambush is drawn up unseen."""
    session = current(context)
    fight, names = session.state, _names(context, session)
    return {
        "round": fight.round,
        "ended": fight.ended,
        "sides": side_names(context, fight),
        "seats": [_seat(context, one, names[one.id]) for one in fight.present() if fight.round or one.player],
        "order": [turn.who for turn in coming_turns(fight, SHOWN_TURNS)],
        "blow": _last_blow(context, session, names),
    }


def _names(context: Context, session: Session) -> dict[int, str]:
    """A foe who goes by their calling does so without its levels."""
    names = {}
    for who, (name, number) in numbered_names(session.state).items():
        one = session.state.participants[who]
        person = people.find(context, one.person)
        plain = name if one.player or (person and person.person.name) else re.sub(r" \d+", "", name)
        names[who] = f"{plain} {number}" if number else plain
    return names


def _seat(context: Context, one: Participant, name: str) -> Seat:
    origin = one.fighter.origin
    figures: PlayerFigures = {
        "left": one.life_left,
        "life": one.fighter.life,
        "health": one.health,
        "effects": [condition_view(context, named)["name"] for named in by_name(one.effects).values()],
    }
    return {
        "id": one.id,
        "name": name,
        "side": one.side,
        "state": "down" if not one.standing else "hurt" if one.wounds > 0 else "unhurt",
        "race": origin.race,
        "sex": origin.sex,
        "professions": list(origin.professions),
        "figures": figures if one.player else None,
    }


def _last_blow(context: Context, session: Session, names: dict[int, str]) -> LastBlow | None:
    line = next((one for one in reversed(lines_of(context, session, SEARCHED_LINES)) if "blow" in one), None)
    if not line or line["who"] is None:
        return None
    blow = line["blow"]
    wounds = sum(harm["wounds"] for harm in blow["harms"]) + blow["corrected"]
    is_hit = blow["hit"] or blow["corrected"] > 0
    plain = ("hit" if wounds > 0 else "harmless") if is_hit else "miss"
    return {
        "id": line["id"],
        "attacker": names[line["who"]],
        "target": blow["target"],
        "targetName": names.get(blow["target"], ""),
        "weapon": blow["weapon"],
        "outcome": blow["foiled"] or blow["special"] or plain,
        "wounds": wounds if is_hit and session.state.participants[blow["target"]].player else None,
    }
