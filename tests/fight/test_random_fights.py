"""Fights of random fighters, with every kind of move thrown in, keep their invariants."""

import json
import random
from collections import Counter

import pytest

from karczma.characters.book.spells import all_spells
from karczma.characters.magic.reading import Known
from karczma.errors import Refusal
from karczma.fight import moves
from karczma.fight.conditions import CONDITIONS
from karczma.fight.events import Blow, Event, LifeChange, Note
from karczma.fight.fighters import Attack, Fighter, Order
from karczma.fight.order import coming_turns, current_turn
from karczma.fight.play import play
from karczma.fight.state import Fight
from karczma.fight.undoing import WayBack, bare, gone_back, way_back
from karczma.shapes import read, write
from karczma.untrusted import Untrusted
from tests.fight.fighters import MANOEUVRES, given

SPELLS = tuple(Known(spell, 4) for spell in all_spells() if spell.spell_list == "magów" and spell.cost < 5)


def random_fighter(chance):
    roll, natural = chance.randint, chance.random() < 0.3
    attacks = tuple(
        Attack(
            "Broń",
            roll(20, 250),
            {kind: roll(20, 200) for kind in chance.sample(["kl", "tn", "ob"], roll(0, 2))},
            roll(1, 9),
            roll(1, 3),
            chance.choice([1, 1, 1, 2]),
            roll(1, 2) if natural else 1,
            ready_delay=chance.choice([0, 0, 0, 1]),
            natural=natural,
            ranged=not natural and chance.random() < 0.3,
            sticks=chance.random() < 0.1,
        )
        for _ in range(roll(1, 3))
    )
    absorb = {kind: roll(0, 120) for kind in ("kl", "tn", "ob")}
    figures = {"UM": roll(0, 150), "Odp3": roll(0, 99), "ZR": roll(0, 99)}
    return Fighter(
        "Ktoś", roll(50, 600), roll(20, 160), attacks, roll(0, 90), roll(0, 60), absorb, figures=figures
    )._replace(manoeuvres=MANOEUVRES, known_spells=SPELLS)


def random_move(fight, chance):
    turn, present = current_turn(fight), [one.id for one in fight.present()] or [0]
    who = chance.choice(present)
    if turn and chance.random() < 0.7:
        return {"spell": moves.CastSpell((who,)), "run": moves.Run(), "blow": moves.Strike(who)}[turn.kind]
    return chance.choice(
        [
            *[moves.Join(chance.randint(0, 2), (moves.Entrant(random_fighter(chance)),))]
            * (6 - min(5, len(present))),
            moves.Leave((who,)),
            moves.ChangeSide((who,), chance.randint(0, 2)),
            moves.Revise(who, random_fighter(chance)),
            moves.NextRound(),
            moves.Pass(),
            moves.Act((who,), "move", chance.randint(1, 12)),
            moves.Hold(who, chance.randint(0, 1)),
            moves.BeginSpell(
                who, Order(chance.choice(SPELLS).spell.key, 0, None, (chance.choice(present),), True)
            ),
            moves.ChangeLife((who,), "wound", chance.randint(1, 200), "2k100"),
            moves.ChangeLife(tuple(present), "heal", -chance.randint(1, 200)),
            moves.TestFigure(tuple(present), "ZR", -10),
            moves.Surprise((who,), True),
            given(chance.choice(list(CONDITIONS)), who, rounds=chance.choice([None, 1, 3]), loss=1),
            moves.Lift(who, ("fight", chance.choice(list(CONDITIONS)))),
            moves.Declare(who, chance.choice(["", *[one.name for one in MANOEUVRES]])),
            moves.Step((who,), chance.randint(-2, 4)),
            moves.SetCarrying((who,), chance.choice([None, True, False])),
        ]
    )


def random_steps(seed, count=150):
    chance, fight = random.Random(seed), Fight(str(seed), distance=seed % 3 * 20)
    for _ in range(count):
        move = random_move(fight, chance)
        try:
            after, events = play(fight, move)
        except Refusal:
            continue
        yield fight, move, after, events
        fight = after


@pytest.mark.parametrize("seed", range(25))
def test_nobody_acts_out_of_order_or_when_down_and_each_wound_is_logged(seed):
    logged, latest = Counter(), (0, 0)
    for before, _, after, events in random_steps(seed):
        assert current_turn(after) == next(iter(coming_turns(after)), None)
        rounds = [event.number for event in events if isinstance(event, Note) and event.what == "round"]
        assert rounds == list(range(before.round + 1, after.round + 1))
        for event in events:
            if isinstance(event, Blow):
                attacker = before.participants[event.who]
                assert attacker.life_left > 0 and not attacker.gone and not attacker.has("idle")
                assert attacker.at == before.participants[event.target].at or attacker.in_hand.ranged
                assert event.moment >= 0 and (event.round, -event.moment) >= latest
                assert all(turn.moment <= event.moment for turn in coming_turns(before))
                latest = event.round, -event.moment
                for harm in event.harms:
                    through = (
                        harm.damage + harm.spread
                    ) * harm.multiplier - harm.absorb * harm.absorb_percent // 100
                    logged[harm.victim] += max(0, through) + harm.killing
            elif isinstance(event, LifeChange):
                logged[event.who] += event.wounds
        assert all(one.wounds == one.totals.wounds == logged[one.id] for one in after.participants)
    assert latest > (1, 0)


def stored(shape, value):
    return read(shape, Untrusted(json.loads(json.dumps(write(shape, value)))))


@pytest.mark.parametrize("seed", range(12))
def test_every_outcome_is_read_back_as_it_was_and_every_move_can_be_gone_back_on(seed):
    for before, _, after, events in random_steps(seed, 100):
        assert stored(tuple[Event, ...], events) == events
        emptied = after._replace(participants=tuple(map(bare, after.participants)))
        assert stored(Fight, emptied) == emptied
        back = gone_back(after, stored(WayBack, way_back(before, after)))
        if [one.fighter for one in back.participants] == [one.fighter for one in before.participants]:
            assert in_order(back) == in_order(before)


def in_order(fight):
    everyone = (one._replace(effects=Counter(one.effects)) for one in fight.participants)
    return fight._replace(participants=tuple(everyone))
