"""Converts a fight that release 2 stored as moves into outcomes and people."""

from collections import deque
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from karczma.app import people
from karczma.app.context import Context
from karczma.app.fight.records import Game, Step, with_step
from karczma.app.store import fingerprint
from karczma.characters.book.spells import all_spells
from karczma.characters.character import Character
from karczma.characters.editing import typed_character
from karczma.characters.effects import Effect
from karczma.characters.printed import Printed, PrintedAttack
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.fight import moves
from karczma.fight.conditions import SOURCE
from karczma.fight.events import Event, LifeChange, Note
from karczma.fight.fighters import FIGURES, Casting, Order
from karczma.fight.odds import Circumstances
from karczma.fight.release_2 import forms
from karczma.fight.release_2.field import Field
from karczma.fight.release_2.order import Seat, effects_of
from karczma.fight.release_2.play import play
from karczma.fight.state import Fight, Participant, Totals
from karczma.fight.undoing import bare, way_back
from karczma.shapes import Limit, read
from karczma.untrusted import Untrusted

MAX_MOVES = 20_000
# Release 2 showed its latest 2,000 lines, so much earlier moves are not kept.
KEPT_MOVES = 2500


class _Position(NamedTuple):
    """After a move."""

    fight: Fight
    seats: tuple[Seat, ...]
    events: tuple[Event, ...] = ()
    move: forms.Move | None = None
    chained: bool = False


def converted(context: Context, data: Untrusted) -> Game:
    field = Field(data["start"]["seed"].text(MAX_SEED_LENGTH))
    positions = deque([_Position(Fight(field.seed), ())], KEPT_MOVES + 1)
    # Each fighter's figures as they last came from their group.
    unedited: dict[int, forms.Fighter] = {}
    for stored in read(Annotated[list[Untrusted], Limit(MAX_MOVES)], data["moves"]):
        play(field, move := read(forms.Move, stored))
        for one in field.seats if isinstance(move, forms.Join | forms.Revise) else ():
            if one.id not in unedited or unedited[one.id].origin != one.fighter.origin:
                unedited[one.id] = one.fighter
        fight = Fight(field.seed, (), field.round, field.moment, field.moves, field.ended)
        chained = stored["chained"].default(False).flag()
        positions.append(_Position(fight, tuple(field.seats), tuple(field.events), move, chained))
    seating = _Seating(context, field, unedited)
    game, before = Game(positions[0].fight), seating.fight_at(positions.popleft())
    numbers: dict[str, int] = {}
    for position in positions:
        after, numbers[str(position.fight.moves - 1)] = seating.fight_at(position), game.written
        step = Step(
            way_back(before, after), _events(position, numbers), "", position.chained, _strike(position)
        )
        game, before = with_step(context.store, game, step), after
    return game._replace(
        fight=before._replace(participants=tuple(map(bare, before.participants))),
        revision=data["revision"].integer(0, 2**31) + 1,
        standing=sum(one.standing for one in field.seats),
        conditions=tuple((one.id, one.effects) for one in before.participants if one.effects),
        settled=False,
    )


def _events(position: _Position, numbers: Mapping[str, int]) -> tuple[Event, ...]:
    """Coming and going before the first round was not told, and a correction named its blow in its text."""
    return tuple(
        event._replace(text="", corrects=numbers.get(event.text))
        if isinstance(event, LifeChange) and event.cause == "correction"
        else event
        for event in position.events
        if position.fight.round or not (isinstance(event, Note) and event.what in ("join", "leave", "side"))
    )


def _strike(position: _Position) -> moves.Strike | None:
    move = position.move
    if not isinstance(move, forms.Strike):
        return None
    return moves.Strike(move.target, move.type, Circumstances(*move.how), move.rolls, move.wounds)


