"""A release 2 fight while it is replayed. It changes in place, and tells today's events."""

from collections.abc import Mapping

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight.events import EffectChange, Event, HealthChange, LifeChange, Note, Test
from karczma.fight.release_2.forms import Condition
from karczma.fight.release_2.order import Seat, Turn, after_turn, effects_of, in_next_round, next_turn


class Field:
    def __init__(self, seed: str) -> None:
        self.seed, self.round, self.moves, self.ended = seed, 0, 0, False
        self.moment: int | None = None
        self.seats: list[Seat] = []
        # Of the move that is being made.
        self.events: list[Event] = []
        self.typed: Mapping[str, int] = {}
        self.rolled: dict[str, tuple[int, int]] = {}

    def __getitem__(self, who: int) -> Seat:
        if who >= len(self.seats) or self.seats[who].gone_in is not None:
            raise Refusal("fight.no_such_fighter")
        return self.seats[who]

    def put(self, one: Seat) -> None:
        self.seats[one.id] = one

    def roll(self, name: str, sides: int = 100) -> int:
        result = self.typed.get(name) or Chance(self.seed, self.moves, name).die(sides)
        if not 1 <= result <= sides:
            raise Refusal("fight.bad_roll", roll=result, sides=sides)
        self.rolled[name] = sides, result
        return result

    @property
    def decided(self) -> bool:
        return self.round > 0 and len({one.side for one in self.seats if one.standing}) < 2

    def turn(self) -> Turn | None:
        def rank(turn: Turn) -> tuple[int, ...]:
            one = self.seats[turn.who]
            return -turn.moment, -one.fighter.figures.get("SZ", one.fighter.speed), -one.speed, one.id

        if self.round == 0 or self.decided:
            return None
        turns = [turn for one in self.seats if (turn := next_turn(one, self.round, self.moment))]
        top = max((turn.moment for turn in turns), default=0)
        return min((turn for turn in turns if turn.moment == top), key=rank, default=None)

    def take_turn(self, *, spell: bool | None) -> tuple[Turn, Seat]:
        """With whoever had it, as they were before."""
        turn = self.turn()
        if turn is None or spell == (turn.attack is not None):
            raise Refusal("fight.no_turn")
        one, self.moment = self[turn.who], turn.moment
        self.put(after_turn(one, turn, self.round))
        return turn, one

    def wound(self, who: int, wounds: int) -> None:
        before = self[who]
        one = before._replace(wounds=before.wounds + wounds)
        if one.health == "dead":
            one = one._replace(conditions=())
        elif wounds > 0 or one.standing:
            one = one._replace(conditions=tuple(old for old in one.conditions if old.kind != "tended"))
        self.put(one)
        if one.health != before.health:
            self.events.append(HealthChange(who, one.health))
        self._interrupt(who)

    def impose(self, who: int, new: Condition) -> None:
        one = self[who]
        if one.health != "dead":
            replaced = {"tended": ("tended", "bleeding"), "bleeding": (), "other": ()}.get(
                new.kind, (new.kind,)
            )
            kept = [old for old in one.conditions if old.kind not in replaced]
            self.put(one._replace(conditions=(*kept, new)[-30:]))
            self.events.append(EffectChange(who, effects_of(new), begins=True))
            self._interrupt(who)

    def test(self, who: int, figure: str, needed: int, roll_name: str) -> bool:
        roll = self.roll(roll_name)
        self.events.append(Test(who, figure, needed, roll, roll <= needed))
        return roll <= needed

    def next_round(self) -> None:
        ended = self.round
        for one in [one for one in self.seats if ended and one.gone_in is None and one.health != "dead"]:
            if not one.standing and not one.has("tended"):
                self.events.append(LifeChange(one.id, "agony", 10))
                self.wound(one.id, 10)
            if loss := self[one.id].bonus("wounds"):
                self.events.append(LifeChange(one.id, "bleeding", loss))
                self.wound(one.id, loss)
        for one in self.seats:
            if ended and one.gone_in is None:
                self.events += [
                    EffectChange(one.id, effects_of(old)) for old in one.conditions if old.rounds == 1
                ]
                lasting = [old for old in one.conditions if old.rounds != 1]
                counted = tuple(old._replace(rounds=old.rounds and old.rounds - 1) for old in lasting)
                one = in_next_round(one, ended)._replace(conditions=counted)
            self.put(one._replace(left=one.left + one.speed))
        self.round, self.moment = ended + 1, None
        self.events.append(Note("round", number=self.round))

    def pass_empty_rounds(self) -> None:
        for _ in range(30):
            if self.round == 0 or self.ended or self.decided:
                return
            if any(next_turn(one, self.round, self.moment) for one in self.seats):
                return
            lasting = (
                one._replace(conditions=tuple(old for old in one.conditions if old.rounds is None))
                for one in self.seats
            )
            if not any(one.can_act for one in lasting):
                return
            self.next_round()

    def _interrupt(self, who: int) -> None:
        one = self[who]
        if one.casting and not one.can_act:
            self.events.append(Note("lost_spell", who, text=one.casting.name))
            self.put(one._replace(casting=None))
