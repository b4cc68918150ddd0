"""Converts a fight that release 2 stored as moves into outcomes and people."""

from collections import deque
from collections.abc import Mapping
from itertools import islice
from typing import Annotated, NamedTuple

from karczma.app import people
from karczma.app.context import Context
from karczma.app.fight.records import Game, Step, history, with_step
from karczma.app.npc.records import GROUP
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
from karczma.fight.state import Alias, Fight, Participant, Totals
from karczma.fight.undoing import bare, way_back
from karczma.shapes import Limit, read
from karczma.untrusted import Untrusted

MAX_MOVES = 20_000
# Release 2 showed its latest 2,000 lines, so much earlier moves are not kept.
KEPT_MOVES = 2500

_Unedited = dict[tuple[int, forms.Origin], forms.Fighter]


class _Position(NamedTuple):
    """After a move."""

    fight: Fight
    seats: tuple[Seat, ...]
    events: tuple[Event, ...] = ()
    move: forms.Move | None = None
    chained: bool = False


def converted(context: Context, data: Untrusted, ours: Game | None) -> Game:
    """`ours` is the fight on the table, if this one comes in a file."""
    field = Field(data["start"]["seed"].text(MAX_SEED_LENGTH))
    positions = deque([_Position(Fight(field.seed), ())], KEPT_MOVES + 1)
    # Each fighter's figures as they came from their group, which marked every version of them in `origin`.
    unedited: _Unedited = {}
    for stored in read(Annotated[list[Untrusted], Limit(MAX_MOVES)], data["moves"]):
        play(field, move := read(forms.Move, stored))
        for one in field.seats if isinstance(move, forms.Join | forms.Revise) else ():
            unedited.setdefault((one.id, one.fighter.origin), one.fighter)
        fight = Fight(field.seed, (), field.round, field.moment, field.moves, field.ended)
        chained = stored["chained"].default(False).flag()
        positions.append(_Position(fight, tuple(field.seats), tuple(field.events), move, chained))
    seating = _Seating(context, field, unedited, ours)
    game, before = Game(positions[0].fight), seating.fight_at(positions.popleft())
    numbers: dict[str, int] = {}
    for position in positions:
        after, numbers[str(position.fight.moves - 1)] = seating.fight_at(position), game.written
        step = Step(
            way_back(before, after), _events(position, numbers), "", position.chained, _strike(position)
        )
        game, before = with_step(context.store, game, step), after
    shown = tuple((one.id, effects) for one in field.seats if (effects := seating.effects_of(one)))
    return game._replace(
        fight=before._replace(participants=tuple(map(bare, before.participants))),
        revision=data["revision"].integer(0, 2**31) + 1,
        standing=sum(one.standing for one in field.seats),
        conditions=() if field.ended else shown,
        shown_at_end=shown if field.ended else (),
        settled=False,
    )


def _had_before(
    context: Context, field: Field, members: Mapping[int, Character], ours: Game | None
) -> dict[int, int]:
    """By seat, the fight's PD that release 2 wrote into a member's record, leaving no receipt.

    The fight neither gives nor takes back the PD of a member who is left out.
    """
    earned = {one.id: one.earned for one in field.seats if one.id in members and one.earned}
    # Whoever has fewer than it gave has not had them.
    likely = {who: points for who, points in earned.items() if points <= (members[who].experience or 0)}
    if not context.arriving or any(key.startswith(GROUP.name) for key in context.arriving):
        return likely
    # A fight's own file does not say whether this copy of the group was ever given its PD.
    if ours and ours.fight.seed == field.seed:
        steps = islice(history(context.store, ours), int(ours.fight.ended))
        paid = {
            one.id for _, step in steps for one, *_ in step.back.participants if one.totals.experience < 0
        }
    else:
        receipts = {who: members[who].ledger.latest_receipts().get(field.seed) for who in earned}
        given = {who: receipt.total.experience for who, receipt in receipts.items() if receipt}
        paid = {who for who, points in given.items() if points < 0}
        unsure = {
            one.id: one.fighter.name for one in field.seats if one.id in likely and not given.get(one.id)
        }
        if unsure and context.ask("fight.old_award", names=", ".join(unsure.values())):
            paid.update(unsure)
    return {who: points if who in paid else 0 for who, points in earned.items()}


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

    def __init__(self, context: Context, field: Field, unedited: _Unedited, ours: Game | None) -> None:
        self._final, self._ended, self._unedited = tuple(field.seats), field.ended, unedited
        self._members: dict[int, Character] = {}
        # One who left and came back had two seats, and is the later.
        self._doubles: set[int] = set()
        for one in reversed(self._final):
            group, member, *_ = one.fighter.origin
            if group and member.isdecimal() and (person := people.old_member(context, group, int(member))):
                if any(person.id == other.id for other in self._members.values()):
                    self._doubles.add(one.id)
                else:
                    self._members[one.id] = people.keep(context, [person])[0]
        self._had = _had_before(context, field, self._members, ours)
        self._persons = [(self._members.get(one.id) or _kept(context, field, one)).id for one in self._final]
        self._made: dict[int, tuple[Seat, int, Participant]] = {}

    def fight_at(self, position: _Position) -> Fight:
        number = position.fight.round
        for one in position.seats:
            if not ((made := self._made.get(one.id)) and made[0] is one and made[1] == number):
                self._made[one.id] = one, number, self._participant(one, number)
        everyone = [self._made[one.id][2] for one in position.seats]
        if position.fight.ended:
            everyone = [one._replace(effects=()) for one in everyone]
        return position.fight._replace(participants=tuple(everyone))

    def effects_of(self, one: Seat) -> tuple[Effect, ...]:
        if one.gone_in is not None:
            return ()
        effects = tuple(effect for condition in one.conditions for effect in effects_of(condition))
        own = self._own(one)
        return effects if own is one.fighter else effects + _edits(own, one.fighter)

    def _own(self, one: Seat) -> forms.Fighter:
        """Without what was typed over a member. Anyone else is what was typed."""
        return self._unedited[one.id, one.fighter.origin] if one.id in self._members else one.fighter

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
        earned = one.earned - (self._had.get(one.id, one.earned) if one.id in self._members else final.earned)
        is_renamed = one.fighter.name != self._own(one).name
        return Participant(
            one.id,
            effects=self.effects_of(one),
            alias=Alias(one.fighter.name, self._members[one.id].person.name) if is_renamed else None,
            person=self._persons[one.id],
            side=one.side,
            first_side=final.side,
            player=one.fighter.player,
            totals=Totals(one.wounds - final.wounds, spent, 0, earned),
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


def _kept(context: Context, field: Field, one: Seat) -> Character:
    """The same fight gives the same ids on every device."""
    person = _stat_block(one)._replace(id=f"fight-{fingerprint(field.seed)}.{one.id}")
    return people.keep(context, [person])[0]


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
        magic_points=fighter.magic_points,
        spells=tuple(known[key] for spell in fighter.spells if (key := (spell.name, spell.cost)) in known),
    )