class _Seating:
    """Who each fighter is. A member of a group is that person, and anyone else becomes one."""

    def __init__(self, context: Context, field: Field, unedited: Mapping[int, forms.Fighter]) -> None:
        self._final, self._ended = tuple(field.seats), field.ended
        self._members: dict[int, str] = {}
        # One who left and came back had two seats, and is the later.
        self._doubles: set[int] = set()
        for one in reversed(self._final):
            group, member, *_ = one.fighter.origin
            if group and member.isdecimal() and (person := people.old_member(context, group, int(member))):
                if person.id in self._members.values():
                    self._doubles.add(one.id)
                else:
                    self._members[one.id] = people.keep(context, [person])[0].id
        self._persons = [self._members.get(one.id) or _kept(context, field, one) for one in self._final]
        self._edits = {who: _edits(unedited[who], self._final[who].fighter) for who in self._members}
        self._made: dict[int, tuple[Seat, int, Participant]] = {}

    def fight_at(self, position: _Position) -> Fight:
        number = position.fight.round
        for one in position.seats:
            if not ((made := self._made.get(one.id)) and made[0] is one and made[1] == number):
                self._made[one.id] = one, number, self._participant(one, number)
        return position.fight._replace(participants=tuple(self._made[one.id][2] for one in position.seats))

    def _participant(self, one: Seat, number: int) -> Participant:
        final, attacks = self._final[one.id], one.fighter.attacks
        used, limbs = [0] * len(attacks), list[int]()
        for place, attack in enumerate(attacks):
            shares = place == one.held and not attack.natural
            made = [when for when, which in one.strikes if which == place or (shares and when == number)]
            used[place] = sum(attack.per_rounds - (number - when) for when in made[:: attack.limbs])
            limbs += [place] * (-len(made) % attack.limbs)
        # Wounds and PD were written to the groups as they came, so they count from now. PM never were.
        spent = one.magic_spent - final.magic_spent * (self._ended and one.id in self._members)
        effects = tuple(effect for condition in one.conditions for effect in effects_of(condition))
        return Participant(
            one.id,
            effects=effects + self._edits.get(one.id, ()),
            person=self._persons[one.id],
            side=one.side,
            first_side=final.side,
            player=one.fighter.player,
            totals=Totals(one.wounds - final.wounds, spent, 0, one.earned - final.earned),
            left=one.left,
            held=one.held,
            used=tuple(used) if any(used) else (),
            struck=sum(when == number for when, _ in one.strikes),
            limbs=tuple(limbs),
            ready=one.ready,
            target=one.target,
            casting=one.casting and Casting(one.casting.name, one.casting.cost, one.casting.delay, Order("")),
            gone_in=one.gone_in,
            dismissed=one.gone_in == 0 or (one.gone_in is not None and one.id in self._doubles),
        )


def _edits(own: forms.Fighter, edited: forms.Fighter) -> tuple[Effect, ...]:
    """What was typed over a member's figures held for that fight only, and now is an effect that ends with it."""

    def figures(fighter: forms.Fighter) -> dict[str, int]:
        pairs = zip(own.attacks, edited.attacks, strict=False)
        attack = fighter.attacks[next((place for place, (old, new) in enumerate(pairs) if old != new), 0)]
        return {
            **{name: value for name, value in fighter.figures.items() if name.startswith(("Odp", "UM"))},
            **{"ŻYW": fighter.life, "speed": fighter.speed, "defence": fighter.far},
            **{"near": fighter.near - fighter.far, "TR": attack.to_hit},
            **{"delay": attack.delay, "attacks": attack.attacks},
            **{f"damage.{kind}": amount for kind, amount in attack.damage.items()},
            **{f"absorb.{kind}": amount for kind, amount in fighter.absorb.items()},
        }

    before = figures(own)
    changes = ((target, value - before.get(target, 0)) for target, value in figures(edited).items())
    return tuple(
        Effect(target, change, SOURCE, "edited") for target, change in changes if 0 < abs(change) <= 10**9
    )


def _kept(context: Context, field: Field, one: Seat) -> str:
    """The same fight gives the same ids on every device."""
    return people.keep(context, [_stat_block(one)._replace(id=f"fight-{fingerprint(field.seed)}.{one.id}")])[
        0
    ].id


def _stat_block(one: Seat) -> Character:
    fighter = one.fighter
    figures = {name: value for name, value in fighter.figures.items() if name in FIGURES}
    figures |= {"ŻYW": fighter.life, "speed": fighter.speed, "near": fighter.near, "far": fighter.far}
    figures |= {f"absorb.{kind}": fighter.absorb.get(kind, 0) for kind in ("kl", "tn", "ob")}
    attacks = tuple(
        PrintedAttack(**attack._asdict())._replace(
            damage=tuple(attack.damage.items()), own_damage=tuple(attack.own_damage.items())
        )
        for attack in fighter.attacks
    )
    printed = Printed(
        attacks,
        level=fighter.level,
        armour_defence=fighter.armour_defence,
        shield_defence=fighter.shield_defence,
        takes=tuple(fighter.takes.items()),
        unliving=fighter.unliving,
        looks=(fighter.origin.race, *fighter.origin.professions),
    )
    known = {(spell.name, spell.cost): spell for spell in reversed(all_spells())}
    blank = typed_character(fighter.name, {})
    return blank._replace(
        person=blank.person._replace(sex=fighter.origin.sex if fighter.origin.sex in ("m", "k") else ""),
        overwritten=tuple(sorted(figures.items())),
        printed=printed,
        wounds=one.wounds,
        effects=tuple(effect for condition in one.conditions for effect in effects_of(condition)),
        magic_points=fighter.magic_points,
        spells=tuple(known[key] for spell in fighter.spells if (key := (spell.name, spell.cost)) in known),
    )
