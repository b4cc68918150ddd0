"""The small changes that every move is made of, each with its line for the log."""

from karczma.characters.effects import Effect
from karczma.characters.skills.trials import passes
from karczma.errors import Refusal
from karczma.fight.conditions import SOURCE, STACKING, by_name, condition
from karczma.fight.events import EffectChange, Event, HealthChange, LifeChange, Note, Outcome, Test
from karczma.fight.order import Turn, after_turn, current_turn
from karczma.fight.rolls import Rolls
from karczma.fight.state import EVEN_CHANCE, Fight, Participant, Tick

MAX_EFFECTS = 100


class Changes:
    """A move in the making: the fight so far, and what has happened."""

    def __init__(self, fight: Fight, rolls: Rolls) -> None:
        self.fight = self._before = fight
        self.rolls = rolls
        self.events: list[Event] = []
        self._turn: Turn | None = None

    def __getitem__(self, who: int) -> Participant:
        return self.fight.participant(who)

    def put(self, one: Participant) -> None:
        self.fight = self.fight.with_participant(one)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def outcome(self) -> Outcome:
        return Outcome(self.fight._replace(moves=self.fight.moves + 1), tuple(self.events))

    @property
    def now(self) -> int | None:
        """The moment at which the move is made. None before a round's first turn."""
        if self.fight.moment is None:
            return None
        turn = self._turn or current_turn(self._before)
        return turn.moment if turn else self.fight.moment

    def take_turn(self, *kinds: str) -> Turn:
        """Uses up the turn that is due, which must be of one of these kinds."""
        turn = self._turn = current_turn(self.fight)
        if turn is None or turn.kind not in kinds:
            raise Refusal("fight.no_turn")
        self.put(after_turn(self[turn.who], turn))
        self.fight = self.fight._replace(moment=turn.moment)
        return turn

    def able(self, who: int) -> Participant:
        if not self[who].can_act:
            raise Refusal("fight.cannot_act", name=self[who].fighter.name)
        return self[who]

    def wound(self, who: int, wounds: int) -> None:
        """Below 0 it heals."""
        before = self[who]
        totals = before.totals._replace(wounds=before.totals.wounds + wounds)
        one = before._replace(wounds=before.wounds + wounds, totals=totals)
        self.put(one)
        if one.health != before.health:
            self.tell(HealthChange(who, one.health))
        for name, effects in by_name(one.effects).items():
            if one.health == "dead" and (name[0] == SOURCE or effects[0].rounds is not None):
                self.lift(who, name, quietly=True)
            elif wounds > 0 and any(effect.until == "wounded" for effect in effects):
                self.lift(who, name)
        if one.standing:
            self.lift(who, (SOURCE, "tended"), quietly=True)
        if wounds > 0:
            self.break_spell(who)

    def change_life(self, change: LifeChange) -> None:
        """For any wound or healing but a blow's, which has a line of its own."""
        self.tell(change)
        self.wound(change.who, change.wounds)

    def spend_magic(self, who: int, points: int) -> None:
        one = self[who]
        totals = one.totals._replace(magic_spent=one.totals.magic_spent + points)
        self.put(one._replace(magic=one.magic - points, totals=totals))

    def impose(self, who: int, kind: str, rounds: int | None = None, loss: int = 0) -> None:
        """One of `conditions.CONDITIONS`."""
        self.affect(who, condition(kind, rounds, loss))

    def affect(self, who: int, effects: tuple[Effect, ...], *, to_end_of_round: bool = False) -> None:
        """Gives one named effect. Its rounds run from this moment, or else from the start of this round."""
        one, name = self[who], effects[0].name
        if name == (SOURCE, "half_light") and one.fighter.infravision:
            self.tell(Note("sees", who))
            return
        if one.health == "dead":
            return
        if len(one.effects) + len(effects) > MAX_EFFECTS:
            raise Refusal("fight.too_many_effects", name=one.fighter.name)
        if name == (SOURCE, "tended"):
            self.lift(who, (SOURCE, "bleeding"), quietly=True)
        if not (name[0] == SOURCE and name[1] in STACKING):
            self.lift(who, name, quietly=True)
        one, now = self[who], self.now
        ticks = tuple(tick for tick in one.ticks if tick[:2] != name)
        if effects[0].rounds is not None and now is not None and not to_end_of_round:
            # What a turn gives begins just after it.
            ticks += (Tick(*name, self.fight.round + 1, max(0, now - bool(self._turn))),)
        self.put(one._replace(effects=one.effects + effects, ticks=ticks))
        self.tell(EffectChange(who, effects, begins=True))
        if not self[who].can_act:
            self.break_spell(who)

    def lift(self, who: int, name: tuple[str, str], *, quietly: bool = False) -> bool:
        """Takes a named effect away, if they have it."""
        one = self[who]
        if not (effects := tuple(effect for effect in one.effects if effect.name == name)):
            return False
        kept = tuple(effect for effect in one.effects if effect.name != name)
        self.put(one._replace(effects=kept, ticks=tuple(tick for tick in one.ticks if tick[:2] != name)))
        if not quietly:
            self.tell(EffectChange(who, effects))
        return True

    def break_spell(self, who: int) -> None:
        """Its PM were paid when it was begun (KG 65)."""
        one = self[who]
        if one.casting:
            self.tell(Note("lost_spell", who, one.casting.cost, one.casting.name))
            self.put(one._replace(casting=None))

    def test(self, who: int, figure: str, roll_name: str, modifier: int = 0, divisor: int = 1) -> bool:
        """Of one of their own figures. A save against what cannot touch them passes with no roll."""
        one = self[who]
        if one.fighter.wards.spare(figure):
            self.tell(Note("immune", who, text=figure))
            return True
        value = one.figure(figure)
        needed = EVEN_CHANCE if value is None else one.fighter.share(value, divisor) + modifier
        return self.roll_against(who, figure, needed, roll_name, divisor)

    def roll_against(self, who: int, figure: str, needed: int, roll_name: str, divisor: int = 1) -> bool:
        roll = self.rolls.roll(roll_name)
        self.tell(Test(who, figure, needed, roll, passed := passes(roll, needed), divisor, die=roll_name))
        return passed
