"""A spell that has been cast takes hold: the one place where any spell is applied."""

from karczma.characters.effects import WOUNDS, Effect, applied
from karczma.characters.magic.forms import ENDINGS, ROUNDS, SAVE_DIVISORS, Form
from karczma.characters.magic.forms import Changes as Written
from karczma.characters.magic.protections import TAKEN, suffered
from karczma.characters.magic.reading import ALL, DEALT, SAVES_BY, saving_figure, span
from karczma.dice.formula import Formula
from karczma.dice.named import evaluate
from karczma.errors import Refusal
from karczma.fight import muster
from karczma.fight.changes import Changes
from karczma.fight.events import LifeChange, Luck, Note
from karczma.fight.magic.arsenal import EVERY_WOUND, antiresistance
from karczma.fight.magic.enchanting import SOURCE, agility, effects_of, named, names_of, names_with
from karczma.fight.magic.luck import times
from karczma.fight.magic.orders import UPKEEP, WAITS, Plan, bar_to, is_immune, resistance_of
from karczma.fight.state import Participant


def save_needed(
    caster: Participant, plan: Plan, target: Participant, formula: str, luck: tuple[Luck, ...] = ()
) -> int:
    """The target's figure, or its share, less the caster's antiresistance (KG 65)."""
    figures = {name: target.chance("aZR" if name == "ZR" else name) for name in SAVES_BY}
    needed = evaluate(formula, {**figures, "POZ": plan.reading.names["POZ"]})
    if not saving_figure(formula).startswith("Odp"):
        return needed
    lowered = caster.changed(antiresistance(plan.known.level, caster.figure("UM") or 0), "antiresistance")
    lowered *= times(luck, "antiresistance")
    lowered += sum([one.amount for one in luck if one.result == "saves_lowered"])
    return needed // (max(1, caster.changed(1, "overpower")) * times(luck, "saves_divided")) - lowered


def saves_twice(form: Form, formula: str, target: Participant) -> bool:
    figure, fighter = saving_figure(formula), target.fighter
    is_fear = any("fleeing" in change.targets for change in form.effect)
    return figure in fighter.second_saves if figure != "Odp2" else is_fear and fighter.wards.brave


def defence_against(form: Form, target: Participant) -> int:
    return target.changed(agility(target) if form.aim == "dodge" else target.fighter.near, "defence")


