"""A move by release 2's rules."""

from karczma.errors import Refusal
from karczma.fight.events import Cast, EffectChange, LifeChange, Note
from karczma.fight.release_2 import forms
from karczma.fight.release_2.blows import strike
from karczma.fight.release_2.field import Field
from karczma.fight.release_2.order import Seat, effects_of
from karczma.fight.state import MAX_PARTICIPANTS


def play(field: Field, move: forms.Move) -> None:
    field.events, field.rolled, field.typed = [], {}, getattr(move, "rolls", {})
    admits = field.moment is not None and not isinstance(move, forms.Strike | forms.Round)
    now = (turn.moment if (turn := field.turn()) else field.moment or 0) if admits else 0
    before = list(field.seats)
    _make(field, move)
    for one in field.seats if admits else ():
        if one.can_act and one.left > now and not (one.id < len(before) and before[one.id].can_act):
            field.put(one._replace(left=now))
    field.pass_empty_rounds()
    field.moves += 1


def _make(field: Field, move: forms.Move) -> None:
    tell = field.events.append
    match move:
        case forms.Strike():
            strike(field, move)
        case forms.Pass():
            turn, _ = field.take_turn(spell=None)
            tell(Note("pass", turn.who, turn.moment))
        case forms.Round():
            field.next_round()
        case forms.Join():
            if len(field.seats) + len(move.entrants) > MAX_PARTICIPANTS:
                raise Refusal("fight.too_many_in_all", limit=MAX_PARTICIPANTS)
            for who, (fighter, wounds) in enumerate(move.entrants, len(field.seats)):
                field.seats.append(
                    Seat(who, fighter, move.side, wounds, left=fighter.speed * (field.round > 0))
                )
                tell(Note("join", who, move.side))
        case forms.Revise():
            one, count = field[move.who], len(move.fighter.attacks)
            strikes = tuple((when, which * (which < count)) for when, which in one.strikes)
            new = one._replace(fighter=move.fighter, held=one.held * (one.held < count), strikes=strikes)
            field.put(new._replace(left=one.left + (new.speed - one.speed) * (field.round > 0)))
        case forms.Hold():
            if move.attack >= len(attacks := field[move.who].fighter.attacks):
                raise Refusal("fight.no_such_attack")
            if move.delay:
                _spend(field, move.who, move.delay)
            field.put(field[move.who]._replace(held=move.attack, casting=None))
            tell(Note("hold", move.who, text=attacks[move.attack].name))
        case forms.BeginSpell():
            field.put(field[move.who]._replace(casting=move.spell))
            tell(Note("casting", move.who, text=move.spell.name))
        case forms.Cast():
            _cast(field, move)
        case forms.Lift():
            if move.condition >= len(conditions := list(field[move.who].conditions)):
                raise Refusal("fight.no_such_condition")
            tell(EffectChange(move.who, effects_of(conditions.pop(move.condition))))
            field.put(field[move.who]._replace(conditions=tuple(conditions)))
        case forms.End():
            for who, points in move.awards:
                field.put(field[who]._replace(earned=field[who].earned + points))
                tell(Note("earned", who, points))
            field.ended = True
            tell(Note("end"))
        case _:
            for who in dict.fromkeys(move.who):
                _make_for(field, field[who], move)


def _make_for(field: Field, one: Seat, move: forms.ForEach) -> None:
    tell = field.events.append
    match move:
        case forms.Leave():
            field.put(one._replace(gone_in=field.round))
            tell(Note("leave", one.id))
        case forms.ChangeSide():
            field.put(one._replace(side=move.side, target=None))
            tell(Note("side", one.id, move.side))
        case forms.Act():
            tell(Note("action", one.id, _spend(field, one.id, move.delay), move.name))
        case forms.Life():
            wounds = max(move.wounds, -one.wounds)
            tell(LifeChange(one.id, move.cause, wounds, move.text))
            field.wound(one.id, wounds)
        case forms.Test():
            field.test(one.id, move.figure, _figure(one, move.figure) + move.modifier, f"test.{one.id}")
        case forms.Surprise():
            if not field.test(one.id, "surprise", one.speed // (1 + move.ambush), f"test.{one.id}"):
                field.impose(one.id, forms.Condition("surprised", 1))
        case forms.Impose():
            field.impose(one.id, move.condition)


def _spend(field: Field, who: int, delay: int) -> int:
    one = field[who]
    left = min(one.left, one.speed) - 10 * delay
    field.put(one._replace(left=left, casting=None))
    return left if field.round else left + one.speed


def _figure(one: Seat, figure: str) -> int:
    if figure not in one.fighter.figures:
        raise Refusal("fight.no_figure", name=one.fighter.name, figure=figure)
    return one.fighter.figures[figure]


def _cast(field: Field, move: forms.Cast) -> None:
    turn, caster = field.take_turn(spell=True)
    spell, skill, roll = caster.casting, _figure(caster, "UM"), field.roll("cast")
    assert spell
    worked = roll <= min(skill, 95)
    field.put(field[caster.id]._replace(magic_spent=caster.magic_spent + spell.cost))
    field.events.append(Cast(caster.id, turn.moment, spell.name, spell.cost, skill, roll, worked))
    figure = f"Odp{spell.resistance}"
    for who in dict.fromkeys(move.targets) if worked and spell.resistance else ():
        needed = _figure(field[who], figure) - caster.fighter.level * (skill // 100)
        field.test(who, figure, needed, f"test.{who}")
