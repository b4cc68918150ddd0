"""The log: each event as a line that the page puts into words, with all its arithmetic."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NotRequired, TypedDict

from karczma.app.context import Context
from karczma.app.fight.game import Session
from karczma.app.fight.names import fighter_names, side_names
from karczma.app.fight.records import Step, history, number_of
from karczma.app.magic.scenes import luck_in_words
from karczma.app.wording import wording
from karczma.characters.effects import WOUNDS, Effect, applied
from karczma.characters.wording import Wording
from karczma.fight import events
from karczma.fight.conditions import SOURCE
from karczma.fight.moves import ACTION_DELAYS


class ConditionView(TypedDict):
    """One named effect."""

    source: str
    label: str
    name: str
    rounds: int | None
    loss: int
    # What it adds, where its name does not say.
    toHit: int
    defence: int


class HarmView(TypedDict):
    victim: int
    name: str
    type: str
    damage: int
    roll: int | None
    spread: int
    multiplier: int
    absorb: int
    absorbPercent: int
    absorbed: int
    takesPercent: int
    killing: int
    overruled: int
    warded: int
    wounds: int
    criticals: tuple[events.Row, ...]


class BlowView(TypedDict):
    attacker: str
    target: int
    targetName: str
    weapon: str
    manoeuvre: str
    moment: int
    toHit: list[tuple[str, int]]
    defence: list[tuple[str, int]]
    chance: int
    roll: int
    hit: bool
    special: Literal["critical", "fumble"] | None
    foiled: str
    harms: list[HarmView]
    fumbles: tuple[events.Row, ...]
    # What later corrections have added to its wounds.
    corrected: int


class LineView(TypedDict):
    id: str
    # The number of its step. A later step has a higher one.
    step: int
    # It names the message `fight.log.<what>`, which `values` fills.
    what: str
    values: dict[str, str | int]
    who: int | None
    # What it did to their ŻYW.
    change: NotRequired[int]
    condition: NotRequired[ConditionView]
    blow: NotRequired[BlowView]


def condition_view(context: Context, effects: tuple[Effect, ...]) -> ConditionView:
    source, label = effects[0].name
    times = [effect.rounds for effect in effects]
    added = [] if source == SOURCE else [effect for effect in effects if effect.operation in "+-"]
    return {
        "source": source,
        "label": label,
        "name": wording(context).effect(source, label),
        "rounds": None if None in times else max(rounds or 0 for rounds in times),
        "loss": applied(0, effects, WOUNDS),
        "toHit": applied(0, added, "TR"),
        "defence": applied(0, added, "defence"),
    }


def told_steps(context: Context, session: Session) -> Iterator[tuple[int, Step]]:
    """From the latest back, by their numbers. A blow that was struck again is told only as it came out last."""
    is_replaced = False
    for step_id, step in history(context.store, session.game):
        if not is_replaced:
            yield number_of(step_id), step
        is_replaced = step.replaces


def lines_of(context: Context, session: Session, most: int, first_step: int = 0) -> list[LineView]:
    """The latest lines, the oldest first."""
    names, lines = fighter_names(session.state), list[LineView]()
    corrections: Counter[int | None] = Counter()
    for number, step in told_steps(context, session):
        if number < first_step:
            break
        for place, event in reversed(list(enumerate(step.events))):
            if event.who is not None and event.who not in names:
                continue
            values: dict[str, str | int] = {} if event.who is None else {"name": names[event.who]}
            line = LineView(id=f"{number}.{place}", step=number, what="blow", values=values, who=event.who)
            if isinstance(event, events.Blow):
                line["blow"] = _blow_view(wording(context), names, event, corrections[number])
            else:
                _describe(context, session, line, event)
            if isinstance(event, events.LifeChange):
                corrections[event.corrects] += event.wounds
            lines.append(line)
            if len(lines) == most:
                return lines[::-1]
    return lines[::-1]


def _describe(context: Context, session: Session, line: LineView, event: events.Event) -> None:
    words, values = wording(context), line["values"]
    match event:
        case events.Test():
            line["what"] = "passed" if event.passed else "failed"
            values |= {"figure": event.figure, "roll": event.roll, "needed": event.needed}
            values["divisor"] = event.divisor
            if event.against:
                line["what"], values["power"] = f"power_{line['what']}", words.name(event.against)
        case events.Cast():
            line["what"] = "cast" if event.worked else "fizzled"
            values["text"] = luck_in_words(words, event.luck)
            spell = ": ".join(filter(None, (words.name(event.spell), words.name(event.form))))
            values |= {"spell": spell, "roll": event.roll, "needed": event.needed, "cost": event.cost}
        case events.LifeChange():
            line["what"], line["change"], values["text"] = event.cause, -event.wounds, event.text
            if event.effect:
                values["effect"] = words.effect(*event.effect)
        case events.HealthChange():
            line["what"] = f"now_{event.health}"
        case events.EffectChange():
            line["what"] = "condition" if event.begins else "condition_over"
            line["condition"] = condition_view(context, event.effects)
        case events.Note():
            line["what"] = _kind_of(event)
            values |= {"number": event.number, "text": words.name(event.text)}
            if event.what == "immune":
                values["figure"] = event.text
            elif event.what in ("join", "side"):
                values["side"] = dict(enumerate(side_names(context, session.state))).get(event.number, "")


def _kind_of(note: events.Note) -> str:
    if note.what == "action" and note.text not in (*ACTION_DELAYS, "move"):
        return "own_action"
    return "lost_spell_and_points" if note.what == "lost_spell" and note.number else note.what


def _blow_view(words: Wording, names: Mapping[int, str], blow: events.Blow, corrected: int) -> BlowView:
    return {
        "attacker": names[blow.who],
        "target": blow.target,
        "targetName": names.get(blow.target, ""),
        "weapon": words.name(blow.weapon),
        "manoeuvre": words.name(blow.manoeuvre),
        "moment": blow.moment,
        "toHit": list(blow.odds.to_hit),
        "defence": list(blow.odds.defence),
        "chance": blow.odds.chance,
        "roll": blow.roll,
        "hit": blow.hit,
        "special": blow.special,
        "foiled": blow.foiled,
        "harms": [_harm_view(harm, names.get(harm.victim, "")) for harm in blow.harms],
        "fumbles": blow.fumbles,
        "corrected": corrected,
    }


def _harm_view(harm: events.Harm, name: str) -> HarmView:
    return {
        "victim": harm.victim,
        "name": name,
        "type": harm.type,
        "damage": harm.damage,
        "roll": harm.damage_roll,
        "spread": harm.spread,
        "multiplier": harm.multiplier,
        "absorb": harm.absorb,
        "absorbPercent": harm.absorb_percent,
        "absorbed": harm.absorbed,
        "takesPercent": harm.takes_percent,
        "killing": harm.killing,
        "overruled": harm.overruled,
        "warded": harm.warded,
        "wounds": harm.wounds,
        "criticals": harm.criticals,
    }