class Working:
    """One casting, from the moment at which it has succeeded."""

    def __init__(
        self, changes: Changes, who: int, plan: Plan, luck: tuple[Luck, ...], amount: int | None
    ) -> None:
        self.changes, self.caster, self.plan, self.luck = changes, changes[who], plan, luck
        self.reading, self.form, self.label = plan.reading, plan.reading.form, plan.reading.spell.name
        self.chance = changes.rolls.stream("spell")
        self.typed, self.resistance = amount, resistance_of(plan.reading)
        self.rounds = self._rounds()
        self.dealt = 0

    def take_hold(self) -> None:
        for dart, who in enumerate(self._struck()):
            # A real die is typed under the target's id alone, and counts for the first dart at them.
            tag = str(who) if dart < len(self.plan.targets) else f"{who}.{dart}"
            if not self.changes.fight.participants[who].gone:
                self._befall(self.changes[who], tag)
        dice = self.reading.damage or self.reading.healing
        if dice and not (self.plan.targets or self.form.stays):
            self.changes.tell(Note("rolled", self.caster.id, self._total(dice, "amount"), str(dice)))
        if not self.changes.fight.participants[self.caster.id].gone:
            self._stay_with_caster()

    def _struck(self) -> list[int]:
        targets, darts = self.plan.targets, self.reading.most_targets
        if self.form.area_unit != "darts" or not targets:
            return list(targets)
        return [targets[dart % len(targets)] for dart in range(darts or 1)]

    def _rounds(self) -> int | None:
        """None has no end, and 0 is over at once."""
        unit, lasts = self.form.lasts_unit, self.reading.lasts
        if self.plan.is_waiting and self.form.stays == "again":
            return next(one.rounds for one in self.caster.effects if one.name == (UPKEEP, self.label))
        if unit not in ROUNDS or not lasts:
            return 0 if unit == "instant" else None
        if any(one.result == "lasting" for one in self.luck) and not self.form.damage:
            return None
        return max(1, lasts.roll(self.chance).total) * ROUNDS[unit] * times(self.luck, "longer")

    def _befall(self, target: Participant, tag: str) -> None:
        if not self._reaches(target, tag):
            return
        form = self.form
        is_saved = bool(form.save) and self._saves(target, form.save, f"save.{tag}")
        divisor = SAVE_DIVISORS[form.on_save or "none"] if is_saved else 1
        if divisor and form.damage:
            self._wound(target, divisor, tag)
        if divisor and form.healing:
            self._heal(target)
        is_spared = is_saved
        if form.effect_save and divisor and self.changes[target.id].health != "dead":
            is_spared = self._saves(target, form.effect_save, f"second.{tag}")
        self.change(target, form.saved_effect if is_spared else form.effect, is_saved=is_saved)

    def _reaches(self, target: Participant, tag: str) -> bool:
        changes, form, wards = self.changes, self.form, target.fighter.wards
        if why := bar_to(self.reading, target):
            changes.tell(Note("barred", target.id, text=why))
            return False
        if target.id == self.caster.id:
            return True
        if is_immune(self.reading, target):
            changes.tell(Note("immune", target.id, text=f"Odp{self.resistance}"))
            return False
        if form.aim and target.can_act:
            needed = self.caster.chance("aZR") - defence_against(form, target)
            if not changes.roll_against(self.caster.id, "aZR", needed, f"aim.{tag}"):
                return False
        antimagic = wards.antimagic
        return not (
            antimagic > 0 and changes.roll_against(target.id, "antimagic", antimagic, f"antimagic.{tag}")
        )

    def _needed(self, target: Participant, formula: str) -> int:
        return save_needed(self.caster, self.plan, target, formula, self.luck)

    def _saves(self, target: Participant, formula: str, roll: str) -> bool:
        figure, needed = saving_figure(formula), self._needed(target, formula)
        tries = (roll, f"{roll}.again") if saves_twice(self.form, formula, target) else (roll,)
        return any(self.changes.roll_against(target.id, figure, needed, name) for name in tries)

    def _total(self, dice: Formula, stream: str) -> int:
        """One stream gives every target of a blast the same roll."""
        least, most = span(dice)
        if self.typed is not None and not least <= self.typed <= most:
            raise Refusal("magic.bad_amount", dice=str(dice), least=least, most=most)
        total = dice.roll(self.changes.rolls.stream(stream)).total if self.typed is None else self.typed
        return max(0, total) * times(self.luck, "power")

    def _wound(self, target: Participant, divisor: int, tag: str) -> None:
        dice = self.reading.dice(self.form.damage, **names_of(target))
        assert dice
        total = self._total(dice, f"amount.{tag}" if self.form.area_unit == "darts" else "amount")
        wounds = target.fighter.wards.wounds_from(self.resistance, total // divisor)
        now = self.changes[target.id]
        wounds, effects = suffered(now.effects, wounds, self.chance, "spells", str(self.resistance))
        self.changes.put(now._replace(effects=effects))
        self._change_life(target.id, wounds, _worked(dice, total, divisor))
        self.dealt += wounds

    def _heal(self, target: Participant) -> None:
        dice = self.reading.healing
        total = self._total(dice, "amount") if dice else EVERY_WOUND
        healed = min(total, self.changes[target.id].wounds)
        self._change_life(target.id, -healed, _worked(dice, total, 1) if dice else "")

    def _change_life(self, who: int, wounds: int, text: str = "") -> None:
        self.changes.change_life(LifeChange(who, "spell", wounds, text, effect=(SOURCE, self.label)))

    def change(self, target: Participant, written: Written, *, is_saved: bool) -> None:
        changes, who = self.changes, target.id
        for state in (state for change in written if change.operation == "lifts" for state in change.targets):
            if state == "agony" and not changes[who].standing:
                changes.impose(who, "tended")
            for name in names_with(changes[who], state):
                changes.lift(who, name)
        states = {state for change in written if change.operation == "gives" for state in change.targets}
        if "dead" in states and (now := changes[who]).health != "dead":
            self._change_life(who, now.life_left + (0 if now.fighter.unliving else now.fighter.life))
        effects = [*self._effects(written, names_of(target)), *self._repeated(target, is_saved=is_saved)]
        if not (self.form.touches or is_saved):
            effects = self._running_its_time()
        if effects:
            changes.affect(who, named(self._ending(target, effects, is_saved=is_saved), SOURCE, self.label))
        if "banished" in states:
            muster.leave(changes, who, dismissed=False)

    def _effects(self, written: Written, names: dict[str, int]) -> list[Effect]:
        return [
            one
            for change in written
            for one in effects_of(self.reading, change, self.rounds, self.chance, names)
        ]

    def _running_its_time(self) -> list[Effect]:
        has_time = self.rounds or self.form.lasts_unit == "until_ended"
        return [Effect("", rounds=self.rounds)] if has_time else []

    def _repeated(self, target: Participant, *, is_saved: bool) -> list[Effect]:
        """The rounds after this one."""
        form, power = self.form, times(self.luck, "power")
        is_over = is_saved and (form.repeats == "caught" or form.ends == form.save)
        if not form.repeats or is_over or (self.rounds is not None and self.rounds < 2):
            return []
        effect = Effect(WOUNDS, operation="+" if form.damage else "-", rounds=self.rounds and self.rounds - 1)
        dice = self.reading.dice(form.damage, **names_of(target)) or self.reading.healing
        if not dice:
            return [effect._replace(amount=target.fighter.life * 2)] if form.healing == ALL else []
        percent = power * (self._percent_taken(target, dice) if form.damage else 100)
        effect = effect._replace(dice=str(dice) if percent == 100 else f"({dice})*{percent}/100")
        if not form.save or form.repeats == "caught":
            return [effect]
        divisor = SAVE_DIVISORS[form.on_save or "none"]
        return [effect._replace(save=self._needed(target, form.save), on_save=divisor and 100 // divisor)]

    def _percent_taken(self, target: Participant, dice: Formula) -> int:
        """Of a middling roll, since later rounds' dice are rolled with no spell at hand."""
        middle, kinds = max(1, sum(span(dice)) // 2), (TAKEN, f"{TAKEN}.spells", f"{TAKEN}.{self.resistance}")
        left = applied(target.fighter.wards.wounds_from(self.resistance, middle), target.effects, *kinds)
        return max(0, left) * 100 // middle

    def _ending(self, target: Participant, effects: list[Effect], *, is_saved: bool) -> list[Effect]:
        ends = self.form.ends
        if not ends or ends in ENDINGS:
            return [one._replace(until=one.until or ends) for one in effects]
        if is_saved and not self.form.repeats:
            return effects
        return [one._replace(until=one.until or "saved", save=self._needed(target, ends)) for one in effects]

    def _stay_with_caster(self) -> None:
        changes, who, form = self.changes, self.caster.id, self.form
        if backlash := self.reading.dice(form.backlash):
            changes.change_life(LifeChange(who, "backlash", max(0, backlash.roll(self.chance).total)))
        if self.plan.is_waiting:
            if form.stays == "once":
                changes.lift(who, (UPKEEP, self.label), quietly=True)
            return
        effects = self._effects(form.caster_effect, {**names_of(self.caster), DEALT: self.dealt})
        if self._goes_on_waiting():
            effects.insert(0, Effect(WAITS, rounds=self.rounds or None))
        elif not (self.plan.targets or effects):
            effects = self._running_its_time()
        if effects:
            changes.affect(who, named(effects, UPKEEP, self.label))

    def _goes_on_waiting(self) -> bool:
        if self.form.stays == "once":
            return not self.plan.targets
        return self.rounds != 0 and any(form.stays == "again" for form in self.plan.known.forms)


def _worked(dice: Formula, total: int, divisor: int) -> str:
    """`3k10×10: 170 / 2`"""
    rolled = f"{dice}: {total}".replace("*", "×") if dice.dice() else str(total)
    return f"{rolled} / {divisor}" if divisor > 1 else rolled if dice.dice() else ""
